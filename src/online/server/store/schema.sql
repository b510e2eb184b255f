-- Version 1. Times are milliseconds since 1970, in UTC.

CREATE TABLE games (
    number        INTEGER PRIMARY KEY,
    id            TEXT NOT NULL UNIQUE,
    variant       TEXT NOT NULL,
    listed        INTEGER NOT NULL,
    open_table    INTEGER NOT NULL,
    started       INTEGER NOT NULL,
    changed       INTEGER NOT NULL, -- when this row was last written
    white         BLOB,             -- the SHA-256 of a token
    white_name    TEXT,
    black         BLOB,
    black_name    TEXT,
    draw_offer    TEXT,
    rematch_offer TEXT,
    ended         INTEGER,
    winner        TEXT,
    reason        TEXT,
    next          TEXT,
    vacant        INTEGER AS (white IS NULL OR black IS NULL)
) STRICT;

CREATE INDEX games_in_lobby ON games (open_table, vacant) WHERE listed AND ended IS NULL;
CREATE INDEX games_finished ON games (ended) WHERE listed AND ended IS NOT NULL;
CREATE INDEX games_of_white ON games (white, ended);
CREATE INDEX games_of_black ON games (black, ended);
CREATE INDEX games_by_age ON games (changed);

CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    ply  INTEGER NOT NULL,
    move TEXT NOT NULL,
    at   INTEGER NOT NULL,
    PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;

CREATE TABLE chat (
    number INTEGER PRIMARY KEY,
    room   TEXT NOT NULL, -- a game's id, or 'lobby'
    at     INTEGER NOT NULL,
    name   TEXT NOT NULL,
    text   TEXT NOT NULL
) STRICT;

CREATE INDEX chat_by_room ON chat (room);
CREATE INDEX chat_by_age ON chat (at);
