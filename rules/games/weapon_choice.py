"""Which of its weapons a combatant attacks with."""

from dataclasses import replace

from rules import dice
from rules.initiative import system_of
from rules.model.combatant import Combatant
from rules.model.counter import Use
from rules.model.declarations import MELEE, MULTIATTACK, RANGED, TWO_HANDED
from rules.model.encounter import Encounter
from rules.model.weapon import Weapon
from rules.refusal import Refusal
from rules.words import pick

_BARE_THROW = Weapon()


def usual_weapon(encounter: Encounter, one: Combatant) -> Weapon:
    """Of those that fit its declaration, the last used, or else the first."""
    return next(iter(in_order_of_choice(encounter, one)), _BARE_THROW)


def in_order_of_choice(encounter: Encounter, one: Combatant) -> list[Weapon]:
    """Its weapons, the usual one first."""
    last_used = _last_used(one)
    return sorted(one.stats.weapons, key=lambda weapon: (_misfit(encounter, one, weapon), weapon != last_used))


def weapons_declared(encounter: Encounter, one: Combatant) -> list[Weapon]:
    """Those of its weapons that fit its declaration, or all of them if none does."""
    return [weapon for weapon in one.stats.weapons if not _misfit(encounter, one, weapon)[0]] or [*one.stats.weapons]


def _misfit(encounter: Encounter, one: Combatant, weapon: Weapon) -> tuple[bool, bool]:
    """Whether a weapon is not of the declared kind, and whether it is a second choice among those that are.

    A routine fits any attack, but is a second choice where there is a multiattack to declare for it.
    """
    action = declared_action(encounter, one)
    if action in (MELEE, TWO_HANDED, RANGED):
        return weapon.ranged != (action == RANGED), weapon.is_routine and _has_a_multiattack(encounter)
    return (not weapon.is_routine, weapon.ranged) if action == MULTIATTACK else (False, False)


def _has_a_multiattack(encounter: Encounter) -> bool:
    actions = system_of(encounter).table(encounter.in_force).offered("action")
    return any(option.key == MULTIATTACK for option in actions)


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
    """The weapon once for each attack of its routine, with that attack's damage and rider."""
    if not weapon.damage:
        return [weapon]
    parts = enumerate(dice.parse(weapon.damage).each())
    return [replace(weapon, damage=part.text, riders=weapon.riders[index : index + 1]) for index, part in parts]


def short_of(one: Combatant, weapon: Weapon) -> Use | None:
    """What all of the weapon's throws would use, if it has not that much left."""
    if weapon.uses is None:
        return None
    needed = replace(weapon.uses, amount=weapon.uses.amount * len(throws_of(weapon)))
    return None if one.stats.can_pay(needed) else needed


def throws_now(encounter: Encounter, one: Combatant, weapon: Weapon) -> list[Weapon]:
    """The throws of the attack that it is about to make. A bonus action has only one."""
    throws = throws_of(weapon)
    return throws[:1] if is_on_its_bonus_action(encounter, one) else throws


def declared_action(encounter: Encounter, one: Combatant) -> str | None:
    """The action under which it attacks now."""
    declaration = system_of(encounter).acting_on(encounter, one)
    if declaration is None:
        return None
    return declaration.bonus_action if is_on_its_bonus_action(encounter, one) else declaration.action


def is_on_its_bonus_action(encounter: Encounter, one: Combatant) -> bool:
    """Whether its bonus action is an attack, and the only one left to it."""
    system, plan = system_of(encounter), one.plan
    declaration = plan.remaining if plan else system.acting_on(encounter, one)
    if declaration is None or not declaration.bonus_action:
        return False
    table = system.table(encounter.in_force)
    if not any(option.attack for option in table.bonus_action(declaration)):
        return False
    return len(table.attacks(declaration)) == 1 or (plan is not None and plan.attacked)


def _last_used(one: Combatant) -> Weapon | None:
    return next((held for held in one.stats.weapons if one.last_attack and held.label == one.last_attack.weapon), None)
