"""What release 1.1.0 stored in either engine, and its buttons, still work. The files in v3/ never change."""

import json
from pathlib import Path

import pytest

from bot.buttons import request_of
from bot.files.export import read_export
from rules.model.pools import Pool
from tests.released.place import Place, opened, shown, told
from tests.released.promises import promises

V3 = Path(__file__).parent / "v3"
TABLE = json.loads((V3 / "table.json").read_text())


@pytest.fixture
async def store(address):
    store = await opened(V3, address)
    yield store
    await store.close()


@pytest.mark.both_engines
async def test_the_greyhawk_round_plays_on_with_its_held_turn_and_its_secret(store):
    barrow = Place(store, TABLE, "greyhawk")
    assert await store.upkeep.erasures() == [(TABLE["server"], TABLE["cy"])]
    assert await barrow.export() == read_export((V3 / "campaign-greyhawk.json").read_bytes())
    cast = await barrow.combatants()
    declared = cast["Cy"].plan.declaration
    assert (declared.action, declared.bonus_action, declared.edge) == ("ranged", "melee", "bonus")
    assert (cast["Bo"].holding, cast["Wight"].stats.hp) == (True, Pool(40, 40))

    assert "▶ Bo" in shown(await barrow.tap("bo", "board", "Act now"))
    board = shown(await barrow.tap("gm", "board", "Next"))
    assert "Round 1 · Count 6\n▶ Wight" in board
    assert "Shaman" not in board


async def test_the_buttons_of_the_screen_the_help_and_the_recap_still_work(store):
    barrow, caves = Place(store, TABLE, "greyhawk"), Place(store, TABLE, "classic")
    assert "Greyhawk" in told(await barrow.tap("bo", "help", "Turn order"))
    assert (await barrow.tap("gm", "opening", "Add foes")).outcome.form
    assert "Who is down?" in told(await barrow.tap("gm", "screen", "Down"))
    assert "Who comes into view?" in told(await barrow.tap("gm", "screen", "Reveal"))
    [[sure]] = (await barrow.tap("gm", "screen", "End")).outcome.reply.rows
    assert "The fight is over" in told(await barrow.run(request_of(sure.custom_id, []), pressed=7))
    assert "Bo · 7/10 HP" in shown(await caves.tap("gm", "recap", "New fight"))


def test_stored_fields_their_defaults_and_the_arguments_of_buttons_are_as_they_were():
    assert set((V3 / "promises.txt").read_text().splitlines()) - promises() == set()
