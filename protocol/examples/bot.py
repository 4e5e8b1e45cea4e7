#!/usr/bin/python3
"""A Yendor bot that explores, fights what it meets, and takes the stairs.

It needs only msgpack and docs/protocol.md, and decides by the facts in frames
alone. To keep it short it speaks no TLS and knows no passwords, so give it a
server on this machine:

    yendord --data /tmp/bots --set auth=none &
    protocol/examples/bot.py --keys 500

Each run declares NAME a bot, to be ranked apart from people, gives up the
game that it had going on, and leaves its own saved.
"""
import argparse
import contextlib
import socket
import sys
from typing import Any, Optional

import msgpack  # type: ignore[import]

HELLO, LOGIN, PLAY, KEY, PING, ACCOUNT = 1, 2, 3, 5, 8, 10
OK, ERROR, FRAME, BYE = 32, 33, 34, 35

Key = tuple[str, dict[str, Any]]


class Screen:
    """As much of the server's picture as this bot looks at."""

    def __init__(self) -> None:
        self.step = 0
        self.focus = [0, 0]
        self.parts: dict[str, Any] = {}

    def apply(self, frame: list[Any]) -> None:
        self.step, self.focus = frame[1], frame[2:4]
        fields = frame[5] if len(frame) > 5 and frame[5] else {}
        if "size" in fields:
            self.parts = {}
        for name, value in fields.items():
            # These two come member by member, and any other part whole.
            if name in ("vitals", "nearby"):
                value = {**self.parts.get(name, {}), **value}
            self.parts[name] = value

    def nearby(self, name: str) -> list[Any]:
        return list(self.parts.get("nearby", {}).get(name, []))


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

    def press(self, key: str, fields: dict[str, Any]) -> None:
        """Send a key, and wait until the Screen shows all that it did."""
        self.send(KEY, key, 0, fields)
        self.ask(PING)


def choose(screen: Screen) -> list[Key]:
    """The keys of the next thing to do."""
    vitals = screen.parts["vitals"]
    here_x, here_y = screen.focus
    monsters = screen.nearby("monsters")
    beside = [[x, y] for x, y, *_ in monsters
              if max(abs(x - here_x), abs(y - here_y)) == 1]
    stairs = [[x, y] for x, y, _, _, _, category, *_ in screen.nearby("places")
              if category == "stairs"]
    food = [item["letter"] for item in screen.parts.get("pack", [])
            if item.get("category") == "food"]
    if screen.parts.get("prompt") or screen.parts.get("panel"):
        return [("escape", {})]
    if any(mood == "hostile" for _, _, _, _, _, mood, *_ in monsters):
        return [("tab", {})]
    if beside:  # It is calm, but may be in the way.
        return [("click", {"at": beside[0]})]
    if food and {"hungry", "weak", "starving"} & set(vitals["conditions"]):
        return [("e", {}), (food[0], {})]
    if 2 * vitals["hp"] < vitals["max_hp"]:
        return [("Z", {})]
    if screen.focus in stairs:
        return [(">", {})]
    return [("click", {"at": stairs[0]})] if stairs else [("x", {})]


def play(server: Connection, name: str, seed: Optional[int],
         most_keys: int) -> str:
    if server.ask(HELLO, 1, {"client": "example bot"})[2]["auth"] != "none":
        raise ConnectionError("this server asks for passwords; "
                              "start one with --set auth=none")
    server.ask(LOGIN, name)
    with contextlib.suppress(ConnectionError):  # Not every server ranks bots.
        server.ask(ACCOUNT, {"bot": True})
    server.ask(PLAY, {"new": True, "seed": seed})
    server.ask(PING)
    screen = server.screen
    if "vitals" not in screen.parts:
        raise ConnectionError("this server sends no facts")
    while screen.step < most_keys and "end" not in screen.parts:
        for key in choose(screen):
            server.press(*key)
    fate = screen.parts["end"]["outcome"] if "end" in screen.parts else "saved"
    depth = screen.parts["vitals"]["depth"]
    return f"{fate} on level {depth} after {screen.step} keys"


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
