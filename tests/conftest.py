import logging

import pytest
import simcord

from tests.table.table import Host, Table


@pytest.fixture
async def table(tmp_path, caplog):
    """A channel with no campaign. The test fails if the bot logs an error, unless it clears the log."""
    host = Host(tmp_path / "bot.db")
    env = simcord.Env(await host.build(), shard_count=1, settle_timeout=30)
    try:
        await env.start()
        yield Table(env, host)
    finally:
        await env.shutdown()
        await host.stop()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, caplog.handler.format(errors[0])


@pytest.fixture
async def seconds(table):
    await table.order("start", system="seconds")
    return table


@pytest.fixture
async def worldship(table):
    await table.order("start", system="worldship")
    return table
