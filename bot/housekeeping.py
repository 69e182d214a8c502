"""What happens by the clock, and what Discord tells of servers and channels.

The dates are in the database, so downtime only delays what is due.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from functools import partial
from typing import TypeAlias

import discord
from cachetools import TTLCache
from discord.ext import tasks

from bot.addresses import Shards
from bot.dispatcher import Dispatcher
from bot.play.campaign import privacy
from bot.play.fight import lifecycle
from bot.requests.request import Caller, Request
from bot.store import StorageTrouble, Store

Chore: TypeAlias = Callable[[], Awaitable[None]]

log = logging.getLogger(__name__)

GRACE_AFTER_REMOVAL = timedelta(days=30)
# Discord never says when a server that installed the commands alone removes them, so only a long silence can.
LONGEST_SILENCE = timedelta(days=365)
_SIGN_OF_LIFE_LASTS = timedelta(days=1)
_INTERACTIONS_KEPT = timedelta(hours=24)
_troubles_told: TTLCache[str, None] = TTLCache(100, ttl=60)  # an outage would otherwise earn a line every second


@asynccontextmanager
async def _failure_logged() -> AsyncIterator[None]:
    """Give up on a chore that fails, and log each cause once a minute. A full disk earns a line and no traceback."""
    try:
        yield
    except Exception as failure:
        if repr(failure) in _troubles_told:
            return
        _troubles_told[repr(failure)] = None
        if isinstance(failure, StorageTrouble):
            log.warning("The database refused some housekeeping: %s", failure)
        else:
            log.exception("Housekeeping failed")


class Housekeeping:
    def __init__(self, client: discord.AutoShardedClient, store: Store, dispatcher: Dispatcher) -> None:
        self._client, self._upkeep, self._dispatcher = client, store.upkeep, dispatcher
        logged = _failure_logged()  # one error would otherwise end its loop for good
        # Until something is due, the short loops only read memory. Unlike a long sleep, they follow a clock that jumps.
        self._loops = [
            tasks.loop(seconds=1)(logged(self._remind_if_due)),
            tasks.loop(seconds=1)(logged(self._erase_if_asked)),
            tasks.loop(seconds=1)(logged(self.catch_up)),
            tasks.loop(hours=1)(logged(self.prune)),
        ]
        self._reminding: dict[int, asyncio.Task[None]] = {}  # by channel
        self._owed: dict[str, Chore] = {}  # by what each is about
        self._seen_alive: TTLCache[int, None] = TTLCache(2500, ttl=_SIGN_OF_LIFE_LASTS.total_seconds())

    def start(self) -> None:
        for loop in self._loops:
            loop.start()

    def stop(self) -> None:
        for loop in self._loops:
            loop.cancel()

    async def _remind_if_due(self) -> None:
        if self._upkeep.next_reminder <= discord.utils.utcnow().timestamp():
            await self.send_reminders()

    async def _erase_if_asked(self) -> None:
        if self._upkeep.may_have_erasures:
            await self.erase_members()

    async def send_reminders(self) -> None:
        now = discord.utils.utcnow().timestamp()
        for server, channel in await self._upkeep.due_reminders(now):
            if channel not in self._reminding:
                # Each on its own, so that a slow channel holds up no other.
                self._reminding[channel] = asyncio.create_task(self._remind(Caller(server, channel, time=now)))

    async def _remind(self, caller: Caller) -> None:
        try:
            async with _failure_logged():
                await self._dispatcher.run_errand(caller, Request(lifecycle.remind))
        finally:
            del self._reminding[caller.channel]

    async def erase_members(self) -> None:
        """Carry out what /forget asked for in another process, also on shards that no process is serving."""
        for server, member in await self._upkeep.erasures():
            async with self._upkeep.standing_in_for(server) as may_write:
                if may_write:
                    await self._erase(server, member)

    @_failure_logged()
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
                async with _failure_logged():
                    await self._dispatcher.run_errand(Caller(server, 0), Request(privacy.forget_server))

    async def note_alive(self, server: int) -> None:
        """Keep the data of a server that has sent an interaction. For one in steady use, it writes once a day."""
        if server in self._seen_alive:
            return
        self._seen_alive[server] = None
        if self._client.get_guild(server):
            await self.note_joined(server)
        else:
            await self._set_removal(server, discord.utils.utcnow() + LONGEST_SILENCE)

    async def note_joined(self, server: int) -> None:
        await self._see_to(f"server {server}", partial(self._upkeep.note_present, [server]))

    async def note_removed(self, server: int) -> None:
        self._seen_alive.pop(server, None)
        await self._set_removal(server, discord.utils.utcnow())

    async def _set_removal(self, server: int, time: datetime) -> None:
        await self._see_to(f"server {server}", partial(self._upkeep.set_removal, server, time.timestamp()))

    async def note_deleted(self, server: int, channel: int) -> None:
        """Close the fight of a channel or thread that is gone."""
        close = partial(self._dispatcher.run_errand, Caller(server, channel), Request(lifecycle.channel_deleted))
        await self._see_to(f"channel {channel}", close)

    async def note_ready(self) -> None:
        await self._see_to("attendance", self._take_attendance)
        async with _failure_logged():
            await self.prune()

    async def _see_to(self, subject: str, chore: Chore) -> bool:
        """Do a chore, or owe it while the database refuses, since Discord tells of each event only once.

        It replaces any that is owed on the same subject. Returns False if the database refused.
        """
        self._owed[subject] = chore
        refused = False
        async with _failure_logged():
            try:
                await chore()
            except StorageTrouble:
                refused = True
                raise
        if self._owed.get(subject) is chore:
            del self._owed[subject]
            if refused:
                self._owed[subject] = chore  # at the back, so that one damaged row blocks no other chore
        return not refused

    async def catch_up(self) -> None:
        """Do the chores that are owed, until the database refuses one."""
        for subject in list(self._owed):
            chore = self._owed.get(subject)
            if chore and not await self._see_to(subject, chore):
                return

    async def _take_attendance(self) -> None:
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
