"""Slow work, off the event loop."""

import asyncio
import threading

from bot.requests.worker import draw_off_the_loop, off_the_loop


async def test_a_picture_does_not_wait_for_an_upload():
    drawn = threading.Event()
    upload = asyncio.ensure_future(off_the_loop(drawn.wait, 60))
    await asyncio.sleep(0)
    await draw_off_the_loop(drawn.set)
    assert await upload
