"""What happens by the clock, after downtime. The dates in the database are set back, so nothing is waited out."""

import pytest

from tests.sockets.rig import payloads
from tests.sockets.rig.table import Table, after
from tests.sockets.rig.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="module")

DAY = 86_400


def removed(bot):
    return {str(server) for [server] in bot.sql("SELECT id FROM removed_servers WHERE removed < strftime('%s') + 60")}


def stored(bot):
    return {str(server) for [server] in bot.sql("SELECT server FROM campaigns")}


async def test_a_reminder_that_fell_due_during_downtime_is_sent_once(bot):
    table, later, deleted = tables = [Table(bot.discord) for _ in range(3)]
    for one in tables:
        await one.begin_melee()
        await one.order("campaign set", option="remind", value="12h")
        await one.step()

    def set_back(one):
        fight = bot.value("SELECT id FROM fights WHERE channel = ?", int(one.channel.id))
        bot.sql("UPDATE reminders SET due = due - ? WHERE fight = ?", DAY, fight)

    def reminders(one):
        return [message for message in one.public if "is waiting for Steve" in message.text]

    await bot.kill()
    set_back(table)
    set_back(deleted)
    del bot.discord.channels[deleted.channel.id]
    await bot.start()
    await until(lambda: reminders(table))
    await bot.logs(f"A notice to channel {deleted.channel.id} was lost")

    await bot.kill()
    set_back(later)
    await bot.start()
    await until(lambda: reminders(later))  # so the first would have been sent again by now
    assert [message.pinged for message in reminders(table)] == [{table.steve}]
    assert bot.sql("SELECT * FROM reminders") == []


async def test_an_outage_is_not_a_removal_and_a_server_that_takes_the_bot_back_keeps_its_fight(bot, table):
    gateway, in_outage = bot.discord.gateway, payloads.snowflake()
    for server in (in_outage, table.server):
        await gateway.dispatch("GUILD_CREATE", server, payloads.server(server))
    await gateway.dispatch("GUILD_DELETE", in_outage, {"id": in_outage, "unavailable": True})
    await gateway.dispatch("GUILD_DELETE", table.server, {"id": table.server})
    await until(lambda: table.server in removed(bot))
    assert in_outage not in removed(bot)

    await gateway.dispatch("GUILD_CREATE", table.server, payloads.server(table.server))
    await until(lambda: table.server not in removed(bot))
    assert await table.step() == after(2)


async def test_after_downtime_only_what_has_had_its_time_is_erased(bot):
    tables = [await Table(bot.discord).begin_melee() for _ in range(5)]
    present, in_outage, just_left, came_back, long_gone = (table.server for table in tables)
    await bot.kill()
    bot.sql("DELETE FROM removed_servers")  # as if each had had the bot as a member
    for server in (came_back, long_gone):
        bot.sql("INSERT INTO removed_servers VALUES (?, strftime('%s') - ?)", int(server), 31 * DAY)
    bot.sql("INSERT INTO interactions VALUES (?)", old_interaction := int(payloads.snowflake(days_ago=2)))
    interactions = bot.value("SELECT count(*) FROM interactions")
    bot.discord.gateway.servers, bot.discord.gateway.unavailable = [present, came_back], [in_outage]

    await bot.start()
    await until(lambda: long_gone not in stored(bot))
    assert stored(bot) >= {present, in_outage, just_left, came_back}
    assert removed(bot) & {table.server for table in tables} == {just_left}
    assert bot.sql("SELECT * FROM fights WHERE channel = ?", int(tables[-1].channel.id)) == []
    assert bot.value("SELECT count(*) FROM interactions") == interactions - 1
    assert bot.value("SELECT min(id) FROM interactions") > old_interaction


async def test_a_server_with_the_commands_alone_is_kept_while_it_plays_and_through_an_idle_month(bot):
    idle, marked, silent = [await Table(bot.discord).begin_melee() for _ in range(3)]
    await bot.kill()
    for table, days in ((idle, 40), (marked, 365 + 29), (silent, 365 + 31)):
        bot.sql("UPDATE removed_servers SET removed = removed - ? WHERE id = ?", days * DAY, int(table.server))
    bot.discord.gateway.servers = [payloads.snowflake()]

    await bot.start()
    await until(lambda: silent.server not in stored(bot))
    assert removed(bot) & {idle.server, marked.server} == {marked.server}
    assert await marked.step() == after(2)
    await until(lambda: marked.server not in removed(bot))

    mark = "SELECT removed FROM removed_servers WHERE id = ?", int(marked.server)
    first = bot.value(*mark)
    assert [await marked.step(), await marked.step(), await idle.step()] == [after(3), after(4), after(2)]
    assert bot.value(*mark) == first
