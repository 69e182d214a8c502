"""One process to a database. The bot caches what it reads, so a second writer would go unnoticed."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from bot.config import Config
from bot.hosting import CannotRun


@contextmanager
def sole_use_of_database(config: Config) -> Iterator[None]:
    """The operating system holds the lock, so a killed process leaves none behind."""
    try:
        config.database.parent.mkdir(parents=True, exist_ok=True)
        held = FileLock(config.beside_database("lock"), blocking=False).acquire()
    except Timeout:
        raise CannotRun(
            f"Another Turncaller is using {config.database}.\nStop it, or set TURNCALLER_DATABASE to another file."
        ) from None
    except OSError as error:
        raise CannotRun(
            f"Cannot write beside {config.database}: {error.strerror}.\n"
            "Set TURNCALLER_DATABASE to a file in a folder that may be written to."
        ) from None
    with held:
        yield
