#include "store/internal/schema.h"

#include "store/internal/query.h"

enum { APPLICATION_ID = 0x596e6472 }; /* "Yndr" */

/* A script may be longer than the 4,095 bytes that C promises. */
#pragma GCC diagnostic ignored "-Woverlength-strings"

#define BAND_OF(row)                                                                                                   \
    "(SELECT list, major, minor, game FROM bands WHERE list = " row ".list AND (major, minor, game) <= (" row          \
    ".major, " row ".minor, " row ".game) ORDER BY major DESC, minor DESC, game DESC LIMIT 1)"
#define SAME_BAND "(list, major, minor, game) = (new.list, new.major, new.minor, new.game)"
#define WHAT_PLACES_A_GAME "ended, ranked, bettered, score, merit, by_bot, account"
#define LIST(games)                                                                                                    \
    "INSERT INTO score_tables (tournament, dungeon, edition, rules, division) SELECT tournament, dungeon, edition,"    \
    " rules, division FROM game_tables WHERE " games " ON CONFLICT DO NOTHING;"                                        \
    "INSERT INTO listings SELECT * FROM game_listings WHERE " games ";"
#define UNLIST                                                                                                         \
    "DELETE FROM listings WHERE (list, major, minor, game) IN (SELECT * FROM game_listings WHERE game = old.id);"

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

    /* Score tables and lists: see scores.h and listings.h. */
    "DROP TRIGGER game_added; DROP TRIGGER game_ranked; DROP TRIGGER game_removed; DROP TABLE score_bands;"
    "DROP INDEX games_of_dungeon; DROP INDEX games_of_day;"
    "ALTER TABLE plans ADD COLUMN edition INTEGER;"
    "UPDATE plans SET edition = plan_edition(text);"
    "ALTER TABLE games ADD COLUMN by_bot INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN merit INTEGER;"
    "ALTER TABLE games ADD COLUMN bettered INTEGER NOT NULL DEFAULT 0;"
    "CREATE TABLE score_tables (id INTEGER PRIMARY KEY, tournament INTEGER NOT NULL,"
    " dungeon TEXT NOT NULL COLLATE NOCASE, edition INTEGER NOT NULL, rules INTEGER NOT NULL,"
    " division INTEGER NOT NULL, games INTEGER NOT NULL DEFAULT 0,"
    " UNIQUE (tournament, dungeon, edition, rules, division));"
    "CREATE INDEX tables_of_dungeon ON score_tables (dungeon, id DESC) WHERE tournament = 0;"
    "CREATE TABLE listings (list INTEGER, major INTEGER, minor INTEGER, game INTEGER,"
    " PRIMARY KEY (list, major, minor, game)) WITHOUT ROWID;"
    "CREATE TABLE bands (list INTEGER, major INTEGER, minor INTEGER, game INTEGER, size INTEGER NOT NULL,"
    " PRIMARY KEY (list, major, minor, game)) WITHOUT ROWID;"

    "CREATE VIEW game_tables AS SELECT games.id AS game, -coalesce(merit, score) AS major, ended AS minor,"
    " day AS tournament, iif(day, '', dungeon) COLLATE NOCASE AS dungeon, iif(day, 0, edition) AS edition,"
    " is_exact * rules_version AS rules, iif(party_size > 1, party_size, by_bot) AS division"
    " FROM games CROSS JOIN plans ON plans.id = plan CROSS JOIN (SELECT 0 AS is_exact UNION ALL SELECT 1)"
    " WHERE ranked AND NOT bettered AND NOT (is_exact AND (day OR rules_version = 0));"
    "CREATE VIEW game_listings (list, major, minor, game) AS"
    " SELECT id, major, minor, game FROM game_tables NATURAL JOIN score_tables"
    " UNION ALL SELECT 0, -ended, -id, id FROM games WHERE ended IS NOT NULL"
    " UNION ALL SELECT -account, -ended, -id, id FROM games WHERE ended IS NOT NULL;"

    "CREATE TRIGGER listing_added AFTER INSERT ON listings BEGIN"
    " INSERT INTO bands SELECT new.list, -1 << 62, 0, 0, 0 WHERE NOT EXISTS " BAND_OF(
        "new") ";"
               " UPDATE bands SET size = size + 1 WHERE (list, major, minor, game) = " BAND_OF(
                   "new") ";"
                          " UPDATE score_tables SET games = games + 1 WHERE id = new.list; END;"
                          "CREATE TRIGGER listing_removed AFTER DELETE ON listings BEGIN"
                          " UPDATE bands SET size = size - 1 WHERE (list, major, minor, game) = " BAND_OF(
                              "old") ";"
                                     " UPDATE score_tables SET games = games - 1 WHERE id = old.list; END;"
                                     "CREATE TRIGGER band_emptied AFTER UPDATE ON bands WHEN new.size = 0"
                                     " BEGIN DELETE FROM bands WHERE " SAME_BAND "; END;"
                                     "CREATE TRIGGER band_filled AFTER UPDATE ON bands WHEN new.size = 2048 BEGIN"
                                     " INSERT INTO bands SELECT *, 1024 FROM listings WHERE list = new.list"
                                     " AND (major, minor, game) >= (new.major, new.minor, new.game) ORDER BY major, "
                                     "minor, game LIMIT 1 OFFSET 1024;"
                                     " UPDATE bands SET size = 1024 WHERE " SAME_BAND "; END;"

                                     "CREATE TRIGGER game_added AFTER INSERT ON games WHEN new.ended IS NOT NULL "
                                     "BEGIN " LIST(
                                         "game = new.id") " END;"
                                                          "CREATE TRIGGER game_moving BEFORE UPDATE "
                                                          "OF " WHAT_PLACES_A_GAME
                                                          " ON games WHEN old.ended IS NOT NULL"
                                                          " BEGIN " UNLIST " END;"
                                                          "CREATE TRIGGER game_moved AFTER UPDATE "
                                                          "OF " WHAT_PLACES_A_GAME
                                                          " ON games WHEN new.ended IS NOT NULL"
                                                          " BEGIN " LIST(
                                                              "game = new.id") " END;"
                                                                               "CREATE TRIGGER game_removed BEFORE "
                                                                               "DELETE ON games WHEN old.ended IS NOT "
                                                                               "NULL BEGIN " UNLIST
                                                                               " END;" LIST("TRUE"),

    /* A sanction's `first` and `last` are empty unless it is on a range of addresses. */
    "CREATE TABLE sanctions (kind INTEGER, target TEXT COLLATE NOCASE, reason TEXT NOT NULL, created INTEGER NOT NULL,"
    " expires INTEGER NOT NULL, moderator TEXT NOT NULL, first TEXT NOT NULL, last TEXT NOT NULL,"
    " PRIMARY KEY (kind, target)) WITHOUT ROWID;"
    "CREATE INDEX sanctions_on_ranges ON sanctions (kind, last, first);"
    "CREATE INDEX sanctions_to_expire ON sanctions (expires) WHERE expires > 0;"
    "INSERT INTO sanctions SELECT 0, target, reason, created, 0, '', '', '' FROM bans; DROP TABLE bans;"
    "CREATE TABLE invitations (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, note TEXT NOT NULL,"
    " expires INTEGER NOT NULL, uses_left INTEGER NOT NULL);"
    "CREATE TABLE former_names (name TEXT PRIMARY KEY COLLATE NOCASE,"
    " account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE) WITHOUT ROWID;"
    "CREATE INDEX former_names_of_account ON former_names (account);"
    "CREATE TABLE strikes (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, reason TEXT NOT NULL,"
    " created INTEGER NOT NULL);"
    "ALTER TABLE accounts ADD COLUMN is_moderator INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE accounts ADD COLUMN invitation INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE accounts ADD COLUMN last_login INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE accounts ADD COLUMN last_address TEXT NOT NULL DEFAULT '';",

    /* See graves.h, news.h and careers.h. A streak's row is its first game: the account's first, or a loss after a win.
     */
    "CREATE TABLE graves (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, edition INTEGER, depth INTEGER,"
    " account INTEGER, epitaph TEXT, level INTEGER, hit_points INTEGER, armour INTEGER, damage INTEGER, pack TEXT,"
    " UNIQUE (edition, depth, account));"
    "CREATE INDEX graves_in_order ON graves (edition, depth, game, account);"
    "CREATE TABLE graves_met (grave INTEGER REFERENCES graves ON DELETE CASCADE,"
    " finder INTEGER REFERENCES accounts ON DELETE CASCADE, PRIMARY KEY (grave, finder)) WITHOUT ROWID;"
    "CREATE INDEX graves_of_finder ON graves_met (finder);"

    "CREATE TABLE news (number INTEGER PRIMARY KEY AUTOINCREMENT, game INTEGER REFERENCES games ON DELETE CASCADE,"
    " player INTEGER, time INTEGER, step INTEGER, level INTEGER, is_ending INTEGER, text TEXT);"
    "INSERT INTO news SELECT NULL, id, account, ended, steps, depth, 1, cause FROM (SELECT * FROM games"
    " WHERE ended IS NOT NULL AND outcome != 'quit' AND NOT wizard AND NOT closed ORDER BY ended DESC LIMIT 20)"
    " ORDER BY ended;"

    "CREATE INDEX games_to_replay ON games (account, score DESC)"
    " WHERE ranked AND recording = 'kept' AND recording_bytes > 0;"
    "CREATE TABLE career_depths (account INTEGER REFERENCES accounts ON DELETE CASCADE, deepest INTEGER, games INTEGER,"
    " wins INTEGER, turns INTEGER, seconds_played INTEGER, PRIMARY KEY (account, deepest)) WITHOUT ROWID;"
    "CREATE TABLE career_killers (account INTEGER REFERENCES accounts ON DELETE CASCADE, cause TEXT, deaths INTEGER,"
    " PRIMARY KEY (account, cause)) WITHOUT ROWID;"
    "CREATE INDEX killers_in_order ON career_killers (account, deaths DESC, cause);"
    "CREATE TABLE streaks (first INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, account INTEGER, wins "
    "INTEGER);"
    "CREATE INDEX streaks_in_order ON streaks (account, first);"
    "CREATE INDEX streaks_by_length ON streaks (account, wins);"

    /* A row put into this view adds a game to its career, or with a sign of -1 takes it out. */
    "CREATE VIEW career_entries AS SELECT id, account, outcome, coalesce(deepest, 1) AS deepest,"
    " coalesce(turns, 0) AS turns, coalesce(seconds_played, 0) AS seconds_played,"
    " iif(cause GLOB '*''s ghost', 'killed by a ghost', cause) AS cause, 2 * ranked - 1 AS sign, TRUE AS is_new"
    " FROM games WHERE party = 0;"
    "CREATE TRIGGER career_entered INSTEAD OF INSERT ON career_entries BEGIN"
    " INSERT INTO career_depths VALUES (new.account, new.deepest, new.sign, new.sign * (new.outcome = 'won'),"
    " new.sign * new.turns, new.sign * new.seconds_played) ON CONFLICT DO UPDATE SET games = games + excluded.games,"
    " wins = wins + excluded.wins, turns = turns + excluded.turns,"
    " seconds_played = seconds_played + excluded.seconds_played;"
    " INSERT INTO career_killers SELECT new.account, new.cause, new.sign WHERE new.outcome = 'died'"
    " ON CONFLICT DO UPDATE SET deaths = deaths + excluded.deaths;"
    " INSERT INTO streaks SELECT new.id, new.account, 0 WHERE new.is_new AND coalesce((SELECT wins > 0"
    " AND new.outcome != 'won' FROM streaks WHERE account = new.account ORDER BY first DESC), TRUE);"
    " UPDATE streaks SET wins = wins + new.sign WHERE new.outcome = 'won'"
    " AND first = (SELECT max(first) FROM streaks WHERE account = new.account AND first <= new.id); END;"
    "CREATE TRIGGER career_game_added AFTER INSERT ON games WHEN new.ranked"
    " BEGIN INSERT INTO career_entries SELECT * FROM career_entries WHERE id = new.id; END;"
    "CREATE TRIGGER career_game_ranked AFTER UPDATE OF ranked ON games WHEN new.ranked != old.ranked"
    " BEGIN INSERT INTO career_entries SELECT id, account, outcome, deepest, turns, seconds_played, cause, sign,"
    " old.ended IS NULL FROM career_entries WHERE id = new.id; END;"
    "INSERT INTO career_entries SELECT * FROM career_entries WHERE sign > 0 ORDER BY id;",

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
