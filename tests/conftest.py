import gc
import logging
import os
import shutil
import sys
from pathlib import Path

import pytest

# Where bytecode is switched off, every worker and every child process would compile all of its imports afresh.
if sys.dont_write_bytecode:
    sys.dont_write_bytecode = False
    sys.pycache_prefix = str(Path(__file__).parents[1] / ".pytest_cache" / "bytecode")
    os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=sys.pycache_prefix)
gc.set_threshold(50_000)

import simcord  # noqa: E402

from bot.store import database  # noqa: E402
from bot.store.migrate import migrate  # noqa: E402
from tests.table.table import Host, Table  # noqa: E402


class Env(simcord.Env):
    """When only a callback is left to run, simcord sleeps 50 ms before it looks again. That is every few commands."""

    async def _settle_internal(self, **options):
        await super()._settle_internal(**options | {"idle": 0.002})


def pytest_collection_finish():
    """Modules and tests live to the end, so the collector need not go through them again and again."""
    gc.freeze()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / "bot.db"
    migrate(path)
    return path


@pytest.fixture
def _no_flushes(monkeypatch):
    """Commits do not wait for the disk. They do in tests/sockets, where the bot is killed."""
    connect = database.connect

    def without_flushes(path):
        connection = connect(path)
        connection.execute("PRAGMA synchronous = OFF")
        return connection

    monkeypatch.setattr(database, "connect", without_flushes)


@pytest.fixture
async def table(tmp_path, caplog, empty_database, _no_flushes):
    """A channel with no campaign. The test fails if the bot logs an error, unless it clears the log."""
    host = Host(Path(shutil.copy(empty_database, tmp_path)))
    env = Env(await host.build(), shard_count=1, settle_timeout=30)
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
