"""A hundred thousand stored fights beside ten: start-up, /next, and memory over a long run."""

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
_FIGHTS_TO_A_SERVER, _COMMANDS_TO_A_FIGHT = 5, 20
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

        def table(bot, number):
            copy = _FIRST_ID + number
            server, original = copy - copy % _FIGHTS_TO_A_SERVER, originals[bot]
            return TypicalTable(bot.discord, str(server), str(copy), original.gm, players=original.players)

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
                    fight = table(bot, number)
                    first_steps[bot].append(await timed_step(fight))
                    later_steps[bot] += [await timed_step(fight) for _ in range(10)]

        finished = []

        async def play(number):
            fight = table(large, number)
            for _ in range(_COMMANDS_TO_A_FIGHT):
                await fight.command(random)
            finished.append(fight.channel)

        played = unplayed[: max(5, scaled(100_000) // _COMMANDS_TO_A_FIGHT)]
        size, memory = large.database.stat().st_size / 1e6, []
        for fifth in range(5):
            await in_lanes(20, play, played[fifth::5])
            memory.append(megabytes(large))
            await asyncio.sleep(_LATE_EDITS)
            while finished:
                finished.pop().interactions.clear()
            gc.collect()  # the fake's own garbage
        interactions = len(played) * _COMMANDS_TO_A_FIGHT
        peak = megabytes(large, "VmHWM")

    against = f"with {many:,} stored fights ({size:,.0f} MB), against {_FEW}"
    return [
        compared(f"Start-up {against}", starts[large], starts[small], 1.25),
        compared("The same: a fight's first `/next` after a start", first_steps[large], first_steps[small], 1.25),
        compared("The same: its later ones", later_steps[large], later_steps[small], 1.25),
        Row(
            f"Memory after each fifth of {interactions:,} interactions",
            f"{', '.join(f'{one:.0f}' for one in memory)} MB",
            "last within 5% of third",
            memory[-1] <= 1.05 * memory[2],
        ),
        Row("The same: peak", f"{peak:.0f} MB", f"{MOST_MEGABYTES} MB", peak < MOST_MEGABYTES),
    ]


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
