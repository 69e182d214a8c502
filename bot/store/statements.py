"""The SQL for each kind of write."""

import json
from collections.abc import Iterator, Sequence
from functools import singledispatch
from typing import TypeAlias

from bot.store import codec, writes
from bot.store.database import Statement
from bot.store.writes import Write

Statements: TypeAlias = Iterator[Statement]

UNDO_DEPTH = 500  # changes to one fight
LOG_DEPTH = 5000  # changes to one fight
FIGHTS_KEPT = 100  # finished fights of one campaign

# A change to a fight is one statement, which this trigger spreads over the tables. Python gives up the GIL
# several times for each statement, and a busy event loop is slow to hand it back.
SETUP = """
CREATE TEMP VIEW changes (
    interaction, fight, revision, ended, moves, rolled, runner, author, summary, is_step, party,
    encounter, combatants, heading, for_players, for_gms, members, undo_depth, log_depth
) AS VALUES (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

CREATE TEMP TRIGGER save_change INSTEAD OF INSERT ON changes BEGIN
    INSERT INTO interactions SELECT new.interaction WHERE new.interaction;
    UPDATE fights
        SET ended = new.ended, revision = new.revision, moves = new.moves, rolled = new.rolled, runner = new.runner
        WHERE id = new.fight;
    DELETE FROM snapshots WHERE fight = new.fight AND revision >= new.revision;
    DELETE FROM log WHERE fight = new.fight AND revision >= new.revision;
    INSERT INTO snapshots (fight, revision, author, summary, is_step, party, encounter, combatants) VALUES (
        new.fight, new.revision, new.author, new.summary, new.is_step, new.party, new.encounter,
        coalesce(
            new.combatants,
            (SELECT combatants FROM snapshots WHERE fight = new.fight AND revision = new.revision - 1)
        )
    );
    INSERT INTO log VALUES (new.fight, new.revision, new.heading, new.for_players, new.for_gms);
    INSERT OR IGNORE INTO fight_members SELECT new.fight, value FROM json_each(new.members);
    DELETE FROM snapshots WHERE fight = new.fight AND revision < new.revision - new.undo_depth;
    DELETE FROM log WHERE fight = new.fight AND revision < new.revision - new.log_depth;
END;
"""
_CHANGE = "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"


def transaction(server: int, requested: Sequence[Write], interaction: int) -> list[Statement]:
    """The statements of one request. They fail if its interaction has been committed before."""
    if len(requested) == 1 and isinstance(requested[0], writes.SaveChange):
        return [_change(requested[0], interaction)]
    once: Statement = ("INSERT INTO interactions SELECT ? WHERE ?", (interaction, interaction))
    return [once, *(statement for write in requested for statement in _statements(write, server))]


@singledispatch
def _statements(write: object, server: int) -> Statements:
    raise NotImplementedError(f"{type(write).__name__} has no SQL")


@_statements.register
def _save_campaign(write: writes.SaveCampaign, server: int) -> Statements:
    campaign = write.campaign
    row = (campaign.id, server, codec.CAMPAIGN.dump(campaign))
    yield "INSERT INTO campaigns VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET body = excluded.body", row
    yield "DELETE FROM campaign_members WHERE campaign = ?", (campaign.id,)
    players = (member for one in campaign.party for member in (one.owner, one.borrower) if member)
    for member in {*campaign.gms, *players}:
        yield "INSERT INTO campaign_members VALUES (?, ?)", (campaign.id, member)


@_statements.register
def _delete_campaign(write: writes.DeleteCampaign, server: int) -> Statements:
    yield "DELETE FROM campaigns WHERE id = ?", (write.campaign,)


@_statements.register
def _delete_server(write: writes.DeleteServer, server: int) -> Statements:
    yield "DELETE FROM campaigns WHERE server = ?", (server,)
    yield "DELETE FROM removed_servers WHERE id = ?", (server,)


@_statements.register
def _bind_channel(write: writes.BindChannel, server: int) -> Statements:
    yield "DELETE FROM channels WHERE id = ?", (write.channel,)
    if write.campaign:
        yield "INSERT INTO channels VALUES (?, ?)", (write.channel, write.campaign)


@_statements.register
def _open_fight(write: writes.OpenFight, server: int) -> Statements:
    fight = write.fight
    for table in ("snapshots", "fight_members"):
        yield f"DELETE FROM {table} WHERE fight = (SELECT id FROM fights WHERE channel = ?)", (fight.channel,)
    yield "UPDATE fights SET channel = NULL, runner = NULL, board = NULL WHERE channel = ?", (fight.channel,)
    oldest = "SELECT id FROM fights WHERE campaign = ? AND ended ORDER BY id DESC LIMIT -1 OFFSET ?"
    yield f"DELETE FROM fights WHERE id IN ({oldest})", (fight.campaign, FIGHTS_KEPT)
    row = (fight.id, fight.campaign, fight.channel, fight.channel)
    yield "INSERT INTO fights (id, campaign, place, channel) VALUES (?, ?, ?, ?)", row


@_statements.register
def _save_change(write: writes.SaveChange, server: int) -> Statements:
    yield _change(write, interaction=None)


def _change(write: writes.SaveChange, interaction: int | None) -> Statement:
    fight, revision, entry = write.fight, write.revision, write.entry
    encounter = fight.encounter
    # Most steps move only the clock. The last snapshot's combatants are then copied, and not packed again.
    same = encounter.combatants is write.before.encounter.combatants and not write.before.damaged
    members = {revision.author}
    if not same:
        members.update(member for one in encounter.combatants.values() for member in (one.owner, one.borrower))
    return _CHANGE, (
        *(interaction, fight.id, fight.revision, encounter.ended, fight.moves, fight.rolled, fight.runner),
        *(revision.author, revision.summary, revision.is_step),
        codec.PARTY_CHANGES.dump(revision.party) if revision.party else None,
        *(codec.pack_clock(encounter), None if same else codec.pack_combatants(encounter)),
        *(entry.heading, entry.for_players, entry.for_gms),
        *(json.dumps([member for member in members if member]), UNDO_DEPTH, LOG_DEPTH),
    )


@_statements.register
def _return_to(write: writes.ReturnTo, server: int) -> Statements:
    fight = write.fight
    row = (fight.encounter.ended, fight.revision, fight.moves, fight.runner, fight.id)
    yield "UPDATE fights SET ended = ?, revision = ?, moves = ?, runner = ? WHERE id = ?", row
    if fight.runner:
        yield "INSERT OR IGNORE INTO fight_members VALUES (?, ?)", (fight.id, fight.runner)
    if write.left > fight.revision:
        undone = (write.left, fight.id, fight.revision, write.left)
        yield (
            "UPDATE snapshots SET undone_from = (revision = ?) WHERE fight = ? AND revision > ? AND revision <= ?",
            undone,
        )


@_statements.register
def _forget_member(write: writes.ForgetMember, server: int) -> Statements:
    yield "DELETE FROM snapshots WHERE fight = ? AND revision < ?", (write.fight.id, write.fight.revision)
    yield "DELETE FROM fight_members WHERE fight = ? AND member = ?", (write.fight.id, write.member)


@_statements.register
def _set_reminder(write: writes.SetReminder, server: int) -> Statements:
    yield "DELETE FROM reminders WHERE fight = ?", (write.fight,)
    if write.due:
        yield "INSERT INTO reminders VALUES (?, ?)", (write.fight, write.due)


@_statements.register
def _save_foe(write: writes.SaveFoe, server: int) -> Statements:
    key = (write.campaign, write.name.casefold())
    yield "DELETE FROM bestiary WHERE campaign = ? AND key = ?", key
    if write.sheet:
        yield "INSERT INTO bestiary VALUES (?, ?, ?, ?)", (*key, write.name, codec.SHEET.dump(write.sheet))


@_statements.register
def _save_import(write: writes.SaveImport, server: int) -> Statements:
    yield "DELETE FROM imports WHERE campaign = ?", (write.campaign,)
    if write.latest:
        yield "INSERT INTO imports VALUES (?, ?)", (write.campaign, codec.IMPORT.dump(write.latest))


@_statements.register
def _save_prepared(write: writes.SavePrepared, server: int) -> Statements:
    key = (write.campaign, write.name.casefold())
    yield "DELETE FROM prepared WHERE campaign = ? AND key = ?", key
    if write.foes:
        yield "INSERT INTO prepared VALUES (?, ?, ?, ?)", (*key, write.name, write.foes)
