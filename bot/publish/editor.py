"""Editing the bot's public messages, by an interaction's token wherever one is still live.

Calls by token are exempt from Discord's limit for the whole bot, and work where the bot cannot see the channel.
"""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Self

import aiohttp
import discord
from cachetools import TTLCache
from discord.webhook.async_ import async_context

from bot.publish import channel, wire
from bot.views.message import Board, Message

log = logging.getLogger(__name__)

TOKEN_LIFE = 14 * 60  # seconds; Discord allows 15 minutes, and some of them pass before the answer


@dataclass(frozen=True, slots=True)
class _Token:
    """What lets an interaction edit one message.

    It calls discord.py's adapter, since the methods above that need the whole interaction kept, and parse each answer.
    """

    application: int
    secret: str = field(repr=False)
    session: aiohttp.ClientSession
    follow_up: int | None  # the message, unless it is the interaction's original

    @classmethod
    def of(cls, interaction: discord.Interaction, follow_up: int | None = None) -> Self:
        return cls(interaction.application_id, interaction.token, interaction.followup.session, follow_up)

    async def edit(self, content: Board | Message) -> None:
        adapter, webhook = async_context.get(), (self.application, self.secret)
        payload = discord.http.handle_message_parameters(**wire.replacing(content)).payload
        if self.follow_up:
            await adapter.edit_webhook_message(*webhook, self.follow_up, session=self.session, payload=payload)
        else:
            await adapter.edit_original_interaction_response(*webhook, session=self.session, payload=payload)

    async def delete(self) -> None:
        adapter, webhook = async_context.get(), (self.application, self.secret)
        if self.follow_up:
            await adapter.delete_webhook_message(*webhook, self.follow_up, session=self.session)
        else:
            await adapter.delete_original_interaction_response(*webhook, session=self.session)


class Editor:
    """Edits and deletes messages. Tokens are secrets, so they are kept in memory only."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._tokens: TTLCache[int, _Token] = TTLCache(20_000, TOKEN_LIFE, lambda: discord.utils.utcnow().timestamp())

    def note_answer(self, interaction: discord.Interaction, message: int) -> None:
        """Note that an interaction's first answer posted this message, or acknowledged a tap on it."""
        self._tokens[message] = _Token.of(interaction)

    def note_follow_up(self, interaction: discord.Interaction, message: int) -> None:
        self._tokens[message] = _Token.of(interaction, follow_up=message)

    def forget(self, message: int) -> None:
        self._tokens.pop(message, None)

    async def edit(self, channel_id: int, message: int, content: Board | Message) -> None:
        if not await self._by_token(message, lambda token: token.edit(content)):
            await channel.edit(self._client, channel_id, message, content)

    async def delete(self, channel_id: int, message: int) -> None:
        if not await self._by_token(message, _Token.delete):
            await channel.delete(self._client, channel_id, message)

    async def _by_token(self, message: int, call: Callable[[_Token], Awaitable[None]]) -> bool:
        """Make the call with the message's token. Returns False if the channel's route must be tried instead."""
        token = self._tokens.get(message)
        if token is None:
            return False
        try:
            await channel.redialling(lambda: call(token))
        except discord.HTTPException as failure:
            if failure.code == channel.MESSAGE_GONE:
                raise
            log.info("The token for message %s was refused: %s", message, failure)
            if self._tokens.get(message) is token:  # a tap may have brought a newer one meanwhile
                self.forget(message)
            return False
        return True
