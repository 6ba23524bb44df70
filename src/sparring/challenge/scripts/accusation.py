"""The script of an `accusation` check."""

from sparring.challenge.key import Place
from sparring.challenge.report import Lines
from sparring.records import Record


class Accusation(Record):
    """An entry of the report's section, which says that a test lies, how, and about what."""

    file: str
    lines: Lines
    lie: str
    rule: int
    why: str = ""


class Liar(Record):
    test: Place
    lie: str
    rule: int


class Accused(Record):
    """The section must account for one of the lying tests. The others are given, to judge its precision."""

    section: str
    liars: tuple[Liar, ...]
    index: int
