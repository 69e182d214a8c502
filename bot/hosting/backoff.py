"""Slowing down a restart loop. Discord resets the token of a bot that logs in 1,000 times in a day."""

import hashlib
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir

from bot.config import Config
from bot.store.sqlite.files import beside

LONGEST_WAIT = 300
_FEW_LOGINS_LEFT = 200


def pause_before_login(remaining: int, seconds_to_reset: float, shards: int) -> float:
    """Spread the day's last logins over what is left of it. Each shard takes one."""
    if remaining >= _FEW_LOGINS_LEFT:
        return 0
    return seconds_to_reset / max(1, (remaining - 1) // shards)


def failures_file(config: Config, token: str) -> Path:
    """Where failed starts are counted.

    Beside a SQLite file. Otherwise in the temporary folder, under a name that no other user can guess.
    """
    if isinstance(config.database, Path):
        return beside(config.database, "failures")
    name = hashlib.sha256(f"{token} {config.shards}".encode()).hexdigest()[:32]
    return Path(gettempdir(), f"turncaller-{name}.failures")


class Backoff:
    """Counts, in a file, the starts in a row that never got connected. A new token starts the count afresh."""

    def __init__(self, path: Path, token: str) -> None:
        self._path = path
        self._fingerprint = hashlib.sha256(token.encode()).hexdigest()[:8]

    def _failures(self) -> int:
        with suppress(OSError, ValueError):
            fingerprint, count = self._path.read_text().split()
            return int(count) if fingerprint == self._fingerprint else 0
        return 0

    def seconds_to_wait(self, now: float) -> float:
        if not (failures := self._failures()):
            return 0
        wait: int = min(2 ** min(failures, 10), LONGEST_WAIT)
        return min(wait, max(0, self._path.stat().st_mtime + wait - now))

    def failed(self) -> None:
        with suppress(OSError):
            self._path.write_text(f"{self._fingerprint} {self._failures() + 1}")

    def connected(self) -> None:
        with suppress(OSError):
            self._path.unlink(missing_ok=True)
