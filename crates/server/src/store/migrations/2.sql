-- From schema 1 to 2. `to_version_2` in mod.rs converts the rows.

-- Changes with each write, which must name the one that it replaces.
ALTER TABLE games ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;

-- Where a server last ran on this database, for the links that `strata invite` prints.
CREATE TABLE server (url TEXT NOT NULL) STRICT;
INSERT INTO server VALUES ('http://127.0.0.1:7373');
