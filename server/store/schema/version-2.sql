-- Formats and rules: what was stored before had the first of each.

ALTER TABLE journal ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tails ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
ALTER TABLE chunks ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN rules_version INTEGER NOT NULL DEFAULT 1;
ALTER TABLE plans ADD COLUMN edition INTEGER;
UPDATE plans SET edition = plan_edition(text);


-- Recordings: a game has the size of its own. An account, and the server, have that of finished games.

ALTER TABLE games ADD COLUMN recording_bytes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN recording_bytes INTEGER NOT NULL DEFAULT 0;
DROP TRIGGER chunk_added;
DROP TRIGGER chunk_replaced;
DROP TRIGGER chunk_removed;
CREATE TRIGGER chunk_added AFTER INSERT ON chunks BEGIN
    UPDATE games SET recording_bytes = recording_bytes + new.size WHERE id = new.game;
END;
CREATE TRIGGER chunk_replaced AFTER UPDATE ON chunks BEGIN
    UPDATE games SET recording_bytes = recording_bytes + new.size - old.size WHERE id = new.game;
END;
CREATE TRIGGER chunk_removed AFTER DELETE ON chunks BEGIN
    UPDATE games SET recording_bytes = recording_bytes - old.size WHERE id = old.game;
END;
CREATE TRIGGER game_resized AFTER UPDATE OF recording_bytes, ended ON games WHEN new.ended IS NOT NULL BEGIN
    UPDATE accounts
        SET recording_bytes = recording_bytes + new.recording_bytes - (old.ended IS NOT NULL) * old.recording_bytes
        WHERE id = new.account;
END;
CREATE TRIGGER account_resized AFTER UPDATE OF recording_bytes ON accounts BEGIN
    UPDATE server SET recording_bytes = recording_bytes + new.recording_bytes - old.recording_bytes;
END;
UPDATE server SET recording_bytes = 0;
UPDATE games SET recording_bytes = (SELECT sum(size) FROM chunks WHERE game = id) WHERE id IN (SELECT game FROM chunks);
CREATE INDEX accounts_to_prune ON accounts (recording_bytes) WHERE recording_bytes > 0;
CREATE INDEX games_recorded ON games (account, ended) WHERE ended IS NOT NULL AND recording = 'kept';


-- Parties: a row of `games` for each hero. See parties.h.

ALTER TABLE games ADD COLUMN party INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN seat INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN party_size INTEGER NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN code TEXT;
DROP INDEX games_in_progress;
CREATE UNIQUE INDEX games_in_progress ON games (account, party) WHERE ended IS NULL AND aside_time IS NULL;
CREATE UNIQUE INDEX games_of_party ON games (party, seat) WHERE party > 0;
CREATE UNIQUE INDEX games_by_code ON games (code, seat) WHERE code IS NOT NULL;


-- Members and moderation. A sanction's `first` and `last` are empty unless it is on a range of addresses.

ALTER TABLE accounts ADD COLUMN is_moderator INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN invitation INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN last_login INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN last_address TEXT NOT NULL DEFAULT '';
CREATE TABLE sanctions (
    kind INTEGER, target TEXT COLLATE NOCASE, reason TEXT NOT NULL, created INTEGER NOT NULL,
    expires INTEGER NOT NULL, moderator TEXT NOT NULL, first TEXT NOT NULL, last TEXT NOT NULL,
    PRIMARY KEY (kind, target)) WITHOUT ROWID;
CREATE INDEX sanctions_on_ranges ON sanctions (kind, last, first);
CREATE INDEX sanctions_to_expire ON sanctions (expires) WHERE expires > 0;
INSERT INTO sanctions SELECT 0, target, reason, created, 0, '', '', '' FROM bans;
DROP TABLE bans;
CREATE TABLE invitations (
    id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, note TEXT NOT NULL, expires INTEGER NOT NULL,
    uses_left INTEGER NOT NULL);
CREATE TABLE former_names (
    name TEXT PRIMARY KEY COLLATE NOCASE, account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE) WITHOUT ROWID;
CREATE INDEX former_names_of_account ON former_names (account);
CREATE TABLE strikes (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, reason TEXT NOT NULL, created INTEGER NOT NULL);


-- Tournaments, of which each day's daily is one. See tournaments.h.

DROP INDEX games_of_dungeon;
DROP INDEX games_of_day;
ALTER TABLE games RENAME COLUMN day TO tournament;
ALTER TABLE daily_tries RENAME TO entries;
ALTER TABLE entries RENAME COLUMN day TO tournament;
ALTER TABLE entries ADD COLUMN tries INTEGER NOT NULL DEFAULT 1;
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL COLLATE NOCASE, title TEXT NOT NULL,
    opens INTEGER NOT NULL, closes INTEGER NOT NULL, dungeon TEXT NOT NULL, plan INTEGER NOT NULL REFERENCES plans,
    tries INTEGER NOT NULL, seeds INTEGER NOT NULL, ranking INTEGER NOT NULL, spectators INTEGER NOT NULL,
    has_begun INTEGER NOT NULL DEFAULT 0, is_by_invitation INTEGER NOT NULL, entrants TEXT NOT NULL);
CREATE INDEX tournaments_by_name ON tournaments (name, opens);
CREATE INDEX tournaments_by_close ON tournaments (closes) WHERE id >= 1000000;
INSERT INTO tournaments
    SELECT tournament, 'daily', 'Daily dungeon', tournament * 86400000, (tournament + 1) * 86400000, dungeon, plan,
        1 AS tries, 0 AS seeds, 0 AS ranking, 1 AS spectators, TRUE AS has_begun, FALSE AS is_by_invitation, ''
    FROM games WHERE tournament > 0 GROUP BY tournament;

-- Only an entrant's best try is listed, and a change to one can concern no others than their best two.
ALTER TABLE games ADD COLUMN merit INTEGER;
ALTER TABLE games ADD COLUMN bettered INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_of_entrant ON games (account, tournament, merit DESC, ended) WHERE ranked AND tournament != 0;
CREATE TRIGGER try_ranked AFTER UPDATE OF ranked ON games WHEN new.tournament > 0 BEGIN
    UPDATE games SET merit = (
        SELECT CASE WHEN ranking = 0 THEN score
                    WHEN ranking = 2 AND outcome = 'won' THEN (1 << 60) - turns
                    ELSE (deepest << 40) + score END
        FROM tournaments WHERE id = tournament) WHERE id = new.id;
    UPDATE games SET bettered = id != (
        SELECT id FROM games WHERE ranked AND tournament != 0 AND account = new.account AND tournament = new.tournament
        ORDER BY merit DESC, ended, id)
    WHERE ranked AND id IN (SELECT new.id UNION SELECT * FROM (
        SELECT id FROM games WHERE ranked AND tournament != 0 AND account = new.account AND tournament = new.tournament
        ORDER BY merit DESC, ended, id LIMIT 2));
END;


-- Score tables and lists. See scores.h and listings.h.

ALTER TABLE games ADD COLUMN by_bot INTEGER NOT NULL DEFAULT 0;
CREATE TABLE score_tables (
    id INTEGER PRIMARY KEY, tournament INTEGER NOT NULL, dungeon TEXT NOT NULL COLLATE NOCASE, edition INTEGER NOT NULL,
    rules INTEGER NOT NULL, division INTEGER NOT NULL,
    games INTEGER NOT NULL DEFAULT 0, last_ended INTEGER NOT NULL DEFAULT 0,
    UNIQUE (tournament, dungeon, edition, rules, division));
CREATE TABLE listings (
    list INTEGER, major INTEGER, minor INTEGER, game INTEGER,
    PRIMARY KEY (list, major, minor, game)) WITHOUT ROWID;
CREATE TABLE bands (
    list INTEGER, major INTEGER, minor INTEGER, game INTEGER, size INTEGER NOT NULL,
    PRIMARY KEY (list, major, minor, game)) WITHOUT ROWID;

-- Outside tournaments a game is in two tables: that of all rules, and that of exactly its own.
CREATE VIEW game_tables AS
    SELECT games.id AS game, -coalesce(merit, score) AS major, ended AS minor, tournament,
        iif(tournament, '', dungeon) COLLATE NOCASE AS dungeon, iif(tournament, 0, edition) AS edition,
        is_exact * rules_version AS rules, iif(party_size > 1, party_size, by_bot) AS division
    FROM games CROSS JOIN plans ON plans.id = plan CROSS JOIN (SELECT 0 AS is_exact UNION ALL SELECT 1)
    WHERE ranked AND NOT bettered AND NOT (is_exact AND (tournament OR rules_version = 0));
CREATE VIEW game_listings (list, major, minor, game) AS
    SELECT id, major, minor, game FROM game_tables NATURAL JOIN score_tables
    UNION ALL SELECT 0, -ended, -id, id FROM games WHERE ended IS NOT NULL
    UNION ALL SELECT -account, -ended, -id, id FROM games WHERE ended IS NOT NULL;

-- The games so far are listed at once, which is much quicker than by the triggers.
INSERT INTO score_tables (tournament, dungeon, edition, rules, division, games, last_ended)
    SELECT tournament, dungeon, edition, rules, division, 1, minor FROM game_tables WHERE TRUE
    ON CONFLICT DO UPDATE SET games = games + 1, last_ended = max(last_ended, excluded.last_ended);
INSERT INTO listings SELECT * FROM game_listings;
INSERT INTO bands
    SELECT list, major, minor, game, (SELECT count(*) FROM (SELECT 1 FROM listings WHERE list = band.list
        AND (major, minor, game) >= (band.major, band.minor, band.game) LIMIT 1024))
    FROM (SELECT *, row_number() OVER (PARTITION BY list ORDER BY major, minor, game) AS place FROM listings) AS band
    WHERE place % 1024 = 1;

CREATE TRIGGER listing_added AFTER INSERT ON listings BEGIN
    INSERT INTO bands SELECT new.list, -1 << 62, 0, 0, 0 WHERE NOT EXISTS (
        SELECT 1 FROM bands WHERE list = new.list AND (major, minor, game) <= (new.major, new.minor, new.game));
    UPDATE bands SET size = size + 1 WHERE (list, major, minor, game) = (
        SELECT list, major, minor, game FROM bands
        WHERE list = new.list AND (major, minor, game) <= (new.major, new.minor, new.game)
        ORDER BY major DESC, minor DESC, game DESC LIMIT 1);
    UPDATE score_tables SET games = games + 1, last_ended = max(last_ended, new.minor) WHERE id = new.list;
END;
CREATE TRIGGER listing_removed AFTER DELETE ON listings BEGIN
    UPDATE bands SET size = size - 1 WHERE (list, major, minor, game) = (
        SELECT list, major, minor, game FROM bands
        WHERE list = old.list AND (major, minor, game) <= (old.major, old.minor, old.game)
        ORDER BY major DESC, minor DESC, game DESC LIMIT 1);
    UPDATE score_tables SET games = games - 1 WHERE id = old.list;
END;
CREATE TRIGGER band_emptied AFTER UPDATE ON bands WHEN new.size = 0 BEGIN
    DELETE FROM bands WHERE (list, major, minor, game) = (new.list, new.major, new.minor, new.game);
END;
CREATE TRIGGER band_filled AFTER UPDATE ON bands WHEN new.size = 2048 BEGIN
    INSERT INTO bands SELECT *, 1024 FROM listings
        WHERE list = new.list AND (major, minor, game) >= (new.major, new.minor, new.game)
        ORDER BY major, minor, game LIMIT 1 OFFSET 1024;
    UPDATE bands SET size = 1024 WHERE (list, major, minor, game) = (new.list, new.major, new.minor, new.game);
END;

CREATE TRIGGER game_added AFTER INSERT ON games WHEN new.ended IS NOT NULL BEGIN
    INSERT INTO score_tables (tournament, dungeon, edition, rules, division)
        SELECT tournament, dungeon, edition, rules, division FROM game_tables WHERE game = new.id ON CONFLICT DO NOTHING;
    INSERT INTO listings SELECT * FROM game_listings WHERE game = new.id;
END;
CREATE TRIGGER game_moving BEFORE UPDATE OF ended, ranked, bettered, score, merit, by_bot, account ON games
WHEN old.ended IS NOT NULL BEGIN
    DELETE FROM listings WHERE (list, major, minor, game) IN (SELECT * FROM game_listings WHERE game = old.id);
END;
CREATE TRIGGER game_moved AFTER UPDATE OF ended, ranked, bettered, score, merit, by_bot, account ON games
WHEN new.ended IS NOT NULL BEGIN
    INSERT INTO score_tables (tournament, dungeon, edition, rules, division)
        SELECT tournament, dungeon, edition, rules, division FROM game_tables WHERE game = new.id ON CONFLICT DO NOTHING;
    INSERT INTO listings SELECT * FROM game_listings WHERE game = new.id ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER game_removed BEFORE DELETE ON games WHEN old.ended IS NOT NULL BEGIN
    DELETE FROM listings WHERE (list, major, minor, game) IN (SELECT * FROM game_listings WHERE game = old.id);
END;


-- Graves and the feed. See graves.h and news.h.

CREATE TABLE graves (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, edition INTEGER, depth INTEGER, account INTEGER,
    epitaph TEXT, level INTEGER, hit_points INTEGER, armour INTEGER, damage INTEGER, pack TEXT,
    UNIQUE (edition, depth, account));
CREATE INDEX graves_in_order ON graves (edition, depth, game, account);
CREATE TABLE graves_met (
    grave INTEGER REFERENCES graves ON DELETE CASCADE, finder INTEGER REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (grave, finder)) WITHOUT ROWID;
CREATE INDEX graves_of_finder ON graves_met (finder);

CREATE TABLE news (
    number INTEGER PRIMARY KEY AUTOINCREMENT, game INTEGER REFERENCES games ON DELETE CASCADE, player INTEGER,
    time INTEGER, step INTEGER, level INTEGER, is_ending INTEGER, text TEXT);
INSERT INTO news
    SELECT NULL, id, account, ended, steps, depth, TRUE, cause FROM (
        SELECT * FROM games WHERE ended IS NOT NULL AND outcome != 'quit' AND NOT wizard AND NOT closed
        ORDER BY ended DESC LIMIT 20)
    ORDER BY ended;


-- Careers. See careers.h. A streak's row is its first game: the account's first, or a loss after a win.

CREATE INDEX games_to_replay ON games (account, score DESC) WHERE ranked AND recording = 'kept' AND recording_bytes > 0;
CREATE TABLE career_depths (
    account INTEGER REFERENCES accounts ON DELETE CASCADE, deepest INTEGER,
    games INTEGER, wins INTEGER, turns INTEGER, seconds_played INTEGER,
    PRIMARY KEY (account, deepest)) WITHOUT ROWID;
CREATE TABLE career_killers (
    account INTEGER REFERENCES accounts ON DELETE CASCADE, cause TEXT, deaths INTEGER,
    PRIMARY KEY (account, cause)) WITHOUT ROWID;
CREATE INDEX killers_in_order ON career_killers (account, deaths DESC, cause);
CREATE TABLE streaks (first INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, account INTEGER, wins INTEGER);
CREATE INDEX streaks_in_order ON streaks (account, first);
CREATE INDEX streaks_by_length ON streaks (account, wins);

-- A row put into this view adds a game to its career, or with a sign of -1 takes it out.
CREATE VIEW career_entries AS
    SELECT id, account, outcome, coalesce(deepest, 1) AS deepest, coalesce(turns, 0) AS turns,
        coalesce(seconds_played, 0) AS seconds_played, iif(cause GLOB '*''s ghost', 'killed by a ghost', cause) AS cause,
        2 * ranked - 1 AS sign, TRUE AS is_new
    FROM games WHERE party = 0;
CREATE TRIGGER career_entered INSTEAD OF INSERT ON career_entries BEGIN
    INSERT INTO career_depths
        VALUES (new.account, new.deepest, new.sign, new.sign * (new.outcome = 'won'), new.sign * new.turns,
            new.sign * new.seconds_played)
        ON CONFLICT DO UPDATE SET games = games + excluded.games, wins = wins + excluded.wins,
            turns = turns + excluded.turns, seconds_played = seconds_played + excluded.seconds_played;
    INSERT INTO career_killers SELECT new.account, new.cause, new.sign WHERE new.outcome = 'died'
        ON CONFLICT DO UPDATE SET deaths = deaths + excluded.deaths;
    INSERT INTO streaks SELECT new.id, new.account, 0 WHERE new.is_new AND coalesce(
        (SELECT wins > 0 AND new.outcome != 'won' FROM streaks WHERE account = new.account ORDER BY first DESC), TRUE);
    UPDATE streaks SET wins = wins + new.sign
        WHERE new.outcome = 'won' AND first = (SELECT max(first) FROM streaks WHERE account = new.account AND first <= new.id);
END;
CREATE TRIGGER career_game_added AFTER INSERT ON games WHEN new.ranked BEGIN
    INSERT INTO career_entries SELECT * FROM career_entries WHERE id = new.id;
END;
CREATE TRIGGER career_game_ranked AFTER UPDATE OF ranked ON games WHEN new.ranked != old.ranked BEGIN
    INSERT INTO career_entries
        SELECT id, account, outcome, deepest, turns, seconds_played, cause, sign, old.ended IS NULL
        FROM career_entries WHERE id = new.id;
END;
INSERT INTO career_entries SELECT * FROM career_entries WHERE sign > 0 ORDER BY id;
