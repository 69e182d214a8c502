"""How many calls to Discord a step and a burst of declarations take, and how many go by a channel's route."""

import asyncio

from benchmarks.measuring import Row
from benchmarks.typical import typical_table
from tests.sockets.rig.process import hosted
from tests.sockets.rig.table import Table
from tests.sockets.rig.waiting import until

_QUIET = 2  # seconds; longer than the bot holds back an edit


async def count(scaled):
    steps = scaled(100)
    async with hosted() as bot:
        await bot.start()
        plain, secret = await typical_table(bot.discord), await typical_table(bot.discord)
        await secret.order("add", foes="Lurker attacks 15 hidden")
        usual, hidden, edits = await asyncio.gather(_per_step(plain, steps), _per_step(secret, steps), _burst(bot))
        await _mixed_play(bot)
        by_channel = sum("/channels/" in call for one in bot.discord.channels.values() for call in one.calls)
    return [
        Row("Discord calls for a step", f"{usual:.3g}", "2", usual <= 2),
        Row("The same, when a hidden foe acts", f"{hidden:.3g}", "3", hidden <= 3),
        Row("Board edits for 8 declarations at once", str(edits), "3", edits <= 3),
        Row("Calls to a channel's route in live play", str(by_channel), "0", by_channel == 0),
    ]


async def _per_step(table, steps):
    await asyncio.sleep(_QUIET)
    before = len(table.calls())
    for _ in range(steps):
        assert await table.step()
    await asyncio.sleep(_QUIET)
    return (len(table.calls()) - before) / steps


async def _burst(bot):
    table = Table(bot.discord)
    await table.order("start", system="worldship")
    players = [await table.join(f"Hero{letter}") for letter in "abcdefgh"]
    await asyncio.sleep(_QUIET)
    before = len(table.calls("PATCH"))
    await asyncio.gather(*map(table.send, [table.click(player, "Ranged") for player in players]))
    await until(lambda: table.board.text.count("✓") == len(players))
    await asyncio.sleep(_QUIET)
    return len(table.calls("PATCH")) - before


async def _mixed_play(bot):
    """Change a board in each of the other ways: by a command, a tap, an undo, /status and the fight's end."""
    table = await Table(bot.discord).begin_melee()
    await table.order("effect add", who="Steve", name="Blessed")
    await table.shows("Blessed")
    await table.send(table.click(table.steve, "Done"))
    for command in ("next", "undo", "next", "status", "end"):
        await table.order(command)
    await until(lambda: not table.boards)
