"""The queries of housekeeping. A process sees what is due only on the servers of its own shards."""

from collections.abc import Collection

from bot.store.database import Database, on_shards

_PRUNED_AT_ONCE = 5000


class Upkeep:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.shards = database.shards
        self.stay_connected = database.stay_connected
        self.standing_in_for = database.standing_in_for
        self.flush_erased = database.flush_erased
        self.note_on_discord = database.note_on_discord

    # Reminders

    async def due_reminders(self, now: float) -> list[tuple[int, int]]:
        """The servers and channels of the oldest few reminders that are due."""
        return await self._database.rows(
            "SELECT server, channel FROM reminders JOIN fights ON fights.id = fight "
            "JOIN campaigns ON campaigns.id = campaign "
            f"WHERE due <= ? AND channel IS NOT NULL AND {on_shards('server', self.shards)} ORDER BY due LIMIT 20",
            now,
        )

    # Erasing a member

    async def places_of(self, member: int) -> list[tuple[int, int]]:
        """The servers and channels, on any shard, where a member's id is stored. Channel 0 stands for the campaigns."""
        return await self._database.rows(
            "SELECT server, 0 FROM campaign_members JOIN campaigns ON id = campaign WHERE member = ? UNION "
            "SELECT server, channel FROM fight_members JOIN fights ON fights.id = fight "
            "JOIN campaigns ON campaigns.id = campaign WHERE member = ? ORDER BY 1, 2",
            *(member, member),
        )

    async def erasures(self) -> list[tuple[int, int]]:
        """The servers and members, on any shard, of the erasures that have been asked for."""
        return await self._database.rows("SELECT server, member FROM erasures")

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
        """Strike off the servers' marks, in one job, so that a removal that comes just after is not struck off too."""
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
