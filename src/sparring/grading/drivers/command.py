"""The `command` driver, with which a proof shows that a workspace's own commands work."""

import re

from pydantic import JsonValue

from sparring import tree
from sparring.challenge.scripts.command import Command
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage
from sparring.sandbox.scratch import scratch
from sparring.sandbox.workspace import open_box

_TAIL = 1500


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    command = Command.model_validate(script)
    access = server.access(server.create()) if (server := stage.database()) else None
    mounts, env = ([access.mount], access.env) if access else ([], {})
    with scratch() as folder:
        tree.write(stage.tree, folder / "workspace")
        with open_box(stage.challenge, folder / "workspace", mounts=mounts, env=env) as box:
            done = box.run(["bash", "-c", command.line], timeout=command.seconds)
    if done.exit_code:
        ended = "ran out of time" if done.timed_out else f"exited with {done.exit_code}"
        raise Failure(f"`{command.line}` {ended}: {done.output[-_TAIL:]}")
    if not re.search(command.prints, done.output):
        raise Failure(f"`{command.line}` did not print {command.prints}: {done.output[-_TAIL:]}")
