"""Which way a combatant attacks in, and what that makes of its throw."""

from dataclasses import replace
from random import Random

from rules import dice
from rules.games import declared_parts, game_of
from rules.games.way_to_attack import PLAIN, Way
from rules.games.weapon_choice import throws_now
from rules.initiative import system_of
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.power import Casting
from rules.model.secrecy import is_in_view
from rules.model.weapon import Weapon
from rules.refusal import Question
from rules.words import pick

_BARE_HANDS = "1d3"


def way_called(system: str, name: str) -> Way:
    return pick(name, {way.name: way for way in (PLAIN, *game_of(system).ways)}, "way to attack")


def declared_ways(encounter: Encounter, one: Combatant) -> list[Way]:
    """What its next throw may be, if it declared a maneuver. A cleave is never one."""
    game, names = game_of(encounter.system), declared_parts.maneuvers_due(encounter, one)
    if not names or game.follow_up_weapon(encounter, one):
        return []
    return [way for way in game.ways if way.maneuver in names]


def way_for(encounter: Encounter, one: Combatant, how: str | None) -> Way:
    """The way that was named, or else a declared maneuver, which is asked for if it has no name yet."""
    if how:
        return way_called(encounter.system, how)
    ways = declared_ways(encounter, one)
    if ways[1:]:
        raise Question(
            f"Which maneuver does {encounter.label(one)} try?", "how", {way.maneuver: way.key for way in ways}
        )
    return ways[0] if ways else PLAIN


def ways_offered(encounter: Encounter, one: Combatant, weapon: Weapon, everything: bool) -> list[Way]:
    """Those that suit the weapon, and unless `everything` is wanted, what it declared."""
    if not everything and (ways := declared_ways(encounter, one)):
        return ways
    must_be_declared = _maneuvers_are_declared(encounter)
    ways = [way for way in game_of(encounter.system).ways if way.maneuver or way.ranged in (None, weapon.ranged)]
    if everything:
        return [PLAIN, *ways]
    return [PLAIN, *(way for way in ways if not (way.maneuver and (must_be_declared or weapon.ranged)))]


def is_undeclared(encounter: Encounter, one: Combatant, way: Way) -> bool:
    """Whether it is a maneuver that had to be declared, and was not."""
    return bool(way.maneuver) and _maneuvers_are_declared(encounter) and way not in declared_ways(encounter, one)


def _maneuvers_are_declared(encounter: Encounter) -> bool:
    return any(option.maneuvers for option in system_of(encounter).table(encounter.in_force).options)


def throws_in(encounter: Encounter, one: Combatant, weapon: Weapon, way: Way) -> list[Weapon]:
    """The throws that it is about to make. A way with damage of its own makes one, with no weapon."""
    return throws_now(encounter, one, weapon) if way.damage is None else [Weapon(damage=way.damage)]


def on_hit(encounter: Encounter, one: Combatant, weapon: Weapon, way: Way, random: Random) -> Casting | None:
    power = way.on_hit
    if power is None:
        return None
    if "{damage}" in power.effect:
        rolled = dice.parse(weapon.damage or _BARE_HANDS).each()[0].roll(random).total
        power = replace(power, effect=power.effect.format(damage=max(1, rolled)))
    return Casting(power, unseen=not is_in_view(encounter, one))
