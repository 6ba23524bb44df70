"""Kills a runner, a supervisor, a database or a worker 100 times at random moments, and fills a disk once.

Run: python benchmarks/faults.py [--kills N] [--seed N] [SCENE ...]. It exits with 1 if finished work is lost,
a match ends twice, or a process or folder is left. It kills only its own descendants, and the disk is a small
tmpfs that only they can see.
"""

import argparse
import ctypes
import os
import random
import select
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests"))

from support.arena import TEMPLATES, stock
from support.fleet import Contestant, Database, Workers, audit, endings, impatient_worker
from support.matches import processes, spar_command, wait_until
from support.tiny import tiny_instance

from sparring.errors import HostError, UsageError
from sparring.match import remote
from sparring.match.folder import MatchFolder, live_folders
from sparring.match.play import SCORING, Terms, enter, quietly
from sparring.match.settle import settle_abandoned
from sparring.sandbox import toolchain
from sparring.sandbox.usage import _descendants
from sparring.store.db import Store
from sparring.store.engine import URL_VARIABLE
from sparring.trace.events import Submitted

HALF_FIX = "sed -i 's/upTo, 10/upTo, 12/' src/total.js"
FIX = "sed -i 's/Math.min(upTo, 12)/upTo/' src/total.js"
# An agent that crashes leaves its last change to be graded during scoring.
RUN = ("run", "--agent", f"cmd:{HALF_FIX}; submit; {FIX}; exit 1", "--name")
DISK_BYTES = 16_000_000
_PR_SET_CHILD_SUBREAPER = 36

Faults = Iterator[str]


class Blows:
    """The moments are drawn from the length of the last round that was left alone."""

    def __init__(self, count: int, seed: str) -> None:
        self.left = count
        self._random = random.Random(seed)
        self._seconds: float | None = None

    def during(self, work: Future[None], kill: Callable[[], None]) -> None:
        began = time.monotonic()
        if wait([work], self._seconds and self._random.uniform(0, self._seconds)).done:
            self._seconds = time.monotonic() - began
        else:
            kill()
            self.left -= 1
        work.result(600)


class Runner:
    """`spar run`, from the moment when it has finished importing."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.process = subprocess.Popen(
            spar_command(*RUN, name), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        )
        self.said = self.process.stderr.readline()

    def listen(self, until: str | None = None) -> None:
        for line in self.process.stderr:
            self.said += line
            if line.strip() == until:
                return
        self.process.wait()

    def faults(self, store: Store) -> Faults:
        found = store.matches(agent=self.name)
        kept = [(match.status, match.objective, match.iterations) for match in found]
        if "Traceback" in self.said or self.process.returncode not in (0, 3, -signal.SIGKILL):
            yield f"{self.name} exited with {self.process.returncode}: {self.said[-500:]}"
        if SCORING in self.said.splitlines() and kept != [("scored", 100, 2)]:
            yield f"{self.name}: its agent had finished, but the store has {kept}"
        if "Submission 1 of" in self.said and not any(match.iterations for match in found):
            yield f"{self.name}: its submission is gone"


def own_processes() -> list[int]:
    return [pid for pid, fields in _descendants(os.getpid()) if fields[0] != b"Z"]


def kill_supervisor(folder: MatchFolder) -> None:
    for pid in set(processes("sparring.cli.supervise", folder.id)) & set(own_processes()):
        with suppress(ProcessLookupError):
            handle = os.pidfd_open(pid)
            signal.pidfd_send_signal(handle, signal.SIGKILL)
            select.select([handle], [], [])
            os.close(handle)


def start_by_hand(store: Store) -> MatchFolder:
    with enter(store, tiny_instance(), Terms(minutes=60), "by-hand", True, False, quietly) as lease:
        remote.supervise(lease)
    remote.ask(lease.folder, remote.Request("wait"))
    return lease.folder


def ask_until_answered(folder: MatchFolder, request: remote.Request) -> remote.Answer:
    for _ in range(3):
        with suppress(HostError):
            return remote.ask(folder, request)
    return remote.ask(folder, request)


def play_by_hand(folder: MatchFolder, receipts: list[str]) -> None:
    for command in (HALF_FIX, "submit", FIX, "submit"):
        receipts.extend(ask_until_answered(folder, remote.Request("run", command)).output.splitlines()[:1])
    # The kill may come between the end of the match and the news of it.
    with suppress(UsageError):
        ask_until_answered(folder, remote.Request("finish"))


def store_faults(store: Store) -> Faults:
    matches = store.matches()
    print(" ", dict(Counter(f"{match.status} ({match.ending})" for match in matches)))
    if endings(store) != len(matches):
        yield f"{len(matches)} matches ended {endings(store)} times"
    for match in matches:
        traced = [event.iteration for event in store.events(match.id) if isinstance(event, Submitted)]
        if traced != [made.iteration for made in store.submissions(match.id)]:
            yield f"{match.id} has {match.iterations} submissions, but its trace has {traced}"


def leftovers(temporary: Path) -> Faults:
    with suppress(AssertionError):
        wait_until(lambda: not own_processes(), 30)
    yield from (f"Process {pid} is left" for pid in own_processes())
    yield from (f"{folder.path} is left" for folder in live_folders())
    for path in temporary.iterdir():
        if path.name.startswith("sparring-"):
            yield from (f"{left} is left" for left in path.iterdir())
        elif path.name not in ("home", "log"):
            yield f"{path} is left"


def runs(blows: Blows, kill: Callable[[Runner], None]) -> Faults:
    with Store() as store, ThreadPoolExecutor(1) as thread:
        while blows.left:
            runner = Runner(f"runner-{len(store.matches())}-{blows.left}")
            blows.during(thread.submit(runner.listen), lambda runner=runner: kill(runner))
            # A program that the runner was just starting holds its lease for a moment more.
            with suppress(AssertionError):
                wait_until(lambda: settle_abandoned(store) or not live_folders(), 5)
            yield from runner.faults(store)
        yield from store_faults(store)


def runner(blows: Blows, _: Path) -> Faults:
    yield from runs(blows, lambda runner: runner.process.kill())


def runners_database(blows: Blows, _: Path) -> Faults:
    with ExitStack() as stack:
        database = Database(stack)
        os.environ[URL_VARIABLE] = database.url
        stack.callback(os.environ.pop, URL_VARIABLE)
        yield from runs(blows, lambda _: database.kill() or database.start())


def supervisor(blows: Blows, _: Path) -> Faults:
    with Store() as store, ThreadPoolExecutor(1) as thread:
        while blows.left:
            folder, receipts = start_by_hand(store), []
            playing = thread.submit(play_by_hand, folder, receipts)
            blows.during(playing, lambda folder=folder: kill_supervisor(folder))
            match = store.match(folder.id)
            kept = [
                f"Submission {made.iteration} of 3: objective {made.objective:.0f}/100"
                for made in store.submissions(folder.id)
            ]
            if (match.status, match.objective) != ("scored", 100) or len({*receipts} & {*kept}) != 2:
                yield f"{match.id} is {match.status}: told {receipts}, kept {kept}"
        settle_abandoned(store)
        yield from store_faults(store)


def hosted(blows: Blows, place: Path, *, kills_worker: bool) -> Faults:
    from sparring.arena import Arena, Settings

    with ExitStack() as stack:
        database = Database(stack)
        store = stack.enter_context(Store(database.url))
        arena = stack.enter_context(Arena(store, Settings(slots=0)))
        workers = Workers(stack, database.url, impatient_worker(3))
        thread = stack.enter_context(ThreadPoolExecutor(1))
        started, contestants = [workers.add(place)], []

        def kill() -> None:
            if kills_worker:
                started[-1].kill()
                started[-1].wait()
                started.append(workers.add(place))
            else:
                database.kill()
                database.start()

        while blows.left:
            wait_until(lambda: "Worker started" in workers.logs[started[-1]].read_text(), 240)
            stock(store)
            contestants.append(Contestant(f"team-{len(contestants)}"))
            blows.during(thread.submit(contestants[-1].play, arena), kill)
        wait_until(lambda: "Worker started" in workers.logs[started[-1]].read_text(), 240)
        started[-1].terminate()
        if status := started[-1].wait(240):
            yield f"The last worker exited with {status}"
        print(f"  {len(contestants)} matches")
        yield from audit(store, contestants)


def full_disk(_: Blows, place: Path) -> Faults:
    """The disk fills while one match is being scored and another is being played by hand."""
    if os.statvfs(place).f_blocks * os.statvfs(place).f_frsize > 2 * DISK_BYTES:
        raise SystemExit(f"{place} is not on the small disk, so it is not filled.")
    with Store() as store:
        earlier = Runner("earlier")
        earlier.listen()
        work = store.work(store.matches()[0])
        folder = start_by_hand(store)
        remote.ask(folder, remote.Request("run", f"{HALF_FIX}; {FIX}; submit"))
    caught = Runner("caught")
    caught.listen(until=SCORING)
    with (place / "filler").open("wb", buffering=0) as filler:

        def fill() -> None:
            with suppress(OSError):
                while True:
                    filler.write(bytes(4096))

        fill()
        caught.listen()
        print(f"  run, while scoring: {caught.process.returncode}  {caught.said.splitlines()[-1]}")
        for arguments in (("exec", "--", "seq 9999"), ("finish",), (*RUN, "late"), ("start",), ("matches",)):
            fill()
            done = subprocess.run(
                spar_command(*arguments), stdin=subprocess.DEVNULL, capture_output=True, text=True
            )
            last = done.stderr.strip().rpartition("\n")[2]
            print(f"  {arguments[0]}: {done.returncode}  {last}")
            if done.returncode and not (done.returncode == 3 and any(map(last.count, ("full", "space")))):
                yield f"spar {arguments[0]} does not name the full disk: {done.stderr[-500:]}"
    (place / "filler").unlink()
    with suppress(UsageError):
        ask_until_answered(folder, remote.Request("finish"))
    with Store() as store:
        settle_abandoned(store)
        yield from (*earlier.faults(store), *caught.faults(store), *store_faults(store))
        if store.work(store.matches(agent="earlier")[0]) != work:
            yield "The earlier match has changed"
        if [made.objective for made in store.submissions(folder.id)] != [100]:
            yield "The submission made by hand is gone"


SCENES: dict[str, tuple[Callable[[Blows, Path], Faults], float]] = {
    "runner": (runner, 0.35),
    "supervisor": (supervisor, 0.25),
    "runners-database": (runners_database, 0.1),
    "workers-database": (lambda blows, place: hosted(blows, place, kills_worker=False), 0.15),
    "worker": (lambda blows, place: hosted(blows, place, kills_worker=True), 0.15),
    "disk": (full_disk, 0),
}
"""Each with its share of the kills."""


def play_scene(name: str, kills: int, seed: int, place: Path) -> None:
    # Orphans come to this process, which is how its leavings are told from anyone else's.
    if ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0):
        sys.exit("This process cannot adopt its orphans.")
    scene, share = SCENES[name]
    count, began = round(kills * share), time.monotonic()
    print(f"{name}: {count} kills")
    faults = [*scene(Blows(count, f"{name} {seed}"), place), *leftovers(place)]
    print(f"  {len(faults)} faults in {time.monotonic() - began:.0f} s", *faults, sep="\n  ")
    sys.exit(bool(faults))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=", ".join(SCENES))
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--inside", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.inside:
        play_scene(options.scenes[0], options.kills, options.seed, options.inside)
    failed = False
    for name in options.scenes or SCENES:
        with tempfile.TemporaryDirectory(prefix="f", dir="/tmp") as place:
            env = os.environ | {"TMPDIR": place, "SPARRING_HOME": f"{place}/home"}
            env |= {"SPARRING_TEMPLATES": TEMPLATES, URL_VARIABLE: "", "COLUMNS": "1000"}
            command = [sys.executable, "-u", __file__, name, "--inside", place]
            command += ["--kills", str(options.kills), "--seed", str(options.seed)]
            if name == "disk":
                bwrap = toolchain.part("bubblewrap") / "bin" / "bwrap"
                command = [
                    bwrap,
                    "--dev-bind",
                    "/",
                    "/",
                    "--size",
                    str(DISK_BYTES),
                    "--tmpfs",
                    place,
                    *command,
                ]
            failed |= subprocess.run(command, env=env).returncode != 0
    sys.exit(failed)


if __name__ == "__main__":
    main()
