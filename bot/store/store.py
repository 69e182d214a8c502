"""What a request reads from the database, and the commit of what it writes."""

import asyncio
import logging
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Self, TypeVar

from bot.addresses import EVERY_SERVER, Address, Shards
from bot.records import Campaign, Fight, Import, LogEntry, PartyReceipt, Receipt, Revision, Server, TableEntry
from bot.store import codec
from bot.store.caches import Caches
from bot.store.database import Database
from bot.store.engines import open_database
from bot.store.recovery import recovered
from bot.store.statements import transaction
from bot.store.table_reader import TableReader
from bot.store.upkeep import Upkeep
from bot.store.writes import SetReminder, Write
from rules.initiative import SYSTEMS
from rules.model.encounter import Encounter
from rules.model.sheet import Sheet

log = logging.getLogger(__name__)

R = TypeVar("R", bound=Receipt)
_REVISIONS = (
    "SELECT revision, author, CAST(summary AS TEXT), is_step, party, CAST(for_players AS TEXT) "
    "FROM snapshots LEFT JOIN log USING (fight, revision) WHERE fight = ?"
)


class Store:
    """The campaigns and fights of all servers.

    Whoever reads or commits a server's campaigns and fights holds that server's lock.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._rows, self._column, self._value = database.rows, database.column, database.value
        self.upkeep = Upkeep(database)
        self._caches = Caches()

    @classmethod
    async def open(cls, address: Address, shards: Shards = EVERY_SERVER, wait: float | None = None) -> Self:
        return cls(await open_database(address, shards, wait))

    async def close(self) -> None:
        await self._database.close()

    def empty_caches(self) -> None:
        self._caches.empty()

    async def commit(self, server: int, writes: Sequence[Write], interaction: int) -> None:
        """Make a request's writes, all or none. Raises `AlreadyDone` if this interaction has made some before."""
        with self._caches.following(server, writes):
            await self._database.transact(transaction(server, writes, interaction))
        for write in writes:
            if isinstance(write, SetReminder) and write.due:
                self.upkeep.expect_reminder(write.due)

    async def server_and_fight(self, server: int, channel: int) -> tuple[Server, Fight | None]:
        """What every request begins with. It takes one round trip at most."""
        if server in self._caches.servers:
            return await self.server(server), await self.fight(channel)
        return await asyncio.gather(self.server(server), self.fight(channel))

    # Campaigns

    async def server(self, server: int) -> Server:
        if cached := self._caches.servers.get(server):
            return cached
        bodies, channels = await asyncio.gather(
            self._rows("SELECT id, body FROM campaigns WHERE server = ? ORDER BY id", server),
            self._rows(
                "SELECT channels.id, campaign FROM channels JOIN campaigns ON campaigns.id = campaign WHERE server = ?",
                server,
            ),
        )
        campaigns = {}
        for campaign, body in bodies:
            found = codec.CAMPAIGN.load_or_none(body)
            if found is None or found.id != campaign or found.system not in SYSTEMS:
                found = await self._recovered(campaign)
            campaigns[campaign] = found
        self._caches.servers[server] = whole = Server(campaigns, dict(channels))
        return whole

    async def _recovered(self, campaign: int) -> Campaign:
        """A stand-in for a campaign that cannot be read.

        Whoever has moved the clock in one of its fights was a GM, and so was a member who is its only one.
        """
        log.warning("Campaign %s cannot be read, so its latest fight stands in for it", campaign)
        sql = "SELECT id, revision, runner FROM fights WHERE campaign = ? AND channel IS NOT NULL ORDER BY id DESC"
        fights = await self._rows(sql, campaign)
        members = await self._column("SELECT member FROM campaign_members WHERE campaign = ?", campaign)
        runners = {runner for _, _, runner in fights}
        gms = [member for member in members if member in runners or len(members) == 1]
        if not fights:
            return recovered(campaign, gms, None)
        latest, revision, _ = fights[0]
        return recovered(campaign, gms, await self.snapshot(latest, revision))

    # Fights

    async def fight(self, channel: int) -> Fight | None:
        """The channel's latest fight, which may have ended."""
        if channel in self._caches.fights:
            return self._caches.fights[channel]
        rows = await self._rows(
            "SELECT id, campaign, fights.revision, moves, rolled, runner, encounter, combatants FROM fights "
            "LEFT JOIN snapshots ON fight = id AND snapshots.revision = fights.revision WHERE channel = ?",
            channel,
        )
        if not rows:
            self._caches.fights[channel] = None
            return None
        fight_id, campaign, revision, moves, rolled, runner, clock, combatants = rows[0]
        encounter = _unpacked(fight_id, revision, clock, combatants)
        if encounter is None:
            stand_in = Encounter(next(iter(SYSTEMS)), seed=0)
            return Fight(fight_id, campaign, channel, stand_in, revision, moves, rolled, runner, damaged=True)
        fight = Fight(fight_id, campaign, channel, encounter, revision, moves, rolled, runner)
        self._caches.fights[channel] = fight
        return fight

    async def fights(self, campaign: int, place: int | None) -> list[int]:
        """The ids of a campaign's fights in one channel or in all, latest first."""
        sql = "SELECT id FROM fights WHERE campaign = ? AND place = coalesce(?, place) ORDER BY id DESC"
        return await self._column(sql, campaign, place)

    async def running_fights(self, campaign: int) -> dict[int, int]:
        """The channel of each of a campaign's running fights, by the fight's id."""
        if (running := self._caches.running.get(campaign)) is None:
            rows = await self._rows("SELECT id, channel FROM fights WHERE campaign = ? AND ended = 0", campaign)
            self._caches.running[campaign] = running = dict(rows)
        return running

    async def running(self, campaign: int) -> list[Fight]:
        channels = (await self.running_fights(campaign)).values()
        return [fight for channel in channels if (fight := await self.fight(channel))]

    async def board(self, fight: int) -> int | None:
        """The id of the message that is the fight's board."""
        return await self._value("SELECT board FROM fights WHERE id = ?", fight)

    async def save_board(self, fight: int, message: int | None) -> None:
        await self._database.transact([("UPDATE fights SET board = ? WHERE id = ?", (message, fight))])

    async def reminder(self, fight: int) -> float | None:
        """When the fight's reminder is due."""
        return await self._value("SELECT due FROM reminders WHERE fight = ?", fight)

    # A fight's history

    async def snapshot(self, fight: int, revision: int) -> Encounter | None:
        sql = "SELECT encounter, combatants FROM snapshots WHERE fight = ? AND revision = ?"
        rows = await self._rows(sql, fight, revision)
        clock, combatants = rows[0] if rows else (None, None)
        return _unpacked(fight, revision, clock, combatants)

    async def undoable(self, fight: Fight, whole_step: bool) -> list[Revision]:
        """The last change, or all of them back to and with the last step, latest first. The oldest is never undone."""
        steps_only = "AND is_step = 1" if whole_step else ""
        first = f"SELECT max(revision) FROM snapshots WHERE fight = ? AND revision <= ? {steps_only}"
        oldest = "SELECT min(revision) FROM snapshots WHERE fight = ?"
        sql = f"{_REVISIONS} AND revision BETWEEN nullif(({first}), ({oldest})) AND ? ORDER BY revision DESC"
        rows = await self._rows(sql, fight.id, fight.id, fight.revision, fight.id, fight.revision)
        return [_revision(*row) for row in rows]

    async def redoable(self, fight: Fight) -> list[Revision]:
        """The changes that the last undo took back, earliest first."""
        last = "SELECT min(revision) FROM snapshots WHERE fight = ? AND revision > ? AND undone_from = 1"
        sql = f"{_REVISIONS} AND revision > ? AND revision <= ({last}) ORDER BY revision"
        rows = await self._rows(sql, fight.id, fight.revision, fight.id, fight.revision)
        return [_revision(*row) for row in rows]

    async def log(self, fight: int) -> list[LogEntry]:
        rows = await self._rows(
            "SELECT CAST(heading AS TEXT), CAST(for_players AS TEXT), CAST(for_gms AS TEXT) "
            "FROM log JOIN fights ON id = fight WHERE fight = ? AND log.revision <= fights.revision "
            "ORDER BY log.revision",
            fight,
        )
        return [LogEntry(*row) for row in rows]

    # What a GM has prepared

    async def bestiary(self, campaign: int, names: Collection[str] | None = None) -> dict[str, Sheet | None]:
        """Sheets by name: all of them, or those with these names in any letter case. A damaged one is `None`."""
        keys = [name.casefold() for name in names or ()]
        marks = ", ".join("?" * len(keys)) or "NULL"  # PostgreSQL refuses an empty list
        chosen = "" if names is None else f"AND key IN ({marks})"
        sql = f"SELECT CAST(name AS TEXT), sheet FROM bestiary WHERE campaign = ? {chosen} ORDER BY key"
        return {name: codec.SHEET.load_or_none(sheet) for name, sheet in await self._rows(sql, campaign, *keys)}

    async def bestiary_names(self, campaign: int) -> list[str]:
        return await self._column("SELECT CAST(name AS TEXT) FROM bestiary WHERE campaign = ? ORDER BY key", campaign)

    async def latest_import(self, campaign: int) -> Import | None:
        body = await self._value("SELECT body FROM imports WHERE campaign = ?", campaign)
        return codec.IMPORT.load_or_none(body)

    async def prepared(self, campaign: int) -> dict[str, str]:
        sql = "SELECT CAST(name AS TEXT), CAST(foes AS TEXT) FROM prepared WHERE campaign = ? ORDER BY key"
        return dict(await self._rows(sql, campaign))

    async def tables(self, campaign: int) -> list[TableEntry]:
        """A campaign's wandering tables, the last used first."""
        rows = await self._rows(
            "SELECT CAST(name AS TEXT), CAST(die AS TEXT), size, weight FROM wandering "
            "WHERE campaign = ? ORDER BY used DESC, key",
            campaign,
        )
        return [TableEntry(*row) for row in rows]

    async def has_tables(self, campaign: int) -> bool:
        if (known := self._caches.has_tables.get(campaign)) is None:
            self._caches.has_tables[campaign] = known = bool(await self.tables(campaign))
        return known

    def table_reader(self, campaign: int) -> TableReader:
        return TableReader(self._database, campaign)

    # Receipts

    async def receipt(self, campaign: int, receipt: int, kind: type[R]) -> R | None:
        """A receipt, unless it is spent or has lapsed."""
        body = await self._value("SELECT body FROM receipts WHERE id = ? AND campaign = ?", receipt, campaign)
        return codec.RECEIPTS[kind].load_or_none(body)

    async def latest_party_receipt(self, campaign: int, channel: int) -> int | None:
        return await self._value("SELECT max(id) FROM receipts WHERE campaign = ? AND channel = ?", campaign, channel)

    async def party_receipts_from(self, campaign: int, receipt: int) -> list[tuple[int, int, PartyReceipt]]:
        """A change to a campaign's party and all the later ones, earliest first, each with its id and its channel."""
        rows = await self._rows(
            "SELECT id, channel, body FROM receipts WHERE campaign = ? AND channel IS NOT NULL AND id >= ? ORDER BY id",
            campaign,
            receipt,
        )
        read = ((later, channel, codec.RECEIPTS[PartyReceipt].load_or_none(body)) for later, channel, body in rows)
        return [(later, channel, found) for later, channel, found in read if found]


def _revision(number: int, author: int | None, summary: str, is_step: int, party: str, told: str | None) -> Revision:
    return Revision(number, author, summary, bool(is_step), codec.PARTY_CHANGES.load_or_none(party) or (), told or "")


def _unpacked(fight: int, revision: int, clock: str | None, combatants: bytes | None) -> Encounter | None:
    if clock and combatants:
        with suppress(ValueError):  # it is not logged, since it would quote the snapshot, seed and all
            return codec.unpack(clock, combatants)
    log.error("Revision %s of fight %s cannot be read", revision, fight)
    return None
