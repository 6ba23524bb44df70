from datetime import date

from sparring.library.kit.model import Json
from sparring.library.kit.script import Script
from sparring.library.templates.time_traveler.domain.steps import posting, sometime, tenant


def probe(s: Script, zone: str) -> None:
    """The days around a leap day, and a year after it, are compared with the right day a year earlier."""
    owner = tenant(s, zone)
    for day in (date(2023, 2, 28), date(2023, 3, 1), date(2024, 2, 29), date(2024, 3, 1)):
        s.at(day, sometime(s, 0), zone)
        posting(s, owner)
    s.at(date(2025, 3, 2), "12:00", zone)
    for day in (date(2024, 2, 29), date(2024, 3, 1), date(2025, 2, 28), date(2025, 3, 1)):
        s.get(f"{owner}/days/{day}", only=["yearEarlier"])


def symptom(s: Script, zone: str) -> Json:
    s.at(date(2023, 2, 28), sometime(s, 11), zone)
    owner = tenant(s, zone)
    amount = posting(s, owner)["amount"]
    s.at(date(2024, 3, 1), sometime(s, 9), zone)
    s.get(f"{owner}/days/2024-02-29", seen={"yearEarlier": {"total": 0}})
    return {"amount": amount}
