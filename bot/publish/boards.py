"""Keeping each channel's board current.

A channel's updates queue up in the order of their commits, and one task works through them. So an older
board never overwrites a newer one, a burst is merged into few edits, and a slow channel delays no other.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

import discord
from cachetools import LRUCache, TTLCache

from bot.publish import channel
from bot.store import StorageTrouble, Store
from bot.views.board import BoardUpdate
from bot.views.message import Board

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Job:
    update: BoardUpdate
    warn: Callable[[str], Awaitable[None]]
    posted: Awaitable[int | None] | None  # the id of the message in which this board is being posted anew


class Boards:
    def __init__(self, client: discord.Client, store: Store, pause: float) -> None:
        self._client, self._store, self._pause = client, store, pause
        self._queues: dict[int, deque[_Job]] = {}
        self._workers: set[asyncio.Task[None]] = set()
        self._last_edit: TTLCache[int, float] = TTLCache(100_000, ttl=pause)
        self._messages: LRUCache[int, int | None] = LRUCache(10_000)  # the id of each fight's board

    def follow(
        self, update: BoardUpdate, warn: Callable[[str], Awaitable[None]], posted: Awaitable[int | None] | None = None
    ) -> None:
        """Call this straight after the commit, with no `await` in between."""
        if update.channel not in self._queues:
            self._queues[update.channel] = deque()
            worker = asyncio.create_task(self._work(update.channel))
            self._workers.add(worker)
            worker.add_done_callback(self._workers.discard)
        self._queues[update.channel].append(_Job(update, warn, posted))

    async def finish(self) -> None:
        while self._workers:
            await asyncio.wait(self._workers)

    async def _work(self, channel_id: int) -> None:
        queue = self._queues[channel_id]
        while queue:
            job = queue.popleft()
            try:
                await self._do(job, queue)
            except channel.FAILURES as failure:
                log.warning("The board in channel %s could not be updated: %s", channel_id, failure)
                if remedy := channel.remedy(failure):
                    await job.warn(remedy)
            except StorageTrouble as trouble:
                log.warning("The board in channel %s could not be looked up: %s", channel_id, trouble)
            except Exception:
                log.exception("The board in channel %s could not be updated", channel_id)
        del self._queues[channel_id]

    async def _do(self, job: _Job, waiting: deque[_Job]) -> None:
        update = job.update
        new = await job.posted if job.posted else None
        if new or update.board is None:
            await self._replace(update, new)
            return
        if not waiting and (edited := self._last_edit.get(update.channel)):
            await asyncio.sleep(edited + self._pause - time.monotonic())
        if not waiting:
            self._last_edit[update.channel] = time.monotonic()
            await self._edit(update, replace(update.board, pings=()))

    async def _replace(self, update: BoardUpdate, new: int | None) -> None:
        old = await self._current(update)
        await self._remember(update, new)
        if old and old != new:
            try:
                await channel.edit(self._client, update.channel, old, update.history)
            except discord.HTTPException as failure:
                if failure.code not in channel.PAST_EDITING:
                    raise

    async def _edit(self, update: BoardUpdate, board: Board) -> None:
        if current := await self._current(update):
            try:
                await channel.edit(self._client, update.channel, current, board)
                return
            except discord.HTTPException as failure:
                # An archived thread takes no edits, but a new message wakes it.
                if failure.code not in (*channel.PAST_EDITING, channel.THREAD_ARCHIVED):
                    raise
        await self._remember(update, await channel.send(self._client, update.channel, board))

    async def _current(self, update: BoardUpdate) -> int | None:
        if update.fight in self._messages:
            return self._messages[update.fight]
        return await self._store.board(update.fight)

    async def _remember(self, update: BoardUpdate, message: int | None) -> None:
        """Memory is enough to keep the right board current, until a restart."""
        self._messages[update.fight] = message
        try:
            await self._store.save_board(update.fight, message)
        except StorageTrouble as trouble:
            log.warning("The board in channel %s could not be saved: %s", update.channel, trouble)
