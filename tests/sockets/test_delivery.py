"""Events that come together, twice or late, and a server that sends too many."""

import asyncio

import pytest

from bot.dispatcher import MOST_IN_FLIGHT
from tests.sockets.rig.gateway import INVALID_SESSION
from tests.sockets.rig.table import Table, after, heading_of
from tests.sockets.rig.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="module")

NAMES = ["Ash", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"]


async def eight_players(bot):
    table = Table(bot.discord)
    await table.order("start", system="worldship")
    return table, [await table.join(name) for name in NAMES]


async def test_eight_declare_in_one_instant_and_the_gm_presses_next_behind_them(bot):
    table, players = await eight_players(bot)
    taps = [table.click(player, "Ranged") for player in players]
    *_, roll = await asyncio.gather(*map(table.send, [*taps, table.click(table.gm, "Roll")]))
    assert heading_of(roll.original).startswith("Round 1 · Count")
    await table.tidied()
    assert table.board is roll.original
    assert all(name in table.board.text for name in NAMES)


async def test_a_roll_in_the_midst_of_eight_declarations_loses_none_and_names_who_is_missing(bot):
    table, players = await eight_players(bot)
    taps = [table.click(player, "Ranged") for player in players]
    answers = await asyncio.gather(*map(table.send, [*taps[:4], table.click(table.gm, "Roll"), *taps[4:]]))
    assert [name for name in NAMES if name in answers[4].private_text] == NAMES[4:]
    await until(lambda: table.board.text.count("✓") == 8, table.transcript)
    assert (await table.step()).startswith("Round 1 · Count")


async def test_next_pressed_twice_at_once_is_one_step(table):
    presses = await asyncio.gather(*map(table.send, [table.click(table.gm, "Next") for _ in range(2)]))
    assert sorted("earlier moment" in press.private_text for press in presses) == [False, True]
    assert await table.status() == after(2)


async def test_an_event_delivered_twice_counts_once(table):
    step = table.slash(table.gm, "next")
    await asyncio.gather(table.send(step), table.send(step))
    await table.send(step)
    assert await table.step() == after(3)
    assert len(table.calls(step["token"])) == 1


async def test_events_delivered_again_after_a_restart_change_nothing(bot, table):
    status, step = table.slash(table.gm, "status"), table.slash(table.gm, "next")
    for payload in (status, step):
        await table.send(payload)
    await table.tidied()
    board = table.board
    await bot.restart()
    for payload in (step, status):
        await table.send(payload)
    await until(lambda: len(table.calls(step["token"])) == 2 and table.calls("@original"))
    await table.order("effect add", who="Steve", name="Blessed")
    await table.shows("Blessed")
    assert table.boards == [board]
    assert heading_of(board) == after(2)


async def test_a_command_sent_while_the_gateway_is_down_is_served_once_after_the_resume(bot, table):
    gateway = bot.discord.gateway
    logins, resumes = len(gateway.sessions), gateway.resumes
    gateway.sessions[-1].drop()
    assert await table.step() == after(2)
    assert await table.step() == after(3)
    assert (len(gateway.sessions), gateway.resumes) == (logins, resumes + 1)


async def test_a_session_that_discord_invalidates_is_replaced_and_the_fight_goes_on(bot, table):
    gateway = bot.discord.gateway
    old = gateway.sessions[-1]
    await old.socket.send_json({"op": INVALID_SESSION, "d": False})
    await until(lambda: gateway.sessions[-1] is not old)
    await table.send(table.click(table.gm, "Next"))
    await table.shows(after(2))


async def test_a_server_over_its_commands_a_minute_is_refused_and_no_other_is(bot, table):
    flooding = Table(bot.discord)
    limit = int(bot.settings["TURNCALLER_COMMANDS_PER_MINUTE"])
    # Over twice the limit, since the count starts again when the minute turns.
    rolls = await asyncio.gather(*(flooding.order("roll", dice="1d6") for _ in range(2 * limit + 1)))
    refused = [roll for roll in rolls if "commands in a minute" in roll.private_text]
    assert 1 <= len(refused) <= limit + 1
    assert await table.step() == after(2)


async def test_past_what_can_even_be_refused_a_command_gets_no_answer_and_changes_nothing(bot, table):
    flooding = Table(bot.discord)
    answers = flooding.fail("/callback", held=True, times=MOST_IN_FLIGHT)
    for _ in range(MOST_IN_FLIGHT):
        await bot.discord.deliver(flooding.slash(flooding.gm, "roll", dice="1d6"))
    dropped = await bot.discord.deliver(table.slash(table.gm, "next"))
    await bot.logs("some get no answer")
    answers.release()
    await until(lambda: all(one.messages for one in flooding.channel.interactions.values()))
    while (heading := await table.status()) is None:  # it refuses everything for a moment
        await asyncio.sleep(0.1)
    assert (heading, dropped.messages) == (after(1), [])


async def test_half_an_emoji_does_not_break_the_connection(table):
    """orjson, which discord.py takes up wherever it is installed, would fail on the whole event."""
    assert "Bo" in (await table.order("join", name="Bo\ud83d", attacks="5")).text
    assert await table.step() == after(2)
