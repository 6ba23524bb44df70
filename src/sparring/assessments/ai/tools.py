"""The coding agent's tools. It has no shell, since one could spend the participant's submissions."""

from collections.abc import Callable

from sparring import diffs, tree
from sparring.agents.dialects import Tool
from sparring.arena import NotLive
from sparring.assessments.records import Step
from sparring.assessments.workbench import Workbench
from sparring.challenge.instance import BRIEFING
from sparring.errors import UsageError
from sparring.text import shorten
from sparring.trace.wire.parts import Call

_SHOWN_FILE = 40_000
_SHOWN_OUTPUT = 8_000


def _tool(name: str, description: str, *arguments: str) -> Tool:
    properties = {argument: {"type": "string"} for argument in arguments}
    schema = {"type": "object", "properties": properties, "required": list(arguments)}
    return Tool(name, description, schema | {"additionalProperties": False})


TOOLS = (
    _tool("list_files", "List the workspace's files."),
    _tool("read_file", "Read a file.", "path"),
    _tool(
        "edit_file",
        "Replace `old`, which must stand exactly once in the file, with `new`.",
        "path",
        "old",
        "new",
    ),
    _tool("write_file", "Create a file, or replace all of it.", "path", "text"),
    _tool("run_tests", "Run the visible tests."),
)


class Hands:
    def __init__(self, bench: Workbench, is_private: Callable[[str], bool]) -> None:
        """`is_private` says whether a text may not reach the participant."""
        self._bench, self._is_private = bench, is_private

    def use(self, call: Call) -> tuple[str, Step]:
        """What the model is told, and what the participant is shown."""
        try:
            return self._use(call)
        except NotLive:
            raise
        except UsageError as error:
            # The error may quote the model's arguments, so the participant does not get it.
            return f"Error: {error}", Step(summary="A step failed")

    def _use(self, call: Call) -> tuple[str, Step]:
        match call.tool, call.arguments:
            case "list_files", _:
                return shorten("\n".join(self._bench.files()), _SHOWN_FILE), Step(summary="Listed the files")
            case "read_file", {"path": str(path)}:
                return shorten(self._read(path), _SHOWN_FILE), Step(summary=f"Read {path}")
            case "edit_file", {"path": str(path), "old": str(old), "new": str(new)}:
                before = self._read(path)
                if (count := before.count(old)) != 1:
                    raise UsageError(f"`old` stands {count} times in {path}.")
                return self._write(path, before, before.replace(old, new))
            case "write_file", {"path": str(path), "text": str(text)}:
                return self._write(path, self._read(path) if path in self._bench.files() else None, text)
            case "run_tests", _:
                ran = self._bench.run_tests()
                output = ran.output[-_SHOWN_OUTPUT:]
                summary = f"Ran the tests, which {'failed' if ran.exit_code else 'passed'}"
                return f"Exit code: {ran.exit_code}\n{output}", Step(summary=summary, output=output)
        raise UsageError("There is no such tool, or an argument is missing or is not text.")

    def _read(self, path: str) -> str:
        if path not in self._bench.files():
            raise UsageError("There is no such file. Give a path as list_files does.")
        return self._bench.read(path)

    def _write(self, path: str, before: str | None, after: str) -> tuple[str, Step]:
        if path == BRIEFING or {"", ".", ".."} & set(path.split("/")):
            raise UsageError("Give a path as list_files does.")
        if self._is_private(f"{path}\n{after}"):
            raise UsageError("That repeats the private notes, so it was not written.")
        self._bench.write(path, after)
        old = tree.from_texts({} if before is None else {path: before})
        diff = shorten(diffs.unified(old, tree.from_texts({path: after})), _SHOWN_FILE)
        return "Done.", Step(summary=f"{'Created' if before is None else 'Changed'} {path}", diff=diff)
