"""The board: the one public message that shows where a fight stands."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby, islice

from bot.views.board_buttons import buttons
from bot.views.controls import Stamps
from bot.views.lines import Namer, call_words, condition, declared, grouped, in_order, rolled
from bot.views.message import Board, dotted, escape, fitted, mentions
from rules.encounter import Turn
from rules.house import PINGS
from rules.views import Card, View
from rules.words import listed

_ROOM = 3990  # Discord allows 4,000 characters in all
_MOST_PINGS = 50
_SECONDS_AHEAD = 5
_GETTING_READY, _DECLARING, _ACTING = 0x5865F2, 0xF0B232, 0x23A55A


@dataclass(frozen=True, slots=True)
class BoardUpdate:
    """A fight's new board, or none if it has ended, and the line that the old one would shrink to."""

    fight: int
    channel: int
    board: Board | None
    history: Callable[[], Board]  # put off, since the answer to a step need not wait for it


def board(view: View, stamps: Stamps) -> Board:
    """When it is too long, what comes later gives way first. Who is up never does."""
    name, pings = Namer(view), players_awaited(view)
    together = view.system.simultaneous and not view.by_post and len({card.name for card, _ in view.up}) > 1
    head = f"### {dotted(view.heading, 'together' if together else '')}"
    calling = [mentions(pings)] if pings else []
    room = _ROOM - len(head) - 1 - _size(calling)
    if view.tick is None:
        waiting = [f"**Waiting:** {escape(listed(name.each(view.awaited), most=20))}"] if view.awaited else []
        main = [*fitted(_before_the_roll(view, name), room - _size(waiting)), *waiting]
    else:
        main = next(lines for lines in _up(view, name) if _size(lines) <= room)
    blocks = ["\n".join([head, *main, *calling])]
    room -= _size(main)
    news = fitted([f"-# {escape(line)}" for line in view.news], room // 4)
    later = fitted(_later(view, name), (room - _size(news)) // 2)
    room -= _size(news) + _size(later)
    roster = _roster(view, name, durations=True)
    roster = roster if _size(roster) <= room else fitted(_roster(view, name, durations=False), room)
    blocks += ["\n".join(lines) for lines in (later, roster + news) if lines]
    colour = _ACTING if view.tick is not None else _DECLARING if view.declaring else _GETTING_READY
    return Board(blocks, buttons(view, stamps), colour, pings)


def history(view: View) -> Board:
    """What a board shrinks to once another has taken its place."""
    who = listed(Namer(view).each(card for card, _ in view.up), most=6)
    return Board([f"-# {escape(f'{view.heading}: {who}' if who else view.heading)}"])


def players_awaited(view: View) -> list[int]:
    if not view.house.on(PINGS):
        return []
    return list(dict.fromkeys(card.player for card in view.pending if card.player))[:_MOST_PINGS]


def _size(lines: list[str]) -> int:
    return sum(map(len, lines)) + len(lines)


def _before_the_roll(view: View, name: Namer) -> list[str]:
    awaited = {card.id for card in view.awaited}
    present = [card for card in view.cards if not (card.down or card.id in awaited)]
    if view.declaring:
        present = [card for card in present if card.has_declared and (card.call.words or not card.away)]
    lines = []
    for cards, text in grouped(sorted(present, key=lambda card: not card.foe), declared):
        tick = "✓ " if view.declaring and not cards[0].foe else ""
        lines.append(dotted(f"{tick}**{escape(name(cards))}**", escape(text)))
        if (declaration := cards[0].call.declaration) and declaration.note:
            lines.append(f"-# {escape(declaration.note)}")
    if view.round <= 1 and all(card.foe for card in view.cards):
        lines.append("-# Players: tap Join, or use `/join`.")
    if view.round <= 1 and not any(card.foe for card in view.cards):
        lines.append(f"-# GM: `/add foes: 6 Goblin{' attacks 4' if view.system.needs_attacks else ', Ogre'}`")
    return lines


def _up(view: View, name: Namer) -> Iterator[list[str]]:
    """The lines of those who are up, in ever shorter forms."""

    def describe(card: Card, turn: Turn) -> str:
        if view.by_post:
            return dotted(view.system.position(turn.tick), rolled(card))
        following = (later.tick for later in card.turns if later.state == "open" and later.tick > turn.tick)
        upcoming = "" if card.foe else next((f"next {tick}" for tick in following), "")
        return dotted(rolled(card), upcoming)

    again = [f"**Declares again:** {escape(listed(name.each(view.awaited), most=5))}"] if view.awaited else []
    full = [
        dotted(f"{_mark(turn)} **{escape(name(cards))}**", escape(text))
        for cards, turn, text in in_order(view.up, describe)
    ]
    yield (full or ["Nobody is left to act in this step."]) + again
    still_up = [card for card, turn in view.up if turn.state == "open"]
    seconds = [(cards, text) for cards, text in grouped(still_up, lambda card: _ticks(view, card))]
    yield [dotted(f"▶ {escape(name(cards))}", text) for cards, text in seconds]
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
        lines = [(tick, listed(name.each(card for card, _ in turns), most=5)) for tick, turns in seconds]
    else:
        counts = in_order(view.later, lambda card, _: rolled(card))
        lines = [(turn.tick * view.system.direction, dotted(name(cards), text)) for cards, turn, text in counts]
    return ["-# Then", *(f"`{tick:>2}` {escape(text)}" for tick, text in lines)] if lines else []


def _roster(view: View, name: Namer, durations: bool) -> list[str]:
    """Everyone with a condition to show, and then anyone whom the board has not named at all."""
    lines, named = [], {card.id for card, _ in (*view.up, *view.later)}
    unnamed = []
    for cards, text in grouped(sorted(view.cards, key=lambda card: card.foe), lambda card: condition(card, durations)):
        if text:
            lines.append(escape(dotted(name(cards), text)))
        elif view.tick is not None:
            unnamed += [card for card in cards if card.id not in named]
    return [*lines, f"-# Also here: {escape(listed(name.each(unnamed), most=10))}"] if unnamed else lines
