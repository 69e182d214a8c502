"""Which process serves which shards. A claim is an advisory lock, so it ends with the connection that holds it."""

from typing import NamedTuple

from bot.addresses import Shards
from bot.store.postgres.driver import Connection, fetch

# A lock has two numbers. The first is this plus the count of shards, and the second is the shard.
_TURNCALLER = 0x54750000
_MOST_SHARDS = 0xFFFF

TAKE = "SELECT pg_try_advisory_lock($1, $2)"
RELEASE = "SELECT pg_advisory_unlock($1, $2)"


class Claim(NamedTuple):
    shard: int
    out_of: int
    backend: int  # the server's process id for the connection that holds it
    application_name: str

    def overlaps(self, shards: Shards) -> bool:
        """Whether it stands in the way of these shards.

        Two counts deal the servers out differently, so all processes must have the same one.
        """
        return self.out_of != shards.out_of or self.shard in shards.ids


async def wait_for_turn(connection: Connection) -> None:
    """Wait until no other process is migrating or claiming, and keep them out until this transaction ends."""
    await connection.execute("SELECT pg_advisory_xact_lock($1, 0)", [_TURNCALLER])


async def of_others(connection: Connection) -> list[Claim]:
    rows = await fetch(
        connection,
        "SELECT objid, classid, pid, coalesce(application_name, '') "
        "FROM pg_locks LEFT JOIN pg_stat_activity USING (pid) "
        "WHERE locktype = 'advisory' AND objsubid = 2 AND granted AND pid <> pg_backend_pid() "
        "AND database = (SELECT oid FROM pg_database WHERE datname = current_database()) "
        "AND classid BETWEEN $1 AND $2 ORDER BY objid",
        _TURNCALLER + 1,
        _TURNCALLER + _MOST_SHARDS,
    )
    return [Claim(shard, number - _TURNCALLER, backend, name) for shard, number, backend, name in rows]


def lock_of(shard: int, out_of: int) -> tuple[int, int]:
    """The values for `TAKE` and `RELEASE`."""
    return _TURNCALLER + out_of, shard
