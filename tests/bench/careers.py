"""Measures the CPU of a player's page, the feed and choosing graves, in a store with one account of very many games."""

from collections.abc import Callable
from pathlib import Path

import history
import servers
from servers import Figures
from visitor import FRAME, OK, Visitor

REPEATS = 200

# A tenth of the games are hero1's, who wins one in four. The other accounts have ten each.
GAMES = """
WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {games} / 10)
INSERT INTO accounts (id, name, password_hash, options, preferences, created)
SELECT i, 'hero' || i, '', 0, 0, 0 FROM n;
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {games})
INSERT INTO games (account, dungeon, plan, seed, wizard, chosen_seed, tournament, started, steps, turns, depth, deepest,
                   seconds_played, closed, ended, outcome, cause, score, ranked)
SELECT iif(i % 10, 1 + i / 10, 1), 'classic', 1, i, 0, 0, 0, i, 900, 2000, 2 + i / 10 % 25, 2 + i / 10 % 25, 600, 0,
       1000 + i, iif(i % 40, 'died', 'won'), 'killed by number ' || (i / 10 % 97), i * 7919 % 20011, 1 FROM n;
"""

# Every depth has all the graves that it can, with full packs, and the feed is full.
REMAINS = """
UPDATE games SET recording_bytes = 1 WHERE account = 1 AND ended IS NOT NULL;
REPLACE INTO graves SELECT games.id, edition, depth, account, 'Alas.', 9, 60, 6, 9,
       replace(printf('%.26c', 'x'), 'x', 'wand of teleport away,')
FROM games JOIN plans ON plans.id = plan WHERE account BETWEEN 2 AND 801;
DELETE FROM news;
INSERT INTO news SELECT NULL, id, account, ended, steps, depth, 1, cause FROM games
WHERE id % 7 = 2 ORDER BY id DESC LIMIT 100;
"""


def measure_store(build: Path, data: Path, games: int) -> Figures:
    figures = {}
    others = games // 10 - 1
    history.run_sql(data, REMAINS)
    for percent in (0, 20, 100):
        with servers.yendord(build, f"remains_percent={percent}", data=data) as server:
            visitor = Visitor(server.port)
            visitor.ask([2, "hero1"], OK)
            errands: dict[str, Callable[[int], object]] = {
                f"start {percent}": lambda i: visitor.ask([3, {"new": True, "dungeon": "classic"}], FRAME)}
            if percent == 0:
                errands |= {
                    "page": lambda i: visitor.ask([7, "career", {"name": f"hero{2 + i * 499 % others}"}], OK),
                    "long page": lambda i: visitor.ask([7, "career", {"name": "hero1"}], OK),
                    "feed": lambda i: visitor.ask([7, "feed"], OK),
                    "lobby": lambda i: visitor.ask([6], FRAME),
                    "lobby page": lambda i: visitor.press("u", "enter", "escape"),
                }
            for name, errand in errands.items():
                server.await_idle()
                before = server.loop_milliseconds()
                for i in range(REPEATS):
                    errand(i)
                figures[name] = 1000 * (server.loop_milliseconds() - before) / REPEATS
            visitor.socket.close()
    return figures


def measure(build: Path, games: int) -> Figures:
    with servers.scratch_folder(build) as data:
        history.make_store(build, data, GAMES.format(games=games))
        return measure_store(build, data, games)
