"""How two versions differ: as a patch of every byte, or lined up by what their lines say."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher, unified_diff
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sparring.tree import Entry, Tree

Span = tuple[int, int]
"""Lines counted from 1, both ends included."""

MOST_GROWTH = 2000
"""A file that grew by more lines counts as rewritten, since comparing them takes quadratic time."""

_LONGEST_DIFFED = 5_000
_GIT_MODES = {"file": "100644", "executable": "100755", "link": "120000"}


@dataclass(frozen=True)
class Alignment:
    """One file before and after. A file that is absent has no lines."""

    path: str
    before: tuple[str, ...]
    after: tuple[str, ...]

    @cached_property
    def blocks(self) -> list[tuple[str, range, range]]:
        if not self.before or len(self.after) > len(self.before) + MOST_GROWTH:
            return [("replace", range(1, len(self.before) + 1), range(1, len(self.after) + 1))]
        opcodes = SequenceMatcher(None, self.before, self.after, autojunk=False).get_opcodes()
        return [(tag, range(a + 1, b + 1), range(c + 1, d + 1)) for tag, a, b, c, d in opcodes]

    def to_starter(self, span: Span) -> Span | None:
        """The starter's lines that these lines of the submitted file keep, replace or were put between."""
        found: list[int] = []
        for tag, old, new in self.blocks:
            start, end = max(span[0], new.start), min(span[1], new.stop - 1)
            if start > end:
                continue
            if tag == "equal":
                found += [old[start - new.start], old[end - new.start]]
            else:
                found += [old[0], old[-1]] if old else [old.start - 1, old.start]
        return (min(found), max(found)) if found and self.before else None


def lines(text: str) -> tuple[str, ...]:
    """Indentation and line endings are no difference."""
    if not text:
        return ()
    return tuple(line.strip() for line in text.removeprefix("\ufeff").removesuffix("\n").split("\n"))


def unified(before: "Tree", after: "Tree") -> str:
    """The changes as a unified diff in git's form."""
    changed = sorted(path for path in before.keys() | after.keys() if before.get(path) != after.get(path))
    return "".join(line for path in changed for line in _diff_file(path, before.get(path), after.get(path)))


def _diff_file(path: str, old: "Entry | None", new: "Entry | None") -> Iterator[str]:
    # A line break in a name could otherwise forge lines of the diff.
    path = path.replace("\n", "\\n")
    yield f"diff --git a/{path} b/{path}\n"
    if old and new and old.kind != new.kind:
        yield f"old mode {_GIT_MODES[old.kind]}\nnew mode {_GIT_MODES[new.kind]}\n"
    elif new and not old:
        yield f"new file mode {_GIT_MODES[new.kind]}\n"
    elif old and not new:
        yield f"deleted file mode {_GIT_MODES[old.kind]}\n"
    if old and new and old.data == new.data:
        return
    names = (f"a/{path}" if old else "/dev/null", f"b/{path}" if new else "/dev/null")
    if any(entry and b"\0" in entry.data for entry in (old, new)):
        yield f"Binary files {names[0]} and {names[1]} differ\n"
    elif any(entry and entry.data.count(b"\n") > _LONGEST_DIFFED for entry in (old, new)):
        yield f"Files {names[0]} and {names[1]} differ, and are too long to compare\n"
    else:
        for line in unified_diff(_git_lines(old), _git_lines(new), *names):
            yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"


def _git_lines(entry: "Entry | None") -> list[str]:
    """Lines as git counts them: only a line feed ends one."""
    *ended, last = (entry.text if entry else "").split("\n")
    return [f"{line}\n" for line in ended] + ([last] if last else [])
