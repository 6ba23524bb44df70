"""The zones in which checks are played, and the days on which their clocks change.

Only the changes of 2024 and 2025 are used, which are history and so the same in Node's zone data as in ours.
"""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

NORTH = ("America/New_York", "America/Chicago", "America/Los_Angeles", "Europe/Berlin", "Europe/Helsinki")
SOUTH = ("Australia/Sydney", "Australia/Melbourne", "Pacific/Auckland")
HALF_HOUR_EAST, HALF_HOUR_WEST = "Australia/Adelaide", "America/St_Johns"
LORD_HOWE = "Australia/Lord_Howe"
ALL = (*NORTH, *SOUTH, HALF_HOUR_EAST, HALF_HOUR_WEST, LORD_HOWE)
YEARS = (2024, 2025)


@dataclass(frozen=True)
class Change:
    instant: datetime
    wall: datetime
    """The first of the wall times that are skipped or repeated."""
    minutes: int

    @property
    def day(self) -> date:
        return self.wall.date()


def offset(instant: datetime, zone: str) -> timedelta:
    return instant.astimezone(ZoneInfo(zone)).replace(tzinfo=UTC) - instant


def standard_offset(zone: str) -> timedelta:
    return min(offset(datetime(YEARS[0], month, 1, tzinfo=UTC), zone) for month in (1, 7))


def is_east(zone: str) -> bool:
    return standard_offset(zone) > timedelta()


@cache
def clock_change(zone: str, year: int, *, forward: bool) -> Change:
    instant = datetime(year, 1, 1, tzinfo=UTC)
    for step in (timedelta(days=1), timedelta(minutes=30)):
        while not _moves(instant, instant + step, zone, forward):
            instant += step
    before, instant = offset(instant, zone), instant + step
    after = offset(instant, zone)
    wall = (instant + min(before, after)).replace(tzinfo=None)
    return Change(instant, wall, abs(after - before) // timedelta(minutes=1))


def _moves(start: datetime, end: datetime, zone: str, forward: bool) -> bool:
    before, after = offset(start, zone), offset(end, zone)
    return after > before if forward else after < before
