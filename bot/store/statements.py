"""The SQL for each kind of write."""

from collections.abc import Iterator, Sequence
from functools import singledispatch
from typing import TypeAlias

from bot.records import PartyReceipt
from bot.store import changes, codec, writes
from bot.store.database import Statement
from bot.store.writes import Write

Statements: TypeAlias = Iterator[Statement]

FIGHTS_KEPT = 100  # finished fights of one campaign
RECEIPTS_KEPT = 100  # of one campaign's changes to the party, and as many of its others


def transaction(server: int, requested: Sequence[Write], interaction: int) -> list[Statement]:
    """The statements of one request. They fail if its interaction has been committed before."""
    if len(requested) == 1 and isinstance(requested[0], writes.SaveChange):
        return [changes.statement(requested[0], interaction)]
    once: list[Statement] = [("INSERT INTO interactions VALUES (?)", (interaction,))] if interaction else []
    return [*once, *(statement for write in requested for statement in _statements(write, server))]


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
    ended = "FROM fights WHERE campaign = ? AND ended = 1"
    latest = f"SELECT id {ended} ORDER BY id DESC LIMIT ?"
    yield f"DELETE {ended} AND id NOT IN ({latest})", (fight.campaign, fight.campaign, FIGHTS_KEPT)
    row = (fight.id, fight.campaign, fight.channel, fight.channel)
    yield "INSERT INTO fights (id, campaign, place, channel) VALUES (?, ?, ?, ?)", row


@_statements.register
def _save_change(write: writes.SaveChange, server: int) -> Statements:
    yield changes.statement(write)


@_statements.register
def _return_to(write: writes.ReturnTo, server: int) -> Statements:
    fight = write.fight
    row = (fight.encounter.ended, fight.revision, fight.moves, fight.runner, fight.id)
    yield "UPDATE fights SET ended = ?, revision = ?, moves = ?, runner = ? WHERE id = ?", row
    clock = (codec.pack_clock(write.snapshot), fight.id, fight.revision)
    yield "UPDATE snapshots SET encounter = ? WHERE fight = ? AND revision = ?", clock
    if fight.runner:
        yield "INSERT INTO fight_members VALUES (?, ?) ON CONFLICT DO NOTHING", (fight.id, fight.runner)
    if write.left > fight.revision:
        mark = "UPDATE snapshots SET undone_from = CASE WHEN revision = ? THEN 1 ELSE 0 END"
        undone = (fight.id, fight.revision + 1, write.left)
        yield f"{mark} WHERE fight = ? AND revision BETWEEN ? AND ?", (write.left, *undone)


@_statements.register
def _forget_member(write: writes.ForgetMember, server: int) -> Statements:
    yield "DELETE FROM snapshots WHERE fight = ? AND revision < ?", (write.fight.id, write.fight.revision)
    yield "DELETE FROM fight_members WHERE fight = ? AND member = ?", (write.fight.id, write.member)


@_statements.register
def _drop_runner(write: writes.DropRunner, server: int) -> Statements:
    yield "UPDATE fights SET runner = NULL WHERE id = ?", (write.fight.id,)


@_statements.register
def _ask_for_erasure(write: writes.AskForErasure, server: int) -> Statements:
    yield "INSERT INTO erasures VALUES (?, ?) ON CONFLICT DO NOTHING", (write.server, write.member)
    yield "NOTIFY turncaller", ()  # only on PostgreSQL does a server belong to another process


@_statements.register
def _set_reminder(write: writes.SetReminder, server: int) -> Statements:
    yield "DELETE FROM reminders WHERE fight = ?", (write.fight,)
    if write.due:
        yield "INSERT INTO reminders VALUES (?, ?)", (write.fight, write.due)


@_statements.register
def _save_foe(write: writes.SaveFoe, server: int) -> Statements:
    key = (write.campaign, write.name.casefold())
    if write.sheet:
        replacing = "ON CONFLICT (campaign, key) DO UPDATE SET name = excluded.name, sheet = excluded.sheet"
        yield f"INSERT INTO bestiary VALUES (?, ?, ?, ?) {replacing}", (*key, write.name, codec.SHEET.dump(write.sheet))
    else:
        yield "DELETE FROM bestiary WHERE campaign = ? AND key = ?", key


@_statements.register
def _save_import(write: writes.SaveImport, server: int) -> Statements:
    yield "DELETE FROM imports WHERE campaign = ?", (write.campaign,)
    yield "INSERT INTO imports VALUES (?, ?)", (write.campaign, codec.IMPORT.dump(write.latest))


@_statements.register
def _save_prepared(write: writes.SavePrepared, server: int) -> Statements:
    key = (write.campaign, write.name.casefold())
    if write.foes:
        replacing = "ON CONFLICT (campaign, key) DO UPDATE SET name = excluded.name, foes = excluded.foes"
        yield f"INSERT INTO prepared VALUES (?, ?, ?, ?) {replacing}", (*key, write.name, write.foes)
    else:
        yield "DELETE FROM prepared WHERE campaign = ? AND key = ?", key


@_statements.register
def _save_table(write: writes.SaveTable, server: int) -> Statements:
    key = (write.campaign, write.name.casefold())
    yield "DELETE FROM wandering WHERE campaign = ? AND key = ?", key
    if table := write.table:
        row = (*key, table.name, write.used, table.die, len(table.rows), table.weight, codec.TABLE.dump(table))
        yield "INSERT INTO wandering VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row


@_statements.register
def _note_table_used(write: writes.NoteTableUsed, server: int) -> Statements:
    row = (write.used, write.campaign, write.name.casefold())
    yield "UPDATE wandering SET used = ? WHERE campaign = ? AND key = ?", row


@_statements.register
def _save_receipt(write: writes.SaveReceipt, server: int) -> Statements:
    is_of_the_party = isinstance(write.receipt, PartyReceipt)
    body = codec.RECEIPTS[type(write.receipt)].dump(write.receipt)
    row = (write.id, write.campaign, write.channel if is_of_the_party else None, body)
    yield "INSERT INTO receipts VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET body = excluded.body", row
    alike = f"FROM receipts WHERE campaign = ? AND channel IS {'NOT NULL' if is_of_the_party else 'NULL'}"
    latest = f"SELECT id {alike} ORDER BY id DESC LIMIT ?"
    yield f"DELETE {alike} AND id NOT IN ({latest})", (write.campaign, write.campaign, RECEIPTS_KEPT)


@_statements.register
def _spend_receipt(write: writes.SpendReceipt, server: int) -> Statements:
    yield "DELETE FROM receipts WHERE id = ?", (write.id,)


@_statements.register
def _lapse_party_receipts(write: writes.LapsePartyReceipts, server: int) -> Statements:
    yield "DELETE FROM receipts WHERE campaign = ? AND channel IS NOT NULL", (write.campaign,)
