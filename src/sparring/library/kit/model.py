"""The base of each domain's Python model, which computes the replies that its JavaScript must give."""

from datetime import UTC, date, datetime
from fractions import Fraction
from math import floor
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from sparring.library.kit.content import Rules

Json = dict[str, Any]
T = TypeVar("T")


class Refused(Exception):
    def __init__(self, status: int) -> None:
        self.status = status


class Model:
    """Has one method for each route, named as its handler is but in snake case.

    It is given well-formed input only, and knows nothing of caches, floats or databases.
    """

    now: datetime

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def rule(self, name: str) -> int:
        return int(self.rules[name])

    def local_now(self, zone: str) -> datetime:
        return self.now.astimezone(ZoneInfo(zone))


def found(records: dict[str, T], key: str) -> T:
    if key not in records:
        raise Refused(404)
    return records[key]


def add(records: dict[str, T], key: str, record: T) -> T:
    require(key not in records)
    records[key] = record
    return record


def require(allowed: bool) -> None:
    if not allowed:
        raise Refused(409)


def half_up(value: Fraction) -> int:
    return floor(value + Fraction(1, 2))


def stamp(instant: datetime) -> str:
    """As JavaScript's `toISOString` writes it."""
    return instant.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def local_date(instant: datetime, zone: str) -> date:
    return instant.astimezone(ZoneInfo(zone)).date()
