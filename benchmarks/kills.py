"""SIGKILL under load, many times over. A lost or half-applied command stops the run with an assertion."""

import asyncio
import gc
from random import Random

from benchmarks.measuring import Row
from tests.postgres import PostgresServer
from tests.sockets.rig.kills import kill_under_load
from tests.sockets.rig.process import hosted

_BOTS = 2  # side by side, since much of the time goes on starting
_KILLS_TO_A_DATABASE = 25  # the audit reads the whole file, so one that grew for ever would slow it down


async def on_sqlite(scaled):
    return await _many_kills("SQLite", scaled(1000))


async def on_postgres(scaled):
    with PostgresServer() as server:
        return await _many_kills("PostgreSQL", scaled(200), postgres=server)


async def _many_kills(engine, times, **options):
    lanes = await asyncio.gather(*(_kill_repeatedly(max(1, times // _BOTS), options) for _ in range(_BOTS)))
    kills = [kill for lane in lanes for kill in lane]
    answered, unanswered, waiting = map(sum, zip(*kills, strict=True))
    return [
        Row(f"{len(kills):,} kills on {engine}: commands lost or half applied", f"0 of {answered:,} answered", "0"),
        Row("The same: saved but not answered; waiting blows answered afterwards", f"{unanswered:,}; {waiting:,}"),
    ]


async def _kill_repeatedly(times, options):
    kills = []
    while left := times - len(kills):
        async with hosted(forks=True, **options) as bot:
            await bot.start()
            kills += [await kill_under_load(bot, Random()) for _ in range(min(left, _KILLS_TO_A_DATABASE))]
        gc.collect()  # the fake's own garbage
    return kills
