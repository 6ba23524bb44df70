"""The steps that this service's checks share."""

from datetime import date, datetime, timedelta

from sparring.library.kit.model import Json, stamp
from sparring.library.kit.script import Fields, Script
from sparring.library.templates.time_traveler.domain.model import due_at, readings
from sparring.library.templates.time_traveler.domain.trades import renamed, trades
from sparring.library.templates.time_traveler.domain.zones import YEARS, Change, clock_change, is_east

DAY = timedelta(days=1)


def word(s: Script, text: str) -> str:
    return renamed(text, s.rules)


def new_id(s: Script, resource: str) -> str:
    return s.id(word(s, resource)[:3])


def tenant_body(s: Script, zone: str) -> Json:
    name = s.random.choice(trades()[str(s.rules["TRADE"])].holders)
    return {"id": new_id(s, "tenant"), "name": name, "timeZone": zone}


def tenant(s: Script, zone: str) -> str:
    """Like `routine` and `lease`, makes one and gives its path."""
    path = word(s, "/tenants")
    return f"{path}/{s.post(path, tenant_body(s, zone), only=())['id']}"


def routine(s: Script, owner: str, clock: str) -> str:
    made = s.post(owner + word(s, "/routines"), {"id": new_id(s, "routine"), "timeOfDay": clock}, only=())
    return f"{word(s, '/routines')}/{made['id']}"


def lease(s: Script, owner: str, months: int, only: Fields = (), seen: Json | None = None) -> str:
    body = {"id": new_id(s, "lease"), "months": months}
    return f"{word(s, '/leases')}/{s.post(owner + word(s, '/leases'), body, only=only, seen=seen)['id']}"


def posting(s: Script, owner: str, only: Fields = (), seen: Json | None = None) -> Json:
    body = {"id": new_id(s, "posting"), "amount": s.random.between(12, 990) * 5}
    return s.post(owner + word(s, "/postings"), body, only=only, seen=seen)


def move_to(s: Script, instant: datetime) -> None:
    s.wait(seconds=(instant - s.now).total_seconds())


def sometime(s: Script, hour: int) -> str:
    """Within the hour's first half, so that even Lord Howe's half hour of summer time crosses its start."""
    return f"{hour:02}:{s.random.between(2, 27):02}:{s.random.between(0, 59):02}"


def around_midnight(s: Script, owner: str, zone: str, day: date, only: Fields = ()) -> None:
    """A posting in the last second before `day`, and one in its first."""
    for when, clock in ((day - DAY, "23:59:59"), (day, "00:00")):
        s.at(when, clock, zone)
        posting(s, owner, only)


def between_midnights(s: Script, zone: str, day: date) -> None:
    """Set the clock to a time at which `day` has begun in the zone and not in UTC, or the other way round."""
    if is_east(zone):
        s.at(day, sometime(s, 0), zone)
    else:
        s.at(day - DAY, sometime(s, 22), zone)


def change(s: Script, zone: str, *, forward: bool) -> Change:
    """UTC has none, so it is tried on the days and at the times of the ticket's zone."""
    changing = str(s.rules["TICKET_ZONE"]) if zone == "UTC" else zone
    return clock_change(changing, s.random.choice(YEARS), forward=forward)


def both_changes(s: Script, zone: str, *, forward_first: bool) -> list[Change]:
    return [change(s, zone, forward=forward) for forward in (forward_first, not forward_first)]


def both_seasons(s: Script) -> list[date]:
    """The first of a month in the northern winter and of one in its summer, far from any clock change."""
    year = s.random.choice(YEARS)
    return [date(year, s.random.choice(months), 1) for months in ((1, 2), (6, 7, 8))]


def time_inside(s: Script, shift: Change) -> str:
    return f"{shift.wall + timedelta(minutes=5 * s.random.below(shift.minutes // 5)):%H:%M}"


def run_across(s: Script, zone: str, shift: Change) -> None:
    """A routine at a time that the change skips or repeats, from two days before it until it has run."""
    clock = time_inside(s, shift)
    s.at(shift.day - 2 * DAY, "12:00", zone)
    path = routine(s, tenant(s, zone), clock)
    s.get(path, only=["nextRunAt"])
    s.at(shift.day - DAY, "12:00", zone)
    s.get(path, only=["nextRunAt"])
    for seconds in (-1, 0):
        move_to(s, due_at(shift.day, clock, zone, s.rules) + timedelta(seconds=seconds))
        s.post(f"{path}/runs", {}, only=["date"])
    s.get(path, only=["nextRunAt"])


def misread_run(s: Script, zone: str, shift: Change) -> Json:
    """The symptom of taking the other reading of a skipped or repeated time."""
    clock = time_inside(s, shift)
    s.at(shift.day - DAY, sometime(s, 15), zone)
    path = routine(s, tenant(s, zone), clock)
    [other] = set(readings(shift.day, clock, zone)) - {due_at(shift.day, clock, zone, s.rules)}
    s.get(path, seen={"nextRunAt": stamp(other)})
    return {"day": shift.day, "clock": clock}
