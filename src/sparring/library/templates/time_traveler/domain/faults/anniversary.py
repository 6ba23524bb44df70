from datetime import date

from sparring.library.kit.model import Json
from sparring.library.kit.script import Script
from sparring.library.templates.time_traveler.domain.model import add_months
from sparring.library.templates.time_traveler.domain.steps import between_midnights, lease, sometime, tenant
from sparring.library.templates.time_traveler.domain.zones import is_east

_TERMS = ((date(2023, 2, 28), 12), (date(2023, 3, 1), 12), (date(2024, 1, 30), 1), (date(2024, 2, 29), 12))


def probe(s: Script, zone: str) -> None:
    """Leases opened early and late in the day, on or a term before a leap day, end on the right date."""
    owner = tenant(s, zone)
    for day, months in _TERMS:
        for hour in (0, 23):
            s.at(day, sometime(s, hour), zone)
            lease(s, owner, months, only=["startsOn", "endsOn"])


def symptom(s: Script, zone: str) -> Json:
    between_midnights(s, zone, date(2023, 3, 1))
    start = date(2023, 3, 1) if is_east(zone) else date(2023, 2, 28)
    lease(s, tenant(s, zone), 12, seen={"startsOn": str(start), "endsOn": "2024-02-29"})
    return {"day": start, "end": add_months(start, 12)}
