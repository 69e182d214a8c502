"""Everything that one command writes. Nothing happens until the store commits it."""

import json

from bot.records import Campaign, Fight, Import, LogEntry, Revision
from bot.store import codec
from bot.store.database import Statement
from rules.model.stats import Sheet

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
    INSERT INTO snapshots VALUES (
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


class Writes:
    def __init__(self, server: int) -> None:
        self.server = server
        self.statements: list[Statement] = []
        # What the store's caches must learn once this is committed.
        self.fight: Fight | None = None
        self.reshapes_server = False

    def _add(self, sql: str, *parameters: object) -> None:
        self.statements.append((sql, parameters))

    def once_for(self, interaction: int) -> list[Statement]:
        """The statements, made to fail if this interaction has been committed before."""
        (sql, parameters), *others = self.statements
        if sql is _CHANGE and not others:
            return [(sql, (interaction, *parameters[1:]))]
        return [("INSERT INTO interactions SELECT ? WHERE ?", (interaction, interaction)), *self.statements]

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
        self.fight, encounter = fight, fight.encounter
        # Most steps move only the clock. The last snapshot's combatants are then copied, and not packed again.
        same = encounter.combatants is before.encounter.combatants and not before.damaged
        players = () if same else (m for one in encounter.combatants.values() for m in (one.owner, one.borrower))
        self._add(
            _CHANGE,
            *(None, fight.id, fight.revision, encounter.ended, fight.moves, fight.rolled, fight.runner),
            *(revision.author, revision.summary, revision.is_step),
            codec.PARTY_CHANGES.dump(revision.party) if revision.party else None,
            *(codec.pack_clock(encounter), None if same else codec.pack_combatants(encounter)),
            *(entry.heading, entry.for_players, entry.for_gms),
            *(json.dumps([member for member in {revision.author, *players} if member]), UNDO_DEPTH, LOG_DEPTH),
        )

    def rewind(self, fight: Fight) -> None:
        """Make an earlier revision the present one."""
        self.fight = fight
        self._add(
            "UPDATE fights SET ended = ?, revision = ?, moves = ?, runner = ? WHERE id = ?",
            *(fight.encounter.ended, fight.revision, fight.moves, fight.runner, fight.id),
        )
        if fight.runner:
            self._add("INSERT OR IGNORE INTO fight_members VALUES (?, ?)", fight.id, fight.runner)
        for table in ("snapshots", "log"):
            self._add(f"DELETE FROM {table} WHERE fight = ? AND revision > ?", fight.id, fight.revision)

    def forget_member(self, fight: Fight, member: int) -> None:
        """The member is in the fight's older snapshots too, so they go, and undo stops at this one."""
        self._add("DELETE FROM snapshots WHERE fight = ? AND revision < ?", fight.id, fight.revision)
        self._add("DELETE FROM fight_members WHERE fight = ? AND member = ?", fight.id, member)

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
