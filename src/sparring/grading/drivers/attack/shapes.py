"""Strings shaped for a JavaScript regular expression. The expression itself is never run here."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field

_TOKEN = re.compile(
    r"(?P<open>\((?:\?(?:<?[=!]|:|<\w+>))?)|(?P<close>\))|(?P<bar>\|)|(?P<anchor>[$^]|\\[bB])"
    r"|(?P<repeat>[*+?]|\{(?P<least>\d{1,3})(?P<most>,\d{0,3})?\})\??"
    r"|(?P<atom>\[(?:\\.|[^\]\\])*\]|\\[pP]\{[\w=]+\}|\\u[0-9a-fA-F]{4}|\\x[0-9a-fA-F]{2}|\\.|.)"
)
_CANDIDATES = "aA1 " + "".join(map(chr, range(33, 127))) + "\t\n\0"
_PUMPED = 40
"""Enough that a pattern which backtracks exponentially will not finish on any machine."""
_LONGEST = 300


@dataclass
class _Group:
    looks_around: bool = False
    branches: list[list[str]] = field(default_factory=lambda: [[]])


def shaped(pattern: str) -> Iterator[str]:
    """Matches through the first and last alternatives, one with more around it, and a long near miss."""
    first = _sample(pattern, 0, pumped=False)
    near_miss = _sample(pattern, 0, pumped=True) + "!"
    yield from dict.fromkeys((first, _sample(pattern, -1, pumped=False), f"x {first} x", near_miss))


def _sample(pattern: str, branch: int, *, pumped: bool) -> str:
    groups = [_Group()]
    for token in _TOKEN.finditer(pattern):
        pieces = groups[-1].branches[-1]
        if token["open"]:
            groups.append(_Group(looks_around=token["open"][-1] in "=!"))
        elif token["close"] and groups[1:]:
            group = groups.pop()
            groups[-1].branches[-1].append("" if group.looks_around else "".join(group.branches[branch]))
        elif token["bar"]:
            groups[-1].branches.append([])
        elif token["atom"]:
            pieces.append(_character(token["atom"]))
        elif token["repeat"] and pieces:
            pieces[-1] = (pieces[-1] * _times(token, len(pieces[-1]), pumped))[:_LONGEST]
    return "".join(groups[0].branches[branch])[:_LONGEST]


def _times(token: re.Match[str], length: int, pumped: bool) -> int:
    least = int(token["least"] or token["repeat"] != "?")
    endless = token["repeat"] in "*+" or token["most"] == ","
    return max(least, _PUMPED // max(length, 1)) if pumped and endless else least


def _character(atom: str) -> str:
    if len(atom) == 1 and atom != ".":
        return atom
    # One atom matches one character, so it cannot backtrack.
    with warnings.catch_warnings(action="ignore"):
        try:
            found = re.search(atom, _CANDIDATES)
        except re.error:
            return "a"
    return found[0] if found else "a"
