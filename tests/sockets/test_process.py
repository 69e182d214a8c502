"""Starting, stopping, and the commands that a host runs beside the bot."""

import asyncio
import signal
import socket

import pytest

from tests.sockets.rig.payloads import APP, TOKEN, server_on, shard_of
from tests.sockets.rig.process import Bot
from tests.sockets.rig.table import Table, after
from tests.sockets.rig.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_beside_a_running_bot_check_and_health_pass_and_a_second_bot_is_refused(bot, table):
    logins = len(bot.discord.gateway.sessions)
    check, health, second = await asyncio.gather(bot.run("check"), bot.run("health"), bot.run())
    assert (check.code, health.code, second.code) == (0, 0, 1)
    assert check.output.count(": ok, ") == 3
    assert f"client_id={APP}" in check.output
    assert "Another Turncaller is using" in second.output
    assert len(bot.discord.gateway.sessions) == logins
    assert await table.step() == after(2)


async def test_sigterm_finishes_what_is_in_flight_and_turns_the_rest_away(bot, table):
    slow = table.fail("/callback", held=True)
    step = await bot.discord.deliver(table.slash(table.gm, "next"))
    await until(lambda: slow.met)
    bot.process.signal(signal.SIGTERM)
    await bot.logs("Stopping")
    assert "restarting" in (await table.order("next")).private_text
    slow.release()
    assert (await bot.process.finished()).code == 0
    assert table.boards == [step.original]
    assert bot.value("SELECT board FROM fights WHERE channel = ?", int(table.channel.id)) == int(step.original.id)
    assert (await bot.run("health")).code == 1


async def test_commands_are_registered_only_when_they_have_changed(bot):
    discord, registrations = bot.discord, bot.discord.registrations
    await bot.restart()
    assert discord.registrations == registrations
    next(one for one in discord.commands if one["name"] == "effect")["options"][0]["options"].pop()
    await bot.restart()
    assert discord.registrations == registrations + 1


async def test_the_token_stays_out_of_the_log_even_when_an_error_quotes_it(bot, table):
    unknown = table.slash(table.gm, "help")
    unknown["data"]["name"] = TOKEN
    bot.expect_error("A command could not be read|Traceback")
    assert "Sorry" in (await table.send(unknown)).private_text
    await bot.logs("'[token]' not found")


async def test_without_a_token_the_host_is_told_where_to_get_one(new_bot):
    start = await new_bot.run(DISCORD_TOKEN="")
    assert start.code == 1
    assert "DISCORD_TOKEN is not set" in start.output
    assert not list(new_bot.folder.iterdir())


async def test_a_rejected_token_slows_the_next_start_but_a_new_token_does_not(new_bot):
    wrong = "MTAw.wrong.token"
    first = await new_bot.run(DISCORD_TOKEN=wrong)
    assert first.code == 1
    assert "Discord rejected DISCORD_TOKEN" in first.output
    assert wrong not in first.output

    failures = new_bot.folder / "turncaller.db.failures"
    assert failures.read_text().endswith(" 1")
    failures.write_text(f"{failures.read_text()}0")  # ten failures, so that the wait outlasts any start
    await new_bot.start(ready="The last start failed", DISCORD_TOKEN=wrong)
    new_bot.process.signal(signal.SIGTERM)
    assert (await new_bot.process.finished()).code == 0

    await new_bot.start()
    assert "waits" not in new_bot.process.output
    assert not failures.exists()


async def test_with_few_logins_left_the_bot_waits_before_it_uses_one(new_bot):
    new_bot.discord.logins |= {"remaining": 10, "reset_after": 36_000_000}
    await new_bot.start(ready="logins are left")
    assert not new_bot.discord.gateway.sessions


async def test_a_token_that_is_reset_while_the_bot_runs_stops_it_with_advice(bot):
    await bot.discord.gateway.sessions[-1].socket.close(code=4004)
    assert (await bot.process.finished()).code == 1
    assert "Discord rejected DISCORD_TOKEN" in bot.process.output
    (bot.folder / "turncaller.db.failures").unlink()


async def test_with_no_network_the_start_and_the_check_say_so(new_bot):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        new_bot.port = deaf.getsockname()[1]
        attempts = await asyncio.gather(new_bot.run(), new_bot.run("check"))
    assert [(one.code, "Discord cannot be reached" in one.output) for one in attempts] == [(1, True)] * 2


async def test_check_finds_an_endpoint_url_that_would_take_the_commands_away(new_bot):
    new_bot.discord.application["interactions_endpoint_url"] = "https://example.invalid/"
    check = await new_bot.run("check")
    assert check.code == 1
    assert "Clear that field" in check.output


async def test_one_process_is_split_into_two_and_each_fight_goes_on_in_its_own(new_bot, tmp_path):
    discord = new_bot.discord
    await new_bot.start()
    tables = [await Table(discord, server_on(shard, 2)).begin_melee() for shard in (0, 1)]
    await new_bot.kill()

    async def take_over(shard):
        settings = {"TURNCALLER_SHARD_COUNT": "2", "TURNCALLER_SHARD_IDS": str(shard)}
        half = Bot(discord, tmp_path / str(shard), forks=True, **settings)
        halves.append(half)
        half.folder.mkdir()
        assert (await new_bot.run("backup", "--own-shards", half.database, **settings)).code == 0
        await half.start()

    halves = []
    try:
        await asyncio.gather(take_over(0), take_over(1))
        assert sorted(session.shard for session in discord.gateway.sessions[1:]) == [[0, 2], [1, 2]]
        assert [await table.step() for table in tables] == [after(2), after(2)]
        for shard, half in enumerate(halves):
            assert [shard_of(server, 2) for [server] in half.sql("SELECT server FROM campaigns")] == [shard]
            assert half.sql("SELECT moves FROM fights") == [(3,)]
            half.check_log()
    finally:
        await asyncio.gather(*(half.close() for half in halves))
