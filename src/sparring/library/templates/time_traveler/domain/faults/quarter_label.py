from datetime import date

from sparring.library.kit.model import Json
from sparring.library.kit.script import Script
from sparring.library.templates.time_traveler.domain.model import add_months, quarter_of, quarter_start
from sparring.library.templates.time_traveler.domain.steps import (
    around_midnight,
    between_midnights,
    posting,
    tenant,
)
from sparring.library.templates.time_traveler.domain.zones import YEARS


def probe(s: Script, zone: str) -> None:
    """Postings in the last and the first second of each quarter of a year are given that quarter."""
    owner, first = tenant(s, zone), quarter_start(date(s.random.choice(YEARS), 2, 1), s.rules)
    for months in range(0, 12, 3):
        around_midnight(s, owner, zone, add_months(first, months), only=["quarter"])


def symptom(s: Script, zone: str) -> Json:
    first = quarter_start(date(s.random.choice(YEARS), s.random.between(4, 12), 1), s.rules)
    between_midnights(s, zone, first)
    shown = quarter_of(s.now.date(), s.rules)
    made = posting(s, tenant(s, zone), seen={"quarter": shown})
    return {"day": made["localTime"][:10], "shown": shown, "due": made["quarter"]}
