from sparring.library.kit.model import Json
from sparring.library.kit.script import Script
from sparring.library.templates.time_traveler.domain.steps import DAY, both_seasons, routine, sometime, tenant


def probe(s: Script, zone: str) -> None:
    """A routine that has run is not started again until the tenant's next day, in winter and in summer."""
    for day in both_seasons(s):
        path = routine(s, tenant(s, zone), "00:00")
        for when, clock in ((day, sometime(s, 0)), (day, "23:59:59"), (day + DAY, "00:00")):
            s.at(when, clock, zone)
            s.post(f"{path}/runs", {}, only=["date"])


def symptom(s: Script, zone: str) -> Json:
    day = s.random.choice(both_seasons(s)) + s.random.between(5, 20) * DAY
    s.at(day - DAY, sometime(s, 23), zone)
    path = routine(s, tenant(s, zone), "00:30")
    for clock in ("00:30:04", "00:35:04"):
        s.at(day, clock, zone)
        s.post(f"{path}/runs", {}, only=["date"])
    s.at(s.now.date() + DAY, "00:00:04")
    s.call("POST", f"{path}/runs", {}, seen={"date": str(day)}, seen_status=201)
    return {"day": day}
