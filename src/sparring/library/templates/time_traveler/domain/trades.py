"""Fits the one service to a domain: its words, and the rules on which the domains differ."""

import re
from calendar import month_name
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

from sparring import documents
from sparring.library.kit.content import Rules
from sparring.records import Record

# A word may be a part of a camel-case or snake-case name, but not the end of another word, such as "release".
_WORD = re.compile(r"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?i:tenant|posting|routine|lease)")


class Trade(Record):
    words: dict[str, str]
    summary: str
    posting: str
    routine: str
    lease: str
    holders: tuple[str, ...]
    """Names for tenants."""
    fiscal_start: int
    skipped: Literal["earlier", "later"]
    repeated: Literal["first", "second"]

    @property
    def rules(self) -> Rules:
        sides = ("before", "after") if self.skipped == "later" else ("after", "before")
        picks = ("min", "max") if self.repeated == "first" else ("max", "min")
        return {word.upper(): own for word, own in self.words.items()} | {
            "SUMMARY": self.summary,
            "POSTING_IS": self.posting,
            "ROUTINE_IS": self.routine,
            "LEASE_IS": self.lease,
            "FISCAL_START": self.fiscal_start,
            "FISCAL_MONTH": month_name[self.fiscal_start],
            "SKIPPED": self.skipped,
            "SKIPPED_SIDE": sides[0],
            "OTHER_SIDE": sides[1],
            "REPEATED": self.repeated,
            "REPEATED_PICK": picks[0],
            "OTHER_PICK": picks[1],
        }


class _Trades(Record):
    trades: dict[str, Trade]


@cache
def trades() -> dict[str, Trade]:
    return documents.read(Path(__file__).with_suffix(".yaml"), _Trades).trades


def renamed(text: str, rules: Mapping[str, object]) -> str:
    """Code, a path or prose, in the domain's own words."""

    def own(found: re.Match[str]) -> str:
        word = str(rules[found[0].upper()])
        return word.upper() if found[0].isupper() else word.title() if found[0].istitle() else word

    return _WORD.sub(own, text)
