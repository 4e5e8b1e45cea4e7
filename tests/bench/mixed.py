"""Everything at once: players of each kind, parties, spectators, page views, a scoreboard and the host's orders."""

import contextlib
import functools
import itertools
import multiprocessing
import os
import random
import subprocess
import time
import urllib.request
from collections.abc import Callable, Iterator
from pathlib import Path

import history
import servers
from servers import Figures
from visitor import OK, Visitor

PAGES = ["/", "/main.js", "/api/games", "/api/scores", "/api/recent"]
PAGE_VIEWS_A_SECOND, SCORE_PAGES_A_SECOND = 50, 200


def fetch(port: int, path: str) -> bytes:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"http://127.0.0.1:{port}{path}") as reply:
        return bytes(reply.read())


def view_pages(server: servers.Server) -> None:
    for path in itertools.cycle(PAGES):
        fetch(server.web_port, path)
        time.sleep(1 / PAGE_VIEWS_A_SECOND)


def read_scores(count: int, server: servers.Server) -> None:
    visitor = Visitor(server.port)
    while True:
        visitor.ask([7, "scores", {"offset": random.randrange(count), "limit": 50}], OK)
        time.sleep(1 / SCORE_PAGES_A_SECOND)


@contextlib.contextmanager
def in_background(job: Callable[[servers.Server], None], server: servers.Server) -> Iterator[None]:
    process = multiprocessing.get_context("fork").Process(target=job, args=(server,), daemon=True)
    process.start()
    yield
    if not process.is_alive():
        raise SystemExit(f"{job} failed")
    process.kill()
    process.join()


@contextlib.contextmanager
def running(build: Path, data: Path, **load: int) -> Iterator[tuple[servers.Server, "subprocess.Popen[str]"]]:
    """A server with ten scores for each player, from when all of its load has arrived."""
    history.fill(build, data, load["players"])
    with servers.yendord(build, "web=127.0.0.1:0", "metrics=127.0.0.1:0", data=data) as server:
        players = server.start_load(**load, mixed=1, party=2, spectators=load["players"] // 10, warm=60)
        assert players.stdout
        players.stdout.readline()
        scores = functools.partial(read_scores, 9 * load["players"])
        with in_background(view_pages, server), in_background(scores, server):
            yield server, players


@contextlib.contextmanager
def core_for_the_loop(server: servers.Server, load: int) -> Iterator[None]:
    """Or a hold would mostly be the time that something else had the core."""
    cores = os.sched_getaffinity(0)
    children = [child.pid or 0 for child in multiprocessing.active_children()]
    for thread in [0, load, *children, *map(int, os.listdir(f"/proc/{server.process.pid}/task"))]:
        os.sched_setaffinity(thread, {max(cores)} if thread == server.process.pid else cores - {max(cores)} or cores)
    yield
    os.sched_setaffinity(0, cores)


def longest_hold(server: servers.Server) -> float:
    """In milliseconds, since the last call."""
    lines = fetch(server.metrics_port, "/metrics").decode().splitlines()
    return 1000 * next(float(line.split()[1]) for line in lines if line.startswith("yendor_longest_hold_seconds"))


def measure(build: Path, players: int, rate: int, milliseconds: int) -> Figures:
    with (servers.scratch_folder(build) as data,
          running(build, data, players=players, rate=rate, milliseconds=milliseconds) as (server, load),
          core_for_the_loop(server, load.pid)):
        holds = {}
        time.sleep(milliseconds / 10_000)
        longest_hold(server)
        for order in (["reload"], ["backup", str(data.resolve() / "copy.db")]):
            server.order(data, *order)
            holds[order[0]] = longest_hold(server)
        time.sleep(milliseconds / 2_000)
        holds["play"] = longest_hold(server)
        return servers.figures_from(load) | holds
