"""Keeping each channel's board current.

A channel's updates queue up in the order of their commits, and one task works through them. So an older
board never overwrites a newer one, a burst is merged into few edits, and a slow channel delays no other.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable
from dataclasses import dataclass, replace

import discord
from cachetools import FIFOCache, LRUCache, TTLCache

from bot.publish import channel
from bot.publish.answer import Answer
from bot.publish.editor import Editor
from bot.store import StorageTrouble, Store
from bot.views.board import BoardUpdate
from bot.views.message import Board

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Cause:
    """The interaction that changed a board, in that board's channel."""

    answer: Answer
    answered: Awaitable[int | None]  # gives the id of the message in which the answer showed the board, if it did
    carries_board: bool  # the answer is to show the board, so the queue waits for it


@dataclass(frozen=True, slots=True)
class _Job:
    update: BoardUpdate
    cause: Cause | None
    last_saved: int | None


class Boards:
    def __init__(self, client: discord.Client, store: Store, editor: Editor, pause: float) -> None:
        self._client, self._store, self._editor, self._pause = client, store, editor, pause
        self._queues: dict[int, deque[_Job]] = {}
        self._workers: set[asyncio.Task[None]] = set()
        self._last_edit: TTLCache[int, float] = TTLCache(100_000, ttl=pause)
        self._messages: LRUCache[int, int | None] = LRUCache(2500)  # the id of each fight's board
        self._history: FIFOCache[int, None] = FIFOCache(5000)  # hashes of the lines that boards have shrunk to

    def empty_cache(self) -> None:
        self._messages.clear()

    def is_idle(self, channel_id: int) -> bool:
        """Whether no edit is waiting or under way, which could land on top of a newer board."""
        return channel_id not in self._queues

    def follow(self, update: BoardUpdate, cause: Cause | None = None, last_saved: int | None = None) -> None:
        """Queue an update. Call this straight after the commit, with no `await` in between.

        `last_saved` is the board's message, for a fight that the commit has deleted from the store.
        """
        if self.is_idle(update.channel):
            self._queues[update.channel] = deque()
            worker = asyncio.create_task(self._work(update.channel))
            self._workers.add(worker)
            worker.add_done_callback(self._workers.discard)
        self._queues[update.channel].append(_Job(update, cause, last_saved))

    async def is_board(self, fight: int, message: int | None) -> bool:
        """Whether a message is known to be the fight's present board."""
        try:
            return message == await self._current(fight)
        except StorageTrouble:
            return False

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
                if job.cause:
                    await job.cause.answered  # a warning must not take the place of the answer
                    await job.cause.answer.explain(failure)
            except StorageTrouble as trouble:
                log.warning("The board in channel %s could not be looked up: %s", channel_id, trouble)
            except Exception:
                log.exception("The board in channel %s could not be updated", channel_id)
        del self._queues[channel_id]

    async def _do(self, job: _Job, waiting: deque[_Job]) -> None:
        update, cause = job.update, job.cause
        shown_in = await cause.answered if cause and cause.carries_board else None
        if shown_in or update.board is None:
            await self._replace(job, shown_in)
            return
        if not waiting and (edited := self._last_edit.get(update.channel)):
            await asyncio.sleep(edited + self._pause - time.monotonic())
        if not waiting:
            self._last_edit[update.channel] = time.monotonic()
            await self._edit(job, update.board)

    async def _replace(self, job: _Job, new: int | None) -> None:
        """Make another message the board, or none."""
        old = await self._current(job.update.fight, job.last_saved)
        if old != new:
            await self._remember(job.update, new)
            if old:
                await self._retire(job.update, old)

    async def _retire(self, update: BoardUpdate, message: int) -> None:
        """Shrink a board to its line of history. After an undo or /status that line may be there, so it is deleted."""
        line = hash((update.fight, *update.history.blocks))
        try:
            if line in self._history:
                await self._editor.delete(update.channel, message)
            else:
                await self._editor.edit(update.channel, message, update.history)
                self._history[line] = None
        except discord.HTTPException as failure:
            if failure.code not in channel.PAST_EDITING:
                raise
        finally:
            self._editor.forget(message)

    async def _edit(self, job: _Job, board: Board) -> None:
        update = job.update
        if current := await self._current(update.fight):
            try:
                await self._editor.edit(update.channel, current, board)
                return
            except discord.HTTPException as failure:
                # An archived thread takes no edits, but a new message wakes it.
                if failure.code not in (*channel.PAST_EDITING, channel.THREAD_ARCHIVED):
                    raise
        # An edit only marks those who are awaited, but a new message would notify them again.
        if posted := await self._post_anew(job, replace(board, pings=())):
            await self._remember(update, posted)

    async def _post_anew(self, job: _Job, board: Board) -> int | None:
        if job.cause is None:
            return await channel.send(self._client, job.update.channel, board)
        await job.cause.answered
        return await job.cause.answer.announce(board)

    async def _current(self, fight: int, last_saved: int | None = None) -> int | None:
        if fight in self._messages:
            return self._messages[fight]
        return last_saved or await self._store.board(fight)

    async def _remember(self, update: BoardUpdate, message: int | None) -> None:
        """Note which message is the board. Memory is enough to keep it current, until a restart."""
        self._messages[update.fight] = message
        try:
            await self._store.save_board(update.fight, message)
        except StorageTrouble as trouble:
            log.warning("The board in channel %s could not be saved: %s", update.channel, trouble)
