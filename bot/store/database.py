"""What the store asks of an engine. SQL is written once, in what both understand, with `?` for each value."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any, TypeAlias

from bot.addresses import EVERY_SERVER, Shards

Row: TypeAlias = Sequence[Any]
Statement: TypeAlias = tuple[str, Row]


class UnusableDatabase(Exception):
    """The database cannot be opened. Its text tells the host what is wrong with the database, and what to do."""


class NewerFormat(UnusableDatabase):
    """A later release has migrated the database."""


class StorageTrouble(Exception):
    """The disk is full, the server is out of reach, or the like. Nothing was written."""


class TooSlow(StorageTrouble):
    """The turn at the connection did not come in time."""


class Unconfirmed(StorageTrouble):
    """The connection broke during a commit, which was made either whole or not at all."""


class AlreadyDone(Exception):
    """This interaction has been committed before."""


class Database(ABC):
    """One connection. Transactions that wait for it are committed together, and each is still all or nothing."""

    shards: Shards = EVERY_SERVER  # no other process writes to their servers' rows

    @abstractmethod
    async def rows(self, sql: str, *parameters: object) -> list[Any]:
        """Run one statement."""

    @abstractmethod
    async def insert_many(self, sql: str, rows: Sequence[Row]) -> None:
        """Run one statement for each row, in a transaction that the caller has begun."""

    @abstractmethod
    async def transact(self, statements: Sequence[Statement]) -> None:
        """Commit the statements, all or none."""

    @abstractmethod
    async def close(self) -> None:
        """Close the connection, and roll back any open transaction."""

    async def column(self, sql: str, *parameters: object) -> list[Any]:
        return [value for [value] in await self.rows(sql, *parameters)]

    async def value(self, sql: str, *parameters: object) -> Any | None:
        """The value in the first row, if there is a row."""
        return next(iter(await self.column(sql, *parameters)), None)

    async def stay_connected(self, empty_caches: Callable[[], None], look_for_work: Callable[[], None]) -> None:
        """Mend the connection whenever it is lost, and empty the caches whenever another process may come to write.

        `look_for_work` is called whenever another process may have left some.
        It ends only with `UnusableDatabase`, once another process or release has taken this one's place.
        """
        await asyncio.Future()

    def standing_in_for(self, server: int) -> AbstractAsyncContextManager[bool]:
        """Keep other processes off a server's rows for a while. It gives False if another one serves them."""
        return nullcontext(True)

    async def flush_erased(self) -> None:
        """Overwrite old copies of what was just erased, if the engine allows that."""

    async def note_on_discord(self) -> None:
        """Record for `turncaller health` that the bot is connected to Discord at this moment."""


def on_shards(server: str, shards: Shards) -> str:
    """The SQL condition that the server in this column is on one of the shards."""
    return f"({server} >> 22) % {shards.out_of} IN ({', '.join(map(str, shards.ids))})"
