"""Ways to attack, by taps."""

import pytest


@pytest.fixture
async def brawl(worldship):
    """The Orc is hit without a throw, and fails every save."""
    worldship.bo = await worldship.join("Bo", hp=20, weapons="Spear 3d1+1")
    await worldship.order("add", foes="Orc hp 90")
    await worldship.order("effect add", who="Orc", name="Bound", does="helpless, save -30")
    return worldship


async def test_the_menu_changes_one_attack_and_again_does_not_repeat_it(brawl):
    await brawl.say(brawl.bo, "declare", action="melee")
    await brawl.step()
    panel = (await brawl.tap(brawl.bo, "Attack")).message
    panel = (await brawl.choose(brawl.bo, panel, "Another way to attack", "backstab")).message
    await brawl.tap(brawl.bo, "Orc", panel)
    await brawl.step()
    await brawl.say(brawl.bo, "same")
    await brawl.step()
    await brawl.tap(brawl.bo, "Again")
    assert await brawl.lost("Orc") == 7 + 4


async def test_a_maneuver_with_no_name_is_asked_for_at_the_tap(brawl):
    await brawl.say(brawl.bo, "declare", action="maneuver")
    await brawl.step()
    question = (await brawl.tap(brawl.bo, "Orc", (await brawl.tap(brawl.bo, "Attack")).message)).message
    await brawl.tap(brawl.bo, "Disarm", question)
    assert (await brawl.lost("Orc"), "Disarmed" in brawl.board.text) == (0, True)


async def test_standing_up_is_a_tap_that_keeps_the_panel(brawl):
    await brawl.order("effect add", who="Bo", name="Prone", does="attack -4")
    await brawl.say(brawl.bo, "declare", action="melee")
    await brawl.step()
    panel = (await brawl.tap(brawl.bo, "End Prone", (await brawl.tap(brawl.bo, "Attack")).message)).message
    assert (panel.buttons, "Prone ends" in panel.text) == (["Orc"], True)


async def test_a_way_of_another_game_is_refused(brawl):
    assert "no way to attack" in await brawl.refuses(brawl.bo, "attack", target="Orc", how="aimed")


async def test_a_typed_maneuver_that_was_not_declared_goes_through_with_a_warning(brawl):
    await brawl.say(brawl.bo, "declare", action="melee")
    await brawl.step()
    assert "Bo did not declare Disarm" in (await brawl.say(brawl.bo, "attack", target="Orc", how="disarm")).text


async def test_a_backstab_says_how_many_times_its_dice_count(brawl):
    await brawl.say(brawl.bo, "declare", action="melee")
    await brawl.step()
    assert "hit (backstab: dice ×2)" in (await brawl.say(brawl.bo, "attack", target="Orc", how="backstab")).text
