from datetime import timedelta

from sparring.library.kit.model import Json
from sparring.library.kit.script import Script
from sparring.library.templates.time_traveler.domain.steps import (
    DAY,
    change,
    move_to,
    posting,
    sometime,
    tenant,
    word,
)


def probe(s: Script, zone: str) -> None:
    """Postings made just before and just after the clocks go back are listed as they happened."""
    owner, shift = tenant(s, zone), change(s, zone, forward=False)
    for minutes in (-s.random.between(2, 10), s.random.between(2, 10), 90):
        move_to(s, shift.instant + timedelta(minutes=minutes))
        posting(s, owner)
    s.get(f"{owner}/days/{shift.day}", only=[word(s, "postings")])


def symptom(s: Script, zone: str) -> Json:
    shift, ids = change(s, zone, forward=False), []
    s.at(shift.day - DAY, sometime(s, 16), zone)
    owner = tenant(s, zone)
    for sign in (-1, 1):
        move_to(s, shift.instant + timedelta(seconds=sign * s.random.between(200, 1500)))
        ids.append(posting(s, owner)["id"])
    s.at(shift.day, sometime(s, 9), zone)
    s.get(f"{owner}/days/{shift.day}", seen={word(s, "postings"): [{"id": one} for one in reversed(ids)]})
    return {"day": shift.day}
