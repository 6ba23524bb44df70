"""The process in which a tree's handlers run. It sees one request at a time, and nothing of the database."""

import json
import os
import re
import select
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NoReturn

from sparring import tree
from sparring.challenge.caching.database import ISOLATE
from sparring.grading.failure import DidNotStart, Failure
from sparring.grading.stage import Stage
from sparring.sandbox.box import Box, Mount, Process
from sparring.sandbox.scratch import scratch
from sparring.text import shorten

ENTRY = "src/handler.js"
CPU_SECONDS = 15
"""For one scenario."""

_COMMAND = ("node", "--frozen-intrinsics", "--disallow-code-generation-from-strings", "/platform/worker.js")
_LONGEST_MESSAGE = 30_000
_LOOK_SECONDS = 1
_SILENT_SECONDS = 300
_LAST_WORDS = re.compile(r"^(?:src/\S+:\d+|(?:FATAL ERROR|\w*Error): .*)$", re.MULTILINE)

Message = dict[str, Any]


class Worker:
    def __init__(self, box: Box, process: Process, sink: int, source: int) -> None:
        self._box, self._process, self._sink, self._source = box, process, sink, source
        self._ready = select.poll()
        self._ready.register(source, select.POLLIN)
        self._ended = ""
        self._cpu_before = 0.0
        self._looked = time.monotonic()

    def reset(self, memory: int) -> None:
        """Begin a scenario, with that many bytes of zeros."""
        if self._ended:
            raise Failure(f"Not played, because of what happened earlier: {self._ended}")
        self._cpu_before = self._box.cpu().total
        self.exchange(memory)

    @property
    def processor_seconds(self) -> float:
        return self._box.cpu().total - self._cpu_before

    def exchange(self, message: object) -> Message:
        line = f"{json.dumps(message)}\n".encode()
        try:
            whole = os.write(self._sink, line) == len(line)
        except OSError:
            whole = False
        if not whole:
            self.end("The handlers' process stopped listening.")
        return self.receive()

    def receive(self) -> Message:
        line, asked = b"", time.monotonic()
        while not line.endswith(b"\n"):
            if self._ready.poll(100):
                line += os.read(self._source, _LONGEST_MESSAGE)
            elif self._process.poll() is not None:
                words = " ".join(_LAST_WORDS.findall(self._process.output())[:2])
                self.end(f"The handlers' process ended. {shorten(words, 300)}".strip())
            if len(line) > _LONGEST_MESSAGE:
                self.end(f"An answer or a call was longer than {_LONGEST_MESSAGE:,} bytes.")
            self._watch(asked)
        try:
            message = json.loads(line.decode())
        except (ValueError, RecursionError):
            message = None
        if not isinstance(message, dict):
            self.end("An answer could not be read as JSON.")
        return message

    def end(self, why: str) -> NoReturn:
        """Whatever ends the process costs its time only once, for all scenarios."""
        self._ended = why
        self._process.kill()
        raise Failure(why)

    def _watch(self, asked: float) -> None:
        if (now := time.monotonic()) - self._looked > _LOOK_SECONDS:
            self._looked = now
            if self.processor_seconds > CPU_SECONDS:
                self.end(f"The handlers used more than {CPU_SECONDS} seconds of CPU in one scenario.")
            if now - asked > _SILENT_SECONDS:
                self.end("The handlers stopped answering.")


@contextmanager
def worker_for(stage: Stage) -> Iterator[Worker]:
    sources = {
        path: entry.text
        for path, entry in stage.tree.items()
        if path.startswith("src/") and path.endswith(".js") and entry.kind != "link"
    }
    if ENTRY not in sources:
        raise DidNotStart(f"There is no {ENTRY}.")
    files = {path.name: path.read_text("utf-8") for path in (ISOLATE, Path(__file__).with_name("worker.js"))}
    with ExitStack() as stack:
        folder = stack.enter_context(scratch()) / "platform"
        tree.write(tree.from_texts(files | {"sources.json": json.dumps(sources)}), folder)
        os.mkfifo(folder / "out")
        (folder / "out").chmod(0o666)
        source = os.open(folder / "out", os.O_RDWR)
        stack.callback(os.close, source)
        box = stack.enter_context(Box(parts=["node"], mounts=[Mount(folder, "/platform")], cwd="/platform"))
        theirs, sink = os.pipe()
        stack.callback(os.close, sink)
        os.set_blocking(sink, False)
        with open(theirs, "rb"):
            worker = Worker(box, box.spawn(_COMMAND, stdin=theirs), sink, source)
        _await_start(worker)
        yield worker


def _await_start(worker: Worker) -> None:
    try:
        first = worker.receive()
    except Failure as failure:
        raise DidNotStart(str(failure)) from None
    if "thrown" in first:
        raise DidNotStart(f"Loading {ENTRY} threw {shorten(str(first['thrown']), 400)}")
    if first.get("answer") != "function":
        raise DidNotStart(f"{ENTRY} does not export a function named handle.")
