"""Measures what must not grow with a server's history: start-up, the lobby, and a page of each list."""

import contextlib
import sqlite3
import statistics
from pathlib import Path

import servers
from servers import Figures
from visitor import FRAME, OK, Visitor

STARTS, REPEATS = 7, 200

# Each account gets ten finished games, of which one is a try at a tournament, and a copy of the one real save.
FILL = """
WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {accounts})
INSERT INTO accounts (id, name, password_hash, options, preferences, created)
SELECT i, 'hero' || i, '', 0, 0, 0 FROM n;
INSERT INTO tournaments VALUES (1000000, 'cup', 'Cup', 0, 1e12, 'classic', 1, 1, 0, 0, 0, TRUE, FALSE, '');
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < 10 * {accounts})
INSERT INTO games (account, dungeon, plan, seed, wizard, chosen_seed, tournament, started, steps, turns, depth, deepest,
                   seconds_played, closed, ended, outcome, cause, score, ranked, recording)
SELECT 1 + i % {accounts}, 'classic', 1, i, 0, 0, iif(i < {accounts}, 1000000, 0), i, 900, 2000,
       1 + i % 26, 1 + i % 26, 600, 0, 1000 + i, 'died', 'killed by a troll', i * 7919 % 20011, 1, 'gone' FROM n;
INSERT INTO games (account, dungeon, plan, seed, wizard, chosen_seed, tournament, started, steps, turns, depth, deepest,
                   seconds_played, closed)
SELECT id, 'classic', 1, id, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0 FROM accounts WHERE id > 1;
INSERT INTO snapshots SELECT id, snapshots.rules_version, data FROM games, snapshots
WHERE ended IS NULL AND id > 1 AND game = 1;
"""


def run_sql(data: Path, script: str) -> None:
    with contextlib.closing(sqlite3.connect(data / "yendor.db")) as database:
        database.executescript("PRAGMA cache_size = -500000; BEGIN;" + script + "COMMIT;")


def make_store(build: Path, data: Path, script: str) -> None:
    """With one real save, of hero1, and whatever the script adds."""
    with servers.yendord(build, data=data) as server:
        visitor = Visitor(server.port)
        visitor.play("hero1")
        visitor.socket.close()
    run_sql(data, script)


def fill(build: Path, data: Path, saves: int) -> None:
    make_store(build, data, FILL.format(accounts=saves))


def ask_pages(visitor: Visitor, what: str, **fields: object) -> list[float]:
    return [visitor.ask([7, what, {"limit": 20, **fields}], OK) for _ in range(REPEATS)]


def measure(build: Path, saves: int) -> Figures:
    with servers.scratch_folder(build) as data:
        fill(build, data, saves)
        starts = []
        for _ in range(STARTS):
            with servers.yendord(build, data=data) as server:
                starts.append(server.start_seconds * 1e6)
        with servers.yendord(build, data=data) as server:
            visitor = Visitor(server.port)
            times = {
                "scores": ask_pages(visitor, "scores"),
                "history": [visitor.ask([7, "scores", {"name": f"hero{1 + i * 37 % saves}"}], OK)
                            for i in range(REPEATS)],
                "deep scores": ask_pages(visitor, "scores", offset=8 * saves),
                "deep recent": ask_pages(visitor, "recent", offset=9 * saves),
                "standings": ask_pages(visitor, "scores", tournament="cup", offset=saves // 2),
                "tournaments": ask_pages(visitor, "tournaments", name="hero2"),
                "tables": ask_pages(visitor, "tables"),
                "career": ask_pages(visitor, "career", name="hero2"),
                "lobby": [visitor.ask([6], FRAME) for _ in range(REPEATS)],
                "start": starts,
            }
            visitor.socket.close()
    return {name: statistics.median(values) for name, values in times.items()}
