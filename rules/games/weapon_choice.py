"""Which of its weapons a combatant attacks with."""

from dataclasses import replace

from rules import dice
from rules.initiative import system_of
from rules.model.declarations import MELEE, MULTIATTACK, RANGED, TWO_HANDED
from rules.model.encounter import Combatant, Encounter
from rules.model.weapon import Weapon
from rules.refusal import Refusal
from rules.words import pick

_BARE_THROW = Weapon()


def usual_weapon(encounter: Encounter, one: Combatant) -> Weapon:
    """The one that fits its declaration, or else the last used, or else the first."""
    # Each sort keeps the order of the one before it among equals.
    weapons = sorted(one.stats.weapons, key=lambda weapon: weapon != _last_used(one))
    action = declared_action(encounter, one)
    if action == RANGED:
        weapons.sort(key=lambda weapon: not weapon.ranged)
    elif action == MULTIATTACK:
        weapons.sort(key=lambda weapon: (not weapon.is_routine, weapon.ranged))
    elif action in (MELEE, TWO_HANDED):
        weapons.sort(key=lambda weapon: (weapon.ranged, weapon.is_routine))
    return weapons[0] if weapons else _BARE_THROW


def weapon_to_repeat(encounter: Encounter, one: Combatant) -> Weapon:
    """The last one used, unless another action has been declared since."""
    same_action = one.last_attack and one.last_attack.action == declared_action(encounter, one)
    last_used = _last_used(one)
    return last_used if last_used and same_action else usual_weapon(encounter, one)


def weapon_called(encounter: Encounter, one: Combatant, name: str) -> Weapon:
    if not one.stats.weapons:
        raise Refusal(f"{encounter.label(one)} has no weapons. Leave weapon out, or add some with /join or /edit.")
    return pick(name, {weapon.label: weapon for weapon in one.stats.weapons}, "weapon")


def throws_of(weapon: Weapon) -> list[Weapon]:
    """The weapon once for each attack of its routine, with that attack's damage."""
    if not weapon.damage:
        return [weapon]
    return [replace(weapon, damage=part.text) for part in dice.parse(weapon.damage).each()]


def declared_action(encounter: Encounter, one: Combatant) -> str | None:
    """The action under which it attacks now. That is its bonus action, if only that attack is left to it."""
    system, plan = system_of(encounter), one.plan
    declaration = system.acting_on(encounter, one)
    if declaration is None:
        return None
    attacks = system.table(encounter.in_force).attacks(plan.remaining if plan else declaration)
    if attacks and declaration.bonus_action:
        return attacks[-1 if plan and plan.attacked else 0].key
    return declaration.action


def _last_used(one: Combatant) -> Weapon | None:
    return next((held for held in one.stats.weapons if one.last_attack and held.label == one.last_attack.weapon), None)
