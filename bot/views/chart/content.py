"""What a chart says, before anything is drawn: its columns, its rows and their marks."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from rules.initiative.seconds import SECONDS, attack_seconds
from rules.model.turn import Turn
from rules.viewing.card import Card
from rules.viewing.view import View
from rules.words import counted, roll_call

_SHORTEST_TRACK = 6
_LONGEST_TRACK = 24  # beyond this, counts on which nobody acts are left out


class Mark(Enum):
    MADE = auto()
    NOW = auto()
    TO_COME = auto()
    SPENT = auto()
    MISSED = auto()


_ATTACK_WORDS = dict(zip(Mark, ("made", "now", "to come", "dodged/spent", "missed"), strict=True))
_TURN_WORDS = {**_ATTACK_WORDS, Mark.MADE: "acted", Mark.SPENT: "action lost"}


@dataclass(frozen=True, slots=True)
class Row:
    """One combatant, or the members of a group whose rows would be alike."""

    name: str
    marks: tuple[tuple[int, Mark], ...]  # each with its second or count
    members: str = ""  # `1, 3, 5–9`
    status: str = ""  # `down`, `away`
    secret: bool = False  # it may have turns that the viewer cannot know of yet

    @property
    def detail(self) -> str:
        return f"{self.members} ({self.status})".strip() if self.status else self.members


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    caption: str
    unit: str  # what a column is
    columns: tuple[int, ...]  # in the order in which they are played
    rows: tuple[Row, ...]
    legend: Mapping[Mark, str]
    now: int | None = None
    track: bool = False  # counts along a track, rather than a grid of seconds


def fight_chart(view: View) -> Chart:
    system, rows = view.system, _rows(view)
    now = None if view.by_post or view.tick is None else view.tick * system.direction
    title = view.heading
    if system.seconds_in_round:
        seconds = tuple(range(1, system.seconds_in_round + 1))
        return Chart(title, system.title, system.tick_word, seconds, tuple(rows), _ATTACK_WORDS, now)
    rows.sort(key=lambda row: (not row.marks, [count * system.direction for count, _ in row.marks]))
    counts = {count for row in rows for count, _ in row.marks} | (set() if now is None else {now})
    track = _track(counts or {1})[:: system.direction]
    return Chart(title, system.title, system.tick_word, track, tuple(rows), _TURN_WORDS, now, track=True)


def schedule_chart(attacks: int, spacing: str) -> Chart:
    row = Row("", tuple((second, Mark.TO_COME) for second in attack_seconds(attacks, spacing)))
    title, seconds = f"{counted(attacks, 'attack')} per melee", tuple(range(1, SECONDS + 1))
    return Chart(title, f"{spacing.capitalize()} spacing", "second", seconds, (row,), {Mark.TO_COME: "attack"})


def _rows(view: View) -> list[Row]:
    alike: dict[Row, list[str]] = {}
    for card in sorted(view.cards, key=lambda card: card.foe):
        marks = tuple((turn.tick * view.system.direction, _mark(view, turn)) for turn in card.turns)
        row = Row(card.name, marks, status=_status(card), secret=_screened(view, card))
        alike.setdefault(row, []).append(card.tag)
    return [replace(row, members=roll_call(("", tag) for tag in tags)) for row, tags in alike.items()]


def _mark(view: View, turn: Turn) -> Mark:
    if turn.state != "open":
        return {"done": Mark.MADE, "spent": Mark.SPENT, "missed": Mark.MISSED, "held": Mark.TO_COME}[turn.state]
    if not view.by_post and view.tick is not None and turn.tick < view.tick:
        return Mark.MADE
    return Mark.NOW if turn.tick == view.tick and not view.by_post else Mark.TO_COME


def _status(card: Card) -> str:
    flags = {"hidden": card.hidden, "down": card.down, "away": card.away}
    flags |= {"surprised": card.surprised, "holding": card.holding}
    return ", ".join(word for word, holds in flags.items() if holds)


def _screened(view: View, card: Card) -> bool:
    """Whether it may have turns to come that are secret, and would otherwise seem to have none."""
    if card.all_turns_known or card.down or view.tick is None:
        return False
    if view.by_post:
        return bool(view.system.seconds_in_round) or not card.turns
    if view.system.seconds_in_round:
        return view.tick < view.system.seconds_in_round and all(turn.tick <= view.tick for turn in card.turns)
    return not card.turns and not card.sits_out


def _track(counts: set[int]) -> tuple[int, ...]:
    low, high = min(counts), max(counts)
    if high - low >= _LONGEST_TRACK:
        return tuple(sorted(counts))
    if high <= _LONGEST_TRACK:
        low = min(low, max(1, high - _LONGEST_TRACK + 1))
    return tuple(range(low, max(high + 1, low + _SHORTEST_TRACK)))
