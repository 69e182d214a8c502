"""Attacking where a round gives each combatant one declared turn, whatever the game."""

from dataclasses import replace

from rules.fight import delaying
from rules.fight.clock import tick_off_by_attack, turn_to_attack_in
from rules.model.declarations import DISENGAGE
from rules.model.encounter import Combatant, Encounter


def objection(encounter: Encounter, one: Combatant) -> str | None:
    declaration = one.plan.declaration if one.plan else None
    if encounter.declaring:
        return "attacks before the roll"
    if one.plan and one.plan.action_lost and not one.plan.declaration.bonus_action:
        return "has lost its action"
    if declaration and declaration.move and not (declaration.action or declaration.bonus_action):
        return "has disengaged" if declaration.move == DISENGAGE else "declared only a move"
    if turn_to_attack_in(encounter, one) is None and not one.holding:
        return "has had its turn" if one.plan and one.plan.attacked else "is not up"
    return None


def with_turn_taken(encounter: Encounter, one: Combatant) -> Combatant:
    """An attack ticks off a turn that is open in this step, or one that is held."""
    if one.holding:
        one = delaying.released(encounter, one)
    index = turn_to_attack_in(encounter, one)
    return one if index is None else tick_off_by_attack(one, index)


def as_having_attacked(one: Combatant) -> Combatant:
    return replace(one, plan=replace(one.plan, attacked=True)) if one.plan else one
