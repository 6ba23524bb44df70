from sparring.library.kit.model import Json
from sparring.library.kit.script import Script
from sparring.library.templates.time_traveler.domain.model import add_months, quarter_of, quarter_start
from sparring.library.templates.time_traveler.domain.steps import (
    DAY,
    around_midnight,
    both_changes,
    change,
    posting,
    sometime,
    tenant,
)


def probe(s: Script, zone: str) -> None:
    """The quarters in which the clocks go back and forward each end at local midnight."""
    for shift in both_changes(s, zone, forward_first=False):
        owner, first = tenant(s, zone), quarter_start(shift.day, s.rules)
        for day in (first, add_months(first, 3)):
            around_midnight(s, owner, zone, day)
        s.get(f"{owner}/quarters/{quarter_of(first, s.rules)}", only=["count", "total"])


def symptom(s: Script, zone: str) -> Json:
    last = add_months(quarter_start(change(s, zone, forward=False).day, s.rules), 3) - DAY
    s.at(last, sometime(s, 17), zone)
    owner, quarter = tenant(s, zone), quarter_of(last, s.rules)
    counted = posting(s, owner)["amount"]
    s.at(last, sometime(s, 23), zone)
    lost = posting(s, owner)["amount"]
    s.at(last + DAY, sometime(s, 9), zone)
    s.get(f"{owner}/quarters/{quarter}", seen={"count": 1, "total": counted})
    return {"quarter": quarter, "lost": lost}
