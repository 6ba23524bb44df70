from sparring.library.kit.model import Json
from sparring.library.kit.script import Script
from sparring.library.templates.time_traveler.domain.model import add_months
from sparring.library.templates.time_traveler.domain.steps import (
    DAY,
    both_changes,
    change,
    lease,
    sometime,
    tenant,
)


def probe(s: Script, zone: str) -> None:
    """A lease's days left count the day of a clock change as one day, whichever way the clocks go."""
    owner = tenant(s, zone)
    for shift in both_changes(s, zone, forward_first=True):
        s.at(shift.day - s.random.between(3, 12) * DAY, "15:00", zone)
        path = lease(s, owner, s.random.between(1, 3), only=["daysLeft"])
        s.at(shift.day + 2 * DAY, sometime(s, 0), zone)
        s.get(path, only=["daysLeft"])


def symptom(s: Script, zone: str) -> Json:
    start = change(s, zone, forward=True).day - s.random.between(3, 12) * DAY
    s.at(start, sometime(s, 15), zone)
    end = add_months(start, 1)
    days = (end - start).days
    lease(s, tenant(s, zone), 1, seen={"startsOn": str(start), "endsOn": str(end), "daysLeft": days - 1})
    return {"day": start, "days": days}
