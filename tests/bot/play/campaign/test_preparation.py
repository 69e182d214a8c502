"""The bestiary, prepared encounters, and moving a campaign to another server."""

import json

import pytest

from tests.bot.files.samples import actor
from tests.bot.table import Table

ASH = actor("Ash", hp={"max": 12}) | {"type": "character"}


async def test_saved_figures_are_used_and_each_member_rolls_its_own_hp(worldship):
    await worldship.order("bestiary save", foes='Goblin hp 9d100 ac 3, "Night Archer" ranged')
    added = (await worldship.order("add", foes="3 goblin ac 5, Night Archer")).text
    assert added.count("AC 5") == 3
    assert worldship.line("Night Archer") == "Night Archer · RANGED · d8"
    assert await worldship.suggestions(worldship.gm, "add", "foes", "Rat, 2 ni") == ['Rat, 2 "Night Archer"']
    assert (await worldship.order("bestiary show", name="gob")).text == "Goblin hp 9d100 ac 3"
    await worldship.order("bestiary remove", name="Goblin")
    assert (await worldship.order("bestiary list")).text == '"Night Archer" ranged'


async def test_a_saved_name_with_a_comma_needs_no_quotes(worldship):
    await worldship.order("bestiary save", foes='"Spider, Giant" ac 3')
    await worldship.order("add", foes='2 spider, giant ranged, Rat, "Spider, Giant"')
    assert [worldship.line("pider"), worldship.line("Rat")] == [
        "spider, giant 1, 2 · RANGED · d8",
        "Rat · move, melee · 2d6",
    ]


@pytest.mark.both_engines
async def test_an_import_reports_what_it_read_skipped_and_replaced_and_can_be_taken_back(worldship):
    await worldship.order("bestiary save", foes="Wolf hp 5")
    report = await worldship.order("bestiary import", file=("foes.csv", b"Name;HP;AC\nWolf;9;2\nBat;lots;\nRat;1;0\n"))
    assert report.private
    assert "Saved 2 foes.\nReplaced Wolf.\nSkipped 1 row:\nRow 3" in report.text
    assert (await worldship.order("bestiary list")).text == "Rat hp 1 ac 0\nWolf hp 9 ac 2"
    await worldship.tap(worldship.gm, "Take it back", report.message)
    assert (await worldship.order("bestiary list")).text == "Wolf hp 5"
    assert "only until" in await worldship.refuses(worldship.gm, "bestiary undo")


async def test_an_unreadable_or_huge_file_changes_nothing(worldship):
    assert await worldship.refuses(worldship.gm, "bestiary import", file=("foes.xlsx", b"PK\x03\x04junk"))
    assert "larger than 5 MB" in await worldship.refuses(
        worldship.gm, "bestiary import", file=("a.csv", bytes(5_000_001))
    )
    assert "empty" in (await worldship.order("bestiary list")).text


@pytest.mark.both_engines
async def test_a_campaign_is_prepared_played_exported_and_played_on_elsewhere(table):
    await table.order("campaign create", name="Border Keep", system="worldship")
    await table.setting(sure_hit="18", remind="12h")
    await table.order("campaign table add", name="Brace", slot="move", die="d4")
    await table.order("campaign table proficiency", name="Pole Style", steps="two-handed, brace")
    await table.order("campaign table change", name="maneuver (move)", die="d12", on=False)
    await table.order("bestiary import", file=("foes.tsv", b"Name\tHD\tAC\nGoblin\t1-1\t3\n"))
    await table.order("prepared save", name="Ambush", foes="4 Goblin brace melee, Shaman spell hidden")
    await table.order("prepared save", name="Scrap", foes="Rat")
    await table.order("prepared remove", name="scrap")
    bo = await table.join("Bo", hp=14, traits="Pole Style")
    for wound in (3, 4):
        await table.order("start")
        await table.order("prepared add", name="amb")
        await table.tap(bo, "Melee")
        await table.step()
        await table.order("damage", who="Bo", amount=wound)
        await table.order("end")
        await table.restart()
    export = await table.order("campaign export")
    [(name, data)] = export.files.items()
    assert (export.private, name) == (True, "border-keep-campaign.json")
    assert str(bo.id).encode() not in data

    abroad = Table(table.env, table.host)
    await abroad.order("campaign import", file=(name, data))
    assert (await abroad.order("campaign export")).files == export.files
    assert (await abroad.order("prepared list")).text == "Ambush 4 Goblin brace melee, Shaman spell hidden"
    heir = await abroad.join("Bo")
    await abroad.order("start")
    await abroad.order("prepared add", name="Ambush")
    await abroad.say(heir, "declare", action="two_handed")
    assert abroad.line("Goblin") == "Goblin ×4 · brace, melee · d4+d6"
    assert abroad.line("Bo") == "✓ Bo · two-handed · d6 (Pole Style)"
    assert "Bo · 7/14 HP" in abroad.board.text
    assert (await abroad.step())[0].startswith("Round 1 · Count")


async def test_an_import_neither_overwrites_a_campaign_nor_grants_rights_in_one(worldship):
    bo = await worldship.join("Bo")
    [file] = (await worldship.order("campaign export")).files.items()
    assert "table 2 is imported" in (await worldship.say(bo, "campaign import", file=file)).text
    assert "Only a GM" in await worldship.refuses(bo, "screen")
    assert worldship.line("Waiting") == "Waiting: Bo"


def export(**changes):
    return json.dumps({"format": "turncaller-campaign", "version": 1, "name": "Keep", "system": "classic"} | changes)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_an_export_that_an_editor_saved_again_is_read(table, encoding):
    reply = await table.order("campaign import", file=("keep.json", export(name="Zoë's").encode(encoding)))
    assert "Zoë's is imported" in reply.text


async def test_an_export_is_held_to_the_same_rules_as_commands(table):
    melee = {"slot": "action", "key": "melee", "name": "melee", "die": 6}
    for text, cause in [
        ("[" * 100_000, "not JSON"),
        ("{}", "not a file from /campaign export"),
        (export(version=99), "upgrade"),
        (export(gms=[1]), "gms"),
        (export(system="chess"), "no system"),
        (export(settings={"pace": "slow"}), "live or post"),
        (export(party={"Bo": {"attacks": 99}}), "from 1 to 30"),
        (export(party={"Bo": {"hp": {"now": 9, "most": 3}}}), "outside"),
        (export(party={"Bo": {}, "BO": {}}), "same name"),
        (export(party={"x" * 99: {}}), "too long"),
        (export(bestiary={"Rat": {"hp": "lots"}}), "not a number"),
        (export(prepared={"Den": " "}), "from 1 to 4,000"),
        (export(party={"Bo": {"luck": 1}}), "party.Bo.luck"),
        (export(table={"options": [melee | {"die": 7}]}), "table's dice"),
        (export(table={"options": [melee | {"off": True}]}), "must stay"),
        (export(table={"options": [melee | {"key": "zzz", "name": "brace"}]}), "“zzz” does not go with the name"),
    ]:
        assert cause in await table.refuses(table.gm, "campaign import", file=("keep.json", text.encode())), text[:80]


async def test_a_removal_is_taken_back_and_an_older_button_undoes_nothing(worldship):
    await worldship.order("bestiary save", foes="Wight hp 9, Rat hp 1")
    replaced = await worldship.order("bestiary save", foes="Rat hp 2")
    removed = await worldship.order("bestiary remove", name="Wight")
    assert "only until" in (await worldship.tap(worldship.gm, "Take it back", replaced.message)).text
    await worldship.tap(worldship.gm, "Take it back", removed.message)
    await worldship.order("bestiary remove", name="Rat")
    assert "Saved as before: Rat." in (await worldship.order("bestiary undo")).text
    await worldship.order("bestiary save", foes="WIGHT hp 3, Bat")
    assert "No longer saved: Bat." in (await worldship.order("bestiary undo")).text
    assert (await worldship.order("bestiary list")).text == "Rat hp 2\nWight hp 9"


async def test_undo_does_not_reach_past_a_change_that_cannot_be_taken_back(worldship):
    await worldship.order("bestiary save", foes="Wight hp 9, Rat hp 1")
    await worldship.host.sql("UPDATE bestiary SET sheet = '?' WHERE key = 'wight'")
    await worldship.order("bestiary remove", name="Wight")
    assert "only until" in (await worldship.order("bestiary undo")).text
    await worldship.order("bestiary save", foes="Bat hp 1")
    await worldship.order("bestiary import", file=("ash.json", json.dumps(ASH).encode()))
    assert "/character retire" in (await worldship.order("bestiary undo")).text
    assert (await worldship.order("bestiary list")).text == "Bat hp 1\nRat hp 1"


async def test_a_prepared_foe_that_has_left_the_bestiary_is_pointed_out(worldship):
    await worldship.order("prepared save", name="Crypt", foes="2 Wight, Rat hp 1")
    assert "bestiary" not in (await worldship.order("prepared add", name="Crypt")).text
    await worldship.order("bestiary save", foes="Wight hp 9")
    assert "bestiary" not in (await worldship.order("prepared add", name="Crypt")).text
    await worldship.order("bestiary remove", name="Wight")
    added = await worldship.order("prepared add", name="Crypt")
    assert added.private
    assert "Wight is not in the bestiary" in added.text
    assert "Rat is not" not in added.text
    await worldship.order("bestiary save", foes="Barrow Wight hp 9")
    assert "Did you mean Barrow Wight?" in (await worldship.order("prepared add", name="Crypt")).text
