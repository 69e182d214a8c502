"""A new character, beside those that the party has."""

import json

import pytest

from bot.play.campaign import joining


@pytest.fixture
async def keep(table):
    """A fight in an imported campaign, whose Bo nobody plays."""
    party = {"Bo": {"hp": {"now": 12, "most": 12}}}
    export = {"format": "turncaller-campaign", "version": 1, "name": "K", "system": "classic", "party": party}
    await table.order("campaign import", file=("k.json", json.dumps(export).encode()))
    await table.order("start")
    return table


async def test_the_form_for_a_new_character_takes_no_name_that_the_party_has(keep):
    player = keep.member()
    form = await keep.tap(player, "A new one", (await keep.tap(player, "Join")).message)
    refusal = await keep.fill(player, form, name="bo", figures="hp 3")
    assert refusal.private
    assert "The party has a Bo already" in refusal.text
    await keep.fill(player, await keep.tap(player, "Try again", refusal.message), name="Cy")
    assert (await keep.order("character list")).text == f"Bo · unclaimed\n12/12 HP\nCy · <@{player.id}>\n3/3 HP"


async def test_a_display_name_claims_no_character(keep):
    bo = keep.member("Bo")
    refusal = await keep.tap(bo, "A new one", (await keep.say(bo, "join", hp=3)).message)
    assert "/join name:Bo" in refusal.text
    assert (await keep.order("character list")).text == "Bo · unclaimed\n12/12 HP"


async def test_a_new_character_keeps_the_options_that_were_typed(keep):
    cy = keep.member("Cy")
    assert "AC 3" in (await keep.tap(cy, "A new one", (await keep.say(cy, "join", ac=3)).message)).text


async def test_a_form_is_never_answered_with_a_form(worldship, monkeypatch):
    player = worldship.member()
    marked = await worldship.fill(player, await worldship.tap(player, "Join"), name="#0")
    assert "Choose another name" in marked.text
    monkeypatch.setattr(joining, "press", lambda verb, stamp, new: f"{verb}|{stamp}")  # an earlier release's form
    older = await worldship.tap(player, "Join")
    assert "fill it in" in (await worldship.fill(player, older, name="#0")).text


async def test_a_slip_in_the_form_takes_nothing_off_and_a_clean_form_does(worldship):
    bo = await worldship.join("Bo", figures="Fighter 3, HP 19, AC 6, sword 1d8, bow 1d6 ranged")
    form = await worldship.tap(bo, "Sheet", (await worldship.say(bo, "character show")).message)
    saved = (await worldship.fill(bo, form, figures="Fighter 4, HP 25, acc 7, sword 1d8+1, bow 1x6")).message
    assert all(
        text in saved.text for text in ("25 HP", "AC 6", "throw 8+", "sword 1d8+1, bow 1d6", "“acc 7”", "“bow 1x6”")
    )
    saved = (await worldship.fill(bo, await worldship.tap(bo, "Sheet", saved), figures="Fighter 4, HP 25")).message
    assert ("AC" in saved.text, "sword" in saved.text, "throw 8+" in saved.text) == (False, False, True)


async def sheet_of(table, player, **fields):
    form = await table.tap(player, "Sheet", (await table.say(player, "character show")).message)
    return (await table.fill(player, form, **fields)).text


async def test_a_level_gained_in_the_form_keeps_the_wounds_and_a_new_hp_that_heals_says_so(worldship):
    bo = await worldship.join("Bo", figures="Fighter 3, HP 19")
    await worldship.order("damage", who="Bo", amount=7)
    assert "17/24 HP" in await sheet_of(worldship, bo, figures="Fighter 4, HP 24")
    await worldship.order("end")
    assert "healed 7 HP. To keep the wounds, give hp 23/30." in (await worldship.say(bo, "join", hp=30)).text
    assert "23/30 HP" in await sheet_of(worldship, bo, figures="Fighter 5, hp 23/30")


async def test_a_slip_in_one_power_keeps_that_power_alone_and_gives_its_line_back(worldship):
    bo = await worldship.join("Bo", figures='ac 3 powers "Dart: 1d6; Hex: 1d4; Hex Bolt: 1d8"')
    slip = "Hex Bolt: 2d8, save spells, attack -2, uses slot1, rouds 3"
    saved = await sheet_of(worldship, bo, figures="", powers=f"Dart: 1d6\n{slip}")
    assert ("Hex Bolt: 1d8" in saved, slip in saved, "Hex: 1d4" in saved, "AC 3" in saved) == (True, True, False, False)
    assert "Hex" not in await sheet_of(worldship, bo, figures="acc 3", powers="Dart: 1d6")


async def test_a_class_says_so_when_it_gives_another_levels_figures(worldship):
    bo = worldship.member()
    assert "counts as level 1" in (await worldship.say(bo, "join", name="Bo", figures="Fighter 0")).text
    assert "those of level 14" in await sheet_of(worldship, bo, figures="Fighter 15")
