"""Undo, through the command and through the board's button."""

from dataclasses import replace
from random import Random

import pytest

from bot.store import changes


async def state(table):
    fight, server = await table.host.store.fight(table.channel.id), await table.host.store.server(table.guild.id)
    log = await table.host.store.log(fight.id)
    but_for_the_ids_used_up = replace(fight.encounter, last_id=0)
    return (
        but_for_the_ids_used_up,
        server,
        log,
        [message.text for message in table.public if "Screen" in message.buttons],
    )


async def test_any_change_and_then_undo_gives_the_state_before(worldship):
    bo, gm = await worldship.join("Bo", hp=20), worldship.gm
    await worldship.order("add", foes="3 Goblin hp 1d8, Shaman spell hidden")
    changes = [
        (gm, "next", {"missing": "repeat"}),
        (gm, "next", {"missing": "skip"}),
        (gm, "add", {"foes": "Goblin hp 4"}),
        (gm, "damage", {"who": "Goblin", "amount": "1d3"}),
        (gm, "heal", {"who": "Goblin", "amount": "1d6"}),
        (gm, "damage", {"who": "Bo", "amount": 1}),
        (gm, "effect add", {"who": "Bo", "name": "Bless", "duration": 1}),
        (gm, "edit", {"who": "Shaman", "hidden": False}),
        (gm, "declare", {"who": "Bo", "action": "spell"}),
        (gm, "attack", {"who": "Bo", "target": "Goblin 1", "damage": "1d4"}),
        (bo, "join", {"name": "Hob"}),
        (bo, "join", {"name": "Bo", "ac": 3}),
        (bo, "away", {"who": "Bo"}),
        (gm, "end", {}),
    ]
    random, undone = Random(4), set()
    shuffled = (change for _ in range(4) for change in random.sample(changes, len(changes)))
    for member, command, options in ((gm, "declare", {"who": "Bo", "action": "melee"}), *shuffled):
        before = await state(worldship)
        await worldship.say(member, command, **options)
        if await state(worldship) != before:
            assert (await worldship.order("undo")).text.startswith("Undone")
            assert await state(worldship) == before, command
            undone.add(command)
        if command != "end":
            await worldship.say(member, command, **options)
    assert undone == {command for _, command, _ in changes}


async def test_undo_goes_back_a_hundred_steps_across_a_restart(seconds):
    await seconds.join("Jim", attacks=3)
    for _ in range(101):
        await seconds.step()
    await seconds.restart()
    for _ in range(100):
        await seconds.order("undo")
    assert seconds.heading == "Melee 1 · Second 1"


@pytest.mark.both_engines
async def test_undo_and_the_log_are_bounded(seconds, monkeypatch):
    monkeypatch.setattr(changes, "UNDO_DEPTH", 3)
    monkeypatch.setattr(changes, "LOG_DEPTH", 5)
    await seconds.join("Jim", attacks=1)
    for _ in range(10):
        await seconds.step()
    assert (await state(seconds))[2][0].heading == "Melee 5 · Second 1"
    for _ in range(3):
        await seconds.order("undo")
    assert "no change left" in await seconds.refuses(seconds.gm, "undo")
    assert seconds.heading == "Melee 7 · Second 1"


async def test_next_undo_next_across_an_effects_end_equals_one_next(seconds):
    jim = await seconds.join("Jim", attacks=3)
    await seconds.step()
    await seconds.say(jim, "effect add", who="Jim", name="Haste", duration="4 seconds")
    await seconds.step()
    once = seconds.board.text
    assert "Haste ends" in once
    await seconds.tap(seconds.gm, "Undo")
    assert "Haste (until" in seconds.board.text
    await seconds.step()
    assert seconds.board.text == once
    await seconds.step()
    assert "Haste" not in seconds.board.text


async def test_the_undo_button_asks_before_it_loses_what_others_did(seconds):
    jim = await seconds.join("Jim", attacks=3)
    await seconds.step()
    await seconds.step()
    await seconds.say(jim, "dodge", attacked=True)
    question = await seconds.tap(seconds.gm, "Undo")
    assert "Jim: dodges" in question.text
    assert seconds.heading == "Melee 1 · Second 6"
    await seconds.tap(seconds.gm, "Undo it all", question.message)
    assert seconds.heading == "Melee 1 · Second 1"


async def test_once_a_roll_is_undone_only_a_gm_changes_declarations_and_the_dice_stay(worldship):
    bo = await worldship.join("Bo")
    await worldship.order("add", foes="Ogre, Troll, Wolf")
    await worldship.tap(bo, "Ranged")
    await worldship.step()
    rolled = worldship.board.text
    await worldship.order("undo")
    assert "only a GM" in await worldship.refuses(bo, "declare", action="melee")
    assert "only a GM" in (await worldship.tap(bo, "Melee")).text
    await worldship.order("declare", who="Bo", action="melee")
    await worldship.order("declare", who="Bo", action="ranged")
    await worldship.step()
    assert worldship.board.text == rolled


async def test_once_a_roll_is_undone_no_player_is_called_on_to_declare(worldship):
    await worldship.join("Bo")
    await worldship.order("add", foes="Ogre")
    await worldship.step(missing="skip")
    [notice] = (await worldship.order("undo")).notices
    assert (notice.pinged, worldship.board.notification) == (set(), "")
    assert "only a GM can change declarations" in notice.text


async def test_undo_leaves_settings_alone(seconds):
    await seconds.join("Jim", attacks=3)
    await seconds.step()
    await seconds.setting(pings="off")
    await seconds.order("undo")
    await seconds.step()
    assert seconds.board.pinged == set()


async def test_an_ended_fight_can_be_reopened_until_the_next_one_starts(seconds):
    await seconds.join("Jim", attacks=3)
    await seconds.step()
    await seconds.order("end")
    await seconds.order("undo")
    assert seconds.heading == "Melee 1 · Second 1"
    await seconds.order("end")
    await seconds.order("start")
    assert "no change left" in await seconds.refuses(seconds.gm, "undo")


async def test_the_undo_button_asks_again_if_more_has_happened_since(seconds):
    jim = await seconds.join("Jim", attacks=3)
    await seconds.step()
    await seconds.say(jim, "done")
    question = (await seconds.tap(seconds.gm, "Undo")).message
    await seconds.join("Ash", attacks=2)
    await seconds.tap(seconds.gm, "Undo it all", question)
    assert "Ash: joins" in question.text
    assert seconds.heading == "Melee 1 · Second 1"


async def test_a_fight_is_not_reopened_under_another_system(worldship):
    await worldship.order("end")
    await worldship.thread().order("start", system="seconds")
    assert "changed its system" in await worldship.refuses(worldship.gm, "undo")


@pytest.mark.both_engines
async def test_a_reopened_fight_is_stored_as_running(worldship):
    await worldship.order("end")
    await worldship.order("undo")
    assert "has a fight running" in await worldship.thread().refuses(worldship.gm, "start", system="seconds")


@pytest.mark.both_engines
async def test_an_old_button_or_form_never_reaches_a_newer_foe_even_after_a_restart(worldship):
    gm = worldship.gm
    await worldship.order("add", foes="Rat hp 2 hidden, Bat hp 1")
    reveal = (await worldship.tap(gm, "Reveal", (await worldship.order("screen")).message)).message
    whose = (await worldship.tap(gm, "Sheet", (await worldship.order("screen")).message)).message
    form = await worldship.tap(gm, "Bat", whose)
    await worldship.order("undo")
    await worldship.restart()
    await worldship.order("add", foes="Lich hp 60 hidden, Wolf hp 9")
    assert "not in the fight" in (await worldship.tap(gm, "Rat", reveal)).text
    assert "not in the fight" in (await worldship.fill(gm, form, figures="hp 3")).text
    assert ("Lich" in worldship.board.text, "Wolf 9/9 HP" in (await worldship.order("screen")).text) == (False, True)


async def test_a_card_that_was_taken_back_never_lends_its_number(seconds):
    ann = await seconds.join("Ann", attacks=4, hp=90)
    await seconds.order("add", foes="Rat attacks 3 dmg 1")
    await seconds.step()
    ids = []
    for _ in range(2):
        await seconds.order("attack", who="Rat", target="Ann", roll=15)
        ids.append({control["custom_id"] for control in seconds.offering(ann, "Take it").controls})
        await seconds.order("undo")
    assert not ids[0] & ids[1]


async def test_a_rename_from_another_channel_is_news_once_after_an_undo_and_a_restart(worldship):
    bo = await worldship.join("Bo", hp=9)
    await worldship.order("damage", who="Bo", amount=1)
    await worldship.thread().say(bo, "character rename", who="Bo", name="Bob")
    await worldship.order("undo")
    await worldship.restart()
    assert (await worldship.order("status")).text.count("is now called Bob") == 1
