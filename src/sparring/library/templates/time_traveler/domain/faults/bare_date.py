from sparring.library.kit.model import Json
from sparring.library.kit.script import Script
from sparring.library.templates.time_traveler.domain.model import add_months
from sparring.library.templates.time_traveler.domain.steps import (
    DAY,
    between_midnights,
    both_seasons,
    lease,
    sometime,
    tenant,
)
from sparring.library.templates.time_traveler.domain.zones import is_east


def probe(s: Script, zone: str) -> None:
    """A lease is active up to the local midnight at which it ends and no longer, in winter and in summer."""
    owner = tenant(s, zone)
    for first in both_seasons(s):
        end, months = first + s.random.between(5, 20) * DAY, s.random.between(1, 9)
        s.at(add_months(end, -months), "15:00", zone)
        path = lease(s, owner, months)
        for day, clock in ((end - DAY, "23:59:59"), (end, "00:00")):
            s.at(day, clock, zone)
            s.get(path, only=["active"])


def symptom(s: Script, zone: str) -> Json:
    end = s.random.choice(both_seasons(s)) + s.random.between(5, 20) * DAY
    s.at(add_months(end, -1), sometime(s, 15), zone)
    path = lease(s, tenant(s, zone), 1, only=["endsOn"])
    between_midnights(s, zone, end)
    s.get(path, seen={"active": is_east(zone)})
    return {"day": end, "east": is_east(zone)}
