"""What the parts share: a row of results, a typical table, and its typical commands."""

import asyncio
import re
import statistics
from pathlib import Path
from typing import NamedTuple

from tests.sockets.rig import payloads
from tests.sockets.rig.table import Table, heading_of

PLAYERS = ("Ash", "Bo", "Cy", "Dee")
# One server sends here what a thousand would. The count is still kept, and only the refusal is out of reach.
UNLIMITED = {"TURNCALLER_COMMANDS_PER_MINUTE": "1000000"}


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


async def typical_table(discord):
    """A 15-second melee of four players and four foes, on its first second."""
    table = Table(discord)
    await discord.gateway.dispatch("GUILD_CREATE", table.server, payloads.server(table.server))
    await table.order("campaign create", name="Benchmark", system="seconds")
    for attacks, name in enumerate(PLAYERS, 3):
        await table.join(name, attacks=str(attacks), hp="30")
    await table.order("start")
    await table.order("add", foes="3 Goblin attacks 2 hp 8, Ogre attacks 4 hp 9000")
    assert await table.step()
    return table


async def typical_command(table, random):
    """Half are steps. Each answer is read, so that a quick refusal cannot pass for a quick command."""
    path, options, expected = random.choices(
        [
            ("next", {}, "Melee"),
            ("damage", {"who": "Ogre", "amount": "1d6"}, "Ogre"),
            ("effect add", {"who": random.choice(PLAYERS), "name": "Blessed", "duration": "1"}, "Blessed"),
            ("roll", {"dice": "1d20+4 strike"}, "strike"),
        ],
        weights=[5, 2, 1, 2],
    )[0]
    interaction = await table.order(path, **options)
    assert expected in interaction.text, interaction.text
    return interaction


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
