"""The ACKS attack throw: judging it, and applying it."""

from random import Random

from rules.fight import health
from rules.games import attack_throw, counted_turns, hits
from rules.games.acks import cleaving
from rules.games.attack_throw import AttackThrow
from rules.games.base import Attack
from rules.games.way_to_attack import Way
from rules.initiative import system_of
from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.settings import Setting

SURE_HIT = Setting("sure_hit", ("20", "18"), "The roll that always hits; with 18, a 20 is a critical")


def objection(encounter: Encounter, one: Combatant) -> str | None:
    return None if cleaving.due(encounter, one) else counted_turns.objection(encounter, one)


def begin(fight: Draft, one: Combatant, way: Way) -> None:
    """Take a cleave that is due, or else its turn."""
    if cleaving.due(fight.now, one):
        fight.put(cleaving.taken(one))
    else:
        counted_turns.begin_attack(fight, one, way)


def judge(encounter: Encounter, attack: Attack) -> AttackThrow:
    """Measure a roll against the attacker's throw and the target's AC, with all that changes those."""
    attacker, target = encounter.combatants[attack.attacker], encounter.combatants[attack.target]
    changes = list(target.modifiers("ac").items())
    changes += system_of(encounter).ac_changes(encounter, attacker, target, attack.weapon).items()
    if target.surprised:
        changes.append(("surprised", -2))
    sure_hit = int(encounter.in_force[SURE_HIT])
    return AttackThrow(
        attack.roll,
        needed=attacker.stats.throw + (target.stats.ac or 0) + sum(amount for _, amount in changes),
        sure_hit=sure_hit,
        has_criticals=sure_hit < 20,
        changes=tuple(f"{name} {amount:+}" for name, amount in changes),
        at_the_helpless=target.helpless,
    )


def resolve(fight: Draft, attack: Attack, random: Random) -> None:
    """Judge a throw, deal its damage, and note the cleave that a kill earns."""
    throw = judge(fight.now, attack)
    does_harm = throw.hits and attack.weapon.does_damage
    harm = _harm(fight[attack.attacker], attack, throw, random) if does_harm else None
    system_of(fight.now).note_throw(fight, fight[attack.attacker])
    was_down = fight[attack.target].down
    attack_throw.apply(fight, attack, throw, harm)
    if fight[attack.target].down and not was_down and not attack.casting:
        fight.put(cleaving.earned(fight.now, fight[attack.attacker], attack.weapon))


def _harm(attacker: Combatant, attack: Attack, throw: AttackThrow, random: Random) -> health.Harm:
    """Roll the damage. A critical doubles the dice and not the bonus. Dice deal at least 1."""
    damage = hits.roll_damage(attack, random)
    times = attack.way.dice_times(attacker.stats.caster_level) * (2 if throw.is_critical else 1)
    points = damage.of_dice * times + damage.flat
    points += sum(attacker.modifiers("damage").values())
    return health.Harm(max(points, 1 if damage.has_dice else 0), damage.mega, moment=attack.moment)
