"""Three `spar worker` processes and 60 matches, while workers and the database are killed.

Run: python benchmarks/workers.py. It exits with 1 if a submission is lost or anything is done twice.
"""

import os
import signal
import sys
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests"))

from support.arena import TEMPLATES, stock
from support.fleet import Contestant, Database, Workers, audit

from sparring.arena import Arena, Settings
from sparring.store import hosted
from sparring.store.db import Store

WORKERS, MATCHES, AT_ONCE = 3, 60, 9
BLOWS = {5: "worker", 12: "database", 20: "freeze", 28: "worker", 36: "both", 45: "worker", 51: "database"}
"""By the number of matches that have ended."""
SPAR = [str(Path(sys.executable).with_name("spar")), "worker", "--slots", "4", "--pool", "0"]


def strike(blow: str, store: Store, database: Database, workers: Workers) -> None:
    if blow != "database":
        while not (busy := workers.hosting(store)):
            time.sleep(0.2)
        if blow == "freeze":
            busy[0].send_signal(signal.SIGSTOP)
            # It comes back once its matches are elsewhere, in the middle of whatever it was doing.
            while busy[0] in workers.hosting(store):
                time.sleep(0.2)
            busy[0].send_signal(signal.SIGCONT)
        else:
            busy[0].kill()
            busy[0].wait()
    if blow in ("database", "both"):
        database.kill()
        time.sleep(3)
        database.start()
    if blow in ("worker", "both"):
        workers.add()


def ended(playing: list[Future[None]]) -> int:
    return sum(match.done() for match in playing)


def main() -> None:
    os.environ["SPARRING_TEMPLATES"] = TEMPLATES
    with ExitStack() as stack:
        database = Database(stack)
        store = stack.enter_context(Store(database.url))
        arena = stack.enter_context(Arena(store, Settings(slots=0)))
        stock(store, MATCHES)
        workers = Workers(stack, database.url, SPAR)
        for _ in range(WORKERS):
            workers.add()
        began, contestants = time.monotonic(), [Contestant(f"team-{number}") for number in range(MATCHES)]
        threads = stack.enter_context(ThreadPoolExecutor(AT_ONCE))
        playing = [threads.submit(one.play, arena) for one in contestants]
        for after, blow in BLOWS.items():
            while ended(playing) < after:
                time.sleep(0.2)
            if ended(playing) > MATCHES - WORKERS:
                sys.exit("The matches ended before every blow was struck.")
            print(f"{time.monotonic() - began:5.0f} s  {ended(playing)} ended  {blow}", flush=True)
            strike(blow, store, database, workers)
        for match in playing:
            match.result()

        faults = audit(store, contestants)
        resumed = sum(hosted.find(store, one.match).epoch > 0 for one in contestants)
        alive = sum(process.poll() is None for process in workers.logs)
        for process, log in workers.logs.items():
            if process.poll() not in (None, -signal.SIGKILL):
                print(f"A worker exited with {process.returncode}: {log.read_text()[-2000:]}")
    submissions = sum(len(one.receipts) for one in contestants)
    print(f"{MATCHES} matches and {submissions} acknowledged submissions in {time.monotonic() - began:.0f} s")
    print(f"{resumed} matches changed worker; {alive} workers were alive at the end")
    print(f"{len(faults)} differences between the receipts and the store", *faults, sep="\n")
    sys.exit(bool(faults) or not resumed or alive != WORKERS)


if __name__ == "__main__":
    main()
