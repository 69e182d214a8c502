"""Names and lines that 1.0.0 took must read the same, whatever keywords later figures and systems bring."""

import json
from pathlib import Path

import pytest

import rules

EXPORT = (Path(__file__).parent / "v1" / "own-words.json").read_bytes()
SYSTEMS_OF_1_0_0 = ["seconds", "worldship", "classic"]
NAMES = ["Wolf Dash", "Coalition Strike Trooper", "Unit AR15", "Dark Side", "Rock Roll", "Imp Morale Officer"]


async def imported(table, system):
    export = json.loads(EXPORT) | {"system": system}
    assert "is imported" in (await table.order("campaign import", file=("old.json", json.dumps(export).encode()))).text
    await table.order("start")
    return table


@pytest.mark.parametrize("system", SYSTEMS_OF_1_0_0)
async def test_a_prepared_line_keeps_a_name_that_holds_a_later_keyword(table, system):
    await imported(table, system)
    added = await table.order("prepared add", name="Patrol")
    assert "Coalition Strike Trooper ×4" in added.text
    assert "4 attacks" in added.text


async def test_a_gms_own_parry_and_dash_are_imported_declared_and_exported(table):
    await imported(table, "worldship")
    await table.order("prepared add", name="Duel")
    assert table.line("Fencer") == "Fencer · parry · d4"
    assert table.line("Runner") == "Runner · move, dash · d6+d12"
    [again] = (await table.order("campaign export")).files.values()
    assert json.loads(again)["table"] == json.loads(EXPORT)["table"]


@pytest.mark.parametrize("system", SYSTEMS_OF_1_0_0)
async def test_the_keywords_of_1_0_0_are_read_in_each_of_its_systems(table, system):
    await table.order("start", system=system)
    added = await table.order("add", foes="Sniper attacks 2 mdc 9 ac 4 throw 8 firearm auto-dodge two-handed")
    assert "Sniper 9/9 M.D.C." in added.text
    assert "2 attacks · AC 4 · throw 8+ · firearm, auto-dodge" in added.text


@pytest.mark.parametrize("name", NAMES)
def test_the_library_reads_a_name_whole(name):
    assert [foe.name for foe in rules.read_foes(f"{name}, 2 {name} hp 4")] == [name, name]


@pytest.mark.parametrize("system", SYSTEMS_OF_1_0_0)
async def test_add_reads_a_name_whole(table, system):
    await table.order("start", system=system)
    await table.order("add", foes=", ".join(f"{name} attacks 1" for name in NAMES))
    assert all(name in table.board.text for name in NAMES)
