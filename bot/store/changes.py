"""A change to a fight as one statement: a row for the view `changes`, which a trigger spreads over the tables.

Each statement costs PostgreSQL a round trip, and SQLite's thread several waits for the GIL.
Each engine makes the view and the trigger for its own connection, from the SQL here.
"""

import json

from bot.store import codec
from bot.store.database import Statement
from bot.store.writes import SaveChange

UNDO_DEPTH = 500  # changes to one fight
LOG_DEPTH = 5000  # changes to one fight

_COLUMNS = {
    "interaction": "INTEGER",
    "fight": "INTEGER",
    "revision": "INTEGER",
    "ended": "INTEGER",
    "moves": "INTEGER",
    "rolled": "INTEGER",
    "runner": "INTEGER",
    "author": "INTEGER",
    "summary": "TEXT",
    "is_step": "INTEGER",
    "party": "TEXT",
    "encounter": "TEXT",
    "combatants": "BLOB",
    "heading": "TEXT",
    "for_players": "TEXT",
    "for_gms": "TEXT",
    "members": "TEXT",
    "oldest_snapshot": "INTEGER",
    "oldest_log_line": "INTEGER",
}
_INSERT = f"INSERT INTO changes VALUES ({', '.join('?' * len(_COLUMNS))})"

VIEW = "CREATE TEMP VIEW changes AS SELECT " + ", ".join(
    f"CAST(NULL AS {kind}) AS {column}" for column, kind in _COLUMNS.items()
)

# `each_member` is the engine's way to list the JSON array `new.members`, in a column called `value`.
TRIGGER_BODY = """
    INSERT INTO interactions SELECT new.interaction WHERE new.interaction <> 0;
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
    INSERT INTO fight_members
        SELECT new.fight, CAST(value AS BIGINT) FROM {each_member} WHERE true ON CONFLICT DO NOTHING;
    DELETE FROM snapshots WHERE fight = new.fight AND revision < new.oldest_snapshot;
    DELETE FROM log WHERE fight = new.fight AND revision < new.oldest_log_line;
"""


def statement(write: SaveChange, interaction: int = 0) -> Statement:
    fight, revision, entry = write.fight, write.revision, write.entry
    encounter = fight.encounter
    # Most steps move only the clock. The last snapshot's combatants are then copied, and not packed again.
    is_as_stored = not (write.before.damaged or write.before.followed)
    same_combatants = is_as_stored and encounter.combatants is write.before.encounter.combatants
    members = {revision.author}
    if not same_combatants:
        members.update(member for one in encounter.combatants.values() for member in (one.owner, one.borrower))
    row = {
        "interaction": interaction,
        "fight": fight.id,
        "revision": fight.revision,
        "ended": encounter.ended,
        "moves": fight.moves,
        "rolled": fight.rolled,
        "runner": fight.runner,
        "author": revision.author,
        "summary": revision.summary,
        "is_step": revision.is_step,
        "party": codec.PARTY_CHANGES.dump(revision.party) if revision.party else None,
        "encounter": codec.pack_clock(encounter),
        "combatants": None if same_combatants else codec.pack_combatants(encounter),
        "heading": entry.heading,
        "for_players": entry.for_players,
        "for_gms": entry.for_gms,
        "members": json.dumps([member for member in members if member]),
        "oldest_snapshot": fight.revision - UNDO_DEPTH,
        "oldest_log_line": fight.revision - LOG_DEPTH,
    }
    return _INSERT, [row[column] for column in _COLUMNS]
