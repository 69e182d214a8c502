"""Work that must not hold up the tables: reading files and drawing pictures."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from bot.requests.request import Upload
from rules.refusal import Refusal

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

# One thread each, so that a burst competes with the event loop no more than a single job does,
# and so that no picture waits behind somebody's uploads.
_FILES = ThreadPoolExecutor(max_workers=1, thread_name_prefix="files")
_PICTURES = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")


async def off_the_loop(function: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """Run work on a file, after any that came before it."""
    return await asyncio.get_running_loop().run_in_executor(_FILES, function, *arguments)


async def draw_off_the_loop(draw: Callable[[], T]) -> T:
    """Draw a picture, without waiting for any file."""
    return await asyncio.get_running_loop().run_in_executor(_PICTURES, draw)


def check_size(upload: Upload, largest: int) -> None:
    if upload.size > largest:
        raise Refusal(
            f"That file is larger than {largest // 1_000_000} MB, the most that I read. Split it, or trim it."
        )
