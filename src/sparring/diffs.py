"""Lines up two versions of a file. Indentation and line endings are no difference."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

Span = tuple[int, int]
"""Lines counted from 1, both ends included."""

MOST_GROWTH = 2000
"""A file that grew by more lines counts as rewritten, since comparing them takes quadratic time."""


@dataclass(frozen=True)
class Alignment:
    """One file before and after. A file that is absent has no lines."""

    path: str
    before: tuple[str, ...]
    after: tuple[str, ...]

    @cached_property
    def _blocks(self) -> list[tuple[str, range, range]]:
        if not self.before or len(self.after) > len(self.before) + MOST_GROWTH:
            return [("replace", range(1, len(self.before) + 1), range(1, len(self.after) + 1))]
        opcodes = SequenceMatcher(None, self.before, self.after, autojunk=False).get_opcodes()
        return [(tag, range(a + 1, b + 1), range(c + 1, d + 1)) for tag, a, b, c, d in opcodes]

    def to_starter(self, span: Span) -> Span | None:
        """The starter's lines that these lines of the submitted file keep, replace or were put between."""
        found: list[int] = []
        for tag, old, new in self._blocks:
            start, end = max(span[0], new.start), min(span[1], new.stop - 1)
            if start > end:
                continue
            if tag == "equal":
                found += [old[start - new.start], old[end - new.start]]
            else:
                found += [old[0], old[-1]] if old else [old.start - 1, old.start]
        return (min(found), max(found)) if found and self.before else None


def lines(text: str) -> tuple[str, ...]:
    if not text:
        return ()
    return tuple(line.strip() for line in text.removeprefix("\ufeff").removesuffix("\n").split("\n"))
