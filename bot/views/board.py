"""The board: the one public message that shows where a fight stands."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice

from bot.views.board_buttons import buttons
from bot.views.controls import Stamps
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
from bot.views.message import Board, dotted, escape, fitted, mentions, size_of
from rules.model.encounter import Turn
from rules.model.settings import PINGS
from rules.model.stats import UNHURT
from rules.viewing.view import Card, View

_ROOM = 3990  # Discord allows 4,000 characters in all
_MOST_PINGS = 50
_SECONDS_AHEAD = 4
_GETTING_READY, _DECLARING, _ACTING = 0x5865F2, 0xF0B232, 0x23A55A


@dataclass(frozen=True, slots=True)
class BoardUpdate:
    """A fight's new board, or none if it has ended, and the line that the old one would shrink to."""

    fight: int
    channel: int
    board: Board | None
    history: Board


def board(view: View, stamps: Stamps) -> Board:
    """When it is too long, what comes later gives way first. Who is up never does."""
    name, pings = Namer(view), players_awaited(view)
    together = view.system.simultaneous and not view.by_post and len({card.name for card, _ in view.up}) > 1
    head = f"### {dotted(view.heading, 'together' if together else '')}"
    calling = [mentions(pings)] if pings else []
    room = _ROOM - len(head) - 1 - size_of(calling)
    if view.tick is None:
        closing = _what_next(view, name)
        main = [*fitted(_before_the_roll(view, name), room - size_of(closing)), *closing]
    else:
        main = next(lines for lines in _up(view, name) if size_of(lines) <= room)
    blocks = ["\n".join([head, *main, *calling])]
    room -= size_of(main)
    news = fitted([f"-# {escape(line)}" for line in view.news], room // 4)
    later = fitted(_later(view, name), (room - size_of(news)) // 2)
    room -= size_of(news) + size_of(later)
    roster = _roster(view, durations=True)
    roster = roster if size_of(roster) <= room else fitted(_roster(view, durations=False), room)
    blocks += ["\n".join(lines) for lines in (later, roster + news) if lines]
    colour = _ACTING if view.tick is not None else _DECLARING if view.declaring else _GETTING_READY
    return Board(blocks, buttons(view, stamps), colour, pings)


def history(view: View) -> Board:
    """What a board shrinks to once another has taken its place."""
    who = _few(Namer(view).each(card for card, _ in view.up), 6)
    return Board([f"-# {view.heading}: {who}" if who else f"-# {view.heading}"])


def players_awaited(view: View) -> list[int]:
    if not view.house.on(PINGS):
        return []
    return list(dict.fromkeys(card.player for card in view.pending if card.player))[:_MOST_PINGS]


def _before_the_roll(view: View, name: Namer) -> list[str]:
    awaited = {card.id for card in view.awaited}
    present = [card for card in view.cards if not (card.down or card.id in awaited)]
    if view.declaring:
        present = [card for card in present if card.has_declared and (card.call.words or not card.away)]
    lines = []
    # Should they not all fit, the party and the archers are the ones that stay.
    present.sort(key=lambda card: (card.foe and not is_shooting(card), card.foe))
    for cards, text in grouped(present, declared):
        nothing_declared = cards[0].call.declaration is not None and not cards[0].call.words
        tick = "✓ " if view.declaring and not cards[0].foe and not nothing_declared else ""
        lines.append(dotted(f"{tick}**{escape(name(cards))}**", escape(text)))
        if (declaration := cards[0].call.declaration) and declaration.note:
            lines.append(f"-# {escape(declaration.note)}")
    return lines


def _what_next(view: View, name: Namer) -> list[str]:
    lines = [f"**Waiting:** {_few(name.each(view.awaited), 20)}"] if view.awaited else []
    if view.round <= 1 and all(card.foe for card in view.cards):
        lines.append("-# Players: tap Join, or use `/join`.")
    if view.round <= 1 and not any(card.foe for card in view.cards):
        lines.append(f"-# GM: `/add foes: 6 Goblin{' attacks 4' if view.system.needs_attacks else ', Ogre'}`")
    return lines or [f"-# The GM taps {'Roll' if view.declaring else 'Begin'} when ready."]


def _up(view: View, name: Namer) -> Iterator[list[str]]:
    """The lines of those who are up, in ever shorter forms."""

    def describe(card: Card, turn: Turn) -> str:
        if view.by_post:
            return dotted(when(view, card, turn), rolled(card, note=True))
        if card.foe:
            return rolled(card)
        following = (later.tick for later in card.turns if later.state == "open" and later.tick > turn.tick)
        return dotted(rolled(card, note=True), next((f"next {tick}" for tick in following), ""))

    again = [f"**Declares again:** {_few(name.each(view.awaited), 5)}"] if view.awaited else []
    full = [
        dotted(f"{_mark(turn)} **{escape(name(cards))}**", escape(text))
        for cards, turn, text in in_order(view.up, describe)
    ]
    yield (full or ["Nobody is left to act in this step."]) + again
    still_up = [card for card, turn in view.up if turn.state == "open"]
    merged = grouped(still_up, lambda card: _ticks(view, card))
    yield [dotted(f"▶ {escape(name(cards))}", text) for cards, text in merged]
    yield [f"▶ {escape(text)}" for text in name.each(still_up)]
    for length in range(31, 0, -1):
        yield [f"▶ {escape(text[:length])}" for text in name.each(still_up)]


def _mark(turn: Turn) -> str:
    return "▶" if turn.state == "open" else "✓"


def _ticks(view: View, card: Card) -> str:
    if not view.by_post:
        return escape(call_words(card))
    return " ".join(str(turn.tick * view.system.direction) for turn in card.turns if turn.state == "open")


def _later(view: View, name: Namer) -> list[str]:
    if view.system.seconds_in_round:
        seconds = islice(groupby(view.later, lambda pair: pair[1].tick), _SECONDS_AHEAD)
        lines = [(tick, _few(name.each(card for card, _ in turns), 5)) for tick, turns in seconds]
    else:
        counts = in_order(view.later, lambda card, _: rolled(card))
        lines = [(turn.tick * view.system.direction, escape(dotted(name(cards), text))) for cards, turn, text in counts]
    # Behind the screen a foe's count is secret, but its ranged call is not.
    calls = grouped((card for card in view.cards if card.call.words and not card.turns and not card.down), call_words)
    rows = [*lines, *(("?", escape(dotted(name(cards), text))) for cards, text in calls if view.tick is not None)]
    return ["-# Then", *(f"`{tick:>2}` {text}" for tick, text in rows)] if rows else []


def _roster(view: View, durations: bool) -> list[str]:
    """A line for everyone with a condition, and small print for the unhurt and for anyone not yet named."""
    name, cards = Namer(view, count_the_fallen=True), sorted(view.cards, key=lambda card: card.foe)
    fresh = {card.id: card for card in cards if is_fresh(card)}
    marked = grouped((card for card in cards if card.id not in fresh), lambda card: condition(card, durations))
    lines = [escape(dotted(name(group), text)) for group, text in marked]
    if party := [f"{card.label} {card.health}" for card in fresh.values() if card.band and not card.foe]:
        lines.append(f"-# {_few(party, 12)}")
    if foes := name.each(card for card in fresh.values() if card.band and card.foe):
        lines.append(f"-# {dotted(_few(foes, 12), UNHURT)}")
    if view.tick is not None:
        named = {card.id for card, _ in (*view.up, *view.later)}
        if others := [card for card in fresh.values() if not card.band and card.id not in named]:
            lines.append(f"-# Also here: {_few(name.each(others), 10)}")
    return lines


def _few(names: list[str], most: int) -> str:
    return escape(", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else ""))
