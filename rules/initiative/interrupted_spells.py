"""A caster who is hit before their count loses the spell, and pays for it all the same."""

from dataclasses import replace

from rules.initiative.base import System
from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.declarations import SPELL
from rules.model.encounter import Encounter
from rules.model.secrecy import Secret
from rules.model.turn import Moment


def is_spoilt(system: System, encounter: Encounter, one: Combatant, moment: Moment | None) -> bool:
    """Whether it is casting, and its turn comes after the moment of the hit, or with none after this step."""
    if not _is_casting(one):
        return False
    if one.holding:
        return True
    if encounter.by_post or not any(turn.state == "open" for turn in one.turns):
        return False
    return system.moment(one, 0) > moment if moment else not encounter.has_reached(one.turns[0])


def point_out_by_post(fight: Draft, one: Combatant) -> None:
    """Say that a caster was hit, where only the GM can tell which came first."""
    if fight.now.by_post and _is_casting(one) and one.turns[0].state == "open":
        text = "hit while casting; if that came first, the spell is lost, and the GM says so with /interrupt"
        fight.say([one], text, only_if=Secret.DECLARATION)


def _is_casting(one: Combatant) -> bool:
    plan = one.plan
    return plan is not None and plan.remaining.action == SPELL and "action" not in plan.used


def spend(fight: Draft, one: Combatant, name: str) -> None:
    """Count an interrupted spell as cast. If it was not named, only its caster knows which counter that takes."""
    if power := one.stats.power_called(name):
        stats = one.stats.after_using(power.all_uses)
        fight.put(replace(one, stats=stats))
        left = stats.counters_in_words(use.counter for use in power.all_uses)
        fight.say([one], ", ".join([f"{power.name} is spent", *left]), only_if=Secret.FIGURES)
    elif one.stats.slots or any(power.kind == SPELL and power.all_uses for power in one.stats.powers):
        fight.say([one], "the spell is spent, so take it off with /count", only_if=Secret.FIGURES)
