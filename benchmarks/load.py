"""A thousand tables at once."""

import asyncio
import os
import statistics
import time
from collections import Counter
from pathlib import Path
from random import Random

from benchmarks.measuring import Row, in_lanes, megabytes, ms
from benchmarks.typical import typical_table
from tests.sockets.rig.process import hosted

_RATES = (200, 300)  # commands a second, in all


async def many_tables(scaled):
    async with hosted() as bot:
        await bot.start()
        tables = await in_lanes(10, lambda _: typical_table(bot.discord), range(scaled(1000)))
        return [row for rate in _RATES for row in await _at_rate(bot, tables, rate, scaled(60))]


async def _at_rate(bot, tables, rate, duration):
    random, moves = Random(1), Counter()
    await asyncio.sleep(2)

    async def wait_for_answer(due):
        move, interaction = await random.choice(tables).command(random)
        moves[move] += 1
        # From when it was due, so that a driver that falls behind hides nothing.
        return interaction.sent_at + interaction.seconds - due

    commands, busy_before = [], _cpu_seconds(bot)
    started = due = time.perf_counter()
    for _ in range(rate * duration):
        due += random.expovariate(rate)
        while (early := due - time.perf_counter()) > 0:
            await asyncio.sleep(early)
        commands.append(asyncio.create_task(wait_for_answer(due)))
    waits = await asyncio.gather(*commands)
    share = (_cpu_seconds(bot) - busy_before) / (time.perf_counter() - started)
    p99, worst = statistics.quantiles(waits, n=100, method="inclusive")[98], max(waits)
    setting = f"{len(tables):,} tables, {rate} commands a second for {duration} s"
    return [
        Row(f"{setting}: median", ms(statistics.median(waits))),
        Row("The same: 99th percentile", ms(p99), "250 ms", p99 < 0.25),
        Row("The same: slowest", ms(worst), "3,000 ms", worst < 3),
        Row("The same: the mix", ", ".join(f"{count / len(waits):.0%} {move}" for move, count in moves.most_common())),
        Row("The same: processor and peak memory", f"{share:.0%} of a core, {megabytes(bot, 'VmHWM'):.0f} MB"),
    ]


def _cpu_seconds(bot):
    fields = Path(f"/proc/{bot.process.pid}/stat").read_text().rpartition(")")[2].split()
    user, system = fields[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
