"""What becomes of the board after a request. It follows from what everyone could see before, and can see now."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cachetools import LRUCache

from bot.records import Campaign, Fight
from bot.requests.context import Context
from bot.requests.other_boards import OtherBoard
from bot.requests.request import Outcome
from bot.store.caches import CACHED_FIGURES, weight_of_fight
from bot.views.blow_cards import TAKEN_BACK, CardUpdate, blow_cards
from bot.views.board import BoardUpdate, board, history
from bot.views.controls import Stamps
from bot.views.message import Board, Message
from bot.views.notices import after_change, losses_by_post, turns_lost
from rules.viewing.view import View, view


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Outcome
    board: BoardUpdate | None = None
    cards: Sequence[CardUpdate] = ()
    others: Sequence[OtherBoard] = ()
    whisper: tuple[int, Message] | None = None  # a GM, and what they alone must hear at once


@dataclass(frozen=True, slots=True)
class _Shown:
    fight: Fight
    board: Board
    history: Board
    awaited: frozenset[int]
    losses: frozenset[tuple[int, str]]
    cards: Mapping[int, Message]

    @classmethod
    def of(cls, campaign: Campaign | None, fight: Fight, seen: View) -> "_Shown":
        awaited = frozenset(card.id for card in seen.awaited)
        stamps = Stamps.of(campaign, fight)
        cards = blow_cards(seen, stamps, gm=fight.runner)
        return cls(fight, board(seen, stamps), history(seen), awaited, losses_by_post(seen), cards)


class BoardUpdates:
    def __init__(self) -> None:
        # Each channel's last board, so that the next command need not draw it again to compare.
        self._last: LRUCache[int, _Shown] = LRUCache(CACHED_FIGURES, lambda shown: weight_of_fight(shown.fight))

    def result_of(self, context: Context, outcome: Outcome) -> Result:
        before, after = context.before, context.fight
        if after is None or after.damaged or (after is before and not outcome.posts_board):
            return Result(outcome)
        earlier = self._earlier(context)
        self._last[after.channel] = now = _Shown.of(context.here, after, context.public_view)
        new_board = None if after.encounter.ended else now.board
        if new_board and outcome.posts_board and after is before:
            new_board = replace(new_board, pings=())  # it is only shown again, so nobody is notified
        update = BoardUpdate(after.id, after.channel, new_board, (earlier or now).history)
        cards = _card_updates(earlier, now)
        if earlier is None or new_board is None or outcome.posts_board:
            return Result(outcome, update, cards)
        if after.revision > earlier.fight.revision:
            gm = None if after.runner == context.caller.member else after.runner
            pings = after_change(earlier.awaited, context.public_view, gm)
            pings += turns_lost(now.losses - earlier.losses, context.public_view)
            outcome = replace(outcome, notices=[*outcome.notices, *pings])
        # Even an edit that changed nothing would show players that something hidden had happened.
        return Result(outcome, None if earlier.board == now.board else update, cards)

    def _earlier(self, context: Context) -> _Shown | None:
        before = context.before
        if before is None or before.encounter.ended or before.damaged:
            return None
        last = self._last.get(before.channel)
        return last if last and last.fight is before else _Shown.of(context.here, before, view(before.encounter))


def _card_updates(earlier: _Shown | None, now: _Shown) -> list[CardUpdate]:
    """The cards of blows that have changed.

    A card is posted when its blows begin to wait, after an undo too. From then on it is edited. A step clears
    the finished cards away and leaves their messages alone, but an undo must not leave one telling of damage.
    """
    before = earlier.cards if earlier else {}
    is_undone = earlier is not None and now.fight.revision < earlier.fight.revision
    updates = []
    for card in {**before, **now.cards}:
        was_waiting = card in before and bool(before[card].rows)
        message = now.cards.get(card, TAKEN_BACK if was_waiting or is_undone else None)
        if message and message != before.get(card):
            updates.append(CardUpdate(now.fight.id, now.fight.channel, card, message, was_waiting))
    return updates
