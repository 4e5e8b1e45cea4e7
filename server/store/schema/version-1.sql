-- The store of release 1.0.0.

CREATE TABLE server (secret BLOB NOT NULL, recording_bytes INTEGER NOT NULL);

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    password_hash TEXT NOT NULL, options INTEGER NOT NULL, preferences INTEGER NOT NULL, created INTEGER NOT NULL);
CREATE TABLE tokens (
    account INTEGER REFERENCES accounts ON DELETE CASCADE, hash BLOB, used INTEGER NOT NULL,
    PRIMARY KEY (account, hash)) WITHOUT ROWID;
CREATE TABLE bans (target TEXT PRIMARY KEY COLLATE NOCASE, reason TEXT NOT NULL, created INTEGER NOT NULL);

CREATE TABLE plans (id INTEGER PRIMARY KEY, hash BLOB NOT NULL UNIQUE, text BLOB NOT NULL);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, dungeon TEXT NOT NULL,
    plan INTEGER NOT NULL REFERENCES plans, seed INTEGER NOT NULL, wizard INTEGER NOT NULL,
    chosen_seed INTEGER NOT NULL, day INTEGER NOT NULL, started INTEGER NOT NULL,
    steps INTEGER, turns INTEGER, depth INTEGER, deepest INTEGER, seconds_played INTEGER, closed INTEGER,
    ended INTEGER, outcome TEXT, cause TEXT, score INTEGER, ranked INTEGER NOT NULL DEFAULT 0,
    load_attempts INTEGER NOT NULL DEFAULT 0, aside_time INTEGER, aside_reason TEXT,
    recording TEXT NOT NULL DEFAULT 'kept');
CREATE UNIQUE INDEX games_in_progress ON games (account) WHERE ended IS NULL AND aside_time IS NULL;
CREATE INDEX games_aside ON games (id) WHERE aside_time IS NOT NULL;
CREATE INDEX games_of_account ON games (account, ended);
CREATE INDEX games_finished ON games (ended) WHERE ended IS NOT NULL;
CREATE INDEX games_of_dungeon ON games (dungeon, score DESC, ended) WHERE ranked AND day = 0;
CREATE INDEX games_of_day ON games (day, score DESC, ended) WHERE ranked AND day > 0;
CREATE INDEX games_to_prune ON games (recording, ended) WHERE ended IS NOT NULL AND recording != 'gone';
CREATE TABLE daily_tries (
    account INTEGER REFERENCES accounts ON DELETE CASCADE, day INTEGER,
    PRIMARY KEY (account, day)) WITHOUT ROWID;

-- Blobs are kept out of `games`, so that a damaged one can be set aside without being read.
CREATE TABLE snapshots (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, rules_version INTEGER NOT NULL, data BLOB NOT NULL);
CREATE TABLE tails (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, is_cut INTEGER NOT NULL, batch BLOB NOT NULL);
CREATE TABLE journal (position INTEGER PRIMARY KEY, batch BLOB NOT NULL);

CREATE TABLE chunks (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL,
    first_step INTEGER NOT NULL, last_step INTEGER NOT NULL, first_time INTEGER NOT NULL,
    last_time INTEGER NOT NULL, depth INTEGER NOT NULL, size INTEGER NOT NULL, data BLOB NOT NULL,
    UNIQUE (game, number));
CREATE INDEX chunks_to_seek ON chunks (game, number, first_step, depth);
CREATE TRIGGER chunk_added AFTER INSERT ON chunks
    BEGIN UPDATE server SET recording_bytes = recording_bytes + new.size; END;
CREATE TRIGGER chunk_replaced AFTER UPDATE ON chunks
    BEGIN UPDATE server SET recording_bytes = recording_bytes + new.size - old.size; END;
CREATE TRIGGER chunk_removed AFTER DELETE ON chunks
    BEGIN UPDATE server SET recording_bytes = recording_bytes - old.size; END;
