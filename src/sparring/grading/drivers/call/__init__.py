"""The `call` driver. Only the call goes into the sandbox: its outcome is judged out here."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import JsonValue

from sparring import tree
from sparring.challenge.instance import Challenge
from sparring.challenge.report import REPORT_FILE
from sparring.challenge.scripts.call import Call
from sparring.grading.drivers.call import verdict
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage
from sparring.sandbox.box import Box
from sparring.sandbox.scratch import scratch
from sparring.sandbox.workspace import open_box

ALL_SECONDS = 180

Files = tuple[tuple[str, tree.Entry], ...]


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    asked = Call.model_validate(script)
    files = tuple(sorted(item for item in stage.tree.items() if item[0] != REPORT_FILE))
    # Solutions with the same code share a caller, and so are run once in a proof.
    outcome = stage.shared.open(_caller, stage.challenge, files).outcome(asked.call)
    if found := verdict.fault(outcome, asked.returns, asked.throws):
        raise Failure(found)


class _Caller:
    def __init__(self, box: Box) -> None:
        self._box = box
        self._outcomes: dict[str, str] = {}
        self._seconds = 0.0

    def outcome(self, call: str) -> str:
        if call not in self._outcomes:
            if self._seconds > ALL_SECONDS:
                raise Failure("Slow calls used up the grading's time.")
            command = ["sh", "-c", f"{verdict.COMMAND} 3>&1 >/dev/null 2>&1"]
            done = self._box.run(command, timeout=verdict.WALL_SECONDS, stdin=call.encode())
            self._seconds += done.seconds
            self._outcomes[call] = done.output
        return self._outcomes[call]


@contextmanager
def _caller(challenge: Challenge, files: Files) -> Iterator[_Caller]:
    with scratch() as folder:
        tree.write(dict(files), folder / "workspace")
        with open_box(challenge, folder / "workspace") as box:
            yield _Caller(box)
