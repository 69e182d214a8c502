-- This also marks stored JSON of format 2, so that release 1.0.0 refuses the file and does not misread it.

-- Snapshots and log lines above a fight's revision are what undo took back, and stay until its next change.
-- Redo goes forward to the nearest snapshot that an undo started from.
ALTER TABLE snapshots ADD COLUMN undone_from INTEGER NOT NULL DEFAULT 0;
