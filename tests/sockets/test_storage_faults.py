"""The process dies, or its database cannot be written or read."""

import asyncio
import resource
import sqlite3
from contextlib import closing, contextmanager
from random import Random

import pytest

from tests.sockets.rig.kills import kill_under_load
from tests.sockets.rig.table import Table, after

pytestmark = pytest.mark.asyncio(loop_scope="module")

NOT_SAVED = "nothing changed"


@contextmanager
def no_room_past(bot, size):
    limits = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, limits)


async def test_sigkill_under_load_loses_nothing_answered_and_leaves_nothing_half_done(new_bot):
    await new_bot.start()
    random = Random()
    rounds = [await kill_under_load(new_bot, random) for _ in range(2)]
    assert sum(one.answered for one in rounds) > 0


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux, to limit a running process")
@pytest.mark.parametrize("room", [0, 6_000], ids=["no room", "room for half a transaction"])
async def test_on_a_full_disk_a_command_is_refused_and_nothing_is_lost(bot, table, room):
    bot.sql("PRAGMA wal_checkpoint(TRUNCATE)")
    with no_room_past(bot, room):
        assert NOT_SAVED in (await table.order("next")).private_text
        assert NOT_SAVED in (await table.order("join", name="Jim", attacks="5")).private_text
        assert await table.status() == after(1)
    assert await table.step() == after(2)
    assert "Jim" not in (await table.order("character list")).text + table.board.text
    assert bot.sql("PRAGMA integrity_check") == [("ok",)]


async def test_while_another_program_locks_the_database_commands_are_refused_and_nothing_is_lost(bot, table):
    with closing(sqlite3.connect(bot.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        steps = await asyncio.gather(*(table.order("next") for _ in range(10)))
        assert all(NOT_SAVED in step.private_text for step in steps)
        assert await table.status() == after(1)
    assert await table.step() == after(2)


async def test_a_board_whose_id_could_not_be_saved_is_still_the_one_kept_current(bot, table):
    with closing(sqlite3.connect(bot.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        status = await table.order("status")
        await bot.logs(f"The board in channel {table.channel.id} could not be")
    await table.order("effect add", who="Steve", name="Blessed")
    await table.shows("Blessed")
    assert table.boards == [status.original]


async def test_an_unreadable_fight_can_be_undone_and_takes_down_no_other(bot, table):
    next_door = await Table(bot.discord, table.server).begin_melee()
    await table.step()
    await bot.kill()
    [latest] = bot.sql("SELECT id, revision FROM fights WHERE channel = ?", int(table.channel.id))
    bot.sql("UPDATE snapshots SET encounter = x'00ff' WHERE fight = ? AND revision = ?", *latest)
    bot.expect_error(f"fight {latest[0]} cannot be read")
    await bot.start()
    assert "/undo" in (await table.order("next")).private_text
    assert await next_door.step() == after(2)
    await table.order("undo")
    assert await table.step() == after(2)
