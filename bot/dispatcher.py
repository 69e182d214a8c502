"""Where every interaction is served: read who asks, run the use case, then publish what came of it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Concatenate, ParamSpec

import discord
from cachetools import FIFOCache

from bot.discord_internals import role_ids
from bot.publish import channel
from bot.publish.answer import Answer
from bot.publish.boards import Boards, Cause
from bot.publish.cards import Cards, PostedCard
from bot.publish.editor import Editor
from bot.publish.pages import pages
from bot.publish.whispers import Whispers
from bot.requests.backlog import Backlog
from bot.requests.board_updates import Result
from bot.requests.context import Context
from bot.requests.pipeline import Pipeline
from bot.requests.request import Caller, Outcome, Request, Upload
from bot.store import StorageTrouble
from bot.views.board import BoardUpdate
from bot.views.message import plain
from rules.refusal import Refusal

P = ParamSpec("P")
log = logging.getLogger(__name__)

_MANAGERS = discord.Permissions(manage_guild=True, administrator=True)
_HIDDEN_CHANNEL = "___hidden___"  # what Discord calls a channel that the bot cannot see
# Interactions, refused ones included. Even a refusal takes time, memory and a connection, so any more get no answer.
MOST_IN_FLIGHT = 400
_APOLOGY = "Sorry, something went wrong on my side, and it is in my log. /status shows where the fight stands."


class Dispatcher:
    def __init__(self, client: discord.Client, pipeline: Pipeline, boards: Boards, editor: Editor) -> None:
        self._client, self._pipeline, self._boards = client, pipeline, boards
        self._editor = editor
        self._cards = Cards(editor)
        self._whispers = Whispers()
        self._seen: FIFOCache[int, None] = FIFOCache(2500)  # the database knows every earlier one that wrote
        self._in_flight: set[asyncio.Future[None]] = set()
        self._backlog = Backlog()
        self._closing = False

    async def serve(self, interaction: discord.Interaction, request: Request) -> None:
        if interaction.id in self._seen:
            return
        if len(self._in_flight) >= MOST_IN_FLIGHT:
            self._backlog.note_swamped()
            return
        self._seen[interaction.id] = None
        answer = Answer(interaction, self._editor)
        with self._busy():
            try:
                await self._serve(answer, self._caller(interaction), request)
            except Refusal as refusal:
                await answer.say(plain(str(refusal)))
            except Exception:
                log.exception("%s failed", request.use_case.__name__)
                await answer.say(plain(_APOLOGY))

    async def apologize(self, interaction: discord.Interaction) -> None:
        """Answer an interaction that failed before it could be served."""
        await Answer(interaction, self._editor).say(plain(_APOLOGY))

    async def _serve(self, answer: Answer, caller: Caller, request: Request) -> None:
        with self._backlog.joined():
            result = await self._pipeline.run(caller, request, meanwhile=partial(_prepare, answer))
        if work := result.outcome.work:
            await answer.think(result.outcome.work_is_public)
            for errand in result.outcome.errands:
                try:
                    await self.run_errand(*errand)
                except StorageTrouble as trouble:
                    log.warning("The database refused part of a command: %s", trouble)
            # It is the second half that commits, so it is the one that must count an answer only once.
            second_half = replace(await work(), answers_a_question=request.answers_a_question)
            result = await self._pipeline.run(caller, second_half)
        await self._publish(answer, result)

    async def _publish(self, answer: Answer, result: Result) -> None:
        """Queue the boards and cards, give the first answer, and then send all that follows it."""
        outcome, update = result.outcome, result.board
        if outcome.quiet and answer.tapped:
            outcome = replace(outcome, reply=None)
        carried = update if update and self._may_carry(answer, outcome, update) else None
        answered: asyncio.Future[int | None] = asyncio.get_running_loop().create_future()
        if update:
            is_here = update.channel == answer.channel_id
            self._boards.follow(update, Cause(answer, answered, carries_board=bool(carried)) if is_here else None)
        self._follow_others(result)
        cards = [card for one in result.cards for card in self._cards.follow(one, outcome.card_tapped, answer.tapped)]

        board_shown_in = None
        try:
            board_shown_in = await self._answer_first(answer, outcome, carried, cards)
        finally:
            answered.set_result(board_shown_in)

        if carried and outcome.posts_board:
            self._whispers.note_route(answer)
        for card in cards:
            await self._cards.show(card, answer)
        await self._follow_up(answer, result)

    def _may_carry(self, answer: Answer, outcome: Outcome, update: BoardUpdate) -> bool:
        """Whether the first answer is to show the board: as a new message, or in place of the one that was tapped."""
        if update.board is None:
            return False
        if outcome.posts_board:
            return True
        has_nothing_else_to_show = not (outcome.reply or outcome.card_tapped)
        # Behind another edit, a tap waits its turn in the queue, or the older board could land last.
        return bool(answer.tapped) and has_nothing_else_to_show and self._boards.is_idle(update.channel)

    async def _answer_first(
        self, answer: Answer, outcome: Outcome, carried: BoardUpdate | None, cards: list[PostedCard]
    ) -> int | None:
        """Give the one first answer that Discord allows. Returns the message in which it showed the board, if any."""
        tapped_card = next((card for card in cards if answer.tapped and card.message == answer.tapped), None)
        if carried and carried.board and outcome.posts_board:
            return await answer.post(carried.board)
        if outcome.form:
            await answer.open_form(outcome.form)
        elif tapped_card:
            await self._cards.answer_with(tapped_card, answer)
        elif outcome.closes_the_panel:
            await answer.close_the_panel()
        elif outcome.reply:
            await answer.say(outcome.reply)
        elif carried and carried.board and await self._boards.is_board(carried.fight, answer.tapped):
            return await answer.update(carried.board)
        else:
            await answer.acknowledge()
        return None

    async def _follow_up(self, answer: Answer, result: Result) -> None:
        gm, whisper = result.whisper or (None, None)
        is_for_the_caller = gm == answer.member
        await self._whispers.deliver(answer, *result.outcome.follow_ups, whisper if is_for_the_caller else None)
        for notice in result.outcome.notices:
            for page in pages(notice):
                await answer.announce(page)
        if gm and whisper and not is_for_the_caller:
            await self._whispers.tell((answer.channel_id, gm), whisper)

    def _follow_others(self, result: Result) -> None:
        for other in result.others:
            self._boards.follow(other.update, last_saved=other.last_saved)

    async def suggest(self, interaction: discord.Interaction, request: Request) -> list[tuple[str, str]]:
        """Run an autocomplete request. A refusal has nowhere to show in autocomplete, so it gives an empty list."""
        with self._busy():
            try:
                with self._backlog.joined():
                    result = await self._pipeline.run(self._caller(interaction), request)
            except Refusal:
                return []
        return list(result.outcome.suggestions)

    async def run_errand(self, caller: Caller, request: Request) -> None:
        """Run a request that nobody is waiting on an answer to. Raises `StorageTrouble` if the database refuses it."""
        with self._busy():
            result = await self._pipeline.run(caller, request)
            if result.outcome.reply:
                log.warning("An errand in channel %s was refused: %s", caller.channel, result.outcome.reply.text)
            if result.board:
                self._boards.follow(result.board)
            self._follow_others(result)
            for notice in result.outcome.notices:
                try:
                    await channel.send(self._client, caller.channel, notice)
                except channel.FAILURES as failure:
                    log.warning("A notice to channel %s was lost: %s", caller.channel, failure)

    async def close(self) -> None:
        """Turn new requests away, and wait for those in flight and for their boards."""
        self._closing = True
        if self._in_flight:
            await asyncio.wait(self._in_flight)
        await self._boards.finish()

    @contextmanager
    def _busy(self) -> Iterator[None]:
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._in_flight.add(done)
        try:
            yield
        finally:
            self._in_flight.remove(done)
            done.set_result(None)

    def _caller(self, interaction: discord.Interaction) -> Caller:
        member, place = interaction.user, interaction.channel
        if self._closing:
            raise Refusal("I am restarting, and nothing changed. Try again in a moment.")
        if interaction.guild_id is None or place is None or not isinstance(member, discord.Member):
            raise Refusal("I work only in a server's channels. Ask again there.")
        channel_name = getattr(place, "name", None) or ""
        return Caller(
            server=interaction.guild_id,
            channel=place.id,
            member=member.id,
            interaction=interaction.id,
            parent=place.parent_id if isinstance(place, discord.Thread) else None,
            # The server's own id stands for @everyone.
            roles=(interaction.guild_id, *role_ids(member)),
            manages_server=bool(interaction.permissions.value & _MANAGERS.value),
            name=member.display_name,
            channel_name="" if channel_name == _HIDDEN_CHANNEL else channel_name,
            time=discord.utils.utcnow().timestamp(),
            pressed=interaction.message.id if interaction.message else 0,
            pressed_in_private=bool(interaction.message and interaction.message.flags.ephemeral),
        )


def _prepare(answer: Answer, result: Result) -> None:
    if result.outcome.posts_board and result.board and result.board.board:
        answer.prepare_to_post(result.board.board)


def dispatcher_of(interaction: discord.Interaction) -> Dispatcher:
    dispatcher: Dispatcher = interaction.client.dispatcher  # type: ignore[attr-defined]
    return dispatcher


async def serve(
    interaction: discord.Interaction,
    use_case: Callable[Concatenate[Context, P], Awaitable[Outcome]],
    /,
    *positional: P.args,
    **arguments: P.kwargs,
) -> None:
    """Serve a command. Its arguments go by name, since a question repeats them on its buttons."""
    assert not positional
    await dispatcher_of(interaction).serve(interaction, Request(use_case, dict(arguments)))


def upload(attachment: discord.Attachment) -> Upload:
    async def read() -> bytes:
        try:
            return await attachment.read()
        except discord.HTTPException:
            raise Refusal("Discord would not hand me that file. Attach it again.") from None

    return Upload(attachment.filename, attachment.size, read)
