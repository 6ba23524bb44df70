"""Ordinary use, all of it in UTC, where no fault shows."""

from datetime import date

from sparring.library.kit.checks import Sample, static
from sparring.library.kit.script import Script
from sparring.library.templates.time_traveler.domain.model import add_months, quarter_of, quarter_start
from sparring.library.templates.time_traveler.domain.steps import (
    DAY,
    around_midnight,
    lease,
    new_id,
    posting,
    routine,
    sometime,
    tenant,
    tenant_body,
    word,
)


def sample(s: Script) -> Sample:
    return Sample(word(s, "/tenants"), tenant_body(s, "UTC"), "name")


@static()
def time_zone_is_kept(s: Script) -> None:
    """A tenant keeps its name and its time zone."""
    s.get(tenant(s, s.random.choice(("Asia/Tokyo", "Europe/Lisbon", "America/Lima"))))
    s.get(word(s, "/tenants/nobody"))


@static()
def day_is_reported(s: Script) -> None:
    """A day lists its postings in order, beside the total of a year earlier."""
    owner = tenant(s, "UTC")
    for day, hour in ((add_months(s.today, -12), 14), (s.today, 9), (s.today, 17)):
        s.at(day, sometime(s, hour))
        posting(s, owner, only=["localTime", "quarter"])
    s.get(f"{owner}/days/{s.today}")


@static()
def month_and_quarter_are_reported(s: Script) -> None:
    """Months and quarters turn at midnight."""
    owner, first = tenant(s, "UTC"), add_months(quarter_start(s.today, s.rules), 3)
    around_midnight(s, owner, "UTC", first)
    for day in (first - DAY, first):
        s.get(f"{owner}/months/{day:%Y-%m}")
        s.get(f"{owner}/quarters/{quarter_of(day, s.rules)}")


@static()
def term_counts_down(s: Script) -> None:
    """A lease counts down to its end."""
    months = s.random.between(2, 9)
    path = lease(s, tenant(s, "UTC"), months, only=None)
    for days in (-1, 0, 3):
        s.at(add_months(s.today, months) + days * DAY, sometime(s, 10))
        s.get(path, only=["active", "daysLeft"])


@static()
def term_meets_short_months(s: Script) -> None:
    """A lease ends on the last day of a month that is too short for it."""
    owner = tenant(s, "UTC")
    for day, months in ((date(2024, 1, 31), 1), (date(2024, 2, 29), 1), (date(2024, 2, 29), 12)):
        s.at(day, sometime(s, 11))
        lease(s, owner, months, only=["endsOn"])


@static()
def run_starts_once_when_due(s: Script) -> None:
    """A routine runs once a day, from its time of day on."""
    hour = s.random.between(14, 20)
    path = routine(s, tenant(s, "UTC"), f"{hour}:00")
    s.get(path)
    s.get(f"{path}/upcoming")
    for day, at in ((s.today, hour - 1), (s.today, hour), (s.today, hour + 2), (s.today + DAY, hour)):
        s.at(day, sometime(s, at))
        s.post(f"{path}/runs", {}, only=["date"])


@static("medium")
def impossible_times_are_refused(s: Script) -> None:
    """Zones, dates, months, quarters and times of day that do not exist are refused."""
    owner = tenant(s, "UTC")
    s.rejects("POST", word(s, "/tenants"), tenant_body(s, "Europe/Atlantis"))
    for report in ("days/2023-02-29", "months/2024-13", "quarters/2024-Q5"):
        s.rejects("GET", f"{owner}/{report}", None)
    s.rejects("POST", owner + word(s, "/routines"), {"id": new_id(s, "routine"), "timeOfDay": "24:00"})
