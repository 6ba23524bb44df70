"""The `tool` command of a live drill. The world is outside the sandbox, and its calls are in the journal."""

import json
from collections.abc import Sequence

from sparring.challenge.key import Simulation
from sparring.drills.live import CALLS_FILE, COMMAND, MOST_CALLS, Call, dump_calls, replay
from sparring.errors import UsageError
from sparring.match.desk import Answer
from sparring.match.journal import Journal
from sparring.trace.events import ToolCall
from sparring.tree import Tree, from_texts

_LONGEST_CALL = 2_000
_USAGE = f"""\
usage: {COMMAND} NAME ['JSON']
Calls a tool that BRIEFING.md lists. Its arguments are one JSON object, such as '{{"minutes": 5}}'."""


class LiveWorld:
    """One caller at a time. A resumed match gets its world back from the calls in its journal."""

    def __init__(self, simulation: Simulation, journal: Journal) -> None:
        made = (event for event in journal.events() if isinstance(event, ToolCall) and event.world_call)
        in_order = sorted(made, key=lambda event: event.world_call)
        self._calls = [Call(tool=event.tool, arguments=event.arguments) for event in in_order]
        self._world = replay(simulation, self._calls)
        self._journal = journal

    def with_calls(self, tree: Tree) -> Tree:
        """The tree with our record of the calls, and nothing that the player has put in its place."""
        kept = {path: entry for path, entry in tree.items() if path.partition("/")[0] != CALLS_FILE}
        return {**kept, **from_texts({CALLS_FILE: dump_calls(self._calls)} if self._calls else {})}

    def answer(self, arguments: Sequence[str], *, handed_in: bool) -> Answer:
        if list(arguments) in ([], ["-h"], ["--help"]):
            return Answer(0, f"{_USAGE}\nThere are: {', '.join(self._world.tools())}.")
        try:
            call = self._admit(arguments, handed_in)
        except UsageError as error:
            return Answer(error.exit_status, f"Not called: {error}")
        reply = self._world.call(call.tool, call.arguments)
        self._calls.append(call)
        number, output, failed = len(self._calls), json.dumps(reply), "error" in reply
        self._journal.record(
            ToolCall(call_id=f"world-{number}", world_call=number, output=output, failed=failed, **dict(call))
        )
        return Answer(int(failed), output)

    def _admit(self, arguments: Sequence[str], handed_in: bool) -> Call:
        if handed_in:
            raise UsageError("the job has been handed in.")
        if len(self._calls) >= MOST_CALLS:
            raise UsageError(f"all {MOST_CALLS} calls have been used. Write your report, and submit.")
        if sum(map(len, arguments)) > _LONGEST_CALL:
            raise UsageError(f"a call holds at most {_LONGEST_CALL:,} characters.")
        name, *given = arguments
        if name not in self._world.tools():
            raise UsageError(f"there is no such tool. There are: {', '.join(self._world.tools())}.")
        try:
            [text] = given or ["{}"]
            call = Call(tool=name, arguments=json.loads(text))
            # The world is given exactly what a replay will read back.
            return Call.model_validate_json(call.model_dump_json())
        except (ValueError, RecursionError):
            raise UsageError(f"the arguments are not one JSON object.\n{_USAGE}") from None
