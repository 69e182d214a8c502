-- A /forget that the process which serves another server has yet to carry out there.
CREATE TABLE erasures (
    server INTEGER NOT NULL,
    member INTEGER NOT NULL,
    PRIMARY KEY (server, member)
) WITHOUT ROWID;
