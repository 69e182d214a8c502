"""What is left of a combatant's declaration, and which powers that allows."""

from typing import NamedTuple

from rules.initiative import system_of, with_counts
from rules.model.combatant import Combatant
from rules.model.declarations import Option
from rules.model.encounter import Encounter
from rules.model.power import Power


class Part(NamedTuple):
    """A declared move, action or bonus action."""

    slot: str
    option: Option


def parts_left(encounter: Encounter, one: Combatant) -> list[Part]:
    """Those that it has neither played nor lost, in the order in which they come."""
    system, plan = system_of(encounter), one.plan
    declaration = plan.remaining if plan else system.acting_on(encounter, one)
    if declaration is None:
        return []
    table = system.table(encounter.in_force)
    parts = [Part(option.slot, option) for option in table.chosen(declaration)]
    parts += [Part("bonus_action", option) for option in table.bonus_action(declaration)]
    used = plan.used if plan else ()
    if plan and plan.attacked and not used:  # release 1.1.0 noted only that it had attacked
        used = ("action",)
    return [part for part in parts if part.slot not in used]


def throws_left(encounter: Encounter, one: Combatant) -> list[Part]:
    return [part for part in parts_left(encounter, one) if part.option.is_thrown]


def maneuvers_due(encounter: Encounter, one: Combatant) -> tuple[str, ...]:
    """What its next throw may be, if that was declared as a maneuver: the one that it named, or else any."""
    parts = throws_left(encounter, one)
    declaration = system_of(encounter).acting_on(encounter, one)
    if not (parts and declaration):
        return ()
    # If both its move and its action are maneuvers, the name is the action's.
    named = [part for part in parts if declaration.maneuver in part.option.maneuvers][-1:]
    return (declaration.maneuver,) if declaration.maneuver and named == parts[:1] else parts[0].option.maneuvers


def action_for(encounter: Encounter, power: Power) -> str | None:
    """What is declared for a power. Where the system lacks its own action, `other` serves, or else nothing."""
    actions = {option.key for option in system_of(encounter).table(encounter.in_force).offered("action")}
    return next((action for action in (power.kind, "other") if action in actions), None)


def part_for(encounter: Encounter, one: Combatant, power: Power) -> Part | None:
    """The part of its declaration that the power would play. An action that names one power is for no other."""
    address = f"action:{action_for(encounter, power)}"
    parts = [part for part in parts_left(encounter, one) if part.option.address == address]
    is_another = named_power(encounter, one) not in (None, power)
    return next((part for part in parts if not (is_another and part.slot == "action")), None)


def named_power(encounter: Encounter, one: Combatant) -> Power | None:
    declaration = system_of(encounter).acting_on(encounter, one)
    return one.stats.power_called(declaration.power) if declaration and declaration.power else None


def allows(encounter: Encounter, one: Combatant, power: Power) -> bool:
    """Whether the power fits what it declared."""
    system = system_of(encounter)
    declaration = system.acting_on(encounter, one)
    if declaration is None:
        return True
    if declaration.move or declaration.action:
        return part_for(encounter, one, power) is not None
    # Where everyone must declare, this is a count from physical dice, and nothing is known.
    return with_counts(system).waits or action_for(encounter, power) is None


def powers_allowed(encounter: Encounter, one: Combatant) -> list[Power]:
    return [power for power in one.stats.usable_powers if allows(encounter, one, power)]
