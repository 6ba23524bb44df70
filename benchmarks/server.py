"""The leaderboard and a breakdown against an empty route, with 10,000 and 100,000 matches and 50 clients.

The server is the app of `spar serve` in a process of its own, with one more route that does nothing. The
reader is the owner, who gets all four levels. The clients are bare sockets, so that their own cost hides
little, and each asks again as soon as it has its answer.

A second part measures the same while matches end. It must show no error, and its ratios are only reported.
"""

import asyncio
import multiprocessing
import os
import socket
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))
# Idle BLAS threads spin, and would take a core from the clients.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import uvicorn
from fastapi import APIRouter, Response
from support.cohorts import LARGE_STORES, entry, fill_large, insert, store_work
from support.rivals import haunted, played

from sparring.cli.serve import listen
from sparring.store.db import Store
from sparring.web.access import ANYONE
from sparring.web.app import ROUTERS, create_app

CLIENTS = 50
REQUESTS = 4
"""By each client, to each route, in each round."""
ROUNDS = 5
MOST_RATIO = 10
ENDING_EVERY, ENDINGS = 2.0, 10
EMPTY = "empty route"

Times = dict[str, list[float]]


def serve(listener: socket.socket) -> None:
    router = APIRouter()

    @router.get("/empty", dependencies=[ANYONE])
    async def empty() -> Response:
        return Response()

    # First, so that it does not even pay for the search through the other routes.
    ROUTERS.insert(0, router)
    with Store() as store:
        app = create_app(store)
        uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_keep_alive=600)).run([listener])


@contextmanager
def server() -> Iterator[int]:
    with listen("127.0.0.1", 0) as listener:
        process = multiprocessing.get_context("spawn").Process(target=serve, args=(listener,))
        process.start()
        try:
            yield listener.getsockname()[1]
        finally:
            process.terminate()
            process.join()


class Client:
    errors = 0

    async def connect(self, port: int) -> "Client":
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", port)
        return self

    async def seconds(self, path: str, expected: bytes) -> float:
        started = time.perf_counter()
        self._writer.write(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
        head = await self._reader.readuntil(b"\r\n\r\n")
        body = await self._reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        self.errors += not (head.startswith(b"HTTP/1.1 200") and expected in body)
        return time.perf_counter() - started


async def measure(port: int, store: Store, match_id: str) -> bool:
    routes = {
        EMPTY: ("/empty", b""),
        "leaderboard page": ("/leaderboard", b"agent19"),
        "leaderboard JSON": ("/api/v1/leaderboard", b"agent19"),
        "breakdown page": (f"/matches/{match_id}", b'id="what-to-work-on"'),
        "breakdown JSON": (f"/api/v1/matches/{match_id}", b'"recommendations"'),
    }
    clients = [await Client().connect(port) for _ in range(CLIENTS)]

    async def rounds(times: Times) -> None:
        """The routes take turns, so that a busy spell on the machine slows them all."""

        async def ask(client: Client, name: str) -> None:
            for _ in range(REQUESTS):
                times[name].append(await client.seconds(*routes[name]))

        for name in routes:
            await asyncio.gather(*(ask(client, name) for client in clients))

    await clients[0].seconds(*routes[EMPTY])
    first = {name: await clients[0].seconds(*route) for name, route in routes.items()}
    quiet: Times = defaultdict(list)
    for _ in range(ROUNDS):
        await rounds(quiet)
    busy: Times = defaultdict(list)
    (writer := threading.Thread(target=end_matches, args=(store,))).start()
    while writer.is_alive():
        await rounds(busy)

    print(
        f"{'':18}{'first':>9}{'median':>10}{'ratio':>8}   while matches end: median, ratio, 99th percentile"
    )
    ratios = []
    for name in routes:
        still, moving = (median(times[name]) / median(times[EMPTY]) for times in (quiet, busy))
        ratios.append(still)
        print(
            f"{name:18}{first[name]:8.2f}s{1000 * median(quiet[name]):8.0f}ms{still:7.1f}×"
            f"{1000 * median(busy[name]):26.0f}ms{moving:7.1f}×{quantiles(busy[name], n=100)[-1]:10.2f}s"
        )
    errors = sum(client.errors for client in clients)
    print(f"{errors} errors in {sum(map(len, (*quiet.values(), *busy.values()))):,} requests\n", flush=True)
    return not errors and max(ratios) <= MOST_RATIO


def end_matches(store: Store) -> None:
    """Each puts every rating and every percentile out of date."""
    for number in range(ENDINGS):
        insert(store, [entry("agent1", number, 50, template="template1", started=time.time())])
        time.sleep(ENDING_EVERY)


def within_bounds(size: int) -> bool:
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPARRING_HOME"] = home
        with Store() as store:
            fill_large(store, size)
            match = store_work(
                store, "agent0", played(haunted(1), "standard"), template="template0", version="1"
            )
            print(f"{size:,} matches, {CLIENTS} clients")
            with server() as port:
                return asyncio.run(measure(port, store, match.id))


def main() -> int:
    os.environ.pop("SPARRING_DATABASE_URL", None)
    failed = [f"{size:,}" for size in LARGE_STORES if not within_bounds(size)]
    if failed:
        print(f"An error, or over {MOST_RATIO}× an empty route, with {' and '.join(failed)} matches.")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
