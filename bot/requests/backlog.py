"""Turning away at once what could not be answered in the 3 seconds that Discord waits."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rules.refusal import Refusal

log = logging.getLogger(__name__)

TOO_BUSY = "I have more commands than I can answer in time, so nothing changed. Try again in a moment."

# Requests under way. A burst clears in under a second, but a line that stayed so long would make every answer late.
MOST_IN_A_BURST = 150
MOST_WHILE_BEHIND = 50
CAUGHT_UP_AFTER = 1.0  # seconds


class Backlog:
    """Counts members' requests until they are committed. Waiting for Discord is not counted, as a refusal waits too."""

    def __init__(self) -> None:
        self._under_way = 0
        self._behind_until = 0.0
        self._swamped_until = 0.0

    def note_swamped(self) -> None:
        """Refuse everything for a while. Where even refusals fall behind, a change would be saved and seem to fail."""
        now = time.monotonic()
        if now >= self._swamped_until:
            log.warning("Commands come faster than they can be refused, so some get no answer")
        self._swamped_until = now + CAUGHT_UP_AFTER

    @contextmanager
    def joined(self) -> Iterator[None]:
        """Count a request for as long as the block lasts, or refuse it."""
        now = time.monotonic()
        is_behind = now < self._behind_until
        most = MOST_WHILE_BEHIND if is_behind else MOST_IN_A_BURST
        if self._under_way >= most or now < self._swamped_until:
            if not is_behind:
                log.warning("Commands come faster than they can be answered, so some are refused")
            self._behind_until = now + CAUGHT_UP_AFTER
            raise Refusal(TOO_BUSY)
        self._under_way += 1
        try:
            yield
        finally:
            self._under_way -= 1
