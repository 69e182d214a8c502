"""Who may attack by a tap, and what Again does for each of them. A button offers only what the rules allow."""

from dataclasses import replace
from typing import NamedTuple

from rules.fight.clock import turn_in_play
from rules.games import game_of
from rules.games.weapon_choice import weapon_to_repeat
from rules.initiative import system_of
from rules.model.change import Draft, change
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.turns.ammunition import is_out
from rules.turns.attacking import Assignment, in_turn, means_to_attack, opponents, starting_with
from rules.turns.way_choice import declared_ways


class Stop(NamedTuple):
    """A foe who comes after some armed characters who have yet to act, and who might stop it."""

    foe: Combatant
    characters: list[Combatant]


def may_attack(encounter: Encounter, one: Combatant) -> bool:
    """Whether a button offers it an attack."""
    game = game_of(encounter.system)
    is_armed = bool(one.stats.weapons or game.follow_up_weapon(encounter, one) or declared_ways(encounter, one))
    return is_armed and objection(encounter, one) is None


def objection(encounter: Encounter, one: Combatant) -> str | None:
    """Why it is not offered an attack. By post, only the GM knows whether a fallen foe's turn came first."""
    if encounter.by_post and one.foe and one.down:
        return "is down"
    if one.holding:
        return "is holding its turn"
    return game_of(encounter.system).objection(encounter, one)


def last_target(encounter: Encounter, one: Combatant) -> int | None:
    """Whom it attacked last, if that one is still standing in view."""
    target = encounter.combatants.get(one.last_attack.target) if one.last_attack else None
    return target.id if target and not (target.down or target.hidden or target is one) else None


def again(encounter: Encounter, ids: list[int]) -> list[Assignment]:
    """Assign each its last target and weapon. Those without a target are spread over their opponents."""
    assignments, spread = [], 0
    for one in (encounter.combatants[attacker] for attacker in ids):
        targets = opponents(encounter, one)
        if (last := last_target(encounter, one)) is not None:
            targets = starting_with(targets, last)
        elif targets:
            targets = in_turn(targets, spread)
            spread += 1
        if targets:
            assignments.append(Assignment(one.id, targets, weapon_to_repeat(encounter, one).label))
    return assignments


def foes_left_out(encounter: Encounter) -> dict[str, list[Combatant]]:
    """The foes in view who are up and mean to attack, but whom Again cannot roll for, by the reason."""
    left_out: dict[str, list[Combatant]] = {}
    for one in encounter.combatants.values():
        is_up = one.foe and not (one.hidden or one.down) and turn_in_play(encounter, one) is not None
        if is_up and means_to_attack(encounter, one) and (reason := why_left_out(encounter, one)):
            left_out.setdefault(reason, []).append(one)
    return left_out


def why_left_out(encounter: Encounter, foe: Combatant) -> str | None:
    """Why Again cannot roll for a foe, if it cannot."""
    if reason := objection(encounter, foe):
        return reason
    if not may_attack(encounter, foe):
        way_out = "tap Attack for a power" if foe.stats.usable_powers else "use /attack with its damage"
        return f"has no weapon, so {way_out}"
    if declared_ways(encounter, foe)[1:]:
        return "has a maneuver to pick, so tap Attack"
    weapon = weapon_to_repeat(encounter, foe)
    return f"is out of {weapon.uses.counter}" if weapon.uses and is_out(encounter, foe, weapon) else None


def until_a_character(encounter: Encounter, foes: list[int]) -> tuple[list[int], Stop | None]:
    """The foes who may attack at once, of some in acting order, and the reason why the rest should wait."""
    for place, foe in enumerate(encounter.combatants[one] for one in foes):
        if characters := _characters_before(encounter, foe):
            return foes[:place], Stop(foe, characters)
    return foes, None


def _characters_before(encounter: Encounter, foe: Combatant) -> list[Combatant]:
    """The armed characters who have yet to take a turn that comes before this foe's, and were not waited for yet."""
    system, own_turn = system_of(encounter), turn_in_play(encounter, foe)
    if own_turn is None:
        return []

    def comes_first(one: Combatant) -> bool:
        index = turn_in_play(encounter, one)
        if index is None or one.turns[index].waited_for:
            return False
        return system.moment(one, index) < system.moment(foe, own_turn)

    return [one for one in encounter.combatants.values() if not one.foe and one.stats.weapons and comes_first(one)]


@change
def note_waited_for(fight: Draft, ids: list[int]) -> None:
    """Note that Again has stopped for their turns, so that a further tap goes on."""
    for one in fight.each(ids):
        if (index := turn_in_play(fight.now, one)) is not None:
            fight.put(one.with_turn(index, replace(one.turns[index], waited_for=True)))
