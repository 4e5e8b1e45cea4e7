"""Shows over a real link, which loopback is not, that a spectator who stops reading stays and a dead one goes.

    unshare -rn /usr/bin/python3 tests/bench/links.py BUILD_FOLDER

It makes a pair of network namespaces, touches no other network, and takes two minutes."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import msgpack

import servers
from visitor import FRAME, OK, Visitor

SERVER, SPECTATOR, PORT = "10.99.0.1", "10.99.0.2", 7426
STALL_SECONDS, DEAD_SECONDS = 45, 60


def spectate() -> None:
    """Runs on the far side. It stops reading until it is told to go on, and then reports each ping's answer."""
    print(flush=True)
    sys.stdin.readline()
    link = socket.socket()
    link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    link.connect((SERVER, PORT))
    link.sendall(msgpack.packb([1, 1]) + msgpack.packb([4, "star"]))
    sys.stdin.readline()
    link.sendall(msgpack.packb([8]))
    for message in msgpack.Unpacker(link.makefile("rb", buffering=0)):
        if message[:2] == [OK, 8]:
            print("alive", flush=True)


def watchers(player: Visitor) -> int:
    player.press("?", "escape")
    player.ask([7, "games"], OK)
    count: int = player.last[2]["rows"][0]["watchers"]
    return count


def play_while_watched(player: Visitor, seconds: int) -> float:
    start = time.monotonic()
    while watchers(player) and time.monotonic() < start + seconds:
        time.sleep(0.05)
    return time.monotonic() - start


def main(build: Path) -> None:
    if [name for _, name in socket.if_nameindex() if name.startswith(("eth", "en", "wl"))]:
        raise SystemExit("run this in a network namespace of its own, with unshare -rn")
    command = ["unshare", "-n", sys.executable, __file__]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as far:
        assert far.stdin and far.stdout
        far.stdout.readline()
        there = f"nsenter -t {far.pid} -n"
        subprocess.run(f"ip link set lo up && ip link add near type veth peer name far netns {far.pid} && "
                       f"ip address add {SERVER}/24 dev near && ip link set near up && "
                       f"{there} ip address add {SPECTATOR}/24 dev far && {there} ip link set far up",
                       shell=True, check=True)
        try:
            with servers.yendord(build, f"listen={SERVER}:{PORT}", "plain_from=anywhere", "auth=password") as server:
                player = Visitor(server.port)
                player.ask([2, "star", {"password": "a long one", "register": True}], OK)
                player.ask([3], FRAME)
                os.write(far.stdin.fileno(), b"\n")
                while not watchers(player):
                    time.sleep(0.05)
                play_while_watched(player, STALL_SECONDS)
                os.write(far.stdin.fileno(), b"\n")
                print(f"after {STALL_SECONDS} s without reading:", far.stdout.readline().strip() or "closed")
                subprocess.run(f"{there} ip address flush dev far", shell=True, check=True)
                seconds = play_while_watched(player, DEAD_SECONDS)
                print(f"a dead link: {'still open' if watchers(player) else 'closed'} after {seconds:.0f} s")
        finally:
            far.kill()


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve()) if sys.argv[1:] else spectate()
