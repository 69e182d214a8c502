"""The one connection, on its own thread."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

import aiosqlite

Statement: TypeAlias = tuple[str, Sequence[object]]

_PATIENCE_MS = 500  # how long another program may hold the write lock before a command is refused


class StorageTrouble(Exception):
    """The disk is full, the file is locked or damaged, or the like. Nothing was written."""


class AlreadyDone(Exception):
    """This interaction has been committed before."""


class Database(aiosqlite.Connection):
    """Runs each transaction as a single job, so that two never interleave and each costs one thread hop."""

    def __init__(self, path: Path) -> None:
        super().__init__(lambda: connect(path), iter_chunk_size=64)
        self._found_locked = False

    async def rows(self, sql: str, *parameters: object) -> list[Any]:
        try:
            return list(await self.execute_fetchall(sql, parameters))
        except sqlite3.DatabaseError as error:
            raise StorageTrouble(str(error)) from error

    async def transact(self, statements: Sequence[Statement]) -> None:
        try:
            await self._execute(self._transact, statements)  # type: ignore[no-untyped-call]
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.IntegrityError) and "interactions.id" in str(error):
                raise AlreadyDone from None
            raise StorageTrouble(str(error)) from error

    def _transact(self, statements: Sequence[Statement]) -> None:
        """While the file stays locked, only the first command waits: the queue behind it must answer in time too."""
        connection = self._conn
        try:
            with connection:
                if len(statements) > 1:  # a single statement is a transaction by itself
                    connection.execute("BEGIN IMMEDIATE")
                for sql, parameters in statements:
                    connection.execute(sql, parameters)
        except sqlite3.OperationalError as error:
            self._found_locked = error.sqlite_errorname.startswith("SQLITE_BUSY")
            connection.execute(f"PRAGMA busy_timeout = {0 if self._found_locked else _PATIENCE_MS}")
            raise
        if self._found_locked:
            connection.execute(f"PRAGMA busy_timeout = {_PATIENCE_MS}")
            self._found_locked = False


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, timeout=_PATIENCE_MS / 1000)
    for pragma in (
        "journal_mode = WAL",
        "synchronous = FULL",
        "foreign_keys = ON",
        "secure_delete = ON",
        "temp_store = MEMORY",
    ):
        connection.execute(f"PRAGMA {pragma}")
    return connection
