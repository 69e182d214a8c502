"""Taking a turn where a round gives each combatant one declared turn, whatever the game."""

from dataclasses import replace

from rules.fight import delaying
from rules.fight.clock import tick_off_by_attack, turn_to_attack_in
from rules.games import declared_parts
from rules.games.declared_parts import Part
from rules.games.way_to_attack import Way
from rules.initiative import system_of
from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.declarations import DISENGAGE
from rules.model.encounter import Encounter
from rules.model.power import Power
from rules.model.turn import Plan


def objection(encounter: Encounter, one: Combatant) -> str | None:
    """Why it may not attack now, as the rest of a sentence that starts with its name."""
    if encounter.declaring:
        return "attacks before the roll"
    if one.plan and (reason := _objection_to(encounter, one.plan)):
        return reason
    if turn_to_attack_in(encounter, one) is None and not one.holding:
        return "has had its turn" if one.plan and (one.plan.attacked or one.plan.used) else "is not up"
    return None


def _objection_to(encounter: Encounter, plan: Plan) -> str | None:
    declaration = plan.declaration
    if attacks_in(encounter, plan):
        return None
    if plan.action_lost:
        return "has lost its action"
    if declaration.move and not (declaration.action or declaration.bonus_action):
        return "has disengaged" if declaration.move == DISENGAGE else "declared only a move"
    return None


def attacks_in(encounter: Encounter, plan: Plan) -> int:
    """How many attacks it declared and has not lost."""
    return len(system_of(encounter).table(encounter.in_force).attacks(plan.remaining))


def begin_attack(fight: Draft, one: Combatant, way: Way) -> None:
    """Play its next part that takes a throw. Any other attack than a maneuver forgoes one that was to be the move."""
    parts = declared_parts.throws_left(fight.now, one)
    if parts[1:] and parts[0].slot == "move" and not way.maneuver:
        one = _having_played(fight.now, one, parts.pop(0))
    one = _having_played(fight.now, one, next(iter(parts), None))
    fight.put(replace(one, plan=replace(one.plan, attacked=True)) if one.plan else one)


def begin_power(fight: Draft, one: Combatant, power: Power) -> None:
    fight.put(_having_played(fight.now, one, declared_parts.part_for(fight.now, one, power)))


def _having_played(encounter: Encounter, one: Combatant, part: Part | None) -> Combatant:
    """The combatant with a part of its declaration played, or with none, something else in place of all of it.

    Its turn is ticked off, unless its action is still to come, or another part that the bot can roll.
    """
    if one.holding:
        one = delaying.released(encounter, one)
    if one.plan and (part or not one.plan.used):
        one = replace(one, plan=replace(one.plan, used=(*one.plan.used, part.slot if part else "action")))
    index = turn_to_attack_in(encounter, one)
    if index is None or (part and _goes_on(encounter, one, after=part)):
        return one
    return tick_off_by_attack(one, index)


def _goes_on(encounter: Encounter, one: Combatant, after: Part) -> bool:
    if after.slot == "move":
        return bool(declared_parts.parts_left(encounter, one))
    can_cast = any(declared_parts.part_for(encounter, one, power) for power in one.stats.usable_powers)
    return can_cast or bool(declared_parts.throws_left(encounter, one))
