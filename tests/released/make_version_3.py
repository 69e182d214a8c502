"""The evening that is stored in v3/, in both engines.

`python -m tests.released.make_version_3 FOLDER` plays it into a new folder.
"""

import asyncio
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.addresses import read_address
from bot.store import copying
from bot.store.sqlite import files
from tests.postgres import PostgresServer, programs
from tests.released.make_version_2 import first_table, posted


async def greyhawk(table, bo, cy):
    """Bo holds a turn, Cy is up with a bonus action and an edge, and a hidden Shaman comes later."""
    await table.order("start", system="greyhawk", campaign="Barrow")
    opening = posted(opening=table.board)
    await table.say(bo, "join", name="Bo", hp=24, ac=16, bonus=2, weapons="Sword +5 1d8+3")
    await table.say(cy, "join", name="Cy", hp=12, weapons="Bow +4 1d6 ranged")
    await table.order("bestiary save", foes="Wight hp 40 ac 14 dmg 1d6")
    await table.order("add", foes="Wight, Shaman hp 8 spell hidden")
    await table.tap(bo, "Melee")
    await table.say(cy, "declare", action="ranged", bonus_action="melee", edge="bonus")
    await table.initiative(Bo=2, Cy=4, Wight=6, Shaman=9)
    await table.step()
    await table.tap(bo, "Delay")
    await table.step()
    screen, guide = (await table.order("screen")).message, (await table.say(bo, "help")).message
    return {"channel": table.channel.id} | opening | posted(board=table.board, screen=screen, help=guide)


async def classic(table, bo):
    """The fight is over, and Bo has taken a wound home."""
    await table.order("start", system="classic", campaign="Caves")
    await table.say(bo, "join", name="Bo", hp=10)
    await table.order("damage", who="Bo", amount=3)
    return {"channel": table.channel.id} | posted(recap=(await table.order("end")).message)


async def play(folder, database):
    async with first_table(database) as barrow:
        bo, cy = map(barrow.member, ["bo", "cy"])
        places = {"server": barrow.guild.id, "gm": barrow.gm.id, "bo": bo.id, "cy": cy.id}
        places["greyhawk"] = await greyhawk(barrow, bo, cy)
        places["classic"] = await classic(barrow.elsewhere(barrow.gm), bo)
        (folder / "table.json").write_text(json.dumps(places, indent=2) + "\n")
        [export] = (await barrow.order("campaign export")).files.values()
        (folder / "campaign-greyhawk.json").write_bytes(export)
        barrow.host.bot.housekeeping.stop()
        await barrow.host.sql("INSERT INTO erasures VALUES (?, ?)", barrow.guild.id, cy.id)
    files.backup(database, folder / "turncaller.db")
    with PostgresServer() as server:
        await copying.copy([database], read_address(url := server.new_database()))
        (folder / "postgresql.sql").write_text(dump_of(url), encoding="utf-8")


def dump_of(url):
    """The database as SQL alone, without the lines that only psql understands."""
    command = [programs() / "pg_dump", "--inserts", "--no-owner", url]
    lines = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout.splitlines(keepends=True)
    return "".join(line for line in lines if not line.startswith(("\\restrict", "\\unrestrict", "--")))


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir()
    with TemporaryDirectory() as scratch:
        asyncio.run(play(Path(sys.argv[1]), Path(scratch) / "turncaller.db"))
