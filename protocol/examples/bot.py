#!/usr/bin/python3
"""A Yendor bot that explores, fights what it meets, and takes the stairs.

It needs only msgpack and docs/protocol.md. To keep it short it speaks no TLS
and knows no passwords, so give it a server on this machine:

    yendord --data /tmp/bots --set auth=none &
    protocol/examples/bot.py --keys 500

Each run gives up the game that NAME had going on, and leaves its own saved.
"""
import argparse
import socket
import sys
from collections import deque
from typing import Any, Optional

import msgpack  # type: ignore[import]

HELLO, LOGIN, PLAY, KEY, PING = 1, 2, 3, 5, 8
OK, ERROR, FRAME, BYE = 32, 33, 34, 35

MOVES = {"h": (-1, 0), "j": (0, 1), "k": (0, -1), "l": (1, 0)}
SOLID = " ═║╔╗╚╝"
STAIRS, PASSAGES = "≡", "▒╬"

Place = tuple[int, int]


class Screen:
    """As much of the server's picture as this bot looks at."""

    def __init__(self) -> None:
        self.step = 0
        self.focus: Place = (0, 0)
        self.cells: dict[Place, str] = {}
        self.parts: dict[str, Any] = {}

    def apply(self, frame: list[Any]) -> None:
        _, self.step, x, y, runs = frame[:5]
        fields = frame[5] if len(frame) > 5 and frame[5] else {}
        if "size" in fields:
            self.cells, self.parts = {}, {}
        self.focus = (x, y)
        self.parts.update(fields)
        for start in range(0, len(runs), 4):
            x, y, _style, text = runs[start:start + 4]
            for offset, glyph in enumerate(text):
                self.cells[x + offset, y] = glyph

    def status(self, label: str) -> str:
        return next(str(field[1]) for field in self.parts["status"]
                    if field[0] == label)


class Connection:
    def __init__(self, host: str, port: int) -> None:
        self.socket = socket.create_connection((host, port), timeout=30)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.messages = msgpack.Unpacker(self.socket.makefile("rb", 0))
        self.screen = Screen()

    def send(self, *request: Any) -> None:
        self.socket.sendall(msgpack.packb(request))

    def ask(self, *request: Any) -> Any:
        """Send a request, read on to its ok, and return that."""
        self.send(*request)
        for message in self.messages:
            if message[0] == OK:
                return message
            if message[0] == FRAME:
                self.screen.apply(message)
            elif message[0] == ERROR:
                raise ConnectionError(f"{message[2]}: {message[3]!r}")
            elif message[0] == BYE:
                raise ConnectionError(f"{message[1]}: {message[2]!r}")
        raise ConnectionError("the server closed the connection")

    def press(self, key: str) -> None:
        """Send a key, and wait until the Screen shows all that it did."""
        self.send(KEY, key, 0)
        self.ask(PING)


class Explorer:
    """Chooses keys on one level."""

    def __init__(self) -> None:
        self.visited: set[Place] = set()
        self.stairs: Optional[Place] = None

    def is_goal(self, place: Place, glyph: str) -> bool:
        if glyph == STAIRS:
            self.stairs = place
            return True
        return glyph.isupper() or (glyph in PASSAGES
                                   and place not in self.visited)

    def choose(self, screen: Screen) -> str:
        """The first key of the shortest way to a goal."""
        if screen.parts.get("prompt") or screen.parts.get("panel"):
            return "escape"
        if screen.focus == self.stairs:
            return ">"
        self.visited.add(screen.focus)
        first_key = {screen.focus: ""}
        frontier = deque([screen.focus])
        while frontier:
            x, y = frontier.popleft()
            for key, (east, south) in MOVES.items():
                place = (x + east, y + south)
                glyph = screen.cells.get(place, " ")
                if place in first_key or glyph in SOLID:
                    continue
                first_key[place] = first_key[x, y] or key
                if self.is_goal(place, glyph):
                    return first_key[place]
                frontier.append(place)
        self.visited.clear()
        return "s"


def play(server: Connection, name: str, seed: Optional[int],
         most_keys: int) -> str:
    if server.ask(HELLO, 1, {"client": "example bot"})[2]["auth"] != "none":
        raise ConnectionError("this server asks for passwords; "
                              "start one with --set auth=none")
    server.ask(LOGIN, name)
    server.ask(PLAY, {"new": True, "seed": seed})
    server.ask(PING)
    screen = server.screen
    explorers: dict[str, Explorer] = {}
    while screen.step < most_keys and "end" not in screen.parts:
        explorer = explorers.setdefault(screen.status("Level"), Explorer())
        server.press(explorer.choose(screen))
    fate = screen.parts["end"]["outcome"] if "end" in screen.parts else "saved"
    return f"{fate} on level {screen.status('Level')} after {screen.step} keys"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--host", default="localhost")
    parser.add_argument("--port", type=int, default=7426)
    parser.add_argument("--name", default="bot")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--keys", type=int, default=1000,
                        help="stop after this many")
    options = parser.parse_args()
    try:
        server = Connection(options.host, options.port)
        print(play(server, options.name, options.seed, options.keys))
    except OSError as error:
        sys.exit(f"bot: {error}")


if __name__ == "__main__":
    main()
