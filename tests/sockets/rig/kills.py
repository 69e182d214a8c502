"""SIGKILL at a random moment under load, and the audit of what the restarted bot has kept."""

import asyncio
from itertools import count

from bot.store import codec
from tests.sockets.rig.table import Table, after

_TABLES = 6
_MOST_JOINS = 30


async def kill_under_load(bot, random):
    """Kills the running bot and starts it again. Returns how many commands were answered, and saved but unanswered."""
    tables = await asyncio.gather(*(Table(bot.discord).begin_melee() for _ in range(_TABLES)))
    sent = {table: [] for table in tables}
    players = [asyncio.create_task(_play(table, random, sent[table])) for table in tables]
    await tables[0].order("help")  # by its answer, the load has reached the bot
    await asyncio.sleep(random.uniform(0.02, 0.3))
    await bot.kill()
    for player in players:
        player.cancel()
    await bot.start()

    assert bot.sql("PRAGMA integrity_check") == [("ok",)]
    assert bot.sql("PRAGMA foreign_key_check") == []
    saved = sum([await _audit(bot, table, sent[table]) for table in tables])
    answered = sum(_was_answered(table, one) for table in tables for one in sent[table])
    return answered, saved - answered


async def _play(table, random, sent):
    """A /join writes both the campaign and the fight, so half of one would show."""
    for number in count():
        if number < _MOST_JOINS and random.random() < 0.4:
            name = f"Hero{chr(97 + number // 26)}{chr(97 + number % 26)}"
            sent.append(table.slash(table.steve, "join", name=name, attacks="5"))
        else:
            sent.append(table.slash(table.gm, "next"))
        await table.send(sent[-1])


def _was_answered(table, payload):
    return table.channel.interactions[payload["token"]].answered.is_set()


async def _audit(bot, table, sent):
    on_record = {str(one) for [one] in bot.sql("SELECT id FROM interactions WHERE id >= ?", int(table.server))}
    saved = [one for one in sent if one["id"] in on_record]
    lost = [one["data"] for one in sent if _was_answered(table, one) and one["id"] not in on_record]
    assert not lost, f"answered but lost: {lost}"

    joins = [one["data"]["options"][0]["value"] for one in saved if one["data"]["name"] == "join"]
    [(fight, revision, campaign)] = bot.sql(
        "SELECT fights.id, revision, body FROM fights JOIN campaigns ON campaigns.id = campaign WHERE channel = ?",
        int(table.channel.id),
    )
    assert revision == 2 + len(saved)  # /start and the first step came before the load
    for records in ("snapshots", "log"):
        assert bot.value(f"SELECT max(revision) FROM {records} WHERE fight = ?", fight) == revision
    [latest] = bot.sql("SELECT encounter, combatants FROM snapshots WHERE fight = ? AND revision = ?", fight, revision)
    assert [one.name for one in codec.unpack(*latest).combatants.values()] == ["Steve", *joins]
    assert [one.name for one in codec.CAMPAIGN.load(campaign).party] == ["Steve", *joins]
    assert await table.status() == after(1 + len(saved) - len(joins))
    return len(saved)
