-- Ids are Discord's. A campaign or a fight takes the id of the interaction that made it.

CREATE TABLE campaigns (
    id     INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    body   TEXT NOT NULL -- JSON: name, system, GMs, house rules and party
);
CREATE INDEX campaigns_by_server ON campaigns (server);

CREATE TABLE channels (
    id       INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE
);
CREATE INDEX channels_by_campaign ON channels (campaign);

CREATE TABLE bestiary (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    key      TEXT NOT NULL, -- the name, casefolded
    name     TEXT NOT NULL,
    sheet    TEXT NOT NULL, -- JSON
    PRIMARY KEY (campaign, key)
) WITHOUT ROWID;

-- What the latest bestiary import replaced, so that it can be taken back.
CREATE TABLE imports (
    campaign INTEGER PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    body     TEXT NOT NULL -- JSON
);

CREATE TABLE prepared (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    key      TEXT NOT NULL,
    name     TEXT NOT NULL,
    foes     TEXT NOT NULL, -- a line as /add reads it
    PRIMARY KEY (campaign, key)
) WITHOUT ROWID;

CREATE TABLE fights (
    id       INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    place    INTEGER NOT NULL, -- the channel or thread that it was played in
    channel  INTEGER UNIQUE,   -- the same, until a later fight there takes over; only the log is left then
    ended    INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0,
    moves    INTEGER NOT NULL DEFAULT 0,
    rolled   INTEGER NOT NULL DEFAULT 0,
    runner   INTEGER,
    board    INTEGER -- the id of the message that is the board
);
CREATE INDEX fights_by_campaign ON fights (campaign);

-- The fight after each change. The highest revision is the present, and the rest are what undo returns to.
CREATE TABLE snapshots (
    fight      INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
    revision   INTEGER NOT NULL,
    author     INTEGER,
    summary    TEXT NOT NULL,
    is_step    INTEGER NOT NULL,
    party      TEXT,          -- JSON: the characters that this change also saved, before and after
    encounter  TEXT NOT NULL, -- JSON, without its combatants
    combatants BLOB NOT NULL, -- JSON, compressed with zlib
    PRIMARY KEY (fight, revision)
);

CREATE TABLE log (
    fight       INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
    revision    INTEGER NOT NULL,
    heading     TEXT NOT NULL, -- the position that a step reached; empty for any other change
    for_players TEXT NOT NULL,
    for_gms     TEXT NOT NULL,
    PRIMARY KEY (fight, revision)
) WITHOUT ROWID;

CREATE TABLE reminders (
    fight INTEGER PRIMARY KEY REFERENCES fights ON DELETE CASCADE,
    due   REAL NOT NULL -- Unix time
);
CREATE INDEX reminders_by_due ON reminders (due);

-- Where each member's id may be stored, so that erasing it needs no search.
CREATE TABLE campaign_members (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    member   INTEGER NOT NULL,
    PRIMARY KEY (campaign, member)
) WITHOUT ROWID;
CREATE INDEX campaigns_by_member ON campaign_members (member);

CREATE TABLE fight_members (
    fight  INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
    member INTEGER NOT NULL,
    PRIMARY KEY (fight, member)
) WITHOUT ROWID;
CREATE INDEX fights_by_member ON fight_members (member);

-- Discord may deliver an interaction twice.
CREATE TABLE interactions (id INTEGER PRIMARY KEY);

CREATE TABLE removed_servers (
    id      INTEGER PRIMARY KEY,
    removed REAL NOT NULL -- Unix time
);
