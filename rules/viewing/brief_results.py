"""A change to many targets, told so that it fits a phone: those with the same outcome share a line."""

from collections import Counter

from rules.model.change import Change, shared_line
from rules.model.encounter import Encounter
from rules.model.secrecy import Event, Viewer
from rules.turns.saving_throws import SavingThrow

_MOST_IN_FULL = 8  # targets with one outcome; any more, and their own figures are left to the log


def told_briefly(change: Change, viewer: Viewer) -> list[str]:
    """What happened, as far as this viewer may know it, with one line for each outcome."""
    encounter = change.encounter
    told = [(event, text) for event in change.events if (text := event.without_names(viewer, encounter))]
    times = Counter(event.text for event, _ in told)
    lines: dict[object, tuple[str, list[Event]]] = {}
    for number, (event, text) in enumerate(told):
        outcome: object = number  # which no other event shares
        if isinstance(event.value, SavingThrow):
            outcome = event.value.against, event.value.succeeds
        elif event.subjects:
            if times[event.text] > _MOST_IN_FULL:
                text = event.text
            outcome = text
        lines.setdefault(outcome, (text, []))[1].append(event)
    return [_line(encounter, events, text) for text, events in lines.values()]


def _line(encounter: Encounter, events: list[Event], text: str) -> str:
    if len(events) > 1 and isinstance(events[0].value, SavingThrow):
        return _saves(encounter, events)
    return shared_line(encounter, events, text)


def _saves(encounter: Encounter, events: list[Event]) -> str:
    """`Goblin 2, 3, Ogre: each fails against blast (4, 9, 11)`, with the totals in the order of the names."""
    throws = [(event.about, event.value) for event in events if event.about and isinstance(event.value, SavingThrow)]
    groups = list(dict.fromkeys(one.name for one, _ in throws))
    throws.sort(key=lambda pair: (groups.index(pair[0].name), pair[0].hidden_number, pair[0].number))
    _, first = throws[0]
    remarks = [str(throw.roll.total) for _, throw in throws] if len(throws) <= _MOST_IN_FULL else []
    remarks += ["entered"] if first.roll.entered else []
    names = encounter.names(one for one, _ in throws)
    text = f"{names}: each {'saves' if first.succeeds else 'fails'} against {first.against}"
    return f"{text} ({', '.join(remarks)})" if remarks else text
