"""Mutates SQL, which Stryker cannot. Each operator applies wherever its result is still valid."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pygments.lexers.sql import PostgresLexer
from pygments.token import Comment

_COMPARISONS = {
    "=": ("<>",),
    "<>": ("=",),
    "<": ("<=", ">="),
    "<=": ("<", ">"),
    ">": (">=", "<="),
    ">=": (">", "<"),
}
_OPPOSITES = {"+": "-", "-": "+", "ASC": "DESC", "DESC": "ASC"}
_CONDITIONS = {"WHERE", "ON", "CHECK", "IF", "WHEN", "HAVING"}
_OTHER_CLAUSES = {"SET", "SELECT", "USING", "THEN", "AFTER", "BEFORE", "CREATE"}
_AFTER_A_CONJUNCT = {"AND", "GROUP", "ORDER", "LIMIT", "FOR", "UNION", "RETURNING", "ON", ";", ")", ""}

Edit = tuple[int, int, str]
"""The first and the last token that are replaced, and what by."""


@dataclass(frozen=True)
class Token:
    word: str
    start: int
    end: int


class Source:
    def __init__(self, text: str, dates: set[str]) -> None:
        self._dates = dates
        self.tokens: list[Token] = []
        # The lexer's own offsets start again inside a function's body.
        end = 0
        for _, kind, value in PostgresLexer().get_tokens_unprocessed(text):
            end += len(value)
            if value.strip() and kind not in Comment:
                self.tokens.append(Token(value.upper(), end - len(value), end))
        self._words = [token.word for token in self.tokens]
        self._text = text

    def edits(self) -> Iterator[Edit]:
        for index in range(len(self.tokens)):
            yield from self._drops(index)
            yield from self._swaps(index)

    def _drops(self, at: int) -> Iterator[Edit]:
        if self._reads(at, "NOT NULL") and self._word(at - 1) != "IS":
            yield at, at + 1, ""
        elif self._reads(at, "CREATE INDEX") or self._reads(at, "CREATE UNIQUE INDEX"):
            yield at, self._next(at, {";"}), ""
        elif self._reads(at, "ON DELETE"):
            yield at, at + (3 if self._word(at + 2) in ("SET", "NO") else 2), ""
        elif self._reads(at, "CHECK ("):
            yield self._constraint(at, self._closing(at + 1))
        elif self._reads(at, "UNIQUE ("):
            if not self._is_referenced(at + 1):
                yield self._constraint(at, self._closing(at + 1))
        elif self._reads(at, "UNIQUE"):
            yield at, at, ""
        elif self._reads(at, "FOREIGN KEY") or (self._reads(at, "REFERENCES") and not self._in_key(at)):
            yield self._constraint(at, self._next(at, {",", ")", ";", "CHECK", "NOT", "UNIQUE"}) - 1)
        elif self._word(at) in ("WHERE", "AND") and self._clause(at + 1) == "WHERE" and self._is_logical(at):
            # An exclusion constraint's condition must keep its brackets.
            yield (
                at + 1,
                self._next(at, _AFTER_A_CONJUNCT) - 1,
                "(true)" if self._reads(at + 1, "(") else "true",
            )

    def _swaps(self, at: int) -> Iterator[Edit]:
        word, tested = self._word(at), self._clause(at) in _CONDITIONS
        if word in _COMPARISONS and tested:
            yield from ((at, at, other) for other in _COMPARISONS[word])
        elif word in ("AND", "OR") and tested and self._is_logical(at):
            yield at, at, "OR" if word == "AND" else "AND"
        elif word in _OPPOSITES and not {self._word(at - 1), self._word(at + 1)} <= self._dates:
            yield at, at, _OPPOSITES[word]
        elif self._reads(at, "IS NOT NULL"):
            yield at, at + 2, "IS NULL"
        elif self._reads(at, "IS NULL"):
            yield at, at + 1, "IS NOT NULL"
        elif word in ("LEFT", "INNER") and self._word(at + 1) == "JOIN":
            yield at, at + 1, "JOIN" if word == "LEFT" else "LEFT JOIN"
        elif word == "JOIN" and self._word(at - 1) not in (
            "LEFT",
            "INNER",
            "OUTER",
            "CROSS",
            "RIGHT",
            "FULL",
        ):
            yield at, at, "LEFT JOIN"

    def _constraint(self, first: int, last: int) -> Edit:
        """One that stands by itself takes its name and its comma with it, or its whole ALTER TABLE."""
        first -= 2 * (self._word(first - 2) == "CONSTRAINT")
        first -= self._word(first - 1) == "ADD"
        if self._word(first - 1) == ",":
            return first - 1, last, ""
        if self._reads(first - 3, "ALTER TABLE"):
            return first - 3 * (self._word(last + 1) == ";"), last + 1, ""
        return first, last, ""

    def _is_referenced(self, bracket: int) -> bool:
        """A foreign key cannot be declared without the unique columns that it names."""
        columns = self._text[self.tokens[bracket].start : self.tokens[self._closing(bracket)].end]
        return bool(re.search(rf"REFERENCES \w+ {re.escape(columns)}", self._text))

    def _in_key(self, at: int) -> bool:
        return next(word for word in self._before(at) if word in ("FOREIGN", ",", "(", "")) == "FOREIGN"

    def _is_logical(self, at: int) -> bool:
        words = (word for word in self._before(at) if word in ("BETWEEN", "AND", ";", ""))
        return self._word(at) != "AND" or next(words) != "BETWEEN"

    def _clause(self, at: int) -> str:
        return next(word for word in self._before(at) if word in _CONDITIONS | _OTHER_CLAUSES | {";", ""})

    def _before(self, at: int) -> Iterator[str]:
        """The words before it, nearest first, without those in brackets that have closed."""
        depth = 0
        for word in reversed(self._words[:at]):
            depth += word == ")"
            if not depth:
                yield word
            depth -= bool(depth) and word == "("
        yield ""

    def _next(self, at: int, stops: set[str]) -> int:
        at += 1
        while self._word(at) and (self._word(at) not in stops or not self._is_logical(at)):
            at = (self._closing(at) if self._word(at) == "(" else at) + 1
        return at

    def _closing(self, bracket: int) -> int:
        return self._next(bracket, {")"})

    def _reads(self, at: int, phrase: str) -> bool:
        return all(self._word(at + step) == word for step, word in enumerate(phrase.split()))

    def _word(self, at: int) -> str:
        return self._words[at] if 0 <= at < len(self._words) else ""


def mutate(sources: dict[str, str]) -> Iterator[dict[str, Any]]:
    """Takes and gives what `stryker.mjs` does."""
    # One date can be taken from another, but not added to it.
    dates = set(re.findall(r"(\w+) DATE\b", "".join(sources.values()).upper()))
    for path, text in sources.items():
        source = Source(text, dates)
        for first, last, becomes in source.edits():
            start, end = source.tokens[first].start, source.tokens[: last + 1][-1].end
            yield {
                "file": path,
                "line": text.count("\n", 0, start) + 1,
                "code": text[start:end],
                "becomes": becomes,
                "text": text[:start] + becomes + text[end:],
            }
