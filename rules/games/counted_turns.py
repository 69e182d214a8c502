"""Attacking where a round gives each combatant one declared turn, whatever the game."""

from dataclasses import replace

from rules.fight import delaying
from rules.fight.clock import tick_off_by_attack, turn_to_attack_in
from rules.initiative import system_of
from rules.model.declarations import DISENGAGE
from rules.model.encounter import Combatant, Encounter, Plan


def objection(encounter: Encounter, one: Combatant) -> str | None:
    """Why it may not attack now, as the rest of a sentence that starts with its name."""
    if encounter.declaring:
        return "attacks before the roll"
    if one.plan and (reason := _objection_to(encounter, one.plan)):
        return reason
    if turn_to_attack_in(encounter, one) is None and not one.holding:
        return "has had its turn" if one.plan and one.plan.attacked else "is not up"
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


def with_turn_begun(encounter: Encounter, one: Combatant) -> Combatant:
    """The combatant with any turn that it holds open in this step."""
    return delaying.released(encounter, one) if one.holding else one


def with_turn_taken(encounter: Encounter, one: Combatant) -> Combatant:
    """The combatant with its turn ticked off, if that is open in this step or held."""
    one = with_turn_begun(encounter, one)
    index = turn_to_attack_in(encounter, one)
    return one if index is None else tick_off_by_attack(one, index)


def as_having_attacked(one: Combatant) -> Combatant:
    return replace(one, plan=replace(one.plan, attacked=True)) if one.plan else one
