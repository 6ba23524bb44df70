"""Whether one sentence points at a bug, by the rules of `rules.toml` and the words of `words.toml`."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from sparring.challenge.leaks.wording import plain
from sparring.records import Record


class Rule(Record):
    example: str
    cue: str
    needs: str = ""
    unless: str = ""
    firm: bool = False
    loose: bool = False

    def holds(self, text: str) -> bool:
        cue = _find(self.cue, text)
        if not cue or not _find(self.needs, text) or (self.unless and _find(self.unless, text)):
            return False
        return self.firm or not _is_excused(text, cue.start())


@cache
def rules(*, comment: bool) -> tuple[Rule, ...]:
    tables = _table("rules.toml")
    return tuple(Rule(**rule) for rule in tables["anywhere"] + tables["comments" if comment else "prose"])


def points_at_bug(sentence: str, *, comment: bool, loose: bool = True) -> bool:
    text = plain(sentence)
    applied = (rule for rule in rules(comment=comment) if loose or not rule.loose)
    return any(rule.holds(text) for rule in applied) and not _only_counts_bugs(text)


def _is_excused(text: str, cue: int) -> bool:
    clause = re.split(r"[;:—(]| - |, (?:but|and)\b|^if you [^,]*,", text[:cue])[-1]
    just_before = " ".join(clause.split()[-4:])
    return bool(_find("<denying>", just_before) or _find("<supposing>", clause) or _find("<elsewhere>", text))


def _only_counts_bugs(text: str) -> bool:
    if not (_find("<count>", text) and _find(r"<whole>|^there (?:is|are)|\bbugs\b", text)):
        return False
    return not _find(
        r"<named>|<known_fault>|\bhere\b|:", _compiled(r"<whole>|\bbugs in here\b").sub("", text)
    )


def _find(pattern: str, text: str) -> re.Match[str] | None:
    return _compiled(pattern).search(text)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(_expand(pattern))


def _expand(pattern: str) -> str:
    pattern = re.sub(r"…(\d)", lambda gap: rf"[,:]? (?:\S+ ){{0,{gap[1]}}}?", pattern)
    return re.sub(r"<([a-z_]+)>", lambda name: _words(name[1]), pattern)


def _words(name: str) -> str:
    words = _table("words.toml")
    if name in words["patterns"]:
        return f"(?:{_expand(words['patterns'][name])})"
    phrases = re.sub(r",\s+", "|", words["phrases"][name])
    return rf"(?<!\w)(?:{phrases})(?!\w)"


@cache
def _table(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(name).read_text(encoding="utf-8"))
