"""A hundred thousand stored fights: start-up and /next beside ten, and memory while all are played."""

import asyncio
import gc
import signal
import sqlite3
import time
from contextlib import closing
from random import Random

from benchmarks.measuring import (
    MOST_MEGABYTES,
    UNLIMITED,
    Row,
    compared,
    in_lanes,
    megabytes,
    timed_step,
)
from benchmarks.typical import TypicalTable, typical_table
from tests.sockets.rig.process import hosted

_FEW, _STARTS = 10, 5
_LATE_EDITS = 3  # seconds in which a board may still be edited by a token, which the fake must know until then
_FIGHTS_TO_A_SERVER = 5
_ONE_LIVE_TABLE_IN, _COMMANDS_AT_A_LIVE_TABLE = 100, 20
_FIRST_ID = 10**17  # a copy has one id, n, for its campaign, its channel and its fight

# The columns in which copy n differs from the original.
_COPIES = {
    "campaigns": {
        "id": "n",
        "server": f"n - n % {_FIGHTS_TO_A_SERVER}",
        "body": "json_set(body, '$.value.id', n, '$.value.name', n || '')",
    },
    "channels": {"id": "n", "campaign": "n"},
    "fights": {"id": "n", "campaign": "n", "channel": "n"},
    "snapshots": {"fight": "n"},
    "log": {"fight": "n"},
    "campaign_members": {"campaign": "n"},
    "fight_members": {"fight": "n"},
}


async def many_fights(scaled):
    many, random = max(1000, scaled(100_000)), Random(1)
    async with hosted(**UNLIMITED) as large, hosted(**UNLIMITED) as small:
        originals = {large: await _fill(large, many), small: await _fill(small, _FEW)}
        # No fight is drawn twice, since a second table on its channel would not know the first one's tokens.
        unplayed = random.sample(range(many - 1), many - 1)
        starts, first_steps, later_steps = ({large: [], small: []} for _ in range(3))
        for _ in range(_STARTS):
            for bot in (large, small):
                await bot.kill()
                started = time.perf_counter()
                await bot.start()
                starts[bot].append(time.perf_counter() - started)
            # One fight from each server, so that nothing about it has been read since the start.
            for few in range(0, _FEW - 1, _FIGHTS_TO_A_SERVER):
                for bot, number in ((large, unplayed.pop()), (small, few)):
                    fight = _copy_of(originals[bot], number)
                    first_steps[bot].append(await timed_step(fight))
                    later_steps[bot] += [await timed_step(fight) for _ in range(10)]

        size = large.database.stat().st_size / 1e6

    against = f"with {many:,} stored fights ({size:,.0f} MB), against {_FEW}"
    return [
        compared(f"Start-up {against}", starts[large], starts[small], 1.25),
        compared("The same: a fight's first `/next` after a start", first_steps[large], first_steps[small], 1.25),
        compared("The same: its later ones", later_steps[large], later_steps[small], 1.25),
    ]


async def memory_over_all(scaled):
    """Play in every stored fight: one command in most, as by post, and many in a few."""
    many, random = max(1000, scaled(100_000)), Random(1)
    async with hosted(**UNLIMITED) as bot:
        original = await _fill(bot, many)
        await bot.start()
        numbers, finished, memory = random.sample(range(many - 1), many - 1), [], []

        async def play(number):
            fight = _copy_of(original, number)
            for _ in range(1 if number % _ONE_LIVE_TABLE_IN else _COMMANDS_AT_A_LIVE_TABLE):
                await fight.command(random)
            finished.append(fight.channel.id)

        for tenth in range(10):
            await in_lanes(20, play, numbers[tenth::10])
            memory.append(megabytes(bot))
            await asyncio.sleep(_LATE_EDITS)
            while finished:
                del bot.discord.channels[finished.pop()]
            gc.collect()  # the fake's own garbage
        peak = megabytes(bot, "VmHWM")
    return [
        Row(
            f"Memory after each tenth of {many:,} fights",
            f"{', '.join(f'{one:.0f}' for one in memory)} MB",
            "last within 2% of fifth",
            memory[-1] <= 1.02 * memory[4],
        ),
        Row("The same: peak", f"{peak:.0f} MB", f"{MOST_MEGABYTES} MB", peak < MOST_MEGABYTES),
    ]


def _copy_of(original, number):
    """The table of a stored copy of the original's fight."""
    copy = _FIRST_ID + number
    server = copy - copy % _FIGHTS_TO_A_SERVER
    return TypicalTable(original.discord, str(server), str(copy), original.gm, players=original.players)


async def _fill(bot, fights):
    """Play one fight through the bot, and copy its rows until there are so many. Returns its table."""
    await bot.start()
    table = await typical_table(bot.discord)
    bot.process.signal(signal.SIGTERM)
    await bot.process.finished()
    with closing(sqlite3.connect(bot.database)) as connection, connection:
        connection.execute("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY)")
        connection.executemany("INSERT INTO copies VALUES (?)", ((_FIRST_ID + n,) for n in range(fights - 1)))
        for name, differing in _COPIES.items():
            columns = connection.execute("SELECT name FROM pragma_table_info(?)", (name,)).fetchall()
            values = ", ".join(differing.get(column, column) for [column] in columns)
            connection.execute(f"INSERT INTO {name} SELECT {values} FROM copies CROSS JOIN {name}")
    assert bot.value("SELECT count(*) FROM fights") == fights
    return table
