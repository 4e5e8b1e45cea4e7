#include "store/internal/schema.h"

#include "store/internal/query.h"

enum { APPLICATION_ID = 0x596e6472 }; /* "Yndr" */

/* A script that has been released never changes: add another. */
const char *const schema_migrations[] = {
    "CREATE TABLE server (secret BLOB NOT NULL, recording_bytes INTEGER NOT NULL);"

    "CREATE TABLE accounts (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE COLLATE NOCASE,"
    " password_hash TEXT NOT NULL, options INTEGER NOT NULL, preferences INTEGER NOT NULL, created INTEGER NOT NULL);"
    "CREATE TABLE tokens (account INTEGER REFERENCES accounts ON DELETE CASCADE, hash BLOB, used INTEGER NOT NULL,"
    " PRIMARY KEY (account, hash)) WITHOUT ROWID;"
    "CREATE TABLE bans (target TEXT PRIMARY KEY COLLATE NOCASE, reason TEXT NOT NULL, created INTEGER NOT NULL);"

    "CREATE TABLE plans (id INTEGER PRIMARY KEY, hash BLOB NOT NULL UNIQUE, text BLOB NOT NULL);"
    "CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    " account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, dungeon TEXT NOT NULL,"
    " plan INTEGER NOT NULL REFERENCES plans, seed INTEGER NOT NULL, wizard INTEGER NOT NULL,"
    " chosen_seed INTEGER NOT NULL, day INTEGER NOT NULL, started INTEGER NOT NULL,"
    " steps INTEGER, turns INTEGER, depth INTEGER, deepest INTEGER, seconds_played INTEGER, closed INTEGER,"
    " ended INTEGER, outcome TEXT, cause TEXT, score INTEGER, ranked INTEGER NOT NULL DEFAULT 0,"
    " load_attempts INTEGER NOT NULL DEFAULT 0, aside_time INTEGER, aside_reason TEXT,"
    " recording TEXT NOT NULL DEFAULT 'kept');"
    "CREATE UNIQUE INDEX games_in_progress ON games (account) WHERE ended IS NULL AND aside_time IS NULL;"
    "CREATE INDEX games_aside ON games (id) WHERE aside_time IS NOT NULL;"
    "CREATE INDEX games_of_account ON games (account, ended);"
    "CREATE INDEX games_finished ON games (ended) WHERE ended IS NOT NULL;"
    "CREATE INDEX games_of_dungeon ON games (dungeon, score DESC, ended) WHERE ranked AND day = 0;"
    "CREATE INDEX games_of_day ON games (day, score DESC, ended) WHERE ranked AND day > 0;"
    "CREATE INDEX games_to_prune ON games (recording, ended) WHERE ended IS NOT NULL AND recording != 'gone';"
    "CREATE TABLE daily_tries (account INTEGER REFERENCES accounts ON DELETE CASCADE, day INTEGER,"
    " PRIMARY KEY (account, day)) WITHOUT ROWID;"

    /* Blobs are kept out of `games`, so that a damaged one can be set aside without being read. */
    "CREATE TABLE snapshots (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,"
    " rules_version INTEGER NOT NULL, data BLOB NOT NULL);"
    "CREATE TABLE tails (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, is_cut INTEGER NOT NULL,"
    " batch BLOB NOT NULL);"
    "CREATE TABLE journal (position INTEGER PRIMARY KEY, batch BLOB NOT NULL);"

    "CREATE TABLE chunks (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL,"
    " first_step INTEGER NOT NULL, last_step INTEGER NOT NULL, first_time INTEGER NOT NULL,"
    " last_time INTEGER NOT NULL, depth INTEGER NOT NULL, size INTEGER NOT NULL, data BLOB NOT NULL,"
    " UNIQUE (game, number));"
    "CREATE INDEX chunks_to_seek ON chunks (game, number, first_step, depth);"
    "CREATE TRIGGER chunk_added AFTER INSERT ON chunks"
    " BEGIN UPDATE server SET recording_bytes = recording_bytes + new.size; END;"
    "CREATE TRIGGER chunk_replaced AFTER UPDATE ON chunks"
    " BEGIN UPDATE server SET recording_bytes = recording_bytes + new.size - old.size; END;"
    "CREATE TRIGGER chunk_removed AFTER DELETE ON chunks"
    " BEGIN UPDATE server SET recording_bytes = recording_bytes - old.size; END;",

    "ALTER TABLE journal ADD COLUMN format INTEGER NOT NULL DEFAULT 1;"
    "ALTER TABLE tails ADD COLUMN format INTEGER NOT NULL DEFAULT 1;"
    "ALTER TABLE chunks ADD COLUMN format INTEGER NOT NULL DEFAULT 1;"
    "ALTER TABLE games ADD COLUMN rules_version INTEGER NOT NULL DEFAULT 1;",

    /* A game has the size of its recording. An account, and from here on the server, have that of finished games. */
    "ALTER TABLE games ADD COLUMN recording_bytes INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE accounts ADD COLUMN recording_bytes INTEGER NOT NULL DEFAULT 0;"
    "DROP TRIGGER chunk_added; DROP TRIGGER chunk_replaced; DROP TRIGGER chunk_removed;"
    "CREATE TRIGGER chunk_added AFTER INSERT ON chunks"
    " BEGIN UPDATE games SET recording_bytes = recording_bytes + new.size WHERE id = new.game; END;"
    "CREATE TRIGGER chunk_replaced AFTER UPDATE ON chunks"
    " BEGIN UPDATE games SET recording_bytes = recording_bytes + new.size - old.size WHERE id = new.game; END;"
    "CREATE TRIGGER chunk_removed AFTER DELETE ON chunks"
    " BEGIN UPDATE games SET recording_bytes = recording_bytes - old.size WHERE id = old.game; END;"
    "CREATE TRIGGER game_resized AFTER UPDATE OF recording_bytes, ended ON games WHEN new.ended IS NOT NULL"
    " BEGIN UPDATE accounts SET recording_bytes = recording_bytes + new.recording_bytes"
    " - (old.ended IS NOT NULL) * old.recording_bytes WHERE id = new.account; END;"
    "CREATE TRIGGER account_resized AFTER UPDATE OF recording_bytes ON accounts"
    " BEGIN UPDATE server SET recording_bytes = recording_bytes + new.recording_bytes - old.recording_bytes; END;"
    "UPDATE server SET recording_bytes = 0;"
    "UPDATE games SET recording_bytes = (SELECT sum(size) FROM chunks WHERE game = id)"
    " WHERE id IN (SELECT game FROM chunks);"
    "CREATE INDEX accounts_to_prune ON accounts (recording_bytes) WHERE recording_bytes > 0;"
    "CREATE INDEX games_recorded ON games (account, ended) WHERE ended IS NOT NULL AND recording = 'kept';"

    /* How many games of a day's or a dungeon's table scored from `lowest` to 31 more. */
    "CREATE TABLE score_bands (list, lowest INTEGER, games INTEGER NOT NULL, PRIMARY KEY (list, lowest)) WITHOUT ROWID;"
    "INSERT INTO score_bands SELECT iif(day, day, dungeon), score & ~31, count(*) FROM games WHERE ranked GROUP BY 1, "
    "2;"
    "CREATE TRIGGER game_added AFTER INSERT ON games WHEN new.ranked"
    " BEGIN INSERT INTO score_bands VALUES (iif(new.day, new.day, new.dungeon), new.score & ~31, 1)"
    " ON CONFLICT (list, lowest) DO UPDATE SET games = games + 1; END;"
    "CREATE TRIGGER game_ranked AFTER UPDATE OF ranked ON games WHEN new.ranked != old.ranked"
    " BEGIN INSERT INTO score_bands VALUES (iif(new.day, new.day, new.dungeon), new.score & ~31, 1)"
    " ON CONFLICT (list, lowest) DO UPDATE SET games = games + new.ranked - old.ranked; END;"
    "CREATE TRIGGER game_removed AFTER DELETE ON games WHEN old.ranked BEGIN UPDATE score_bands SET games = games - 1"
    " WHERE list = iif(old.day, old.day, old.dungeon) AND lowest = old.score & ~31; END;",

    /* A row for each hero of a party; see parties.h. */
    "ALTER TABLE games ADD COLUMN party INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN seat INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN party_size INTEGER NOT NULL DEFAULT 1;"
    "ALTER TABLE games ADD COLUMN code TEXT;"
    "DROP INDEX games_in_progress;"
    "CREATE UNIQUE INDEX games_in_progress ON games (account, party) WHERE ended IS NULL AND aside_time IS NULL;"
    "CREATE UNIQUE INDEX games_of_party ON games (party, seat) WHERE party > 0;"
    "CREATE UNIQUE INDEX games_by_code ON games (code, seat) WHERE code IS NOT NULL;",

    NULL,
};

enum { LATEST_VERSION = sizeof schema_migrations / sizeof *schema_migrations - 1 };

bool schema_check(struct store *store)
{
    struct problem *problem = &store->error;
    int64_t tables, application, version;
    enum store_result result = query_number(store, "SELECT EXISTS (SELECT 1 FROM sqlite_master)", NULL, &tables);
    if (result == STORE_DAMAGED)
        return problem_set(problem, "it is damaged, or is not a Yendor store");
    if (result != STORE_OK || query_number(store, "PRAGMA application_id", NULL, &application) != STORE_OK ||
        query_number(store, "PRAGMA user_version", NULL, &version) != STORE_OK)
        return false;

    bool is_empty = !tables && application == 0 && version == 0;
    if (!is_empty && (application != APPLICATION_ID || version < 1))
        return problem_set(problem, "it is not a Yendor store");
    if (version > LATEST_VERSION)
        return problem_set(problem, "it is from a newer version of Yendor (format %lld; this one reads up to %d)",
                           (long long)version, LATEST_VERSION);
    return true;
}

enum store_result schema_migrate(struct store *store, const char *const *migrations)
{
    int64_t version;
    enum store_result result = query_number(store, "PRAGMA user_version", NULL, &version);
    if (result != STORE_OK || !migrations[version])
        return result;

    store_begin(store);
    while (migrations[version])
        query_script(store, migrations[version++]);
    char stamp[96];
    text_format(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID,
                (int)version);
    query_script(store, stamp);
    return store_commit(store);
}
