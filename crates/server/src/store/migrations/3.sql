-- From schema 2 to 3: clocks and the chat. Times are the milliseconds for which the database has been served.

-- The time is the greatest of this and every game's `written`.
ALTER TABLE server ADD COLUMN uptime INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN written INTEGER NOT NULL DEFAULT 0;

-- When a person's time runs out, if a clock is running.
ALTER TABLE games ADD COLUMN deadline INTEGER;

-- The milliseconds that the seat had left after the action.
ALTER TABLE actions ADD COLUMN time_left INTEGER;

-- Apart from `games`, so that a move does not write it again.
CREATE TABLE chats (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- JSON: the latest messages.
    messages TEXT NOT NULL
) STRICT;
