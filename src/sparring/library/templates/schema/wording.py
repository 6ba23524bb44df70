"""The template's prose, and the dressing that turns its five plain nouns into a domain's own."""

import re
from functools import cache
from pathlib import Path
from typing import Any, Literal

from sparring import documents
from sparring.challenge.report import Severity
from sparring.records import Record

HERE = Path(__file__).parent

_NOUN = re.compile(r"(?<![A-Za-z])(?:([Aa])n? )?((?i:site|customer|item|booking|tag))(?=s?(?![A-Za-z]))")


class Domain(Record):
    business: str
    nouns: dict[str, str]
    quantity: str
    """What a booking's quantity counts."""
    parts: str
    """An example of one item within another."""
    customers: tuple[str, ...]
    items: tuple[str, ...]
    tags: tuple[str, ...]


class Operation(Record):
    takes: tuple[str, ...]
    returns: tuple[str, ...] = ()
    does: str
    only: str = ""
    """The hard rule or the heavy query that brings it in."""


class Explanation(Record):
    group: Literal["static", "adversarial"] = "static"
    severity: Severity
    tests: str
    danger: str
    advice: str


class Wording(Record):
    domains: dict[str, Domain]
    types: dict[str, str]
    operations: dict[str, Operation]
    checks: dict[str, Explanation]
    advice: dict[str, str]
    """How to meet each hard rule, legacy mess and heavy query."""


@cache
def wording() -> Wording:
    return documents.read(HERE / "wording.yaml", Wording)


class Dresser:
    def __init__(self, domain: Domain) -> None:
        self._nouns = domain.nouns
        self.text = cache(self._text)

    def data(self, value: Any) -> Any:
        """Dresses every string in JSON data, keys included."""
        if isinstance(value, dict):
            return {self.text(key): self.data(one) for key, one in value.items()}
        if isinstance(value, list):
            return [self.data(one) for one in value]
        return self.text(value) if isinstance(value, str) else value

    def _text(self, text: str) -> str:
        return _NOUN.sub(self._noun, text)

    def _noun(self, found: re.Match[str]) -> str:
        article, plain = found[1], found[2]
        noun = self._nouns[plain.lower()]
        lead = f"{article}{'n' if noun[0] in 'aeiou' else ''} " if article else ""
        return lead + (noun.capitalize() if plain[0].isupper() else noun)
