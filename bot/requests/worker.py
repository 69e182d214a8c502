"""Work that must not hold up the tables: reading files and drawing pictures."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from bot.requests.request import Upload
from rules.refusal import Refusal

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

# One thread, so that a burst of uploads competes with the event loop no more than a single one does.
_WORKER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="slow-work")


async def off_the_loop(function: Callable[[*Ts], T], *arguments: *Ts) -> T:
    return await asyncio.get_running_loop().run_in_executor(_WORKER, function, *arguments)


def check_size(upload: Upload, largest: int) -> None:
    if upload.size > largest:
        raise Refusal(
            f"That file is larger than {largest // 1_000_000} MB, the most that I read. Split it, or trim it."
        )
