"""Everything that one command writes. Nothing happens until the store commits it."""

from bot.records import Campaign, Fight, Import, LogEntry, Revision
from bot.store import codec
from bot.store.database import Statement
from rules.stats import Sheet

UNDO_DEPTH = 500  # changes to one fight
LOG_DEPTH = 5000  # changes to one fight
FIGHTS_KEPT = 100  # finished fights of one campaign


class Writes:
    def __init__(self, server: int) -> None:
        self.server = server
        self.statements: list[Statement] = []
        # What the store's caches must learn once this is committed.
        self.fight: Fight | None = None
        self.reshapes_server = False

    def _add(self, sql: str, *parameters: object) -> None:
        self.statements.append((sql, parameters))

    def save_campaign(self, campaign: Campaign) -> None:
        self.reshapes_server = True
        self._add(
            "INSERT INTO campaigns VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body",
            *(campaign.id, self.server, codec.CAMPAIGN.dump(campaign)),
        )
        self._add("DELETE FROM campaign_members WHERE campaign = ?", campaign.id)
        players = (member for one in campaign.party for member in (one.owner, one.borrower) if member)
        for member in {*campaign.gms, *players}:
            self._add("INSERT INTO campaign_members VALUES (?, ?)", campaign.id, member)

    def delete_campaign(self, campaign: int) -> None:
        self.reshapes_server = True
        self._add("DELETE FROM campaigns WHERE id = ?", campaign)

    def delete_server(self) -> None:
        self.reshapes_server = True
        self._add("DELETE FROM campaigns WHERE server = ?", self.server)
        self._add("DELETE FROM removed_servers WHERE id = ?", self.server)

    def bind(self, channel: int, campaign: int | None) -> None:
        self.reshapes_server = True
        self._add("DELETE FROM channels WHERE id = ?", channel)
        if campaign:
            self._add("INSERT INTO channels VALUES (?, ?)", channel, campaign)

    def open_fight(self, fight: Fight) -> None:
        """The channel's last fight keeps only its log, and the campaign's oldest logs go."""
        for table in ("snapshots", "fight_members"):
            self._add(f"DELETE FROM {table} WHERE fight = (SELECT id FROM fights WHERE channel = ?)", fight.channel)
        self._add("UPDATE fights SET channel = NULL, runner = NULL, board = NULL WHERE channel = ?", fight.channel)
        self._add(
            "DELETE FROM fights WHERE id IN "
            "(SELECT id FROM fights WHERE campaign = ? AND ended ORDER BY id DESC LIMIT -1 OFFSET ?)",
            *(fight.campaign, FIGHTS_KEPT),
        )
        self._add(
            "INSERT INTO fights (id, campaign, place, channel) VALUES (?, ?, ?, ?)",
            *(fight.id, fight.campaign, fight.channel, fight.channel),
        )

    def save_fight(self, before: Fight, fight: Fight, revision: Revision, entry: LogEntry) -> None:
        self._update_fight(fight)
        party = codec.PARTY_CHANGES.dump(revision.party) if revision.party else None
        # Most steps move only the clock. The last snapshot's combatants are then copied, and not packed again.
        same = fight.encounter.combatants is before.encounter.combatants and not before.damaged
        self._add(
            "INSERT INTO snapshots VALUES (?, ?, ?, ?, ?, ?, ?, "
            "coalesce(?, (SELECT combatants FROM snapshots WHERE fight = ? AND revision = ?)))",
            *(fight.id, fight.revision, revision.author, revision.summary, revision.is_step, party),
            codec.pack_clock(fight.encounter),
            *(None if same else codec.pack_combatants(fight.encounter), fight.id, before.revision),
        )
        self._add(
            "INSERT INTO log VALUES (?, ?, ?, ?, ?)",
            *(fight.id, fight.revision, entry.heading, entry.for_players, entry.for_gms),
        )
        players = () if same else (m for one in fight.encounter.combatants.values() for m in (one.owner, one.borrower))
        self._note_members(fight, *players, None if revision.author == before.runner else revision.author)
        for table, depth in (("snapshots", UNDO_DEPTH), ("log", LOG_DEPTH)):
            if fight.revision > depth:
                self._add(f"DELETE FROM {table} WHERE fight = ? AND revision < ?", fight.id, fight.revision - depth)

    def _note_members(self, fight: Fight, *members: int | None) -> None:
        for member in filter(None, set(members)):
            self._add("INSERT OR IGNORE INTO fight_members VALUES (?, ?)", fight.id, member)

    def rewind(self, fight: Fight) -> None:
        """Make an earlier revision the present one."""
        self._update_fight(fight)
        self._note_members(fight, fight.runner)
        for table in ("snapshots", "log"):
            self._add(f"DELETE FROM {table} WHERE fight = ? AND revision > ?", fight.id, fight.revision)

    def forget_member(self, fight: Fight, member: int) -> None:
        """The member is in the fight's older snapshots too, so they go, and undo stops at this one."""
        self._add("DELETE FROM snapshots WHERE fight = ? AND revision < ?", fight.id, fight.revision)
        self._add("DELETE FROM fight_members WHERE fight = ? AND member = ?", fight.id, member)

    def _update_fight(self, fight: Fight) -> None:
        self.fight = fight
        self._add(
            "UPDATE fights SET ended = ?, revision = ?, moves = ?, rolled = ?, runner = ? WHERE id = ?",
            *(fight.encounter.ended, fight.revision, fight.moves, fight.rolled, fight.runner, fight.id),
        )

    def remind(self, fight: int, due: float | None) -> None:
        self._add("DELETE FROM reminders WHERE fight = ?", fight)
        if due:
            self._add("INSERT INTO reminders VALUES (?, ?)", fight, due)

    def save_foe(self, campaign: int, name: str, sheet: Sheet | None) -> None:
        """With no sheet, the entry is removed."""
        self._add("DELETE FROM bestiary WHERE campaign = ? AND key = ?", campaign, name.casefold())
        if sheet:
            row = (campaign, name.casefold(), name, codec.SHEET.dump(sheet))
            self._add("INSERT INTO bestiary VALUES (?, ?, ?, ?)", *row)

    def save_import(self, campaign: int, latest: Import | None) -> None:
        self._add("DELETE FROM imports WHERE campaign = ?", campaign)
        if latest:
            self._add("INSERT INTO imports VALUES (?, ?)", campaign, codec.IMPORT.dump(latest))

    def save_prepared(self, campaign: int, name: str, foes: str | None) -> None:
        self._add("DELETE FROM prepared WHERE campaign = ? AND key = ?", campaign, name.casefold())
        if foes:
            self._add("INSERT INTO prepared VALUES (?, ?, ?, ?)", campaign, name.casefold(), name, foes)
