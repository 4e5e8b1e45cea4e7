"""Measures NetHack as public servers host it: a process on a pty for each player."""

import contextlib
import os
import pty
import random
import re
import select
import signal
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from servers import Figures

FOLDER = Path("/usr/lib/games/nethack")
PROGRAM = FOLDER / "nethack-console"
READ_CALL = {"x86_64": "0", "aarch64": "63"}
QUIET_SECONDS = 0.002
PATIENCE_SECONDS = 30
DEATH = re.compile(rb"You die|possessions identified")
ASKS = re.compile(rb"--More--|\[yn|\x07")


class Game:
    def __init__(self, home: Path) -> None:
        for folder in ("save", "dumps"):
            (home / folder).mkdir()
        for empty in ("perm", "record", "logfile", "xlogfile"):
            (home / empty).touch()
        for shared in ("nhdat", "symbols", "license"):
            (home / shared).symlink_to(FOLDER / shared)
        environment = {"HOME": str(home), "TERM": "xterm-256color", "LINES": "25", "COLUMNS": "80"}
        self.pid, self.terminal = pty.fork()
        if self.pid == 0:
            try:
                os.execve(PROGRAM, ["nethack", "-d", str(home), "-u", "peer-Val-Hum-Fem-Law"], environment)
            finally:
                os._exit(127)

    def proc(self, name: str) -> str:
        return Path(f"/proc/{self.pid}/{name}").read_text()

    def cpu_us(self) -> float:
        return int(self.proc("schedstat").split()[0]) / 1000

    def times_run(self) -> int:
        """This always rises after a key, where the CPU time may not: a virtual machine's stolen time comes off it."""
        return int(self.proc("schedstat").split()[2])

    def private_kib(self) -> int:
        return sum(int(size) for size in re.findall(r"^Private_Dirty:\s+(\d+)", self.proc("smaps_rollup"), re.M))

    def awaits_key(self) -> bool:
        return self.proc("syscall").split()[:2] == [READ_CALL[os.uname().machine], "0x0"]

    def read_until_idle(self, runs_before: int) -> bytes:
        output, deadline = b"", time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            if select.select([self.terminal], [], [], QUIET_SECONDS)[0]:
                output += os.read(self.terminal, 65536)
            elif self.times_run() > runs_before and self.awaits_key():
                return output
        raise SystemExit("NetHack never asked for another key")

    def press(self, key: str) -> bytes:
        """Returns all that the key drew, with the prompts that it raised dismissed."""
        output = b""
        while True:
            before = self.times_run()
            os.write(self.terminal, key.encode())
            drawn = self.read_until_idle(before)
            output += drawn
            if DEATH.search(drawn) or not ASKS.search(drawn):
                return output
            key = "\x1b"


@contextlib.contextmanager
def new_game() -> Iterator[Game]:
    with tempfile.TemporaryDirectory(prefix="nethack.") as home:
        game = Game(Path(home))
        try:
            game.read_until_idle(0)
            game.press("\x1b")
            yield game
        finally:
            os.kill(game.pid, signal.SIGKILL)
            os.waitpid(game.pid, 0)
            os.close(game.terminal)


def measure(keys: int) -> Figures:
    """Random steps on level 1. Start-up, and the key that kills the hero, are left out."""
    rng = random.Random(1)
    sizes: list[int] = []
    costs: list[float] = []
    memory: list[int] = []
    while len(sizes) < keys:
        with new_game() as game:
            while len(sizes) < keys:
                before = game.cpu_us()
                output = game.press(rng.choice("hjklyubn"))
                if DEATH.search(output):
                    break
                sizes.append(len(output))
                costs.append(game.cpu_us() - before)
            memory.append(game.private_kib())
    return {"bytes_per_step": statistics.fmean(sizes), "cpu_us_per_key": statistics.fmean(costs),
            "kib_per_player": statistics.fmean(memory)}
