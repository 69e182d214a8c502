"""What reaches a member who is not looking at the channel, and what others can read of a private command."""

import pytest


async def test_each_ping_of_a_round_says_who_is_wanted_and_for_what(worldship):
    bo, cy = await worldship.join("Bo"), await worldship.join("Cy")
    await worldship.order("add", foes="Ogre")
    assert worldship.board.notification == "Round 1: Bo and Cy must declare"
    await worldship.initiative(Bo=2, Cy=2, Ogre=5)
    await worldship.step()
    assert (worldship.board.notification, worldship.board.pinged) == ("Count 2: Bo and Cy are up", {bo.id, cy.id})
    await worldship.tap(cy, "Done")
    assert worldship.board.notification == "Count 2: Bo is up"
    await worldship.step()
    assert (worldship.board.notification, worldship.board.pinged) == ("", set())
    [undone] = (await worldship.order("undo")).notices
    assert (undone.notification.endswith("Count 2: Bo is up"), undone.pinged) == (True, {bo.id})


@pytest.mark.parametrize(("pace", "call"), [("live", "Second 1: Jim is up"), ("post", "Melee 1: Jim can act")])
async def test_so_does_a_melees(seconds, pace, call):
    await seconds.setting(pace=pace)
    await seconds.join("Jim", attacks=2)
    await seconds.step()
    assert seconds.board.notification == call


async def test_a_hidden_foes_damage_is_posted_apart_from_the_gms_command(worldship):
    await worldship.join("Bo", hp=30)
    await worldship.order("add", foes="Shaman dmg 17 hidden")
    reply = await worldship.order("attack", who="Shaman", target="Bo", roll=19)
    assert (reply.private, [one.text for one in reply.notices]) == (True, ["Bo: 17 damage (13/30 HP)"])


async def test_a_message_that_replaces_one_with_a_file_does_not_keep_it(worldship):
    typed = "Orc hp lots\n\nRat"
    refusal = await worldship.fill(worldship.gm, await worldship.order("add"), foes=typed)
    assert refusal.files
    form = await worldship.tap(worldship.gm, "Try again", refusal.message)
    await worldship.fill(worldship.gm, form, foes="Orc")
    assert (refusal.message.text.startswith("Added"), refusal.message.files) == (True, {})


async def test_a_casters_buttons_take_two_rows_so_that_none_wraps_alone(seconds):
    await seconds.join("Jim", attacks=2, figures='weapons "Knife 1d6" powers "Bolt: 1d6"')
    await seconds.step()
    rows = [[button["label"] for button in row["components"]] for row in seconds.board._stored.components]
    assert rows[:2] == [["Attack", "Again", "Cast"], ["Dodge", "Done"]]
