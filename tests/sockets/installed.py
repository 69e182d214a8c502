"""Play a fight against an installed Turncaller: python -m tests.sockets.installed ENVIRONMENT/bin/python."""

import argparse
import asyncio
import signal
from pathlib import Path

from tests.sockets.rig.process import hosted
from tests.sockets.rig.table import Table, after
from tests.sockets.rig.waiting import until


async def play(python):
    """Dice, a picture and a restart are in it because each needs something that a wheel could leave out."""
    async with hosted(python=python) as bot:
        await bot.start()
        table = await Table(bot.discord).begin_melee()
        assert "Goblin" in (await table.order("add", foes="2 Goblin attacks 5 hp 2d6")).text
        assert await table.step() == after(2)
        chart = await table.order("chart")
        await until(lambda: not chart.thinking)

        await bot.restart()
        await table.send(table.click(table.gm, "Next"))
        await table.shows(after(3))
        assert not (await table.order("end")).original.private
        for command in ("health", "check", "backup"):
            done = await bot.run(command)
            assert done.code == 0, done.output

        bot.process.signal(signal.SIGTERM)
        assert (await bot.process.finished()).code == 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", type=Path, help="the Python that has the turncaller command beside it")
    python = parser.parse_args().python.absolute()  # not resolved: the link is what selects the environment
    asyncio.run(play(python))
    print(f"Played a fight against {python.with_name('turncaller')}")
