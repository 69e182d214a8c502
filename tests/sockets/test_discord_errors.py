"""Discord refuses a call, or is slow with it. The fight goes on, and whoever can fix it is told how."""

import asyncio
from math import inf

import pytest

from tests.sockets.rig.fake_discord import EDITS_USED_UP
from tests.sockets.rig.table import Table, after, heading_of
from tests.sockets.rig.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="module")

ANSWER, FOLLOW_UP, SEND, EDIT = "/callback", "POST /webhooks", "POST /channels", "PATCH "


async def bless_steve(table):
    """A change that edits the board in place."""
    return await table.order("effect add", who="Steve", name="Blessed")


async def with_a_hidden_foe(table):
    added = await table.order("add", foes="Lurker attacks 15 hidden")
    await until(lambda: "before the next step" in added.private_text)


async def test_a_step_costs_an_answer_and_one_edit(table):
    before = len(table.calls())
    assert await table.step() == after(2)
    await table.tidied()
    await table.order("help")
    assert [call.split("/")[1] for call in table.calls()[before:]] == ["interactions", "webhooks", "interactions"]


async def test_a_hidden_foe_costs_one_call_more(table):
    await with_a_hidden_foe(table)
    before = len(table.calls())
    step = await table.order("next")
    await until(lambda: "Lurker" in step.private_text)
    await table.tidied()
    assert sorted(call.split("/")[1] for call in table.calls()[before:]) == ["interactions", "webhooks", "webhooks"]


async def test_a_deleted_board_does_not_stop_a_step(table):
    table.board.deleted = True
    assert await table.step() == after(2)
    await bless_steve(table)
    await table.shows("Blessed")
    assert len(table.boards) == 1


async def test_a_deleted_board_is_posted_anew_at_the_next_change_without_pinging(table):
    assert table.board.pinged == {table.steve}
    table.board.deleted = True
    await bless_steve(table)
    await table.shows("Blessed")
    assert not table.board.pinged


@pytest.mark.parametrize(
    ("status", "code"), [(429, EDITS_USED_UP), (400, 50083)], ids=["a week old", "in an archived thread"]
)
async def test_a_board_that_takes_no_edit_is_posted_anew_and_then_kept_current(table, status, code):
    old = table.board
    table.fail(f"{EDIT}/webhooks", 401, 50027)
    refused = table.fail(f"{EDIT}.*/{old.id}", status, code, times=inf)
    await bless_steve(table)
    await table.shows("Blessed")
    new = table.board
    assert new is not old
    assert refused.met == 1
    await table.send(table.click(table.gm, "Next", old))
    await until(lambda: not new.buttons)
    assert heading_of(table.board) == after(2)


@pytest.mark.parametrize(
    ("status", "code", "remedy"),
    [
        (403, 50001, "View Channel"),
        (403, 50013, "Send Messages in Threads"),
        (400, 50083, "Post anything in it"),
        (403, 160005, "unlock"),
        (400, 200000, "AutoMod"),
    ],
)
async def test_a_refused_edit_is_explained_in_private_and_the_fight_goes_on(table, status, code, remedy):
    table.fail(FOLLOW_UP, status, code, times=1 if code == 50083 else 0)  # the board that would be posted anew
    fault = table.fail(f"{EDIT}|{SEND}", status, code, times=inf)
    blessing = await bless_steve(table)
    await until(lambda: remedy in blessing.private_text)
    assert await table.step() == after(2)
    fault.release()
    assert await table.step() == after(3)
    assert "Blessed" in table.board.text


async def test_a_board_that_automod_blocks_everywhere_is_explained_once(table):
    table.fail(ANSWER, 400, 200000)
    fault = table.fail(f"{EDIT}|{SEND}", 400, 200000, times=3)
    step = await table.order("next")
    await until(lambda: fault.met == 3)
    assert await table.status() == after(2)
    await table.tidied()
    assert step.private_text.count("AutoMod") == 1


async def test_a_deleted_channel_troubles_no_other(bot, table):
    gone = table.fail(f"{EDIT}|{SEND}", 404, 10003, times=inf)
    await bless_steve(table)
    await bot.logs(f"The board in channel {table.channel.id} could not be updated")
    assert gone.met == 2  # by the token, and through the channel
    next_door = await Table(bot.discord, table.server).begin_melee()
    assert await next_door.step() == after(2)


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_passing_error_only_delays_an_edit(table, status):
    fault = table.fail(EDIT, status)
    await bless_steve(table)
    await table.shows("Blessed")
    assert fault.met == 1


async def test_an_edit_is_tried_again_when_the_connection_breaks(table):
    fault = table.fail(EDIT, hangs_up=True)
    await bless_steve(table)
    await table.shows("Blessed")
    assert fault.met == 1


async def test_a_board_whose_sending_is_tried_again_appears_once(table):
    table.board.deleted = True
    table.fail(FOLLOW_UP, 401, 50027)
    table.fail(SEND, 503, takes_effect=True)
    await bless_steve(table)
    await until(lambda: len(table.calls(SEND)) == 2)
    assert len(table.boards) == 1


@pytest.mark.parametrize("fault", [{"status": 429}, {"status": 503}, {"hangs_up": True}], ids=str)
async def test_a_passing_error_only_delays_an_answer(table, fault):
    fault = table.fail(ANSWER, **fault)
    assert await table.step() == after(2)
    assert fault.met == 1


async def test_an_answer_that_went_through_unconfirmed_is_not_doubled_and_keeps_its_follow_up(table):
    await with_a_hidden_foe(table)
    table.fail(ANSWER, hangs_up=True, takes_effect=True)
    step = await table.order("next")
    await until(lambda: "Lurker" in step.private_text, table.transcript)
    await table.tidied()
    assert table.board is step.original


async def test_a_step_whose_interaction_has_lapsed_reaches_the_channel_without_its_secrets(table):
    await with_a_hidden_foe(table)
    lapsed = table.fail(ANSWER, 404, 10062, times=2)
    await table.discord.deliver(table.slash(table.gm, "next"))
    await table.shows(after(2))
    await until(lambda: lapsed.met == 2)
    assert table.board.pinged == {table.steve}
    await table.order("help")
    assert not any("Lurker" in message.text for message in table.public)


async def test_a_public_roll_whose_interaction_has_lapsed_reaches_the_channel(table):
    table.fail(ANSWER, 404, 10062)
    await table.discord.deliver(table.slash(table.steve, "roll", dice="1d20 perception"))
    await until(lambda: "perception" in table.public[-1].text)


@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027)])
async def test_a_refused_notice_of_hidden_turns_comes_with_that_gms_next_command(table, status, code):
    await with_a_hidden_foe(table)
    expired = table.fail(FOLLOW_UP, status, code)
    assert await table.step() == after(2)
    await until(lambda: expired.met)
    players = await table.say(table.steve, "help")
    gms = await table.order("roll", dice="1d6")
    await until(lambda: "Lurker" in gms.private_text, table.transcript)
    assert "comes late" in gms.private_text
    assert "Lurker" not in players.text
    assert await table.step() == after(3)
    await table.tidied()
    assert not any("Lurker" in message.text for message in table.public)


@pytest.mark.parametrize("call", [ANSWER, EDIT])
async def test_a_slow_channel_delays_no_other_even_on_its_server(bot, table, call):
    slow = table.fail(call, held=True)
    await bot.discord.deliver(table.slash(table.gm, "next"))
    await until(lambda: slow.met)
    next_door = await Table(bot.discord, table.server).begin_melee()
    assert await next_door.step() == after(2)
    await next_door.tidied()
    slow.release()
    await table.shows(after(2))


async def test_a_slow_edit_holds_up_no_step_and_overwrites_no_newer_board(table):
    slow = table.fail(EDIT, held=True)
    await bless_steve(table)
    await until(lambda: slow.met)
    assert [await table.step(), await table.step()] == [after(2), after(3)]
    slow.release()
    await table.tidied()
    assert heading_of(table.board) == after(3)


async def test_a_burst_of_changes_behind_a_slow_edit_is_merged_into_one(table):
    slow = table.fail(EDIT, held=True)
    await bless_steve(table)
    await until(lambda: slow.met)
    before, effects = len(table.calls(EDIT)), [f"Charm{letter}" for letter in "abcdef"]
    await asyncio.gather(*(table.order("effect add", who="Steve", name=name) for name in effects))
    slow.release()
    await until(lambda: all(name in table.board.text for name in effects), table.transcript)
    assert len(table.calls(EDIT)) == before + 1
