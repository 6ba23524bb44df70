"""A workspace's service, running in a fresh sandbox with a set clock and a database of its own."""

import select
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext, suppress

from sparring import tree as trees
from sparring.challenge.instance import Challenge, Runtime
from sparring.grading.client import NoReply, Pending, Reply, Request
from sparring.grading.clock import CLOCK_FILE, Clock
from sparring.grading.failure import DidNotStart
from sparring.grading.proxy import DatabaseProxy
from sparring.sandbox.box import Box, Process
from sparring.sandbox.databases import Server
from sparring.sandbox.scratch import scratch
from sparring.sandbox.workspace import open_box
from sparring.text import shorten

PORT = 3000
START_SECONDS = 30.0
REPLY_SECONDS = 8.0
HURRIED_REPLY_SECONDS = 2.0
"""The wait once a service has hung `HANGS_BEFORE_HURRY` times, so that a dead one cannot cost minutes."""
HANGS_BEFORE_HURRY = 3
LOCK_SECONDS = 0.25
LOCK_ROUNDS = 10
"""A query is taken to be waiting for a lock after this time and this many rounds, which slow with load."""
MAX_ROUNDS = 40
STRAGGLER_SECONDS = 0.3
"""How long a race waits, in all, for requests that sleep in the hope of missing one another."""
GRADING_SECONDS = 300.0

_PING = Request("GET", "/health")


class Service:
    def __init__(
        self, challenge: Challenge, box: Box, clock: Clock, server: Server | None, proxy: DatabaseProxy | None
    ) -> None:
        self.box = box
        self.clock = clock
        self.running = False
        self.database = ""
        """The name of the database that it was last started on."""
        self.replies: list[tuple[str, bytes]] = []
        """The start of every reply, with its request line, for the security scan."""
        self.crashes: list[str] = []
        self._runtime = challenge.runtime
        self._server = server
        self.proxy = proxy
        self._processes: list[Process] = []
        self._hangs = 0
        self._deadline = time.monotonic() + GRADING_SECONDS

    @property
    def out_of_time(self) -> bool:
        return time.monotonic() > self._deadline

    @property
    def connections(self) -> int:
        return self.proxy.connections if self.proxy else 0

    @property
    def log(self) -> str:
        return "".join(process.output() for process in self._processes)

    def start(self) -> None:
        """Start it on an empty database, unless it is running."""
        if self.running:
            return
        env = {"PORT": str(PORT), "CLOCK_FILE": CLOCK_FILE}
        if self._server:
            self.database = self._server.create()
            env |= self._server.access(self.database).env
        process = self.box.spawn(list(self._runtime.start), env=env)
        self._processes.append(process)
        deadline = time.monotonic() + START_SECONDS
        while (status := process.poll()) is None and time.monotonic() < deadline:
            with suppress(OSError):
                self.box.connect(PORT).close()
                self.running = True
                return
            time.sleep(0.01)
        self._processes.pop().kill()
        ended = f"did not listen within {START_SECONDS:.0f} s" if status is None else f"exited with {status}"
        raise DidNotStart(f"The service {ended}. {last_words(process)}".strip())

    def stop(self) -> None:
        if self.running:
            self._processes[-1].kill()
            self.running = False

    def note_crash(self, during: str) -> None:
        process = self._processes[-1]
        if (status := process.wait(0.2)) is not None:
            self.crashes.append(f"Exited with {status} during {during}. {last_words(process)}".strip())

    def send(self, request: Request) -> Reply:
        return self.reply_to(self.open(request))

    def answers(self, request: Request) -> bool:
        try:
            self.open(request, HURRIED_REPLY_SECONDS).reply()
        except NoReply:
            return False
        return True

    def overlap(self, requests: Sequence[Request]) -> list[Reply]:
        """Serve the requests in lockstep, so that all have read the database before any writes to it.

        Correct code is not troubled by this: an atomic update goes through, and a lock or a mutex
        merely takes the requests out of step.
        """
        with ExitStack() as stack:
            with self.proxy.gate() if self.proxy else nullcontext():
                pending = [self.open(request) for request in requests]
                for one in pending:
                    stack.callback(one.socket.close)
                if self.proxy:
                    self._run_in_step(self.proxy, pending)
            return [self.reply_to(one) for one in pending]

    def _run_in_step(self, proxy: DatabaseProxy, pending: list[Pending]) -> None:
        sockets = [one.socket for one in pending]
        slowest, spare = 0.0, STRAGGLER_SECONDS
        for _ in range(MAX_ROUNDS):
            started = time.monotonic()
            if not self.catch_up():
                return
            if not (unanswered := len(sockets) - len(select.select(sockets, [], [], 0)[0])):
                return
            if proxy.connections > 1 and not proxy.connecting:
                waited = time.monotonic()
                proxy.wait_until_held(min(unanswered, proxy.connections), spare)
                waited = time.monotonic() - waited
                spare, started = max(0.0, spare - waited), started + waited
            if proxy.connecting:
                patience = self._patience
            elif released := proxy.release():
                proxy.wait_for_an_answer(released, HURRIED_REPLY_SECONDS)
                slowest = max(slowest, time.monotonic() - started)
                patience = min(max(LOCK_SECONDS, LOCK_ROUNDS * slowest), self._patience)
            else:
                continue
            if not proxy.wait_for_answers(patience):
                return

    def catch_up(self) -> bool:
        """Wait until the service has acted on all that it was sent.

        Each ping costs its event loop a few turns, so this holds on a loaded machine, as a sleep would not.
        """
        try:
            for _ in range(3):
                self.send(_PING)
        except NoReply:
            return False
        return True

    @property
    def _patience(self) -> float:
        return REPLY_SECONDS if self._hangs < HANGS_BEFORE_HURRY else HURRIED_REPLY_SECONDS

    def open(self, request: Request, seconds: float | None = None) -> Pending:
        if self.out_of_time:
            raise NoReply("the grading's time was used up")
        try:
            return Pending(self.box.connect(PORT), request, seconds or self._patience)
        except OSError as error:
            raise NoReply("the service was no longer listening") from error

    def reply_to(self, pending: Pending) -> Reply:
        try:
            return pending.reply()
        except NoReply:
            self._hangs += 1
            raise


def last_words(process: Process) -> str:
    lines = [line.strip() for line in process.output().splitlines() if line.strip()]
    errors = [line for line in lines[-40:] if "Error" in line and not line.startswith("at ")]
    return shorten((errors or lines or [""])[-1], 300)


@contextmanager
def database_for(runtime: Runtime) -> Iterator[Server | None]:
    """One server, on which each service that a grading starts gets a database."""
    kind = runtime.database
    with Server(kind) if kind else nullcontext() as server:
        yield server


@contextmanager
def staged(challenge: Challenge, tree: trees.Tree, server: Server | None) -> Iterator[Service]:
    """The tree in its sandbox. None of it has run yet."""
    with scratch() as folder, ExitStack() as stack:
        trees.write(tree, folder / "workspace")
        clock = Clock(folder / "clock")
        mounts, proxy = [clock.mount()], None
        if server:
            proxy = DatabaseProxy(server.socket, folder / "db")
            stack.callback(proxy.close)
            mounts.append(server.access("", folder / "db").mount)
        box = stack.enter_context(open_box(challenge, folder / "workspace", mounts=mounts))
        yield Service(challenge, box, clock, server, proxy)
