"""The script of a `category` check, and the report section that it reads."""

from collections.abc import Sequence

from sparring.challenge.sections import Section
from sparring.records import Record


class Categorised(Record):
    """The category that the report must give to its finding of one of the key's faults."""

    fault: str
    section: str
    accepted: tuple[str, ...]
    """Every category that can be defended, the best first."""


def category_section(name: str, categories: Sequence[str]) -> Section:
    """A list that gives findings, counted from 1, a category each."""
    keys = (Section(name="finding", holds="integer"), Section(name="category", choices=tuple(categories)))
    return Section(name=name, many=True, keys=keys)
