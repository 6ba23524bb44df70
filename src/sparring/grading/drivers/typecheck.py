"""The `typecheck` driver: the starter's `tsc` with our configuration. Nothing that was submitted runs."""

import re
from dataclasses import dataclass

from pydantic import JsonValue

from sparring import tree
from sparring.challenge.scripts.typecheck import Typecheck
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage
from sparring.javascript import source_files
from sparring.sandbox.scratch import scratch
from sparring.sandbox.workspace import open_box
from sparring.text import shorten

SECONDS = 90.0

_COMMAND = ("node", "node_modules/typescript/bin/tsc", "--pretty", "false")
_ERROR = re.compile(r"^(.+?)\((\d+),\d+\): error (TS\d+: .*)$", re.MULTILINE)
_SHOWN = 3
_CANARY = "canary.ts"
"""A file with a type error. Unless `tsc` reports it, it stopped before checking types."""


@dataclass(frozen=True)
class _Error:
    file: str
    line: int
    message: str


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    check = Typecheck.model_validate(script)
    errors = stage.own.once(_compile, stage, check.config, tuple(check.probes.items()))
    if found := [error for error in errors if error.file.startswith(check.judged)]:
        shown = " ".join(_describe(error, check.probes) for error in found[:_SHOWN])
        raise Failure(f"tsc reported {len(found)} error{'s' * (len(found) > 1)}. {shown}")


def _describe(error: _Error, probes: dict[str, str]) -> str:
    if error.file not in probes:
        return f"{error.file}:{error.line}: {error.message}"
    lines = probes[error.file].splitlines()[error.line - 1 :]
    if "@ts-expect-error" in lines[0]:
        return f"A caller's `{lines[1].strip()}` compiled, and should not."
    return f"A caller's `{lines[0].strip()}` gave {error.message}"


def _compile(stage: Stage, config: str, probes: tuple[tuple[str, str], ...]) -> list[_Error]:
    ours = dict(probes) | {
        "tsconfig.json": config,
        "package.json": stage.challenge.files["package.json"],
        _CANARY: "export const count: number = 'none';\n",
    }
    sources = {path: stage.tree[path] for path in source_files(stage.tree)}
    if odd := [path for path in sources if not path.isprintable()]:
        raise Failure(f"The name {odd[0]!r} could not be told from a line of tsc's report.")
    with scratch() as folder:
        tree.write(sources | tree.from_texts(ours), folder)
        with open_box(stage.challenge, folder) as box:
            done = box.run(_COMMAND, timeout=SECONDS)
    errors = [
        _Error(file, int(line), shorten(message, 200)) for file, line, message in _ERROR.findall(done.output)
    ]
    if done.timed_out or done.truncated or not any(error.file == _CANARY for error in errors):
        raise Failure(f"tsc could not get through the code. {shorten(done.output.strip(), 300)}".strip())
    return errors
