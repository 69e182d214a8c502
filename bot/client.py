"""The Discord client, and the wiring of everything behind it."""

from random import Random, SystemRandom

import aiohttp
import discord

from bot import buttons
from bot.commands import Commands
from bot.config import Config
from bot.discord_internals import keep_few_rate_limits
from bot.dispatcher import Dispatcher
from bot.housekeeping import Housekeeping
from bot.publish.boards import Boards
from bot.publish.channel import watch_the_edit_cap
from bot.publish.editor import Editor
from bot.publish.token_calls import watch_token_calls
from bot.requests.limits import CommandRate
from bot.requests.pipeline import Pipeline
from bot.store import Store

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)
EDIT_PAUSE = 1.0  # seconds between edits of one board; Discord allows a channel five in five seconds


class Turncaller(discord.AutoShardedClient):
    def __init__(
        self, config: Config, store: Store, random: Random | None = None, edit_pause: float = EDIT_PAUSE
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            chunk_guilds_at_startup=False,
            allowed_mentions=discord.AllowedMentions.none(),
            http_trace=_http_hooks(),
            shard_count=config.shard_count,
            shard_ids=config.shard_ids,  # type: ignore[arg-type]
        )
        keep_few_rate_limits(self)
        self._store = store
        self.tree = Commands(self)
        pipeline = Pipeline(store, random or SystemRandom(), CommandRate(config.commands_per_minute))
        editor = Editor(self)
        self._boards = Boards(self, store, editor, edit_pause)
        self.dispatcher = Dispatcher(self, pipeline, self._boards, editor)
        self.housekeeping = Housekeeping(self, store, self.dispatcher)

    def empty_caches(self) -> None:
        """Drop what was read from the database, since another process may change it."""
        self._store.empty_caches()
        self._boards.empty_cache()

    async def setup_hook(self) -> None:
        await self.tree.register()
        self.housekeeping.start()

    async def close(self) -> None:
        self.housekeeping.stop()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await buttons.pressed(interaction)
        elif interaction.type is discord.InteractionType.modal_submit:
            await buttons.submitted(interaction)
        if interaction.guild_id:
            await self.housekeeping.note_alive(interaction.guild_id)

    async def on_ready(self) -> None:
        await self.housekeeping.note_ready()

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.housekeeping.note_deleted(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.housekeeping.note_deleted(thread.guild_id, thread.thread_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.housekeeping.note_joined(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Start the wait before a server's data is erased.

        discord.py reports an outage as another event, so this is a real removal.
        """
        await self.housekeeping.note_removed(guild.id)


def _http_hooks() -> aiohttp.TraceConfig:
    trace = aiohttp.TraceConfig()
    watch_the_edit_cap(trace)
    watch_token_calls(trace)
    return trace
