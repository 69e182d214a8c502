"""The one way in which a request is run: lock, load, apply, commit, unlock. What to publish is handed back."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from inspect import signature
from random import Random
from typing import TypeAlias

from bot.requests.board_updates import BoardUpdates, Result
from bot.requests.context import Context
from bot.requests.double_taps import DoubleTaps
from bot.requests.limits import CommandRate, DiceBudget
from bot.requests.locks import ServerLocks
from bot.requests.other_boards import other_boards
from bot.requests.request import VERBS, Caller, Outcome, Request, Upload, WayOut
from bot.requests.typed_input import TypedInput
from bot.store import AlreadyDone, StorageTrouble, Store, Unconfirmed
from bot.views.controls import KEPT, Stamps, ask, press
from bot.views.message import Button, Message, plain, with_what_was_typed
from rules.refusal import Question, Refusal

Meanwhile: TypeAlias = Callable[[Result], None]

log = logging.getLogger(__name__)

_STALE = "That button belongs to an earlier moment, so nothing changed. /status posts the current board."
_DONE = "That is done already. /status shows where the fight stands."
_UNFILLED = "That form lacked something that I need, so nothing changed. Open it again, and fill it in."
_NOT_SAVED = "I could not reach my database, so nothing changed. Try again, and tell the bot's host if it goes on."
_UNCONFIRMED = (
    "I lost my database while saving that, so it counts either in full or not at all. "
    "In a moment, /status will show which."
)


class Pipeline:
    def __init__(self, store: Store, random: Random, rate: CommandRate) -> None:
        self._store, self._random, self._rate = store, random, rate
        self._locks = ServerLocks()  # none is held while talking to Discord
        self._board_updates = BoardUpdates()
        self._double_taps = DoubleTaps()
        self._typed = TypedInput()

    async def run(self, caller: Caller, request: Request, meanwhile: Meanwhile = lambda _: None) -> Result:
        """`meanwhile` is given the result while its commit is under way. It must show nothing, since that may fail."""
        try:
            if caller.member:
                self._rate.spend(caller.server)
            request = self._typed.completed(request)
            async with self._locks.held_for(caller):
                return await self._run_locked(caller, request, meanwhile)
        except WayOut as refusal:
            return Result(Outcome(replace(plain(str(refusal)), rows=[[refusal.button]])))
        except Refusal as refusal:
            return self._refused(caller, request, str(refusal))
        except AlreadyDone:
            return Result(Outcome(None if request.answers_a_question else plain(_DONE)))
        except StorageTrouble as trouble:
            if not caller.member:
                raise  # an errand has nobody to tell, and its sender may try again
            log.warning("The database refused a command: %s", trouble)
            return self._refused(caller, request, _UNCONFIRMED if isinstance(trouble, Unconfirmed) else _NOT_SAVED)

    async def _run_locked(self, caller: Caller, request: Request, meanwhile: Meanwhile) -> Result:
        context = await Context.load(self._store, DiceBudget(self._random), caller)
        stamps = context.stamps
        if request.stamp not in stamps:
            return Result(Outcome(_with_the_typing(plain(_STALE), request)))  # trying it again could not work
        if self._double_taps.repeats(caller, request):
            return Result(Outcome())
        try:
            form = self._typed.form_to_retry(request)
            outcome = Outcome(form=form) if form else await request.use_case(context, **request.arguments)
        except Question as question:
            return self._asked(caller, stamps, request, question)
        if outcome.form:
            if request.form and not request.answers_a_question:
                raise Refusal(_UNFILLED)  # Discord does not let a form answer a form
            self._typed.note_opened(caller, outcome.form)
        return await self._committed(context, request, outcome, meanwhile)

    async def _committed(self, context: Context, request: Request, outcome: Outcome, meanwhile: Meanwhile) -> Result:
        if not context.writes:
            return self._drawn(context, outcome)
        caller = context.caller
        others = await other_boards(context)
        # A question is answered once, however often its buttons are tapped.
        once = caller.pressed if request.answers_a_question else caller.interaction
        if request.answers_a_question and caller.pressed_in_private:
            outcome = _with_controls_in_a_new_message(outcome)
        drawing = asyncio.create_task(self._drawn_during_the_commit(context, outcome, meanwhile))
        await self._store.commit(caller.server, context.writes, once)
        self._double_taps.count(caller, request)
        return replace(await drawing, others=others)

    async def _drawn_during_the_commit(self, context: Context, outcome: Outcome, meanwhile: Meanwhile) -> Result:
        """Draw while the database flushes, which saves a tenth of a step. Nothing is shown if the commit fails."""
        await asyncio.sleep(0)  # the commit goes out first
        result = self._drawn(context, outcome)
        meanwhile(result)
        return result

    def _drawn(self, context: Context, outcome: Outcome) -> Result:
        result = self._board_updates.result_of(context, outcome)
        if not context.whispers:
            return result
        return replace(result, whisper=(_gm_to_tell(context), plain("Hidden from the players:", *context.whispers)))

    def _refused(self, caller: Caller, request: Request, reason: str) -> Result:
        """The refusal of a form gives back what was typed, with a button that opens the form again."""
        message = _with_the_typing(plain(reason), request)
        if request.typed and self._typed.keep_form(caller, request):
            again = Button("Try again", press("retry", "", **{KEPT: caller.interaction}), "primary")
            message = replace(message, rows=[[again]])
        return Result(Outcome(message))

    def _asked(self, caller: Caller, stamps: Stamps, request: Request, question: Question) -> Result:
        """Each answer repeats the request. One that does not fit a button is kept in memory."""
        verb = next((verb for verb, use_case in VERBS.items() if use_case is request.use_case), None)
        if verb is None or question.field not in signature(request.use_case).parameters:
            raise Refusal(str(question))
        stamp = stamps.step or stamps.campaign
        has_a_file = any(isinstance(value, Upload) for value in request.arguments.values())
        message = None if has_a_file else ask(question, verb, stamp, request.arguments)
        if message is None:
            self._typed.keep_request(caller, request)
            message = ask(question, verb, stamp, {KEPT: caller.interaction})
        if message is None:
            raise Refusal(f"{question}\nRun the command again with its option {question.field}.")
        return Result(Outcome(message))


def _with_the_typing(message: Message, request: Request) -> Message:
    return with_what_was_typed(message, list(request.typed.values())) if request.typed else message


def _with_controls_in_a_new_message(outcome: Outcome) -> Outcome:
    """Keep a reply's buttons off the message of an answered question, where no later answer would count."""
    reply = outcome.reply
    if reply is None or reply.public or not reply.rows:
        return outcome
    return replace(outcome, reply=None, closes_the_panel=True, follow_ups=[reply, *outcome.follow_ups])


def _gm_to_tell(context: Context) -> int:
    """Who must hear a secret: the caller if that is a GM, or else the GM who last moved the clock.

    If that one has stepped down since, it is another GM, or 0 for nobody.
    """
    caller, campaign = context.caller.member, context.campaign
    if context.is_gm:
        return caller
    runner = context.fight.runner if context.fight else None
    may_have_the_role = bool(campaign.gm_roles) and runner != caller  # only the caller's roles are known
    if runner and (runner in campaign.gms or may_have_the_role):
        return runner
    return next(iter(campaign.gms), 0)
