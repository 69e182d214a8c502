"""A thousand tables at once: on one process and a file, and on two processes and one PostgreSQL database."""

import asyncio
import os
import statistics
import time
from collections import Counter
from pathlib import Path
from random import Random

from benchmarks.measuring import DISCORD_WAITS, MOST_MEGABYTES, Row, at_random, in_lanes, is_turned_away, megabytes, ms
from benchmarks.typical import typical_table
from tests.postgres import PostgresServer
from tests.sockets.rig.payloads import server_on
from tests.sockets.rig.process import hosted, two_shards

_RATES = (200, 250, 275, 300, 325, 350, 400)  # commands a second, in all
_DURATION = 15  # seconds at each rate


async def one_process(scaled):
    async with hosted() as bot:
        await bot.start()
        return await _under_load([bot], scaled)


async def two_processes(scaled):
    with PostgresServer() as server:
        async with two_shards(server) as bots:
            await asyncio.gather(*(bot.start() for bot in bots))
            return await _under_load(bots, scaled)


async def _under_load(bots, scaled):
    """Raise the rate until the bots fall behind."""
    discord = bots[0].discord
    servers = (server_on(number % len(bots), len(bots)) for number in range(scaled(1000)))
    tables = await in_lanes(10, lambda server: typical_table(discord, server), servers)
    rows, moves, random = [], Counter(), Random(1)
    for rate in _RATES:
        await asyncio.sleep(2)
        rows.append(await _at_rate(bots, tables, rate, scaled(_DURATION), moves, random))
        if not rows[-1].met:
            break
    peak = max(megabytes(bot, "VmHWM") for bot in bots)
    by_channel = sum(len(table.calls("/channels/")) for table in tables)
    return [
        *rows,
        Row("The mix", ", ".join(f"{count / moves.total():.0%} {move}" for move, count in moves.most_common())),
        Row("Peak memory of a process", f"{peak:.0f} MB", f"{MOST_MEGABYTES} MB", peak < MOST_MEGABYTES),
        Row(f"Calls to a channel's route, in {moves.total():,} commands", str(by_channel), "0", not by_channel),
    ]


async def _at_rate(bots, tables, rate, duration, moves, random):
    async def wait_for_answer(due):
        try:
            move, interaction = await random.choice(tables).command(random)
        except AssertionError as refusal:
            if not is_turned_away(str(refusal)):
                raise
            return DISCORD_WAITS  # a refusal counts as an answer that Discord gave up on
        moves[move] += 1
        # From when it was due, so that a driver that falls behind hides nothing.
        return interaction.sent_at + interaction.seconds - due

    started, busy_before = time.perf_counter(), sum(map(_cpu_seconds, bots))
    waits = await at_random(rate, duration, wait_for_answer, random)
    share = (sum(map(_cpu_seconds, bots)) - busy_before) / (time.perf_counter() - started)
    p99 = statistics.quantiles(waits, n=100, method="inclusive")[98]
    return Row(
        f"{len(tables):,} tables, {rate} commands a second: median, 99th percentile; processor",
        f"{ms(statistics.median(waits))}, {ms(p99)}; {share:.0%} of a core",
        "250 ms",
        p99 < 0.25,
    )


def _cpu_seconds(bot):
    fields = Path(f"/proc/{bot.process.pid}/stat").read_text().rpartition(")")[2].split()
    user, system = fields[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
