from sparring.library.kit.model import Json
from sparring.library.kit.script import Script
from sparring.library.templates.time_traveler.domain.steps import (
    DAY,
    around_midnight,
    between_midnights,
    both_seasons,
    posting,
    tenant,
)


def probe(s: Script, zone: str) -> None:
    """A month's days, and the month itself, turn at local midnight in winter and in summer."""
    for first in both_seasons(s):
        owner = tenant(s, zone)
        for day in (first, first + s.random.between(3, 20) * DAY):
            around_midnight(s, owner, zone, day)
        for day in (first - DAY, first):
            s.get(f"{owner}/months/{day:%Y-%m}", only=["days"])


def symptom(s: Script, zone: str) -> Json:
    day = s.random.choice(both_seasons(s)) + s.random.between(5, 20) * DAY
    between_midnights(s, zone, day)
    owner, shown = tenant(s, zone), s.now.date()
    made = posting(s, owner)
    s.wait(hours=30, seconds=s.random.between(1, 3000))
    s.get(f"{owner}/months/{day:%Y-%m}", seen={"days": [{"date": str(shown), "total": made["amount"]}]})
    return {"day": made["localTime"][:10], "shown": shown}
