from sparring.library.kit.model import Json
from sparring.library.kit.script import Script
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
    """The days on which the clocks go back and forward are each reported from midnight to midnight."""
    for shift in both_changes(s, zone, forward_first=False):
        owner = tenant(s, zone)
        for day in (shift.day, shift.day + DAY):
            around_midnight(s, owner, zone, day)
        s.get(f"{owner}/days/{shift.day}", only=["count", "total"])


def symptom(s: Script, zone: str) -> Json:
    day, amounts = change(s, zone, forward=False).day, []
    s.at(day, sometime(s, 8), zone)
    owner = tenant(s, zone)
    for hour in (10, 18, 23):
        s.at(day, sometime(s, hour), zone)
        amounts.append(posting(s, owner)["amount"])
    s.at(day + DAY, sometime(s, 9), zone)
    s.get(f"{owner}/days/{day}", seen={"count": 2, "total": sum(amounts[:2])})
    return {"day": day, "total": sum(amounts)}
