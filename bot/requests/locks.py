"""One request at a time for each server. A campaign spans channels, so a channel's lock would not do."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.requests.backlog import TOO_BUSY
from bot.requests.request import Caller
from rules.refusal import Refusal

# Seconds. Discord calls a command failed after 3, and whoever then tried again would have it count twice.
LONGEST_WAIT = 1.5


class ServerLocks:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def held_for(self, caller: Caller) -> AsyncIterator[None]:
        """Hold the lock of the caller's server. A member who waits too long is refused, and an errand waits on."""
        lock = self._locks.get(caller.server)
        if lock is None:  # nobody holds it or waits for it, so no timer is needed
            lock = self._locks[caller.server] = asyncio.Lock()
            await lock.acquire()
        else:
            await _wait_for(lock, LONGEST_WAIT if caller.member else None)
        try:
            yield
        finally:
            lock.release()


async def _wait_for(lock: asyncio.Lock, patience: float | None) -> None:
    try:
        async with asyncio.timeout(patience):
            await lock.acquire()
    except TimeoutError:
        raise Refusal(TOO_BUSY) from None
