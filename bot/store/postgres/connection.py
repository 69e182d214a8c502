"""The connection to PostgreSQL. It holds the claim to this process's shards, so no write can outlast that claim."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import groupby
from operator import itemgetter
from typing import Any, Self

import asyncpg
from asyncpg import Connection

from bot.addresses import EVERY_SERVER, PostgresUrl, Shards
from bot.store.database import (
    AlreadyDone,
    Database,
    NewerFormat,
    Row,
    Statement,
    StorageTrouble,
    Unconfirmed,
    UnusableDatabase,
)
from bot.store.postgres import claims, dialect, status
from bot.store.postgres.connecting import FAILURES, InUse, cause_of, join, join_to_read

log = logging.getLogger(__name__)

_PATIENCE = 2  # seconds for the server to answer; Discord waits 3 for the bot
_LONG_WORK = 60  # seconds for a transaction's statements, once the server has shown that it is there
_RETRY_PAUSE = 0.25  # seconds
_NOTE_LASTS = 20  # seconds for which a new connection repeats that the bot is on Discord


class Postgres(Database):
    def __init__(self, url: PostgresUrl, shards: Shards, connection: Connection) -> None:
        self.shards = shards
        self._url, self._connection = url, connection
        self._turn = asyncio.Lock()
        self._patience: float | None = None  # until `stay_connected`, no player is waiting
        self._empty_caches: Callable[[], None] = lambda: None
        self._last_on_discord = -math.inf

    @classmethod
    async def open(cls, url: PostgresUrl, shards: Shards) -> Self:
        return cls(url, shards, await join(url, shards))

    @classmethod
    async def open_to_read(cls, url: PostgresUrl) -> Self:
        return cls(url, EVERY_SERVER, await join_to_read(url))

    async def close(self) -> None:
        self._connection.terminate()

    async def rows(self, sql: str, *parameters: object) -> list[Any]:
        async with self._in_turn() as connection:
            records = await connection.fetch(dialect.query(sql), *dialect.values(parameters), timeout=self._patience)
        return [tuple(record) for record in records]

    async def insert_many(self, sql: str, rows: Sequence[Row]) -> None:
        async with self._in_turn() as connection:
            types = [one.name for one in (await connection.prepare(dialect.query(sql))).get_parameters()]
            await _for_each(connection, sql, [list(map(dialect.fitted_to, types, row)) for row in rows], timeout=None)

    async def transact(self, statements: Sequence[Statement], meanwhile: Callable[[], object] | None = None) -> None:
        async with self._in_turn() as connection:
            if meanwhile:
                asyncio.get_running_loop().call_soon(meanwhile)
            if len(statements) == 1:  # it is a transaction by itself
                await self._commit_with(*statements[0])
                return
            try:
                await connection.execute("BEGIN", timeout=self._patience)
                for sql, alike in groupby(statements, itemgetter(0)):
                    await _for_each(connection, sql, [row for _, row in alike], _LONG_WORK)
            except BaseException as error:
                await self._roll_back(error)
                raise
            await self._commit_with("COMMIT", ())

    async def _commit_with(self, sql: str, parameters: Row) -> None:
        try:
            await self._connection.execute(dialect.query(sql), *dialect.values(parameters), timeout=self._patience)
        except FAILURES as error:
            if _is_refusal(error):
                raise
            self._connection.terminate()
            raise Unconfirmed(cause_of(error)) from None

    async def _roll_back(self, error: BaseException) -> None:
        if _is_refusal(error):
            await self._connection.execute("ROLLBACK", timeout=self._patience)
        else:
            self._connection.terminate()

    @asynccontextmanager
    async def _in_turn(self) -> AsyncIterator[Connection]:
        """Wait for the connection. One that fails without a word from the server is given up."""
        try:
            async with asyncio.timeout(self._patience):
                await self._turn.acquire()
        except TimeoutError:
            raise StorageTrouble("the database is too slow") from None
        connection = self._connection
        try:
            yield connection
        except FAILURES as error:
            if isinstance(error, asyncpg.UniqueViolationError) and error.constraint_name == "interactions_pkey":
                raise AlreadyDone from None
            if not _is_refusal(error):
                connection.terminate()
            raise StorageTrouble(cause_of(error)) from None
        finally:
            self._turn.release()

    async def stay_connected(self, empty_caches: Callable[[], None]) -> None:
        self._patience, self._empty_caches = _PATIENCE, empty_caches
        backend = None
        while True:
            with suppress(StorageTrouble):
                [backend] = await self.column("SELECT pg_backend_pid()")
                if time.monotonic() - self._last_on_discord < _NOTE_LASTS:
                    await self.rows(status.NOTE_ON_DISCORD)
            await _closing_of(self._connection)
            log.warning("Lost the connection to %s. Commands are refused until it is back", self._url)
            empty_caches()
            connection = await self._rejoined(backend)
            async with self._turn:
                self._connection = connection
            log.info("Connected again to %s", self._url)

    async def _rejoined(self, lost_backend: int | None) -> Connection:
        """Try until the server is back. It may take a while to notice that the lost connection's claims have ended."""
        told = set()
        while True:
            # The pause comes first, so that every request that has read from the caches is over before any can write.
            await asyncio.sleep(_RETRY_PAUSE)
            try:
                return await join(self._url, self.shards)
            except UnusableDatabase as problem:
                is_replaced = isinstance(problem, InUse) and problem.backends - {lost_backend}
                if is_replaced or isinstance(problem, NewerFormat):
                    raise
                if str(problem) not in told:
                    log.warning("%s", problem)
                told.add(str(problem))

    @asynccontextmanager
    async def standing_in_for(self, server: int) -> AsyncIterator[bool]:
        if self.shards.serve(server):
            yield True
            return
        shard = self.shards.shard_of(server), self.shards.out_of
        async with self._in_turn() as connection, asyncio.timeout(self._patience):
            is_taken = await claims.take(connection, *shard)
        try:
            yield is_taken
        finally:
            if is_taken:
                self._empty_caches()
                async with self._turn:
                    await _release_or_close(connection, *shard)

    async def note_on_discord(self) -> None:
        self._last_on_discord = time.monotonic()
        await self.rows(status.NOTE_ON_DISCORD)


async def _for_each(connection: Connection, sql: str, rows: Sequence[Row], timeout: float | None) -> None:
    await connection.executemany(dialect.query(sql), map(dialect.values, rows), timeout=timeout)


async def _release_or_close(connection: Connection, shard: int, out_of: int) -> None:
    try:
        async with asyncio.timeout(_PATIENCE):
            await claims.release(connection, shard, out_of)
    except FAILURES:
        connection.terminate()


async def _closing_of(connection: Connection) -> None:
    closed = asyncio.Event()
    connection.add_termination_listener(lambda _: closed.set())
    if not connection.is_closed():
        await closed.wait()


def _is_refusal(error: BaseException) -> bool:
    """Whether the server turned a statement down, and is ready for the next."""
    return isinstance(error, asyncpg.PostgresError) and getattr(error, "severity_en", None) == "ERROR"
