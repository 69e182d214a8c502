"""Waiting for a condition, never for a time."""

import asyncio
import inspect
import time

PATIENCE = 60  # seconds; only a failing test waits this long


async def until(condition, explain=lambda: ""):
    """The condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"never came true: {inspect.getsource(condition).strip()}\n{explain()}"
        await asyncio.sleep(0.005)
    return value
