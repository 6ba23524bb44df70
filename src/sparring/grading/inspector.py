"""Node's inspector, spoken to from outside the sandbox, through which a service's heap is read."""

import json
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from sparring.grading.client import NoReply, Pending, Request
from sparring.grading.failure import Wrecked
from sparring.sandbox.box import Box

SECONDS = 30.0

_GROUP = "reading"
# A socket takes a few turns of the event loop to close, and an inspector's request does not wait its turn.
_SETTLE = "(async () => { for (let turn = 0; turn < 8; turn += 1) await new Promise(setImmediate); })()"
_LARGEST_FIGURE = 1 << 50
# The port is the submission's to close or to take over, so anything at all may come out of it.
_NONSENSE = (NoReply, WebSocketException, OSError, ValueError, LookupError, TypeError, RecursionError)


@dataclass(frozen=True)
class Heap:
    size: int
    """Bytes in use after a full collection."""
    external: int
    """Bytes in buffers. Only the process can tell, so this may count against it, but never for it."""


class Inspector:
    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection
        self._sent = 0

    def heap(self) -> Heap:
        with _or_wrecked():
            self._ask("HeapProfiler.collectGarbage")
            size = self._ask("Runtime.getHeapUsage")["usedSize"]
            external = self._ask("Runtime.evaluate", expression="process.memoryUsage().external")["result"]
            return Heap(_figure(size), _figure(external["value"]))

    def objects(self) -> int:
        """How many objects and functions are alive. It walks the heap, and so costs several times more."""
        with _or_wrecked():
            self._ask("Runtime.evaluate", expression=_SETTLE, awaitPromise=True, objectGroup=_GROUP)
            root = self._ask("Runtime.evaluate", expression="({}).__proto__", objectGroup=_GROUP)["result"]
            found = self._ask("Runtime.queryObjects", prototypeObjectId=root["objectId"], objectGroup=_GROUP)
            self._ask("Runtime.releaseObjectGroup", objectGroup=_GROUP)
            # They come as an array, which is described as `Array(COUNT)`.
            return _figure(int(found["objects"]["description"][len("Array(") : -1]))

    def _ask(self, method: str, **params: str | bool) -> Any:
        self._sent += 1
        self._connection.send(json.dumps({"id": self._sent, "method": method, "params": params}))
        deadline = time.monotonic() + SECONDS
        while (left := deadline - time.monotonic()) > 0:
            message = json.loads(self._connection.recv(left))
            if "id" in message and message["id"] == self._sent:
                return message["result"]
        raise TimeoutError


@contextmanager
def attach(box: Box, port: int) -> Iterator[Inspector]:
    with ExitStack() as stack:
        with _or_wrecked():
            listing = Pending(box.connect(port), Request("GET", "/json/list"), SECONDS).reply()
            target = f"ws://localhost/{json.loads(listing.body)[0]['id']}"
            # Given a socket, the client dials nothing itself and follows no redirect.
            inside = stack.enter_context(box.connect(port))
            client = connect(target, sock=inside, open_timeout=SECONDS, ping_interval=None, close_timeout=0)
            connection = stack.enter_context(client)
        yield Inspector(connection)


def _figure(value: object) -> int:
    if not isinstance(value, int | float) or not 0 <= value < _LARGEST_FIGURE:
        raise ValueError("not a size")
    return int(value)


@contextmanager
def _or_wrecked() -> Iterator[None]:
    try:
        yield
    except _NONSENSE:
        raise Wrecked(
            "The service's memory could not be read: the process that was started has ended, has replaced "
            "itself, or has interfered with its inspector or with `process.memoryUsage`."
        ) from None
