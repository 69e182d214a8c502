"""Serving all who wait for the database at once, so that they share one round trip, or one flush to disk."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Generic, TypeVar

from bot.store.database import TooSlow, Unconfirmed

Job = TypeVar("Job")
Answer = TypeVar("Answer")

_MOST_STATEMENTS = 200  # in one batch. A larger job, such as an import, goes alone


@dataclass(eq=False, slots=True)
class _Waiting(Generic[Job, Answer]):
    job: Job
    statements: int
    answer: asyncio.Future[Answer]


class Together(Generic[Job, Answer]):
    """A line of jobs. Those that come while one batch is out make up the next, so nobody waits for a batch to fill.

    `serve` does all of a batch or none of it. If it fails, each job is tried alone, so that none fails for another.
    """

    def __init__(self, serve: Callable[[list[Job]], Awaitable[Sequence[Answer]]]) -> None:
        self._serve = serve
        self._line: list[_Waiting[Job, Answer]] = []
        self._worker: asyncio.Task[None] | None = None

    async def do(self, job: Job, statements: int = 1, patience: float | None = None) -> Answer:
        """Have a job served. It is refused if it is still in line after `patience` seconds."""
        loop = asyncio.get_running_loop()
        waiting: _Waiting[Job, Answer] = _Waiting(job, statements, loop.create_future())
        self._line.append(waiting)
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        timer = loop.call_later(patience, self._give_up, waiting) if patience else None
        try:
            return await waiting.answer
        finally:
            if timer:
                timer.cancel()

    async def finish(self) -> None:
        if self._worker:
            await asyncio.wait([self._worker])

    def _give_up(self, waiting: _Waiting[Job, Answer]) -> None:
        if waiting in self._line:
            self._line.remove(waiting)
            _fail([waiting], TooSlow("the database is too slow"))

    async def _work(self) -> None:
        while batch := self._next_batch():
            await self._try(batch)

    def _next_batch(self) -> list[_Waiting[Job, Answer]]:
        """Take the first job out of the line, and as many after it as fit."""
        line = [waiting for waiting in self._line if not waiting.answer.cancelled()]
        totals = accumulate(waiting.statements for waiting in line)
        size = max(1, sum(total <= _MOST_STATEMENTS for total in totals))
        self._line = line[size:]
        return line[:size]

    async def _try(self, batch: list[_Waiting[Job, Answer]]) -> None:
        try:
            answers = await self._serve([waiting.job for waiting in batch])
        except Exception as failure:
            # One that is unconfirmed may be saved, and one that has waited too long would only wait again.
            if len(batch) == 1 or isinstance(failure, Unconfirmed | TooSlow):
                _fail(batch, failure)
                return
            for waiting in batch:
                await self._try([waiting])
            return
        for waiting, answer in zip(batch, answers, strict=True):
            if not waiting.answer.done():
                waiting.answer.set_result(answer)


def _fail(batch: Sequence[_Waiting[Job, Answer]], failure: Exception) -> None:
    for waiting in batch:
        if not waiting.answer.done():
            waiting.answer.set_exception(failure)
