"""The connection to PostgreSQL. It holds the claim to this process's shards, so no write can outlast that claim."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, Self

from bot.addresses import EVERY_SERVER, PostgresUrl, Shards
from bot.store.database import Database, NewerFormat, Row, Statement, StorageTrouble, TooSlow, UnusableDatabase
from bot.store.postgres import claims, dialect, status
from bot.store.postgres.connecting import InUse, join, join_to_read
from bot.store.postgres.driver import Connection
from bot.store.postgres.link import Link
from bot.store.together import Together

log = logging.getLogger(__name__)

_PATIENCE = 2  # seconds for the server to answer; Discord waits 3 for the bot
_PATIENCE_PER_STATEMENT = 0.01  # seconds more, since an import has thousands
_RETRY_PAUSE = 0.25  # seconds
_NOTE_LASTS = 20  # seconds for which a new connection repeats that the bot is on Discord


class Postgres(Database):
    def __init__(self, url: PostgresUrl, shards: Shards, connection: Connection) -> None:
        self.shards = shards
        self._url, self._link = url, Link(connection)
        self._turn = asyncio.Lock()
        self._reads, self._commits = Together(self._read_all), Together(self._commit_all)
        self._patience: float | None = None  # until `stay_connected`, no player is waiting
        self._empty_caches: Callable[[], None] = lambda: None
        self._last_on_discord = -math.inf

    @classmethod
    async def open(cls, url: PostgresUrl, shards: Shards, wait: float | None) -> Self:
        return cls(url, shards, await join(url, shards, wait))

    @classmethod
    async def open_to_read(cls, url: PostgresUrl) -> Self:
        return cls(url, EVERY_SERVER, await join_to_read(url))

    async def close(self) -> None:
        self._link.close()

    async def rows(self, sql: str, *parameters: object) -> list[Any]:
        return await self._reads.do((dialect.query(sql), dialect.values(parameters)), patience=self._patience)

    async def _read_all(self, queries: list[Statement]) -> list[list[Any]]:
        async with self._in_turn() as link:
            return await link.rows_of_each(queries, self._patience)

    async def insert_many(self, sql: str, rows: Sequence[Row]) -> None:
        async with self._in_turn() as link:
            await link.insert_many(dialect.query(sql), rows)

    async def transact(self, statements: Sequence[Statement]) -> None:
        respelled = [(dialect.query(sql), dialect.values(row)) for sql, row in statements]
        await self._commits.do(respelled, len(respelled), self._patience)

    async def _commit_all(self, transactions: list[list[Statement]]) -> list[None]:
        statements = [statement for transaction in transactions for statement in transaction]
        patience = self._patience and self._patience + _PATIENCE_PER_STATEMENT * len(statements)
        async with self._in_turn() as link:
            await link.commit(statements, patience)
        return [None] * len(transactions)

    @asynccontextmanager
    async def _in_turn(self) -> AsyncIterator[Link]:
        try:
            async with asyncio.timeout(self._patience):
                await self._turn.acquire()
        except TimeoutError:
            raise TooSlow("the database is too slow") from None
        try:
            yield self._link
        finally:
            self._turn.release()

    async def stay_connected(self, empty_caches: Callable[[], None], look_for_work: Callable[[], None]) -> None:
        self._patience, self._empty_caches = _PATIENCE, empty_caches
        backend = None
        while True:
            with suppress(StorageTrouble):
                backend = await self.value("SELECT pg_backend_pid()")
                if time.monotonic() - self._last_on_discord < _NOTE_LASTS:
                    await self.rows(status.NOTE_ON_DISCORD)
            await self._link.listen_until_lost(look_for_work)
            log.warning("Lost the connection to %s. Commands are refused until it is back", self._url)
            empty_caches()
            self._link = Link(await self._rejoined(backend))
            empty_caches()  # a commit that ended just as the connection did may have filled them since
            look_for_work()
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
                is_replaced = isinstance(problem, InUse) and any(one != lost_backend for one in problem.backends)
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
        lock = claims.lock_of(self.shards.shard_of(server), self.shards.out_of)
        async with self._in_turn() as link:
            [[is_taken]] = await link.rows(claims.TAKE, lock, self._patience)
        try:
            yield is_taken
        finally:
            if is_taken:
                self._empty_caches()
                async with self._turn:
                    await _release_or_close(link, lock)

    async def note_on_discord(self) -> None:
        self._last_on_discord = time.monotonic()
        await self.rows(status.NOTE_ON_DISCORD)


async def _release_or_close(link: Link, lock: tuple[int, int]) -> None:
    try:
        await link.rows(claims.RELEASE, lock, _PATIENCE)
    except StorageTrouble:
        link.close()
