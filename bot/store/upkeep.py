"""The queries of housekeeping. A process sees what is due only on the servers of its own shards."""

import math
from collections.abc import Callable, Collection

from bot.store.database import Database, on_shards

_PRUNED_AT_ONCE = 5000


class Upkeep:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.shards = database.shards
        self.standing_in_for = database.standing_in_for
        self.flush_erased = database.flush_erased
        self.note_on_discord = database.note_on_discord
        # What may be waiting is remembered, so that an idle bot need not ask.
        self.next_reminder = 0.0  # none is due before this time
        self.may_have_erasures = True

    async def stay_connected(self, empty_caches: Callable[[], None]) -> None:
        await self._database.stay_connected(empty_caches, self._expect_anything)

    def _expect_anything(self) -> None:
        self.next_reminder = 0
        self.may_have_erasures = True

    # Reminders

    def expect_reminder(self, due: float) -> None:
        self.next_reminder = min(self.next_reminder, due)

    async def due_reminders(self, now: float) -> list[tuple[int, int]]:
        """The servers and channels of the oldest few reminders that are due. It also updates `next_reminder`."""
        sql = (
            "SELECT server, channel, due FROM reminders JOIN fights ON fights.id = fight "
            "JOIN campaigns ON campaigns.id = campaign "
            f"WHERE channel IS NOT NULL AND {on_shards('server', self.shards)} ORDER BY due LIMIT 20"
        )
        self.next_reminder = math.inf  # before the query, so that a reminder that is set meanwhile still counts
        try:
            earliest = await self._database.rows(sql)
        except BaseException:
            self.next_reminder = 0
            raise
        # SQLite sorts the text of a damaged row after every number.
        earliest = [row for row in earliest if isinstance(row[2], float)]
        if earliest:
            self.expect_reminder(earliest[0][2])
        return [(server, channel) for server, channel, due in earliest if due <= now]

    # Erasing a member

    async def places_of(self, member: int) -> list[tuple[int, int]]:
        """The servers and channels, on any shard, where a member's id is stored. Channel 0 stands for the campaigns."""
        return await self._database.rows(
            "SELECT server, 0 FROM campaign_members JOIN campaigns ON id = campaign WHERE member = ? UNION "
            "SELECT server, channel FROM fight_members JOIN fights ON fights.id = fight "
            "JOIN campaigns ON campaigns.id = campaign WHERE member = ? ORDER BY 1, 2",
            member,
            member,
        )

    async def erasures(self) -> list[tuple[int, int]]:
        """The servers and members, on any shard, of the erasures that have been asked for.

        It also updates `may_have_erasures`.
        """
        self.may_have_erasures = False  # before the query, so that one that is announced meanwhile still counts
        try:
            asked = await self._database.rows("SELECT server, member FROM erasures")
        except BaseException:
            self.may_have_erasures = True
            raise
        if asked:
            self.may_have_erasures = True
        return asked

    async def strike_off_erasure(self, server: int, member: int) -> None:
        await self._database.transact([("DELETE FROM erasures WHERE server = ? AND member = ?", (server, member))])

    # Servers that have removed the bot

    async def server_ids(self) -> list[int]:
        return await self._database.column("SELECT DISTINCT server FROM campaigns")

    async def note_missing(self, servers: Collection[int], now: float) -> None:
        """Count these servers as removed from now on, unless they have a mark already."""
        sql = "INSERT INTO removed_servers VALUES (?, ?) ON CONFLICT DO NOTHING"
        await self._database.transact([(sql, (server, now)) for server in servers])

    async def note_present(self, servers: Collection[int]) -> None:
        """Strike off the servers' marks, all at once, so that a removal that comes just after is not struck off too."""
        await self._database.transact([("DELETE FROM removed_servers WHERE id = ?", (server,)) for server in servers])

    async def set_removal(self, server: int, time: float) -> None:
        """Count a server as removed from this time on, which may be yet to come. It replaces any other mark."""
        sql = "INSERT INTO removed_servers VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET removed = excluded.removed"
        await self._database.transact([(sql, (server, time))])

    async def removed_before(self, time: float) -> list[int]:
        sql = f"SELECT id FROM removed_servers WHERE removed < ? AND {on_shards('id', self.shards)}"
        return await self._database.column(sql, time)

    # Interactions

    async def prune_interactions(self, before: int) -> None:
        """Delete the ids of old interactions.

        Some at a time, since an hour of a busy bot's would keep commands waiting.
        """
        sql = f"SELECT id FROM interactions WHERE id < ? ORDER BY id LIMIT {_PRUNED_AT_ONCE}"
        while oldest := await self._database.column(sql, before):
            await self._database.transact(
                [("DELETE FROM interactions WHERE id BETWEEN ? AND ?", (oldest[0], oldest[-1]))]
            )
