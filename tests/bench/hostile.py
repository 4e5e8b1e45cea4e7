"""Measures what one address, or one of the host's own orders, costs a player who is somewhere else."""

import contextlib
import multiprocessing
import random
import selectors
import shutil
import sqlite3
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import history
import servers
from servers import Figures
from visitor import FRAME, OK, Visitor

# The default limits, but that the crowd needs accounts and games. Each address is one of loopback's.
SETTINGS = ["limit_local=yes", "keys_per_second=100", "registrations_per_hour=0", "new_games_per_minute=0",
            "connections_per_minute=0"]
CTRL = 2
HULK = [("h", CTRL), *[("e", CTRL)] * 20]

Request = list[object]


def watch_player(player: Visitor, is_done: Callable[[], bool]) -> Figures:
    latencies = []
    while not is_done() or not latencies:
        latencies.append(player.ask([5, " ", 0], FRAME) / 1000)
        time.sleep(0.011)
    return {"median": statistics.median(latencies), "longest": max(latencies)}


def pester(crowd: list[Visitor], requests: list[Request]) -> None:
    """Keeps each of them asking, and reads whatever comes, until it is killed."""
    readable = selectors.DefaultSelector()
    for visitor in crowd:
        readable.register(visitor.socket, selectors.EVENT_READ, visitor)
        visitor.send(requests[0])
    while True:
        for key, _ in readable.select():
            key.data.socket.recv(1 << 20)
            key.data.send(random.choice(requests))


class Trials:
    def __init__(self, server: servers.Server, data: Path, size: Callable[[int, int], int]) -> None:
        self.server, self.data, self.size = server, data, size
        self.player = Visitor(server.port, "127.0.0.2")
        self.player.play("bystander")
        self.crowds = 0

    @contextlib.contextmanager
    def visitors(self, count: int, addresses: int = 1) -> Iterator[list[Visitor]]:
        self.crowds += 1  # Each has addresses of its own, since the last may still be held back.
        crowd = [Visitor(self.server.port, f"127.0.{self.crowds}.{1 + i % addresses}") for i in range(count)]
        yield crowd
        for visitor in crowd:
            visitor.socket.close()
        self.server.await_idle()  # What they had sent is still served, and would count as the next crowd's.

    def crowd(self, requests: list[Request], prepare: Callable[[int, Visitor], object] = lambda *_: None) -> Figures:
        with self.visitors(self.size(95, 2)) as crowd:
            prepare(0, crowd[0])
            alone = []
            for request in requests * self.size(9, 1):
                before = self.server.loop_milliseconds()
                crowd[0].send(request)
                crowd[0].sync()
                alone.append(self.server.loop_milliseconds() - before)
            for i, visitor in enumerate(crowd[1:], 1):
                prepare(i, visitor)
            others = multiprocessing.get_context("fork").Process(target=pester, args=(crowd, requests))
            others.start()
            end = time.monotonic() + self.size(3000, 100) / 1000
            figures = watch_player(self.player, lambda: time.monotonic() > end)
            others.kill()
            others.join()
            return figures | {"alone": max(alone)}

    def order(self, *words: str) -> Figures:
        command = [str(self.server.build / "yendord"), "admin", "--data", str(self.data), *words]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as order:
            figures = watch_player(self.player, lambda: order.poll() is not None)
        if order.returncode != 0:
            raise SystemExit(f"{words} failed")
        return figures

    def close_game(self) -> Figures:
        with self.visitors(1 + self.size(1900, 2), addresses=25) as (star, *fans):
            star.play("star")
            for fan in fans:
                fan.ask([6], FRAME)
                fan.ask([4, "star"], OK)
            star.press("|")
            star.send([5, "!", 0])
            end = time.monotonic() + self.size(1, 0)
            return watch_player(self.player, lambda: time.monotonic() > end)


def record_game(server: servers.Server, keys: int) -> int:
    visitor = Visitor(server.port)
    visitor.ask([2, "recorded"], OK)
    visitor.ask([3, {"dungeon": "vast", "wizard": True, "seed": 1}], OK)
    game: int = visitor.last[2]["game"]
    visitor.press(*HULK, ("d", CTRL), *random.Random(1).choices("hjklyubn", k=keys))
    visitor.socket.close()
    return game


def start_exploring(index: int, visitor: Visitor) -> None:
    visitor.play(f"explorer{index}", dungeon="crowded", wizard=True, seed=index)
    visitor.press(*HULK)


def measure(build: Path, size: Callable[[int, int], int]) -> dict[str, Figures]:
    with servers.scratch_folder(build) as data, servers.scratch_folder(build) as plans:
        for name in ["vast", "crowded", *(f"copy{i}" for i in range(size(10, 0)))]:
            shutil.copy(Path(__file__).with_name("vast.plan" if name == "vast" else "crowded.plan"),
                        plans / f"{name}.plan")
        history.fill(build, data, size(10_000, 10))
        with contextlib.closing(sqlite3.connect(data / "yendor.db")) as database, database:
            database.execute("UPDATE games SET account = 2 WHERE ended IS NOT NULL AND id % 2 = 0")
        with servers.yendord(build, f"plans={plans}", data=data) as server:
            game = record_game(server, size(3000, 20))
        with servers.yendord(build, f"plans={plans}", *SETTINGS, data=data) as server:
            trials = Trials(server, data, size)
            return {
                "1,000 scores at offset 99,000": trials.crowd([[7, "scores", {"offset": 99_000, "limit": 1000}]]),
                "an export of a 200×100 game": trials.crowd([[11, game, "cast"]]),
                "seeking in its replay": trials.crowd([[5, key, 0] for key in "159"],
                                                      lambda _, v: v.ask([9, game], OK)),
                "pages of the lobby": trials.crowd([[5, key, 0] for key in "24>"], lambda _, v: v.ask([6], OK)),
                "playing among 1,600 things": trials.crowd([[5, key, 0] for key in ["x", "tab", "Z"]], start_exploring),
                "starting such games": trials.crowd([[3, {"dungeon": "crowded", "new": True}]],
                                                    lambda i, v: v.ask([2, f"starter{i}"], OK)),
                "closing a game to 1,900 spectators": trials.close_game(),
                "`admin reload` with 12 large plans": trials.order("reload"),
                "`admin backup`": trials.order("backup", str(plans / "backup")),
                "`admin delete` of 50,000 games": trials.order("delete", "hero2"),
            }
