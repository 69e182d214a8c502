"""The few messages, besides the board, that ping someone."""

from collections.abc import Collection, Sequence

from bot.records import Revision
from bot.views.calls import call_to_act, pinging, players_of
from bot.views.controls import Stamps
from bot.views.lines import Namer
from bot.views.message import Message, escape, fitted
from rules.model.declarations import SPELL
from rules.model.settings import PINGS
from rules.viewing.card import Card
from rules.viewing.view import View
from rules.words import listed

_ROOM_FOR_THE_UNDONE = _ROOM_FOR_LOSSES = 600  # characters


def after_change(awaited_before: Collection[int], after: View, gm: int | None) -> list[Message]:
    """A ping for the GM when the last declaration is in, or for a caster who may declare again."""
    if not after.house.on(PINGS):
        return []
    if after.declaring:
        is_complete = awaited_before and not after.awaited
        return _ping([gm], "Everyone has declared. GM, you can roll.") if gm and is_complete else []
    if casters := [card for card in after.awaited if card.id not in awaited_before and card.player]:
        text = f"{listed(card.label for card in casters)}: the spell is lost, but you may /declare again."
        return _ping(players_of(after, casters), text)
    return []


def losses_by_post(view: View) -> frozenset[tuple[int, str]]:
    """The characters who have lost something of a plan by post, each with what. An edit to the plan pings nobody."""
    if not view.by_post:
        return frozenset()
    redeclaring = {card.id for card in view.awaited}  # they have a ping of their own
    present = (card for card in view.cards if not (card.foe or card.away or card.id in redeclaring))
    return frozenset((card.id, loss) for card in present if (loss := _loss(card)))


def _loss(card: Card) -> str:
    if any(turn.state == "missed" for turn in card.turns):
        return "the turn is dropped"
    if card.lost_action:
        return "the spell is lost" if card.lost_action == SPELL else "the action is lost"
    return ""


def turns_lost(losses: Collection[tuple[int, str]], view: View) -> list[Message]:
    """A ping for those whose turns or spells a change has just taken out of the plan."""
    if not losses or not view.house.on(PINGS):
        return []
    loss_of = dict(losses)
    losers = [card for card in view.cards if card.id in loss_of]
    text = "\n".join(fitted([f"{card.label}: {loss_of[card.id]}." for card in losers], _ROOM_FOR_LOSSES))
    return _ping(players_of(view, losers), text)


def undone(
    word: str, revisions: Sequence[Revision], now: View, stamps: Stamps, moved: bool, ended: bool
) -> list[Message]:
    """Tell the table what the GM took back or put back, as far as it knew of that in the first place."""
    known = [line for one in revisions if not one.is_step for line in one.for_players.splitlines()]
    if ended:
        return _ping([], f"{word} by the GM: the fight is over.")
    if moved:
        text = escape(f"{word} by the GM: the fight stands at {now.heading}.")
        if stamps.roll_was_undone:
            return [Message(f"{text}\nThe roll has been seen, so only a GM can change declarations.", public=True)]
        return [Message(f"{text}\n{call_to_act(now)}".strip(), public=True, pings=players_of(now, now.pending))]
    return _ping([], "\n".join([f"{word} by the GM:", *fitted(known, _ROOM_FOR_THE_UNDONE)])) if known else []


def reminder(view: View, stamps: Stamps) -> list[Message]:
    awaited = [card for card in view.pending if card.player]
    if not awaited or stamps.roll_was_undone:
        return []
    return _ping(players_of(view, awaited), f"{view.heading} is waiting for {listed(Namer(view).each(awaited))}.")


def _ping(members: list[int], text: str) -> list[Message]:
    return [Message(pinging(text, members), public=True, pings=members)]
