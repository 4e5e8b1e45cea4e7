"""Measures yendord beside the floor (a bare libuv server that answers each key with 24 bytes) and NetHack."""

import argparse
import contextlib
import functools
import json
import statistics
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import careers
import history
import hostile
import mixed
import nethack
import servers
import soak
from servers import Figures, Options

PLANS = f"plans={Path(__file__).resolve().parent}"
WEB = "web=127.0.0.1:0"
SKIPPED = 77


@dataclass
class Bench:
    build: Path
    is_smoke: bool
    rounds: int

    def size(self, full: int, smoke: int) -> int:
        return smoke if self.is_smoke else full

    def lasting(self, seconds: int) -> int:
        return self.size(1000 * seconds, 100)

    def floor(self, **options: int | str) -> Figures:
        with servers.floor(self.build) as server:
            return server.load(**options)

    def yendor(self, *settings: str, **options: int | str) -> Figures:
        with servers.yendord(self.build, *settings) as server:
            return server.load(**options)

    def side_by_side(self, *runs: Options, **shared: int | str) -> list[Figures]:
        """Each run has its own server, or the floor if it says so, and four seconds of each round."""
        def serve(run: Options) -> contextlib.AbstractContextManager[servers.Server]:
            return servers.floor(self.build) if run.get("floor") else servers.yendord(self.build, PLANS, WEB)

        # With a shorter warm-up, no game would yet have filled a chunk and been saved.
        shared |= {"players": self.size(1000, 4), "warm": self.size(300, 30), "milliseconds": self.size(400, 50)}
        return medians([servers.side_by_side(self.size(10, 2), *((serve(run), shared | run) for run in runs))
                        for _ in range(self.rounds)])

    def by_turns(self, *runs: Callable[[], Figures]) -> list[Figures]:
        """The medians of runs made by turns, since a shared machine's speed drifts within minutes."""
        return medians([[run() for run in runs] for _ in range(self.rounds)])


def medians(rounds: list[list[Figures]]) -> list[Figures]:
    return [{name: statistics.median(figures[name] for figures in results) for name in results[0]}
            for results in zip(*rounds)]


def table(title: str, columns: dict[str, Figures], rows: dict[str, str]) -> None:
    """A row's label may end in ×, which adds each figure's ratio to the first column's."""
    print(f"\n**{title}**\n\n| | {' | '.join(columns)} |\n|---{'|---' * len(columns)}|")
    first = next(iter(columns.values()))
    for label, name in rows.items():
        cells = []
        for figures in columns.values():
            value = figures.get(name)
            cell = "" if value is None else f"{value:,.0f}" if value >= 100 or value % 1 == 0 else f"{value:.1f}"
            if label.endswith("×") and value is not None and first[name] and figures is not first:
                cell += f" ({value / first[name]:.2f}×)"
            cells.append(cell)
        print(f"| {label.removesuffix('×')} | {' | '.join(cells)} |", flush=True)


def saturated(bench: Bench) -> None:
    results = bench.side_by_side({"floor": 1, "warm": 10}, {}, {"tls": 1}, {"dungeon": "vast"})
    table("Saturated players", dict(zip(["floor", "Yendor", "with TLS", "200×100"], results)),
          {"server CPU a key, µs×": "cpu_us_per_key", "keys a second": "keys_per_s",
           "memory a player, KiB": "kib_per_player", "bytes a step, median": "median_step_bytes",
           "bytes a key of any kind, mean": "bytes_per_key"})


def kinds_of_game(bench: Bench) -> None:
    for rate, title in [(5, "at 5 keys a second"), (0, "saturated")][bench.is_smoke:]:
        results = bench.side_by_side({}, {"dungeon": "delve", "length": 10}, {"party": 2}, {"party": 4}, rate=rate)
        table(f"Heroes, {title}", dict(zip(["classic", "delve", "in twos", "in fours"], results)),
              {"server CPU a key, µs×": "cpu_us_per_key", "memory a hero, KiB×": "kib_per_player"})


def websocket(bench: Bench) -> None:
    for tls in (0, 1):
        results = bench.side_by_side({}, {"websocket": 1}, tls=tls)
        table("Saturated players" + ", with TLS" * tls, dict(zip(["native", "WebSocket"], results)),
              {"server CPU a key, µs×": "cpu_us_per_key", "memory a player, KiB": "kib_per_player"})


def paced(bench: Bench) -> None:
    load = {"players": bench.size(10_000, 20), "rate": bench.size(2, 50), "milliseconds": bench.lasting(10)}
    warm = bench.size(100, 30)
    results = bench.by_turns(lambda: bench.floor(**load), lambda: bench.yendor(**load, warm=warm),
                             lambda: bench.yendor(**load, warm=warm, tls=1),
                             lambda: bench.yendor(PLANS, **load, warm=warm, dungeon="vast"))
    table(f"{load['players']:,} players at 2 keys a second",
          dict(zip(["floor", "Yendor", "with TLS", "200×100"], results)),
          {"median latency, µs×": "p50_us", "p99, µs": "p99_us", "longest, µs": "longest_us",
           "keys not answered in time for the next": "missed", "share of a core": "busy",
           "memory a player, KiB": "kib_per_player"})


def everything(bench: Bench) -> None:
    counts = [20] if bench.is_smoke else [1000, 10_000]
    results = bench.by_turns(*(functools.partial(mixed.measure, bench.build, count, bench.size(1, 50),
                                                 bench.lasting(20)) for count in counts))
    table("A mixed load, at a key a second", {f"{count:,} players": figures for count, figures in zip(counts, results)},
          {"median latency, µs": "p50_us", "p99, µs": "p99_us", "keys not answered in time for the next": "missed",
           "share of a core": "busy", "memory a player, KiB": "kib_per_player",
           "longest hold of the loop, ms": "play", "during a reload": "reload", "during a backup": "backup"})


def watched(bench: Bench) -> None:
    load = {"players": 1, "spectators": bench.size(1000, 4), "milliseconds": bench.lasting(4), "warm": 30}
    results = bench.by_turns(lambda: bench.floor(**load), lambda: bench.yendor(**load),
                             lambda: bench.yendor(**load, tls=1))
    table(f"One game with {load['spectators']:,} spectators", dict(zip(["floor", "Yendor", "with TLS"], results)),
          {"server CPU a spectator and frame, µs×": "cpu_us_per_spectator",
           "the player's median latency, µs": "p50_us"})


def disturbed(bench: Bench) -> None:
    for tls in (0, 1):
        load = {"players": 1, "rate": 100, "milliseconds": bench.lasting(5), "warm": 30, "passwords": 1, "tls": tls}
        results = bench.by_turns(lambda: bench.yendor("auth=password", **load),
                                 lambda: bench.yendor("auth=password", **load, newcomers=bench.size(100, 2)),
                                 lambda: bench.yendor("auth=password", **load, explorers=1))
        table("One player among others" + ", with TLS" * tls,
              dict(zip(["alone", "100 logging in", "one auto-exploring"], results)),
              {"median latency, µs×": "p50_us", "p99, µs": "p99_us", "others' logins": "logins",
               "others' keys": "explorations"})


def beside_hostile(bench: Bench) -> None:
    print("\n**One player beside the worst that others can do**\n")
    print("| | most CPU for one, ms | the player's median key, ms | longest, ms |\n|---|---|---|---|")
    for label, figures in hostile.measure(bench.build, bench.size).items():
        cells = [f"{figures[name]:.1f}" if name in figures else "" for name in ("alone", "median", "longest")]
        print(f"| {label} | {' | '.join(cells)} |")


def beside_nethack(bench: Bench) -> None:
    runs: dict[str, Callable[[], Figures]] = {}
    # NetHack's dice cannot be seeded, so it is no part of a test.
    if nethack.PROGRAM.exists() and not bench.is_smoke:
        runs["NetHack on a pty"] = lambda: nethack.measure(1500)
    runs["Yendor"] = lambda: bench.yendor(players=1, rate=300, milliseconds=bench.lasting(5), warm=30, depth=1)
    columns = dict(zip(runs, bench.by_turns(*runs.values())))
    del columns["Yendor"]["kib_per_player"]
    table("One player on level 1", columns,
          {"CPU a key, µs×": "cpu_us_per_key", "bytes a step": "bytes_per_step", "memory, KiB": "kib_per_player"})


def rules_alone(bench: Bench) -> None:
    def run(*arguments: str) -> Figures:
        command = [str(bench.build / "bench-rules"), str(bench.size(200_000, 2000)), *arguments]
        return servers.figures_from(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))

    results = bench.by_turns(run, lambda: run("delve"), lambda: run(str(Path(__file__).with_name("vast.plan"))))
    table("The rules alone", dict(zip(["classic", "delve", "200×100"], results)),
          {"keys a second": "keys_per_s", "slowest level to build, ms": "slowest_level_ms"})


def long_history(bench: Bench) -> None:
    saves = bench.size(100_000, 100)
    columns = {f"{10 * count:,} games, {count:,} saves": history.measure(bench.build, count)
               for count in (saves // 10, saves)}
    table("A long history", columns, {"start-up, µs×": "start", "the lobby, µs×": "lobby",
                                      "a page of scores, µs×": "scores", "one player's games, µs×": "history"})
    table("Deep in its lists", columns,
          {"scores near a table's end, µs": "deep scores", "recent games near the list's end, µs": "deep recent",
           "the middle of a tournament that every account has entered, µs": "standings",
           "the tournaments, with a player's rank, µs": "tournaments", "the tables, µs": "tables",
           "a career, µs": "career"})


def pages_and_graves(bench: Bench) -> None:
    games = bench.size(1_000_000, 1000)
    table("Pages and graves", {f"{games:,} games, CPU in µs": careers.measure(bench.build, games)}, {
        "a player's page": "page", f"the same, with {games // 10:,} games": "long page",
        "that page in the lobby, by three keys": "lobby page", "the lobby, with its feed": "lobby",
        "all 100 lines of the feed": "feed", "giving up a game and starting another, with no graves": "start 0",
        "the same, with graves on 20% of levels": "start 20", "the same, on every level": "start 100"})


def page(bench: Bench) -> None:
    command = [Path(__file__).resolve().parents[1] / "web/run", bench.build, "measure.js", str(bench.size(100, 2))]
    result = subprocess.run([str(word) for word in command], stdout=subprocess.PIPE, text=True)
    if result.returncode == SKIPPED:
        print(result.stdout)
        return
    result.check_returncode()
    table("The page, in Chromium with no GPU", json.loads(result.stdout),
          {"a first visit's download, KB": "sent_kb", "unpacked, KB": "unpacked_kb",
           "a frame, median, ms": "p50_ms", "p95, ms": "p95_ms", "all of the page's CPU a frame, ms": "cpu_ms"})


PARTS = {"saturated": saturated, "kinds": kinds_of_game, "websocket": websocket, "paced": paced, "mixed": everything,
         "watched": watched, "disturbed": disturbed, "hostile": beside_hostile, "nethack": beside_nethack,
         "rules": rules_alone, "history": long_history, "careers": pages_and_graves, "page": page}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of: {', '.join(PARTS)} (default: all)")
    parser.add_argument("--build", type=Path, required=True, help="the folder with the programs")
    parser.add_argument("--rounds", type=int, default=3, help="runs to take the median of (default: 3)")
    parser.add_argument("--smoke", action="store_true", help="tiny loads, only to show that it all works")
    parser.add_argument("--soak", type=int, metavar="MINUTES", help="run the soak instead")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")

    servers.allow_many_connections()
    bench = Bench(options.build, options.smoke, 1 if options.smoke else options.rounds)
    if options.soak:
        soak.run(bench.build, bench.size(options.soak * 60, 3), bench.size(1000, 10))
        return
    for name in options.parts or PARTS:
        PARTS[name](bench)


if __name__ == "__main__":
    main()
