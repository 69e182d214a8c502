"""Telling the GM of hidden turns. The clock never stops for them, so each is told once, before it is due."""

from collections.abc import Iterator
from dataclasses import replace

from rules.initiative import system_of
from rules.model.change import Draft, change
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter


def next_stop(encounter: Encounter) -> int | None:
    """The next tick of this round on which someone visible acts."""
    if encounter.by_post and encounter.tick is not None:
        return None
    system, now = system_of(encounter), encounter.tick
    stop = None
    for one in encounter.combatants.values():
        for turn in one.turns:
            is_sooner = (now is None or turn.tick > now) and (stop is None or turn.tick < stop)
            if is_sooner and turn.state == "open" and not one.hidden and system.will_act(encounter, one, turn):
                stop = turn.tick
    return stop


@change
def catch_up(fight: Draft) -> None:
    """Tell of the hidden turns that a change within a step has brought before the next one."""
    tell_due(fight)


def tell_due(fight: Draft) -> None:
    """Tell of each hidden turn up to the next step."""
    now = fight.now
    if now.tick is None or now.ended or not any(one.hidden for one in fight):
        return
    if now.by_post:
        tell_before(fight, None, "in this step")
    else:
        tell_before(fight, now.tick, "before this step")
        tell_before(fight, now.tick + 1, "in this step")
        tell_before(fight, next_stop(now), "before the next step")


def tell_before(fight: Draft, tick: int | None, when: str) -> None:
    """Tell of each hidden turn before a tick, or with none before the round's end. `when` says so in words."""
    now, system = fight.now, system_of(fight.now)
    lines: dict[str, list[Combatant]] = {}
    for one, index in sorted(_untold(now, tick), key=lambda pair: system.moment(*pair)):
        turn = one.turns[index]
        fight.put(fight[one.id].with_turn(index, replace(turn, told=True)))
        deed = f"{system.call(now, one).words or 'acts'} on {system.position(turn.tick)}"
        text = ", ".join(filter(None, [deed, when, _place(now, one, index)]))
        lines.setdefault(text, []).append(one)
    for text, who in lines.items():
        fight.say(who, text)


def _untold(encounter: Encounter, before: int | None) -> Iterator[tuple[Combatant, int]]:
    """Each hidden combatant with the index of a turn that is due, and that the GM has yet to hear of."""
    for one in encounter.combatants.values():
        if one.hidden:
            for index, turn in enumerate(one.turns):
                is_due = turn.state == "open" and not turn.told and (before is None or turn.tick < before)
                if is_due and system_of(encounter).will_act(encounter, one, turn):
                    yield one, index


def _place(encounter: Encounter, one: Combatant, index: int) -> str:
    """Where a turn stands among the visible ones of its tick, if they are taken one after another."""
    system = system_of(encounter)
    if system.simultaneous:
        return ""
    visible = {
        system.moment(other, number): other
        for other in encounter.combatants.values()
        if not other.hidden and system.can_act(other)
        for number, turn in enumerate(other.turns)
        if turn.taken and turn.tick == one.turns[index].tick
    }
    if earlier := [moment for moment in visible if moment <= system.moment(one, index)]:
        return f"after {encounter.label(visible[max(earlier)])}"
    return "first" if visible else ""


@change
def tick_off_told(fight: Draft, ids: list[int]) -> None:
    """Mark as taken the turns that the GM was told of, and played out before revealing these foes."""
    who = fight.each(ids)
    for one in who:
        turns = (replace(turn, state="done") if turn.told and turn.state == "open" else turn for turn in one.turns)
        fight.put(replace(one, turns=tuple(turns)))
    fight.say(who, "done", news=False)
