"""After /start, a whole fight needs no slash command. And a table that wants only the turn order meets nothing else."""

import re

import pytest

from rules.initiative import SYSTEMS

OLD_SCHOOL = """Mud Imp: AC 2, HD 1, hp 3, #AT 1, Dmg 1d3, SV F1, ML 0

Fen Hound: AC 1, HD 1, hp 4, #AT 1, Dmg 1d4, SV F1, ML 0"""
PASTES = {
    "worldship": OLD_SCHOOL,
    "classic": OLD_SCHOOL,
    "seconds": """Mud Imp
Hit Points: 3
Attacks per Melee: Two
Damage: Bite 1D4

Fen Hound
Hit Points: 4
Attacks per Melee: Three
Damage: Bite 1D6""",
    "greyhawk": """Mud Imp
Armor Class 11
Hit Points 3 (1d6)
Bite. Melee Weapon Attack: +2 to hit, reach 5 ft., one target. Hit: 2 (1d4) piercing damage.

Fen Hound
Armor Class 12
Hit Points 4 (1d8)
Bite. Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 3 (1d6) piercing damage.""",
}


async def from_the_screen(table, *labels):
    """The GM taps Screen, and then these buttons, each on what came of the last."""
    reply = await table.tap(table.gm, "Screen")
    screen = reply.message
    for label in labels:
        reply = await table.tap(table.gm, label, screen)
    return reply


async def step_by_taps(table, player):
    if "Waiting" in table.board.text:
        await table.tap(player, "Melee")
    await table.tap(table.gm, next(one for one in ("Next", "Roll", "Begin") if one in table.board.buttons))


@pytest.mark.parametrize("system", SYSTEMS)
async def test_two_pasted_monsters_are_fought_to_the_end_by_taps(table, system):
    await table.order("start", system=system)
    bo = table.member("Bo")
    await table.fill(bo, await table.tap(bo, "Join"), figures='attacks 3 hp 200 weapons "Axe +30 1d4+9"')
    await table.fill(table.gm, await table.tap(table.gm, "Add foes"), foes=PASTES[system])
    for _ in range(40):
        await step_by_taps(table, bo)
        if any(name != "Bo" for name in table.up):
            await table.tap(table.gm, "Again")
        while card := table.offering(bo, "Take it"):
            await table.env.advance_time(2)
            await table.tap(bo, "Take it", card)
        if "Bo" in table.up and (panel := await table.tap(bo, "Attack")).message.buttons:
            await table.tap(bo, panel.message.buttons[0], panel.message)
        if "No foe is standing" in table.board.text:
            break
    recap = await from_the_screen(table, "End", "End the fight")
    assert "Foes down: Mud Imp and Fen Hound" in recap.text
    assert "Only a GM" in (await table.tap(bo, "New fight", recap.message)).text
    await table.tap(table.gm, "New fight", recap.message)
    assert "Add foes" in table.board.buttons
    assert "Bo" in table.board.text


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_table_that_wants_only_the_turn_order_meets_no_weapon_form_or_question(table, system):
    await table.order("start", system=system)
    bo = await table.join("Bo", attacks=3)
    await table.order("add", foes="2 Goblin attacks 2")
    before, labels = {one.id for one in table.channel.history(viewer=table.gm)}, set()
    bos_turns = 0
    for _ in range(10):
        await step_by_taps(table, bo)
        labels |= set(table.board.buttons)
        if "Bo" in table.up:
            assert not (await table.tap(bo, "Done")).form
            bos_turns += 1
    assert bos_turns
    assert not labels & {"Attack", "Again", "Parry", "Take it", "Sheet"}
    for member in (table.gm, bo):
        assert [
            one.content for one in table.channel.history(viewer=member) if one.id not in before and "?" in one.content
        ] == []
    assert not re.search(r"(?i)weapon|\bHP\b|damage", "\n".join(one.text for one in table.public))


async def test_the_screen_reveals_a_hidden_foe_and_puts_one_down(seconds):
    await seconds.join("Jim", attacks=3)
    await seconds.order("add", foes="2 Rat attacks 1, Sniper attacks 5 hidden")
    await seconds.step()
    await from_the_screen(seconds, "Reveal")
    assert "Sniper" not in seconds.board.text
    await from_the_screen(seconds, "Reveal", "Sniper", "It has acted already")
    assert await seconds.step() == ("Melee 1 · Second 6", ["Jim"])
    await from_the_screen(seconds, "Down", "Rat 2")
    assert "Rat 2 · down" in seconds.board.text
    assert "Reveal" not in (await from_the_screen(seconds)).message.buttons


async def test_a_group_that_breaks_leaves_the_fight_with_one_tap(worldship):
    await worldship.order("add", foes="3 Goblin hp 4 morale -1, Ogre hp 9 morale +2")
    assert not (await worldship.order("morale", who="Ogre", roll=7)).message.buttons
    await worldship.tap(worldship.gm, "Fled", (await worldship.order("morale", who="Goblin", roll=2)).message)
    assert "fled" in worldship.line("Goblin")


async def test_a_refused_form_opens_again_as_it_was_filled_in_until_a_restart(worldship):
    bo = worldship.member("Bo")
    refusal = await worldship.fill(bo, await worldship.tap(bo, "Join"), name="#1", figures="hp lots")
    again = await worldship.tap(bo, "Try again", refusal.message)
    assert again.filled_in == {"name": "#1", "figures": "hp lots"}
    refusal = await worldship.fill(bo, again, figures="hp plenty")
    assert (await worldship.tap(bo, "Try again", refusal.message)).filled_in["figures"] == "hp plenty"
    assert "hp plenty" in refusal.text
    await worldship.restart()
    assert "enter it again" in (await worldship.tap(bo, "Try again", refusal.message)).text


async def test_a_latecomer_joins_from_any_button_and_a_long_sheet_outlasts_the_question(seconds):
    await seconds.order("add", foes="Rat attacks 2")
    await seconds.step()
    bo = seconds.member("Bo")
    form = await seconds.tap(bo, "Join", (await seconds.tap(bo, "Done")).message)
    sheet = 'hp 20 sdc 30 strike +2 parry +3 dodge +3 weapons "Knife 1d6, Rifle 3d6 ranged, Haymaker 2d6 blunt"'
    how_many = await seconds.fill(bo, form, figures=sheet)
    assert "Haymaker" in (await seconds.tap(bo, "4", how_many.message)).text
    assert "20/20 HP" in seconds.board.text


async def test_a_block_from_another_game_is_converted_with_one_tap(worldship):
    block = "Barrow Gaunt: AC 6; HD 2*; hp 9; #AT 3; D 1-3/1-3/1-3; Save F2; ML 9; AL C; MV 90 feet; XP 25"
    question = await worldship.fill(worldship.gm, await worldship.tap(worldship.gm, "Add foes"), foes=block)
    assert "Gaunt" not in worldship.board.text
    assert "AC 3" in (await worldship.tap(worldship.gm, "descending", question.message)).text
    assert not (await worldship.order("prepared save", name="Crypt", foes=block)).message.buttons


async def test_a_fresh_screen_follows_each_form_that_was_opened_from_it(worldship):
    screen = (await worldship.tap(worldship.gm, "Screen")).message
    for label, fields, shown in [
        ("Add", {"foes": "Ogre hp 20"}, "20/20 HP"),
        ("Damage", {"who": ["Ogre"], "amount": "7"}, "13/20 HP"),
        ("Save", {"who": ["Ogre"], "against": ["blast"], "damage": "0"}, "13/20 HP"),
        ("Heal", {"who": ["Ogre"], "amount": "2"}, "15/20 HP"),
    ]:
        reply = await worldship.fill(worldship.gm, await worldship.tap(worldship.gm, label, screen), **fields)
        screen = reply.messages[-1]
        assert (screen.private, shown in screen.text, "End" in screen.buttons) == (True, True, True)


async def test_a_form_from_a_fight_that_has_ended_gives_the_typing_back_and_no_second_try(worldship):
    await worldship.order("add", foes="Ogre hp 9")
    screen = await worldship.order("screen")
    form = await worldship.tap(worldship.gm, "Damage", screen.message)
    await worldship.order("end")
    await worldship.order("start")
    refusal = await worldship.fill(worldship.gm, form, who=["Ogre"], amount="2d6+3")
    assert ("2d6+3" in refusal.text, refusal.message.buttons) == (True, [])


async def test_the_dead_are_not_told_to_heal(worldship):
    bo = await worldship.join("Bo", hp=9)
    await worldship.order("down", who="Bo", how="dead")
    assert "is dead. Only a GM's /up" in await worldship.refuses(bo, "declare", action="melee")


async def test_a_second_try_keeps_what_was_picked_from_a_menu(worldship):
    await worldship.order("add", foes="Ogre hp 9, Rat hp 2")
    form = await worldship.tap(worldship.gm, "Damage", (await worldship.order("screen")).message)
    refusal = await worldship.fill(worldship.gm, form, who=["Rat"], amount="lots")
    again = await worldship.tap(worldship.gm, "Try again", refusal.message)
    options = again.form["components"][0]["component"]["options"]
    assert [one["value"] for one in options if one.get("default")] == ["Rat"]


async def test_the_recap_names_the_effects_that_the_party_loses(worldship):
    await worldship.join("Bo")
    await worldship.order("effect add", who="Bo", name="Bless", duration="6 turns")
    assert "Not kept after the fight: Bless" in (await worldship.order("end")).text


async def test_someone_who_is_stunned_is_told_so(seconds):
    lee = await seconds.join("Lee", attacks=3, weapons="Knife 1d6")
    await seconds.order("add", foes="Thug attacks 3")
    await seconds.order("effect add", who="Lee", name="Dazed", does="stunned")
    await seconds.step()
    assert "Lee is stunned" in await seconds.refuses(lee, "attack", target="Thug")
