"""The attack roll: a d20 and its bonuses against the target's AC."""

from random import Random

from rules.fight import health
from rules.games import attack_throw, hits
from rules.games.attack_throw import AttackThrow
from rules.games.base import Attack
from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.d20 import named
from rules.model.encounter import Encounter

_UNARMORED = 10


def judge(encounter: Encounter, attack: Attack) -> AttackThrow:
    target = encounter.combatants[attack.target]
    ac = _UNARMORED if target.stats.ac is None else target.stats.ac
    changes = target.modifiers("ac")
    return AttackThrow(
        attack.roll,
        needed=ac + sum(changes.values()),
        sure_hit=20,
        has_criticals=True,
        changes=tuple(named(changes)),
        at_the_helpless=target.helpless,
    )


def resolve(fight: Draft, attack: Attack, random: Random) -> None:
    """Judge a throw, and deal its damage."""
    throw = judge(fight.now, attack)
    does_harm = throw.hits and attack.weapon.does_damage
    harm = _harm(fight[attack.attacker], attack, throw, random) if does_harm else None
    attack_throw.apply(fight, attack, throw, harm)


def _harm(attacker: Combatant, attack: Attack, throw: AttackThrow, random: Random) -> health.Harm:
    """Roll the damage. A critical hit rolls its dice twice, and adds the bonus once."""
    damage = hits.roll_damage(attack, random)
    points = damage.of_dice + damage.flat
    if throw.is_critical:
        points += hits.roll_damage(attack, random).of_dice
    points += sum(attacker.modifiers("damage").values())
    return health.Harm(max(points, 0), damage.mega, moment=attack.moment)
