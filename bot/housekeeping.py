"""What happens by the clock. Its dates are in the database, so downtime only delays it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial

import discord
from cachetools import TTLCache
from discord.ext import tasks

from bot.addresses import Shards
from bot.dispatcher import Dispatcher
from bot.play.campaign import privacy
from bot.play.fight import lifecycle
from bot.requests.request import Caller, Request
from bot.store import StorageTrouble, Store

log = logging.getLogger(__name__)

GRACE_AFTER_REMOVAL = timedelta(days=30)
# Discord never says when a server that installed the commands alone removes them, so only a long silence can.
LONGEST_SILENCE = timedelta(days=365)
_SIGN_OF_LIFE_LASTS = timedelta(days=1)
_INTERACTIONS_KEPT = timedelta(hours=24)
_troubles_told: TTLCache[str, None] = TTLCache(100, ttl=60)  # an outage would otherwise earn a line every second


class Housekeeping:
    def __init__(self, client: discord.AutoShardedClient, store: Store, dispatcher: Dispatcher) -> None:
        self._client, self._upkeep, self._dispatcher = client, store.upkeep, dispatcher
        self._loops = [
            tasks.loop(seconds=1)(_never_failing(self.send_reminders)),
            tasks.loop(seconds=1)(_never_failing(self.erase_members)),
            tasks.loop(hours=1)(_never_failing(self.prune)),
        ]
        self._errands: set[asyncio.Task[None]] = set()
        self._seen_alive: TTLCache[int, None] = TTLCache(100_000, ttl=_SIGN_OF_LIFE_LASTS.total_seconds())

    def start(self) -> None:
        for loop in self._loops:
            loop.start()

    def stop(self) -> None:
        for loop in self._loops:
            loop.cancel()

    async def send_reminders(self) -> None:
        now = discord.utils.utcnow().timestamp()
        for server, channel in await self._upkeep.due_reminders(now):
            # Each on its own, so that a slow channel holds up no other.
            remind = partial(self._dispatcher.run_errand, Caller(server, channel, time=now), Request(lifecycle.remind))
            errand = asyncio.create_task(_never_failing(remind)())
            self._errands.add(errand)
            errand.add_done_callback(self._errands.discard)

    async def erase_members(self) -> None:
        """Carry out what /forget asked for in another process, also on shards that no process is serving."""
        for server, member in await self._upkeep.erasures():
            async with self._upkeep.standing_in_for(server) as may_write:
                if may_write:
                    await self._erase(server, member)

    async def _erase(self, server: int, member: int) -> None:
        async def places() -> list[tuple[int, int]]:
            return [place for place in await self._upkeep.places_of(member) if place[0] == server]

        for errand in privacy.erasing(member, await places()):
            await self._dispatcher.run_errand(*errand)
        if not await places():
            await self._upkeep.strike_off_erasure(server, member)

    async def prune(self) -> None:
        now = discord.utils.utcnow()
        await self._upkeep.prune_interactions(discord.utils.time_snowflake(now - _INTERACTIONS_KEPT))
        if not self._client.is_ready():
            return  # until then, it is not known which servers have taken the bot back
        for server in await self._upkeep.removed_before((now - GRACE_AFTER_REMOVAL).timestamp()):
            if self._client.get_guild(server) is None:
                await self._dispatcher.run_errand(Caller(server, 0), Request(privacy.forget_server))

    async def note_alive(self, server: int) -> None:
        """Keep the data of a server that has sent an interaction. It asks the database at most once a day."""
        if server in self._seen_alive:
            return
        self._seen_alive[server] = None
        try:
            if self._client.get_guild(server):
                await self._upkeep.note_present([server])
            else:
                await self._upkeep.set_removal(server, (discord.utils.utcnow() + LONGEST_SILENCE).timestamp())
        except StorageTrouble:
            self._seen_alive.pop(server, None)
            raise

    async def note_joined(self, server: int) -> None:
        await self._upkeep.note_present([server])

    async def note_removed(self, server: int) -> None:
        self._seen_alive.pop(server, None)
        await self._upkeep.set_removal(server, discord.utils.utcnow().timestamp())

    async def take_attendance(self) -> None:
        """Catch up on servers that added or removed the bot while it was offline. One in an outage is still listed."""
        client = self._client
        present = {guild.id for guild in client.guilds}
        if not present:
            return  # more likely the wrong token than an exodus, and nothing is deleted on a guess
        # A SQLite file may also hold servers of other shards, of which this client hears nothing.
        shards = Shards(tuple(client.shards), client.shard_count or 1)
        ours = filter(shards.serve, await self._upkeep.server_ids())
        await self._upkeep.note_present(present)
        await self._upkeep.note_missing(set(ours) - present, discord.utils.utcnow().timestamp())


@contextmanager
def put_off_by_storage_trouble() -> Iterator[None]:
    """Give up on a chore that the database refuses.

    The next round or the next start catches up, so a full disk earns a line in the log and no traceback.
    """
    try:
        yield
    except StorageTrouble as trouble:
        if str(trouble) not in _troubles_told:
            _troubles_told[str(trouble)] = None
            log.warning("The database refused some housekeeping: %s", trouble)


def _never_failing(chore: Callable[[], Awaitable[None]]) -> Callable[[], Coroutine[None, None, None]]:
    """The chore, with its errors logged. One error would otherwise end its loop for good."""

    async def attempt() -> None:
        try:
            with put_off_by_storage_trouble():
                await chore()
        except Exception:
            log.exception("Housekeeping failed")

    return attempt
