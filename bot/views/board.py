"""The board: the one public message that shows where a fight stands."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.views.board_buttons import buttons
from bot.views.board_lines import BoardLine, before_the_roll, few, later, roster, up, up_with_names_cut, what_next
from bot.views.calls import call_to_act, players_of
from bot.views.controls import Stamps
from bot.views.lines import Namer
from bot.views.message import Board, aside, dotted, escape, fitted, size_of
from rules.viewing.view import View

_ROOM = 3980  # an embed holds 4,096 characters, and a layout 4,000
_ROOM_FOR_A_COUNT = len("… and 9999 more\n")
_GETTING_READY, _DECLARING, _ACTING = 0x5865F2, 0xF0B232, 0x23A55A


@dataclass(frozen=True, slots=True)
class BoardUpdate:
    """A fight's new board, or none if it has ended, and the line that the old one would shrink to."""

    fight: int
    channel: int
    board: Board | None
    history: Board


def board(view: View, stamps: Stamps) -> Board:
    """Draw the board. When it is too long, the foes give way first, and then details. Who is up never does."""
    call, pings = ("", []) if stamps.roll_was_undone else (call_to_act(view), players_of(view, view.pending))
    together = view.system.simultaneous and not view.by_post and len({card.name for card, _ in view.up}) > 1
    head = f"### {dotted(view.heading, 'together' if together else '')}"
    closing = [aside("No foe is standing. The GM's Screen has End.")] if _is_won(view) else []
    room = _ROOM - size_of([call, head, *closing])
    name = Namer(view)
    to_come = later(view, name)
    main, party_and_foes = _main_and_roster(view, name, to_come, room)
    room -= size_of(main)
    spare = max(0, room - _needed(to_come) - _needed(party_and_foes))
    news = fitted([aside(escape(line)) for line in view.news], spare // 3)
    spare -= size_of(news)
    next_up = _fitted(to_come, min(room, _needed(to_come) + spare // 2))
    standing = _fitted(party_and_foes, room - size_of(news) - size_of(next_up))
    blocks = [[head, *main, *closing], next_up, standing + news]
    texts = ["\n".join(lines) for lines in blocks if lines]
    return Board(texts, buttons(view, stamps), _colour(view), pings, call)


def _is_won(view: View) -> bool:
    """Whether every foe is down, and has struck its last."""
    foes = [card for card in view.cards if not card.with_party]
    has_yet_to_strike = any(card.falling for card in foes)
    return bool(foes) and all(card.down for card in foes) and not (has_yet_to_strike or view.defending)


def _colour(view: View) -> int:
    if view.tick is not None:
        return _ACTING
    return _DECLARING if view.declaring else _GETTING_READY


def history(view: View) -> Board:
    """What a board shrinks to once another has taken its place."""
    who = few(Namer(view).each(card for card, _ in view.up), 6)
    return Board([f"-# {view.heading}: {who}" if who else f"-# {view.heading}"])


def _main_and_roster(view: View, name: Namer, to_come: list[BoardLine], room: int) -> tuple[list[str], list[BoardLine]]:
    """The fullest forms of the two that leave room for every character."""
    if view.tick is None:
        closing = what_next(view, name)
        main = [*fitted(before_the_roll(view, name), room - size_of(closing)), *closing]
        return main, _fullest_roster(view, (), room - size_of(main))
    for main, timed in up(view, name):
        left = room - size_of(main) - _needed(to_come)
        lines = _fullest_roster(view, timed, left)
        if _needed(lines) <= left:
            return main, lines
    fitting = [cut for cut in up_with_names_cut(view, name) if size_of(cut) <= room]
    room_left = room - _needed(to_come) - _needed(lines)
    return next((cut for cut in fitting if size_of(cut) <= room_left), fitting[0]), lines


def _fullest_roster(view: View, timed: Collection[int], room: int) -> list[BoardLine]:
    for lines in roster(view, timed):
        if _needed(lines) <= room:
            break
    return lines


def _needed(lines: list[BoardLine]) -> int:
    """The room for those that must stay, and for a count of the rest."""
    return size_of([line.text for line in lines if line.stays]) + _ROOM_FOR_A_COUNT


def _fitted(lines: list[BoardLine], room: int) -> list[str]:
    """The lines that must stay, as many others as fit, in their order, and then a count of the rest."""
    if size_of([line.text for line in lines]) <= room:
        return [line.text for line in lines]
    spare, kept = room - _needed(lines), []
    for line in lines:
        spare -= 0 if line.stays else len(line.text) + 1
        if line.stays or spare >= 0:
            kept.append(line.text)
    left_out = len(lines) - len(kept)
    return fitted([*kept, f"… and {left_out} more"] if left_out else kept, room)
