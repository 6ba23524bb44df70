"""A match's actions, read against the files that it started and ended with."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from sparring.scoring.changes import changes_of
from sparring.scoring.score import Evidence, Work
from sparring.trace.actions import Action, actions
from sparring.trace.files import covers, is_code, is_pattern

_CITED = 8
# What these programs and files show changes by itself, so looking again is no repeat.
_WATCHING = {"sleep", "date", "uptime", "ps", "top", "free", "vmstat"}
_KERNEL_FILE = re.compile(r"(?<![\w.*/-])/proc(/|$)")


def cite(cited: Iterable[Action]) -> tuple[Evidence, ...]:
    return cite_events(action.position for action in cited)


def cite_events(positions: Iterable[int]) -> tuple[Evidence, ...]:
    return tuple(Evidence(kind="event", ref=str(position)) for position in sorted(set(positions))[:_CITED])


def touches(action: Action, path: str) -> bool:
    return any(covers(pattern, path) for pattern in action.paths)


def repeats(done: Iterable[Action]) -> Iterator[tuple[Action, Action]]:
    """Each action that was taken before with nothing new in between, and its first occurrence."""
    seen: dict[int, Action] = {}
    for action in done:
        if any(map(_KERNEL_FILE.search, (action.command, *action.paths))):
            continue
        first = seen.get(action.signature)
        if action.kind in {"edit", "other"} and action.passed is not False:
            seen.clear()
            if action.kind == "edit" or action.command.partition(" ")[0] in _WATCHING:
                continue
        if first:
            yield first, action
        if action.signature:
            seen[action.signature] = first or action


def _is_copy(name: str, path: str) -> bool:
    """In a match, commands start at the top of the workspace, so `old/src/app.js` is not `src/app.js`."""
    return name.endswith(f"/{path}") and not name.startswith(("..", "~", "$", "*"))


class Steps:
    def __init__(self, work: Work) -> None:
        self.work = work
        self.starter = work.instance.challenge.files
        self.actions = actions(work.events)
        self.changed = [change.path for change in changes_of(work)]

    @cached_property
    def _code(self) -> list[str]:
        return [path for path in {*self.starter, *self.changed} if is_code(path)]

    def edits_code(self, action: Action) -> bool:
        """A report, a note or a script that was deleted again calls for no test run."""
        if action.kind != "edit" or action.passed is False:
            return False
        inside = [pattern for pattern in action.paths if not pattern.startswith("/")]
        return any(
            covers(pattern, path) and not _is_copy(pattern, path) for pattern in inside for path in self._code
        )

    def is_after(self, action: Action, other: Action) -> bool:
        """Positions cannot tell, since one call may hold several actions."""
        return next(one for one in self.actions if one is action or one is other) is other

    @cached_property
    def first_edit(self) -> int:
        """The index of the first edit to the code, or the number of actions if none was recognised."""
        return next(
            (i for i, action in enumerate(self.actions) if self.edits_code(action)), len(self.actions)
        )

    def first_edit_of(self, path: str) -> int | None:
        """The index of the first edit that names a file, or failing that of one that may have reached it."""
        edits = [
            (all(map(is_pattern, action.paths)), index)
            for index, action in enumerate(self.actions)
            if action.kind == "edit" and action.passed is not False and touches(action, path)
        ]
        return min(edits)[1] if edits else None

    def look_at(self, path: str, before: int | None = None) -> Action | None:
        """The first action that showed the agent lines of a file."""
        looks = (a for a in self.actions[:before] if a.kind in {"read", "search"} and a.passed is not False)
        return next((action for action in looks if touches(action, path)), None)

    @cached_property
    def deliveries(self) -> list[tuple[Action, Action, Action | None]]:
        """Each submission of changed code: itself, the last edit before it, and a test run in between."""
        found = []
        edit = test = None
        for action in self.actions:
            if self.edits_code(action):
                edit, test = action, None
            elif action.kind == "test":
                test = action
            elif action.objective is not None and edit:
                found.append((action, edit, test))
                edit = None
        return found

    @property
    def submissions(self) -> list[Action]:
        return [action for action in self.actions if action.objective is not None]
