"""Far more commands than a process can serve: what it refuses, how soon, and what that costs in memory."""

import asyncio
import statistics
from random import Random

from benchmarks.measuring import (
    DISCORD_WAITS,
    MOST_MEGABYTES,
    Row,
    at_random,
    in_lanes,
    is_turned_away,
    megabytes,
    ms,
    timed_step,
)
from benchmarks.typical import typical_table
from tests.sockets.rig.process import hosted

_RATE, _DURATION = 600, 20  # commands a second; seconds


async def too_many_commands(scaled):
    random = Random(1)
    async with hosted() as bot:
        await bot.start()
        tables = await in_lanes(10, lambda _: typical_table(bot.discord), range(scaled(1000)))

        async def command(_due):
            """One that suits any moment, since a table cannot tell what will be refused."""
            table = random.choice(tables)
            if random.random() < 0.5:
                return await table.order("next", missing="repeat")
            return await table.order("damage", who="Ogre", amount="1d6")

        interactions = await at_random(_RATE, scaled(_DURATION), command, random)
        peak = megabytes(bot, "VmHWM")
        await asyncio.sleep(DISCORD_WAITS)
        afterwards = [await timed_step(random.choice(tables)) for _ in range(20)]

    refused = sum(is_turned_away(one.text) for one in interactions)
    slowest = max(one.seconds for one in interactions)
    late = sum(one.seconds >= DISCORD_WAITS for one in interactions)
    return [
        Row(f"Refused, of {len(interactions):,} commands at {_RATE} a second", f"{refused:,}"),
        Row("The same: answered too late for Discord; the slowest", f"{late:,}; {ms(slowest)}", "0", not late),
        Row("The same: peak memory", f"{peak:.0f} MB", f"{MOST_MEGABYTES} MB", peak < MOST_MEGABYTES),
        Row(f"`/next`, {DISCORD_WAITS} seconds later", ms(statistics.median(afterwards))),
    ]
