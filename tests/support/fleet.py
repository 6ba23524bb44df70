"""Worker processes that share only a PostgreSQL server, contestants who keep receipts, and an audit."""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path

import sqlalchemy as sa
from support.arena import TEMPLATES, TINY
from support.matches import wait_until
from support.tiny import FIXED, TOTAL

from sparring.errors import HostError
from sparring.sandbox.box import Box, Mount
from sparring.sandbox.scratch import scratch
from sparring.store.hosted_tables import hosted
from sparring.trace.events import Submitted

_START = "postgres -D /tmp/pg -h '' -k /run/db --fsync=off --io_method=sync"
_IMPATIENT = """
from functools import partial
import sparring.arena
from sparring.cli.main import main
sparring.arena.Settings = partial(sparring.arena.Settings, patience=%d)
main()
"""


def impatient_worker(seconds):
    """The arguments of `spar worker`, with less patience for the others."""
    return ["-c", _IMPATIENT % seconds, "worker", "--pool", "0"]


class Database:
    """A PostgreSQL server that can be killed, and then recovers from its write-ahead log."""

    def __init__(self, stack: ExitStack):
        folder = stack.enter_context(scratch())
        self.url = f"postgresql+psycopg://admin@/postgres?host={folder}"
        self._box = stack.enter_context(
            Box(["postgresql"], [Mount(folder, "/run/db", writable=True)], cwd="/")
        )
        made = self._box.run(
            ["initdb", "-D", "/tmp/pg", "-U", "admin", "-E", "UTF8", "--locale=C", "--no-sync"], timeout=240
        )
        assert made.exit_code == 0, made.output
        self.start()

    def start(self):
        self._server = self._box.spawn(shlex.split(_START))
        wait_until(self._answers, 240)

    def kill(self):
        self._server.kill()
        assert self._server.wait(240) is not None
        left = ["sh", "-c", "cat /proc/[0-9]*/comm | grep -qx postgres"]
        wait_until(lambda: self._box.run(left, timeout=240).exit_code, 240)

    def _answers(self):
        assert self._server.poll() is None, self._server.output()
        return "ready to accept connections" in self._server.output()


class Workers:
    """Each has a data folder and a temporary folder of its own. Only the toolchain is shared."""

    def __init__(self, stack: ExitStack, url, arguments):
        self._stack = stack
        self._url = url
        self._arguments = arguments
        self.logs = {}

    def add(self, own=None):
        """`own` is the folder of a dead worker, for a restart in its place."""
        own = own or Path(self._stack.enter_context(tempfile.TemporaryDirectory(prefix="w", dir="/tmp")))
        env = {
            "SPARRING_HOME": str(own / "home"),
            "SPARRING_DATABASE_URL": self._url,
            "SPARRING_TEMPLATES": TEMPLATES,
            "PYTHONPATH": str(Path(__file__).parent.parent),
            "TMPDIR": str(own),
        }
        with (own / "log").open("w") as log:
            process = subprocess.Popen([sys.executable, *self._arguments], env=os.environ | env, stderr=log)
        self._stack.callback(process.wait)
        self._stack.callback(process.kill)
        self.logs[process] = own / "log"
        return process

    def hosting(self, store):
        """The running workers that have a live match."""
        with store.engine.connect() as connection:
            busy = set(connection.scalars(sa.select(hosted.c.worker).filter_by(phase="live"))) - {None}
        running = [process for process in self.logs if process.poll() is None]
        return [
            process for process in running if any(name in self.logs[process].read_text() for name in busy)
        ]


def insist(call, *arguments, **options):
    """As a client does: after a failure of the server, it repeats its request."""
    give_up = time.monotonic() + 600
    while time.monotonic() < give_up:
        with suppress(HostError):
            return call(*arguments, **options)
        time.sleep(0.2)
    raise AssertionError("The server did not come back.")


@dataclass
class Contestant:
    name: str
    match: str | None = None
    receipts: list = field(default_factory=list)
    """What each acknowledged submission held, and the reply to it."""
    score: float | None = None

    def start(self, arena):
        self.match = insist(arena.start, self.name, self.name, TINY, key="start").id
        state = insist(arena.state, self.match, wait=600)
        assert state.phase == "live", state

    def submit(self, arena, code):
        code, number = f"{code}// {self.name}\n", len(self.receipts)
        insist(arena.write_file, self.match, "src/total.js", code, key=f"write {number}")
        self.receipts.append((code, insist(arena.submit, self.match, key=f"submit {number}")))

    def finish(self, arena):
        self.score = insist(arena.finish, self.match, key="finish").score

    def play(self, arena):
        self.start(arena)
        self.submit(arena, TOTAL.replace("10", "12"))
        self.submit(arena, FIXED)
        self.finish(arena)


def endings(store):
    """The database's own trigger counts every write to an ended match."""
    with store.engine.connect() as connection:
        return connection.scalar(sa.text("SELECT total FROM changes"))


def audit(store, contestants):
    """Every way in which the store differs from what the contestants were told."""
    faults = []
    for one in contestants:
        match = store.match(one.match)
        told = [(reply.iteration, reply.objective, code) for code, reply in one.receipts]
        kept = [
            (made.iteration, made.objective, store.tree(made.tree_hash)["src/total.js"].text)
            for made in store.submissions(one.match)
        ]
        traced = [event.iteration for event in store.events(one.match) if isinstance(event, Submitted)]
        if kept != told or traced != [iteration for iteration, _, _ in told]:
            faults.append(f"{one.match}: told {told}, kept {kept}, traced {traced}")
        if (match.status, match.score, match.objective) != ("scored", one.score, told[-1][1]):
            faults.append(f"{one.match}: told {one.score}, but {match.status} with {match.score}")
    counts = {endings(store), len(store.matches()), len({match.instance_id for match in store.matches()})}
    if counts != {len(contestants)}:
        faults.append(f"{len(contestants)} matches, but endings, matches and instances number {counts}")
    return faults
