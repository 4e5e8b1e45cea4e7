"""The mixed load with deaths and drops, while the server's memory, descriptors and store are sampled."""

import contextlib
import os
import re
import subprocess
from pathlib import Path

import mixed
import servers

SAMPLES = 15


def resident_mib(pid: int) -> float:
    found = re.search(r"^VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text(), re.M)
    return int(found[1]) / 1024 if found else 0


def back_up(server: servers.Server, data: Path) -> float:
    """Returns the copy's size in MiB."""
    with servers.scratch_folder(server.build) as folder:
        copy = folder.resolve() / "copy.db"
        server.order(data, "backup", str(copy))
        return copy.stat().st_size / 2**20


def run(build: Path, seconds: int, players: int) -> None:
    with (servers.scratch_folder(build) as data,
          mixed.running(build, data, players=players, rate=5, churn=1, milliseconds=1000 * seconds) as (server, load)):
        pid = server.process.pid
        print("| Minute | Resident MiB | Descriptors | Backup MiB | Log file MiB |\n|---|---|---|---|---|")
        for sample in range(1, SAMPLES):
            with contextlib.suppress(subprocess.TimeoutExpired):
                load.wait(seconds / SAMPLES)
                break
            descriptors = len(os.listdir(f"/proc/{pid}/fd"))
            log_mib = (data / "yendor.db-wal").stat().st_size / 2**20
            print(f"| {sample * seconds / SAMPLES / 60:.0f} | {resident_mib(pid):.1f} | {descriptors} "
                  f"| {back_up(server, data):.1f} | {log_mib:.1f} |", flush=True)
        figures = servers.figures_from(load)
        print(f"\n{figures['keys']:,} keys, {figures['endings']:,} deaths, {figures['drops']:,} dropped connections")
