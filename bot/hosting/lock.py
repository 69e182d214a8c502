"""One process to a file. The bot caches what it reads, so a second writer would go unnoticed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.addresses import Address
from bot.hosting import CannotRun
from bot.store.sqlite.files import beside


@contextmanager
def sole_use_of(database: Address) -> Iterator[None]:
    """Keep other processes off a SQLite file.

    The operating system holds the lock, so a killed process leaves none behind.
    """
    if not isinstance(database, Path):
        yield  # PostgreSQL's connection claims its shards itself
        return
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        held = FileLock(beside(database, "lock"), blocking=False).acquire()
    except Timeout:
        raise CannotRun(
            f"Another Turncaller is using {database}.\nStop it, or set TURNCALLER_DATABASE to another file."
        ) from None
    except OSError as error:
        raise CannotRun(
            f"Cannot write beside {database}: {error.strerror}.\n"
            "Set TURNCALLER_DATABASE to a file in a folder that may be written to."
        ) from None
    alive = beside(database, "alive")
    with held:
        alive.unlink(missing_ok=True)  # a killed process leaves it behind
        try:
            yield
        finally:
            alive.unlink(missing_ok=True)
