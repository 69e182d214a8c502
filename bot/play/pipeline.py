"""The one way in which a request is run: lock, load, apply, commit, unlock. What to publish is handed back."""

import asyncio
import logging
from dataclasses import dataclass, replace
from random import Random
from weakref import WeakValueDictionary

from bot.play.limits import CommandRate
from bot.play.request import VERBS, Caller, Outcome, Request
from bot.play.scene import Scene
from bot.store import AlreadyDone, StorageTrouble, Store
from bot.views.board import BoardUpdate, board, history
from bot.views.controls import Stamps, ask
from bot.views.message import Message, plain
from bot.views.notices import after_change
from rules.refusal import Question, Refusal
from rules.views import view

log = logging.getLogger(__name__)

_STALE = "That button belongs to an earlier moment. Use the newest board; /status posts it again."
_NOT_SAVED = "I could not reach my database, so nothing changed. Try again, and tell the bot's host if it goes on."


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Outcome
    board: BoardUpdate | None = None


class Pipeline:
    def __init__(self, store: Store, random: Random, rate: CommandRate) -> None:
        self._store, self._random, self._rate = store, random, rate
        # A campaign spans channels, so the lock is the server's. It is never held while talking to Discord.
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def run(self, caller: Caller, request: Request) -> Result:
        try:
            if caller.member:
                self._rate.spend(caller.server)
            async with self._locks.setdefault(caller.server, asyncio.Lock()):
                scene = await Scene.load(self._store, self._random, caller)
                if request.stamp not in scene.stamps:
                    raise Refusal(_STALE)
                try:
                    outcome = await request.use_case(scene, **request.arguments)
                except Question as question:
                    return Result(Outcome(_asked(question, request, scene.stamps)))
                result = _with_board(scene, outcome)
                if scene.writes.statements:
                    await self._store.commit(scene.writes, caller.interaction)
                return result
        except Refusal as refusal:
            return Result(Outcome(plain(str(refusal))))
        except AlreadyDone:
            return Result(Outcome(plain("That is done already. /status shows where the fight stands.")))
        except StorageTrouble as trouble:
            log.warning("The database refused a command: %s", trouble)
            return Result(Outcome(plain(_NOT_SAVED)))


def _asked(question: Question, request: Request, stamps: Stamps) -> Message:
    verb = next(verb for verb, use_case in VERBS.items() if use_case is request.use_case)
    return ask(question, verb, stamps.step or stamps.campaign, request.arguments)


def _with_board(scene: Scene, outcome: Outcome) -> Result:
    """What becomes of the board follows from what everyone could see before, and can see now."""
    before, after = scene.before, scene.fight
    if after is None or (after is before and not outcome.posts_board):
        return Result(outcome)
    was_open = before is not None and not before.encounter.ended
    if after.encounter.ended or after.damaged:
        closed = BoardUpdate(after.id, after.channel, None, lambda: history(view(after.encounter)))
        return Result(outcome, closed if was_open and after.encounter.ended else None)
    now = board(scene.public_view, scene.stamps)
    update = BoardUpdate(after.id, after.channel, now, lambda: history(view((before or after).encounter)))
    if outcome.posts_board:
        return Result(outcome, update if after is not before else replace(update, board=replace(now, pings=())))
    quiet_update = replace(update, board=replace(now, pings=()))
    if before is None or not was_open or before.damaged:
        return Result(outcome, quiet_update)
    earlier = view(before.encounter)
    if after.revision > before.revision and not outcome.notice:
        runner = None if after.runner == scene.caller.member else after.runner
        outcome = replace(outcome, notice=after_change(earlier, scene.public_view, runner))
    # Even an edit that changed nothing would show players that something hidden had happened.
    return Result(outcome, None if board(earlier, Stamps.of(scene.here, before)) == now else quiet_update)
