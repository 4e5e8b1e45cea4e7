"""Starts the servers that are measured, and puts bench-load on them."""

import contextlib
import json
import os
import re
import resource
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

Figures = dict[str, float]
Options = dict[str, int | str]

UNLIMITED = ["auth=none", "wizard=yes", "keys_per_second=0", "max_connections=0"]


@dataclass
class Server:
    """A running yendord or bench-floor."""

    build: Path
    process: "subprocess.Popen[str]"
    port: int
    is_floor: bool
    start_seconds: float
    web_port: int
    metrics_port: int

    def loop_milliseconds(self) -> float:
        """The CPU that its main thread has used."""
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e6

    def await_idle(self) -> None:
        while True:
            before = self.loop_milliseconds()
            time.sleep(0.1)
            if self.loop_milliseconds() - before < 2:
                return

    def order(self, data: Path, *words: str) -> None:
        subprocess.run([self.build / "yendord", "admin", "--data", data, *words], check=True, stdout=subprocess.DEVNULL)

    def start_load(self, **options: int | str) -> "subprocess.Popen[str]":
        """If it is given `turns`, it waits to be told of each."""
        options |= {"port": self.port, "web": self.web_port, "server": self.process.pid, "floor": int(self.is_floor)}
        command = [str(self.build / "bench-load"), *(f"--{name}={value}" for name, value in options.items())]
        return subprocess.Popen(command, stdin=subprocess.PIPE if "turns" in options else subprocess.DEVNULL,
                                stdout=subprocess.PIPE, text=True)

    def load(self, **options: int | str) -> Figures:
        return figures_from(self.start_load(**options))


def figures_from(program: "subprocess.Popen[str]") -> Figures:
    assert program.stdout
    output = program.stdout.read()
    if program.wait() != 0:
        raise SystemExit(f"failed with status {program.returncode}: {program.args!r}")
    figures: Figures = json.loads(output.splitlines()[-1])
    return figures


def side_by_side(turns: int, *runs: tuple[contextlib.AbstractContextManager[Server], Options]) -> list[Figures]:
    """Keeps all the servers running and loads one at a time, so that all meet the same drift in speed."""
    with contextlib.ExitStack() as stack:
        loads = []
        for server, options in runs:
            loads.append(load := stack.enter_context(server).start_load(**options, turns=turns))
            assert load.stdout
            load.stdout.readline()
        for load in loads * turns:
            assert load.stdin and load.stdout
            print(file=load.stdin, flush=True)
            load.stdout.readline()
        return [figures_from(load) for load in loads]


def allow_many_connections() -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


@contextlib.contextmanager
def started(build: Path, command: list[str], is_floor: bool) -> Iterator[Server]:
    with tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        try:
            assert process.stdout
            line = process.stdout.readline()
            if line:
                seconds = time.perf_counter() - start
                ports = dict(re.findall(rb"(\w+) address=.*:(\d+)", os.pread(log.fileno(), 4096, 0)))
                yield Server(build, process, int(line.rpartition(":")[2]), is_floor, seconds,
                             int(ports.get(b"web", 0)), int(ports.get(b"metrics", 0)))
        finally:
            process.terminate()
            if process.wait() != 0 and not is_floor:
                log.seek(0)
                raise SystemExit(f"yendord ended with status {process.returncode}:\n{log.read()[-4000:]}")


def floor(build: Path) -> contextlib.AbstractContextManager[Server]:
    return started(build, [str(build / "bench-floor")], is_floor=True)


@contextlib.contextmanager
def scratch_folder(build: Path) -> Iterator[Path]:
    """Beside the build, since /tmp may be in memory, where a sync costs nothing."""
    with tempfile.TemporaryDirectory(prefix="bench.", dir=build) as folder:
        yield Path(folder)


@contextlib.contextmanager
def yendord(build: Path, *settings: str, data: Path | None = None) -> Iterator[Server]:
    with scratch_folder(build) as scratch:
        command = [str(build / "yendord"), "--data", os.fspath(data or scratch), "--listen", "127.0.0.1:0"]
        for setting in [*UNLIMITED, *settings]:
            command += ["--set", setting]
        with started(build, command, is_floor=False) as server:
            yield server
