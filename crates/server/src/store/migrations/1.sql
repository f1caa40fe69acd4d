-- Schema version 1. docs/formats.md describes it.

CREATE TABLE games (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    started INTEGER NOT NULL DEFAULT (unixepoch()),
    is_over INTEGER NOT NULL,
    has_people INTEGER NOT NULL,
    awaits_computer INTEGER NOT NULL,
    -- JSON: what the lobby lists, all of it public.
    summary TEXT NOT NULL,
    -- JSON: keys, invitations, names and the open offer.
    notes TEXT NOT NULL,
    -- The game's record, with no actions in it.
    outline TEXT NOT NULL
) STRICT;

CREATE INDEX games_by_state ON games (is_over, number);

CREATE TABLE actions (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- As in a record: the seat, a space and the canonical text.
    line TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
