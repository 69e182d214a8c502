"""What the parts share: a row of results, and ways to time and to measure."""

import asyncio
import re
import statistics
import time
from pathlib import Path
from typing import NamedTuple

from tests.sockets.rig.table import heading_of

# One server sends here what a thousand would. The count is still kept, and only the refusal is out of reach.
UNLIMITED = {"TURNCALLER_COMMANDS_PER_MINUTE": "1000000"}
MOST_MEGABYTES = 150
DISCORD_WAITS = 3  # seconds, for a first answer


class Row(NamedTuple):
    measure: str
    result: str
    target: str = ""
    met: bool = True


def ms(seconds):
    return f"{seconds * 1000:,.2f} ms" if seconds < 0.01 else f"{seconds * 1000:,.0f} ms"


def compared(measure, ours, baseline, most):
    """Two medians, of samples that were taken in turns."""
    ours, baseline = statistics.median(ours), statistics.median(baseline)
    result = f"{ms(ours)} against {ms(baseline)}: {ours / baseline:.2f}×"
    return Row(measure, result, f"{most:g}×", ours / baseline <= most)


def megabytes(bot, field="VmRSS"):
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{bot.process.pid}/status").read_text())[1]) * 1024 / 1e6


async def timed_step(table):
    interaction = await table.order("next")
    assert heading_of(interaction.original), interaction.text
    await asyncio.sleep(0.01)  # lets the last board be tidied, as it would be between real turns
    return interaction.seconds


async def in_lanes(lanes, work, items):
    """`work` for each item, so many at a time. The results are in no order."""
    waiting, results = iter(items), []

    async def lane():
        for item in waiting:
            results.append(await work(item))

    await asyncio.gather(*(lane() for _ in range(lanes)))
    return results


async def at_random(rate, duration, command, random):
    """Start so many commands a second, whether or not the last are answered. Each is told when it was due."""
    commands, due = [], time.perf_counter()
    for _ in range(rate * duration):
        due += random.expovariate(rate)
        while (early := due - time.perf_counter()) > 0:
            await asyncio.sleep(early)
        commands.append(asyncio.create_task(command(due)))
    return await asyncio.gather(*commands)


def is_turned_away(answer):
    """Whether a command was refused because the bot or its database is too busy."""
    return "could not reach my database" in answer or "than I can answer" in answer
