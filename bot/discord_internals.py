"""What discord.py has no public way to do. Nothing else in the bot touches its internals."""

from typing import Any

import discord
from cachetools import LRUCache
from discord.app_commands import CommandTree, ContextMenu


def role_ids(member: discord.Member) -> list[int]:
    """The ids of a member's roles. `Member.roles` drops those that are not cached, as on a commands-only server."""
    return list(member._roles)


def attachment(interaction: discord.Interaction, payload: Any) -> discord.Attachment:
    """A file that came with a form. discord.py builds one only for a form that it remembers, until a restart."""
    return discord.Attachment(data=payload, state=interaction._state)


async def registered_definitions(client: discord.Client) -> list[Any]:
    """The commands that Discord has, as JSON. `fetch_commands` misreads where they may be used: it is off by one."""
    assert client.application_id
    return await client.http.get_global_commands(client.application_id)


def own_definitions(tree: CommandTree[Any]) -> list[Any]:
    """The commands as JSON, as `CommandTree.sync` would send them."""
    return [command.to_dict(tree) for command in tree.get_commands()]


class MessageCommand(ContextMenu):
    def to_dict(self, tree: CommandTree[Any]) -> dict[str, Any]:
        """Its definition, with the empty description that discord.py needs when it reads the command back."""
        return super().to_dict(tree) | {"description": ""}


async def logins_and_advised_shards(client: discord.Client) -> tuple[discord.SessionStartLimits, int]:
    """The day's logins, and how many shards Discord advises. `fetch_session_start_limits` drops the advice."""
    shards, _, logins = await client.http.get_bot_gateway()
    return discord.SessionStartLimits(**logins), shards


def keep_few_rate_limits(client: discord.Client) -> None:
    """Have discord.py remember only the latest channels' rate limits.

    It would keep each for 5 minutes, and once it has 256, look through them all for every new one.
    A channel's limit lasts 5 seconds, in which Discord allows the whole bot 250 calls.
    """
    client.http._buckets = LRUCache(255)  # type: ignore[assignment]


def silence_voice_warnings() -> None:
    """Keep discord.py from saying that its voice libraries are missing. The bot has no use for them."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class _FirstAnswer:
    """What Discord takes in place of the id of an interaction's first answer.

    discord.py's own way to that message needs the whole interaction kept. Given a string, it would escape the `@`.
    """

    def __str__(self) -> str:
        return "@original"


FIRST_ANSWER: Any = _FirstAnswer()
