"""Answering one interaction. Nothing here raises because Discord said no: the change is already saved."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

import discord

from bot.publish import channel, wire
from bot.views.message import Board, Message, plain

T = TypeVar("T")
log = logging.getLogger(__name__)


class Answer:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._response = interaction.response
        pressed_on = interaction.message
        self.pressed_on_board = pressed_on is not None and not pressed_on.flags.ephemeral
        self._pressed_in_private = pressed_on is not None and pressed_on.flags.ephemeral
        self._found_answered = False
        self._warnings: set[str] = set()

    async def _respond(self, call: Callable[[], Awaitable[T]]) -> T:
        """The first response is safe to try again, since Discord takes only one."""
        try:
            return await channel.redialling(call)
        except discord.HTTPException as failure:
            self._found_answered = failure.code == channel.ALREADY_ANSWERED
            raise

    async def acknowledge(self) -> None:
        with suppress(*channel.FAILURES):
            await self._respond(self._response.defer)

    async def think(self, public: bool) -> None:
        with suppress(*channel.FAILURES):
            if self._pressed_in_private:
                await self._respond(self._response.defer)
            else:
                await self._respond(lambda: self._response.defer(ephemeral=not public, thinking=True))

    async def say(self, message: Message) -> None:
        """A public message whose interaction has lapsed goes to the channel. A private one has nowhere to go."""
        for page in wire.pages(message):
            try:
                await self._say(page)
            except channel.FAILURES as failure:
                log.warning("An answer was lost: %s", failure)
                if page.public and channel.code_of(failure) != channel.ALREADY_ANSWERED:
                    await self.announce(page)

    async def _say(self, page: Message) -> None:
        if self._response.is_done() or self._found_answered:
            await self._interaction.followup.send(**wire.arguments(page), ephemeral=not page.public)
        elif self._pressed_in_private and not page.public and not page.file:
            # A question or a panel gives way to what comes of it.
            given = wire.arguments(page)
            given.setdefault("view", None)
            await self._respond(lambda: self._response.edit_message(**given))
        else:
            await self._respond(lambda: self._response.send_message(**wire.arguments(page), ephemeral=not page.public))

    async def post(self, board: Board) -> int | None:
        """Answer with a new board, or failing that send it to the channel. Returns its message's id."""
        try:
            return (await self._respond(lambda: self._response.send_message(**wire.arguments(board)))).message_id
        except channel.FAILURES as failure:
            log.warning("A board could not be given as an answer: %s", failure)
            if self._found_answered:
                # An earlier try went through after all, or this event was served before a restart.
                with suppress(*channel.FAILURES):
                    original = await self._interaction.original_response()
                    if original.flags.components_v2:
                        still_the_board = any(isinstance(part, discord.ActionRow) for part in original.components)
                        return original.id if still_the_board else None
            elif remedy := channel.remedy(failure):
                await self.warn(remedy)
        return await self.announce(board)

    async def announce(self, message: Message | Board) -> int | None:
        try:
            return await channel.send(self._interaction.client, self._interaction.channel_id or 0, message)
        except channel.FAILURES as failure:
            log.warning("A message to channel %s was lost: %s", self._interaction.channel_id, failure)
            if remedy := channel.remedy(failure):
                await self.warn(remedy)
            return None

    async def warn(self, text: str) -> None:
        if text not in self._warnings:
            self._warnings.add(text)
            await self.say(plain(f"⚠️ {text}"))
