"""The one place where a hit that has landed is applied, in every game."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from rules import dice
from rules.fight import health, wards
from rules.games.base import Attack
from rules.model.blow import Landing
from rules.model.change import Draft
from rules.model.encounter import Encounter
from rules.model.power import Casting, Power
from rules.model.secrecy import Event, is_in_view
from rules.model.turn import Moment


@dataclass(frozen=True, slots=True)
class Hit:
    target: int
    harm: health.Harm | None  # none for a weapon with no damage
    moment: Moment
    brings: Casting | None = None


class Damage(NamedTuple):
    """A weapon's damage as it was rolled. What multiplies the dice leaves the flat part alone."""

    of_dice: int
    flat: int
    mega: bool
    has_dice: bool


def roll_damage(attack: Attack, random: Random) -> Damage:
    damage = dice.parse(attack.weapon.damage)
    total = sum(damage.roll(random).total for _ in range(attack.rolls))
    flat = damage.flat * attack.rolls
    return Damage(total - flat, flat, damage.mega, bool(damage.dice))


def brought_by(encounter: Encounter, attack: Attack) -> Casting | None:
    """What falls on the target if the attack lands: the power that had to hit, or the weapon's rider."""
    if attack.casting or not any(attack.weapon.riders):
        return attack.casting
    attacker, [rider] = encounter.combatants[attack.attacker], attack.weapon.riders
    power = attacker.stats.power_called(rider) or Power(rider)
    return Casting(power, attacker.stats.caster_level, unseen=not is_in_view(encounter, attacker), rider=True)


def land(fight: Draft, hit: Hit) -> Landing:
    """Deal a hit's damage. If it brings anything, leave it among the events for `rules.turns.riders` to follow."""
    target, harm = fight[hit.target], hit.harm
    if harm:
        health.wound(fight, [target], harm)
        if health.bounces_off(target, harm):
            return Landing(stopped_by="mdc")
    if hit.brings:
        fight.events.append(Event("", value=hit))
    if harm and wards.wards_of(target) and fight[target.id].stats == target.stats:
        return Landing(stopped_by="ward")
    return Landing(harm.points, harm.mega, is_down=fight[target.id].down) if harm else Landing()
