"""SIGKILL under load, many times over. A lost or half-applied command stops the run with an assertion."""

import asyncio
from random import Random

from benchmarks.measuring import Row
from tests.sockets.rig.kills import kill_under_load
from tests.sockets.rig.process import hosted

_BOTS = 2  # side by side, since most of the time goes on starting


async def many_kills(scaled):
    lanes = await asyncio.gather(*(_kill_repeatedly(scaled(200 / _BOTS)) for _ in range(_BOTS)))
    kills = [kill for lane in lanes for kill in lane]
    answered, unanswered = map(sum, zip(*kills, strict=True))
    return [
        Row(f"{len(kills)} kills: commands lost or half applied", f"0 of {answered:,} answered", "0"),
        Row("The same: saved, but killed before the answer", f"{unanswered:,}"),
    ]


async def _kill_repeatedly(times):
    async with hosted() as bot:
        await bot.start()
        return [await kill_under_load(bot, Random()) for _ in range(times)]
