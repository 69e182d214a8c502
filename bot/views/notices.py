"""The few messages, besides the board, that ping someone."""

from collections.abc import Collection, Sequence

from bot.records import Revision
from bot.views.board import players_awaited
from bot.views.lines import Namer
from bot.views.message import Message, escape, mentions
from rules.model.settings import PINGS
from rules.viewing.view import View
from rules.words import listed


def after_change(awaited_before: Collection[int], after: View, gm: int | None) -> list[Message]:
    """A ping for the GM when the last declaration is in, or for a caster who may declare again."""
    if not after.house.on(PINGS):
        return []
    if after.declaring:
        return _ping([gm], "Everyone has declared.") if gm and awaited_before and not after.awaited else []
    if casters := [card for card in after.awaited if card.id not in awaited_before and card.player]:
        text = f"{listed(card.label for card in casters)}: the spell is lost, but you may /declare again."
        return _ping(list({card.player for card in casters if card.player}), text)
    return []


def undone(word: str, revisions: Sequence[Revision], now: View, moved: bool, ended: bool) -> list[Message]:
    """Tell the table what the GM took back or put back, as far as it knew of that in the first place."""
    known = [line for one in revisions if not one.is_step for line in one.for_players.splitlines()]
    if ended:
        return _ping([], f"{word} by the GM: the fight is over.")
    if moved:
        return _ping(players_awaited(now), f"{word} by the GM: the fight stands at {now.heading}.")
    return _ping([], f"{word} by the GM: {listed(known, most=4)}") if known else []


def reminder(view: View) -> list[Message]:
    awaited = [card for card in view.pending if card.player]
    if not awaited:
        return []
    return _ping(players_awaited(view), f"{view.heading} is waiting for {listed(Namer(view).each(awaited))}.")


def _ping(members: list[int], text: str) -> list[Message]:
    return [Message(f"{mentions(members)} {escape(text)}".strip(), public=True, pings=members)]
