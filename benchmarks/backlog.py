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

_RATES = (400, 600, 1500)  # commands a second
_DURATION = 20  # seconds at each rate
# They suit any moment, since a table cannot tell what will be refused.
_COMMANDS = (("next", {"missing": "repeat"}), ("damage", {"who": "Ogre", "amount": "1d6"}))


async def too_many_commands(scaled):
    random = Random(1)
    async with hosted() as bot:
        await bot.start()
        tables = await in_lanes(10, lambda _: typical_table(bot.discord), range(scaled(1000)))
        rows = [row for rate in _RATES for row in await _at_rate(bot, tables, rate, scaled(_DURATION), random)]
        peak = megabytes(bot, "VmHWM")
        afterwards = [await timed_step(random.choice(tables)) for _ in range(20)]
    return [
        *rows,
        Row("Peak memory", f"{peak:.0f} MB", f"{MOST_MEGABYTES} MB", peak < MOST_MEGABYTES),
        Row("`/next`, once it is over", ms(statistics.median(afterwards))),
    ]


async def _at_rate(bot, tables, rate, duration, random):
    async def command(_due):
        table = random.choice(tables)
        path, options = random.choice(_COMMANDS)
        return await bot.discord.deliver(table.slash(table.gm, path, **options))

    sent = await at_random(rate, duration, command, random)
    await asyncio.sleep(2 * DISCORD_WAITS)
    answered = [one for one in sent if one.answered.is_set()]
    refused = sum(is_turned_away(one.text) for one in answered)
    waits = [one.seconds for one in answered]
    late = sum(wait >= DISCORD_WAITS for wait in waits)
    return [
        Row(
            f"Of {len(sent):,} commands at {rate:,} a second: served, refused, unanswered",
            f"{len(answered) - refused:,}, {refused:,}, {len(sent) - len(answered):,}",
        ),
        Row("The same: answered too late for Discord; the slowest", f"{late:,}; {ms(max(waits))}", "0", not late),
    ]
