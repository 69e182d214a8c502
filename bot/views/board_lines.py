"""The lines of each part of the board: who declares, who is up, who comes later, and how everyone is doing."""

from collections.abc import Collection, Iterator
from itertools import groupby, islice
from typing import NamedTuple

from bot.views.lines import (
    Namer,
    call_words,
    condition,
    declared,
    grouped,
    in_order,
    is_fresh,
    is_shooting,
    rolled,
    when,
)
from bot.views.message import aside, dotted, escape
from rules.model.stats import UNHURT
from rules.model.turn import Turn
from rules.viewing.card import Card
from rules.viewing.view import View
from rules.words import LONGEST_NAME

_SECONDS_AHEAD = 4
_SHORTEST_FOE_NAME = 8
_FOES_IN_A_SECOND = 4  # names of foes on one line of what comes later


class BoardLine(NamedTuple):
    text: str
    stays: bool = False  # it tells a player about their own character, so it is the last to be cut


def before_the_roll(view: View, name: Namer) -> list[str]:
    awaited = {card.id for card in view.awaited}
    present = [card for card in view.cards if not (card.down or card.id in awaited)]
    if view.declaring:
        present = [card for card in present if card.has_declared and not card.sits_out]
        present = [card for card in present if card.call.words or not card.away]
    lines = []
    # Should they not all fit, the party and the archers are the ones that stay.
    present.sort(key=lambda card: (card.foe and not is_shooting(card), card.foe))
    for cards, text in grouped(present, declared):
        nothing_declared = cards[0].call.declaration is not None and not cards[0].call.words
        tick = "✓ " if view.declaring and not cards[0].foe and not nothing_declared else ""
        lines.append(dotted(f"{tick}**{escape(name(cards))}**", escape(text)))
        if (declaration := cards[0].call.declaration) and declaration.remarks:
            lines.append(aside(escape(declaration.remarks)))
    return lines


def what_next(view: View, name: Namer) -> list[str]:
    lines = [f"**Waiting:** {few(name.each(view.awaited), 20)}"] if view.awaited else []
    if view.round <= 1 and all(card.foe for card in view.cards):
        lines.append(aside("Players: tap Join."))
    if view.round <= 1 and not any(card.foe for card in view.cards):
        lines.append(aside("GM: tap Add foes."))
    return lines or [aside(f"The GM taps {'Roll' if view.declaring else 'Begin'} when ready.")]


def up(view: View, name: Namer) -> Iterator[tuple[list[str], Collection[int]]]:
    """The lines of those who are up, in ever shorter forms. Each comes with the ids whose timing it shows."""

    def describe(card: Card, turn: Turn) -> str:
        if view.by_post:
            return dotted(when(view, card, turn), rolled(card, note=True), "down" if card.down else "")
        return rolled(card) if card.foe else dotted(rolled(card, note=True), timing(view, card))

    full = [
        dotted(f"{_mark(view, cards[0], turn)} **{escape(name(cards))}**", escape(text))
        for cards, turn, text in in_order(view.up, describe)
    ]
    again = [f"**Declares again:** {few(name.each(view.awaited), 5)}"] if view.awaited else []
    again += [f"**Holding:** {few(name.each(view.holding), 8)}"] if view.holding else []
    again += [f"**To defend:** {few(name.each(view.defending), 8)}"] if view.defending else []
    timed = set() if view.by_post else {card.id for card, _ in view.up}
    yield (full or ["Nobody is left to act in this step."]) + again, timed
    due = _marked(view, "▶")
    rest = [card for card in _marked(view, "•") if card not in due]
    yield [*_merged(view, name, "▶", due), *_merged(view, name, "•", rest)], ()
    yield [f"▶ {escape(text)}" for text in name.each(due)], ()


def _merged(view: View, name: Namer, mark: str, cards: list[Card]) -> list[str]:
    """One line for each combatant or group, however many turns it has."""
    groups = grouped(cards, lambda card: _ticks(view, card))
    return [dotted(f"{mark} {escape(name(group))}", text) for group, text in groups]


def up_with_names_cut(view: View, name: Namer) -> Iterator[list[str]]:
    """The lines of those who are up, with ever shorter names.

    The last resort, for a step that fills the whole message. Foes' names are cut first.
    """
    names = [(name(cards), cards[0].foe) for cards, _ in grouped(_marked(view, "▶"), lambda _: "")]
    for length in range(LONGEST_NAME, _SHORTEST_FOE_NAME - 1, -1):
        yield [f"▶ {escape(text[:length] if foe else text)}" for text, foe in names]
    for length in range(LONGEST_NAME, 0, -1):
        yield [f"▶ {escape(text[: min(length, _SHORTEST_FOE_NAME) if foe else length])}" for text, foe in names]


def timing(view: View, card: Card) -> str:
    """A character's first attack after this second, and how many it has still to make: `next 11 · 2 left`."""
    if not view.system.seconds_in_round or view.tick is None or card.foe or card.down:
        return ""
    left = [turn.tick for turn in card.turns if turn.state == "open" and (view.by_post or turn.tick >= view.tick)]
    following = [tick for tick in left if view.by_post or tick > view.tick]
    return dotted(f"next {following[0] if following else 'none'}", f"{len(left)} left")


def _marked(view: View, mark: str) -> list[Card]:
    return list({card.id: card for card, turn in view.up if _mark(view, card, turn) == mark}.values())


def _mark(view: View, card: Card, turn: Turn) -> str:
    """The mark before a turn: taken, fallen, due now, or later in a plan by post.

    By post, a fallen foe keeps its place in the plan, since only the GM knows whether it fell before its turn.
    """
    if turn.state != "open":
        return "✓"
    if view.by_post and card.foe and card.down:
        return "✗"
    return "▶" if turn.tick == view.due else "•"


def _ticks(view: View, card: Card) -> str:
    if not view.by_post:
        return escape(call_words(card))
    return " ".join(str(turn.tick * view.system.direction) for turn in card.turns if turn.state == "open")


def later(view: View, name: Namer) -> list[BoardLine]:
    lines = _later_seconds(view, name) if view.system.seconds_in_round else _later_counts(view, name)
    if view.tick is not None:
        # Behind the screen a foe's count is secret, but its ranged call is not.
        calling = (card for card in view.cards if card.call.words and not (card.turns or card.down or card.sits_out))
        lines += [BoardLine(_row("?", dotted(name(cards), text))) for cards, text in grouped(calling, call_words)]
    return [BoardLine(aside("Then"), stays=True), *lines] if lines else []


def _later_counts(view: View, name: Namer) -> list[BoardLine]:
    return [
        BoardLine(_row(turn.tick * view.system.direction, dotted(name(cards), text)), stays=not cards[0].foe)
        for cards, turn, text in in_order(view.later, lambda card, _: rolled(card))
    ]


def _later_seconds(view: View, name: Namer) -> list[BoardLine]:
    """The next few seconds, each in acting order. Every character has a line of its own for the rest."""
    lines = []
    for tick, turns in islice(groupby(view.later, lambda pair: pair[1].tick), _SECONDS_AHEAD):
        groups = [cards for cards, _, _ in in_order(turns, lambda card, turn: "")]
        left_out = [cards for cards in groups if cards[0].foe][_FOES_IN_A_SECOND:]
        cut = {id(cards) for cards in left_out}
        names = ", ".join(name(cards) for cards in groups if id(cards) not in cut)
        lines.append(BoardLine(_row(tick, f"{names} and {len(left_out)} more" if left_out else names)))
    return lines


def _row(tick: int | str, text: str) -> str:
    return f"`{tick:>2}` {escape(text)}"


def roster(view: View, timed: Collection[int]) -> Iterator[list[BoardLine]]:
    """How everyone is doing, in ever shorter forms. `timed` holds the ids whose timing the board shows already."""
    timings = {card.id: text for card in view.cards if card.id not in timed and (text := timing(view, card))}
    yield _roster(view, timings, durations=True, a_line_each=True)
    yield _roster(view, timings, durations=True)
    yield _roster(view, timings, durations=False)
    bare = [
        BoardLine(escape(dotted(card.label, timings[card.id])), stays=True) for card in view.cards if card.id in timings
    ]
    yield bare + [BoardLine(line.text) for line in _roster(view, {}, durations=False)]


def _roster(view: View, timings: dict[int, str], durations: bool, a_line_each: bool = False) -> list[BoardLine]:
    """A line for everyone with a timing or a condition, and an aside for the unhurt and for anyone not yet named.

    With `a_line_each`, a character's health has a line of its own even while it is unhurt.
    """

    def needs_no_line(card: Card) -> bool:
        has_a_health_line = a_line_each and card.band and not card.foe
        return is_fresh(card) and card.id not in timings and not has_a_health_line

    name, cards = Namer(view, count_the_fallen=True), sorted(view.cards, key=lambda card: card.foe)
    fresh = {card.id: card for card in cards if needs_no_line(card)}
    marked = grouped(
        (card for card in cards if card.id not in fresh),
        lambda card: dotted(timings.get(card.id, ""), condition(card, durations)),
    )
    lines = [BoardLine(escape(dotted(name(group), text)), stays=not group[0].foe) for group, text in marked]
    if party := [f"{card.label} {card.health}" for card in fresh.values() if card.band and not card.foe]:
        lines.append(BoardLine(aside(few(party, 12, "; "))))
    if foes := name.each(card for card in fresh.values() if card.band and card.foe):
        lines.append(BoardLine(aside(dotted(few(foes, 12), UNHURT))))
    if view.tick is not None:
        named = {card.id for card, _ in (*view.up, *view.later)} | {card.id for card in view.holding}
        if others := [card for card in fresh.values() if not card.band and card.id not in named]:
            lines.append(BoardLine(aside(f"Also here: {few(name.each(others), 10)}")))
    return lines


def few(names: list[str], most: int, between: str = ", ") -> str:
    return escape(between.join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else ""))
