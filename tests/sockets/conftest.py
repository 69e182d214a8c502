"""A module's tests share one process where they can, each at its own table."""

import pytest_asyncio

from tests.sockets.rig.process import hosted
from tests.sockets.rig.table import Table


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def _running_bot():
    async with hosted(forks=True, TURNCALLER_COMMANDS_PER_MINUTE="120") as bot:
        await bot.start()
        yield bot


@pytest_asyncio.fixture(loop_scope="module")
async def bot(_running_bot):
    if _running_bot.process.code is not None:
        await _running_bot.start()
    yield _running_bot
    for fault in _running_bot.discord.faults:
        fault.release()
    _running_bot.check_log()


@pytest_asyncio.fixture(loop_scope="module")
async def table(bot):
    return await Table(bot.discord).begin_melee()


@pytest_asyncio.fixture(loop_scope="module")
async def new_bot():
    """Not yet started, and with no database."""
    async with hosted(forks=True) as bot:
        yield bot
