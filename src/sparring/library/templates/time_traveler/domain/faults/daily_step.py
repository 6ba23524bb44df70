from sparring.library.kit.model import Json, stamp
from sparring.library.kit.script import Script
from sparring.library.templates.time_traveler.domain.model import due_at
from sparring.library.templates.time_traveler.domain.steps import (
    DAY,
    both_changes,
    change,
    routine,
    sometime,
    tenant,
)


def probe(s: Script, zone: str) -> None:
    """Upcoming runs keep their time of day when the clocks go forward, and when they go back."""
    path = routine(s, tenant(s, zone), f"{s.random.between(6, 21):02}:{s.random.choice((0, 15, 30, 45)):02}")
    for shift in both_changes(s, zone, forward_first=True):
        s.at(shift.day - s.random.between(2, 3) * DAY, "12:00", zone)
        s.get(f"{path}/upcoming")


def symptom(s: Script, zone: str) -> Json:
    day, clock = change(s, zone, forward=True).day, f"{s.random.between(6, 9):02}:30"
    s.at(day - 3 * DAY, sometime(s, 14), zone)
    path, first = routine(s, tenant(s, zone), clock), due_at(day - 2 * DAY, clock, zone, s.rules)
    runs = [stamp(first + ahead * DAY) for ahead in range(s.rule("UPCOMING_RUNS"))]
    s.get(f"{path}/upcoming", seen={"runs": runs})
    return {"day": day, "clock": clock}
