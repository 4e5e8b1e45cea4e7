"""One blocking connection, for what bench-load does not do."""

import socket
import time

import msgpack

OK, ERROR, FRAME, BYE = 32, 33, 34, 35


class Visitor:
    def __init__(self, port: int, source: str = "127.0.0.1") -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=60, source_address=(source, 0))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.unpacker = msgpack.Unpacker()
        self.ask([1, 1], OK)

    def send(self, request: list[object]) -> None:
        self.socket.sendall(msgpack.packb(request))

    def ask(self, request: list[object], until: int) -> float:
        """Returns the microseconds until a message of that type, which is kept as `last`."""
        start = time.perf_counter()
        self.send(request)
        self.read_until(until)
        return (time.perf_counter() - start) * 1e6

    def read_until(self, until: int) -> None:
        while True:
            for self.last in self.unpacker:
                if self.last[0] == until:
                    return
                if self.last[0] in (ERROR, BYE):
                    raise SystemExit(f"the server said {self.last}")
            self.unpacker.feed(self.socket.recv(1 << 20))

    def play(self, name: str, **options: object) -> None:
        self.ask([2, name], OK)
        self.ask([3, options], FRAME)

    def press(self, *keys: str | tuple[str, int]) -> None:
        for key in keys:
            self.send([5, key, 0] if isinstance(key, str) else [5, *key])
        self.sync()

    def sync(self) -> None:
        self.ask([8], OK)
        while self.last[1] != 8:
            self.read_until(OK)
