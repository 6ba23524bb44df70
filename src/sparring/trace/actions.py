"""What an agent did, whichever tool it used and however many steps it packed into one call."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from sparring.text import shorten
from sparring.trace import failures, programs, runners, shell, tools
from sparring.trace.events import Event, Submitted, ToolCall
from sparring.trace.failures import Failure
from sparring.trace.files import UNKNOWN, resolve
from sparring.trace.programs import Kind
from sparring.trace.shell import Command

_HIT = re.compile(r"^([\w./-]+\.\w+):", re.M)
_COMMAND_LIMIT = 200
_SAVED_FILES = 100


@dataclass(frozen=True, slots=True)
class Action:
    """Small on purpose: a long trace is analysed from its actions, without keeping its events."""

    position: int
    """The event that holds it, counted from 1."""
    kind: Kind
    paths: tuple[str, ...] = ()
    """Names or patterns (see `files.covers`). For a search, the files whose lines it showed."""
    passed: bool | None = None
    """Whether a test run passed, or anything else worked. None where the trace does not say."""
    command: str = ""
    """The simple command, such as `npm test`, or the name of the agent's own tool."""
    signature: int = 0
    """Equal for two actions that ask for exactly the same thing."""
    failure: Failure | None = None
    explained: bool = False
    """A failed test run's output said what failed."""
    objective: float | None = None
    """What a submission scored."""


def actions(events: Iterable[Event]) -> list[Action]:
    log = ActionLog()
    for position, event in enumerate(events, 1):
        log.add(position, event)
    return log.actions


@dataclass
class ActionLog:
    """Turns events into actions one at a time, remembering what later ones depend on."""

    actions: list[Action] = field(default_factory=list)
    _saved: dict[str, str] = field(default_factory=dict)
    _open_file: str = UNKNOWN
    _stashed: bool = False
    _unscored: list[int] = field(default_factory=list)

    def add(self, position: int, event: Event) -> list[Action]:
        """Returns the actions of a tool call."""
        if isinstance(event, Submitted):
            self._score(position, event)
        if not isinstance(event, ToolCall):
            return []
        found = self._native(position, event) if event.command is None else self._shell(position, event)
        if any(action.kind in {"submit", "edit"} for action in found):
            start = len(self.actions)
            self._unscored = [start + i for i, action in enumerate(found) if action.kind == "submit"]
        self.actions += found
        return found

    def _score(self, position: int, event: Submitted) -> None:
        """A submission and the `submit` command that made it are one action."""
        if self._unscored:
            index = self._unscored.pop(0)
            self.actions[index] = replace(self.actions[index], passed=True, objective=event.objective)
        else:
            self.actions.append(Action(position, "submit", (), True, "submit", objective=event.objective))

    def _native(self, position: int, call: ToolCall) -> list[Action]:
        kind, paths = tools.effect(call, self._open_file)
        if kind in {"read", "edit"}:
            self._open_file = paths[0]
        self._save(paths, tools.content(call))
        asked = {key: value for key, value in call.arguments.items() if key != "description"}
        wrong = failures.went_wrong(call)
        action = Action(
            position,
            kind,
            paths + _hits(call) if kind == "search" else paths,
            passed=False if wrong else None if call.output is None and call.failed is None else True,
            command=call.tool,
            signature=hash((call.tool, paths, json.dumps(asked, sort_keys=True))),
            failure=failures.classify(call) if wrong else None,
        )
        return [action]

    def _shell(self, position: int, call: ToolCall) -> list[Action]:
        folder, stdin = (str(call.arguments.get(name) or "") for name in ("workdir", "stdin"))
        line = shell.commands(call.command or "", folder, stdin=stdin, saved=self._saved)
        found: list[Action] = []
        for index, passed in _outcomes(line, call).items():
            command = line[index]
            if command.argv[:2] == ("git", "stash") and command.argv[2:3] not in {("list",), ("show",)}:
                self._stashed = command.argv[2:3] not in {("pop",), ("apply",), ("drop",)}
            for kind, paths in programs.effects(command, self._saved):
                if kind == "edit" and found and found[-1].kind == "test" and command.piped:
                    continue
                action = Action(
                    position,
                    kind,
                    paths + _hits(call) if kind == "search" else paths,
                    passed,
                    command=shorten(" ".join(command.argv), _COMMAND_LIMIT),
                    signature=_signature(line, index),
                )
                found.append(self._diagnosed(action, call) if passed is False else action)
            written = command.argv[1:] if command.argv[0] == "tee" else command.writes
            self._save(resolve(written, command.folder), shell.printed(command))
        return found or [Action(position, "other", command=shorten(call.command or "", _COMMAND_LIMIT))]

    def _diagnosed(self, action: Action, call: ToolCall) -> Action:
        failure = failures.classify(call)
        if action.kind != "test":
            return replace(action, failure=failure)
        if self._stashed:
            # Showing that a new test fails without the fix says nothing about the work.
            return replace(action, passed=None)
        never_ran = failure == "invalid" or call.exit_code is None
        if never_ran and not runners.verdicts(call.output or ""):
            return replace(action, kind="other", failure=failure)
        return replace(action, failure="error", explained=failures.explains(call.output or ""))

    def _save(self, paths: tuple[str, ...], text: str) -> None:
        if text:
            self._saved.update(dict.fromkeys(paths, text))
            while len(self._saved) > _SAVED_FILES:
                del self._saved[next(iter(self._saved))]


def _hits(call: ToolCall) -> tuple[str, ...]:
    return resolve(dict.fromkeys(_HIT.findall(call.output or "")))


def _signature(line: list[Command], index: int) -> int:
    """A command with the rest of its pipeline: another filter on the same run shows something new."""
    end = index + 1
    while end < len(line) and line[end].piped:
        end += 1
    while index and line[index].piped:
        index -= 1
    return hash(tuple((c.argv, c.folder, c.stdin, c.writes, c.settings) for c in line[index:end]))


def _outcomes(line: list[Command], call: ToolCall) -> dict[int, bool | None]:
    """Whether each command worked, by its index. Those that a failure kept from running are left out."""
    tests = [index for index, command in enumerate(line) if runners.is_test_run(command.argv)]
    summaries = _summaries(line, tests, call.output or "")
    suspects = [i for i, c in enumerate(line) if c.vouched and c.argv[0] not in programs.INERT]
    wrong = failures.went_wrong(call)
    outcomes: dict[int, bool | None] = {}
    stopped = False
    for index, command in enumerate(line):
        if stopped and (command.chained or command.piped):
            continue
        if command.vouched and failures.went_well(call):
            outcomes[index] = True
        elif wrong and suspects == [index]:
            outcomes[index] = False
        else:
            outcomes[index] = summaries.get(index)
        stopped = outcomes[index] is False and not _feeds_pipe(line, index)
    return outcomes


def _feeds_pipe(line: list[Command], index: int) -> bool:
    return index + 1 < len(line) and line[index + 1].piped


def _summaries(line: list[Command], tests: list[int], output: str) -> dict[int, bool | None]:
    """Give each test run its runner's summary, where it is plain which is whose."""
    verdicts = runners.verdicts(output, len(tests)) if tests else []
    if len(tests) == 1 and verdicts:
        return {tests[0]: False if False in verdicts else verdicts[-1]}
    whole = not any(_feeds_pipe(line, index) or line[index].writes for index in tests)
    cut_short = whole and len(verdicts) < len(tests) and verdicts[-1:] == [False]
    return dict(zip(tests, verdicts, strict=False)) if len(verdicts) == len(tests) or cut_short else {}
