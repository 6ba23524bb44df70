from datetime import date, datetime, timedelta

from sparring.library.kit.checks import static
from sparring.library.kit.domains.notifications.checks import thread
from sparring.library.kit.model import Json, stamp
from sparring.library.kit.script import Script


def saturday_from(s: Script, month: int, day: int) -> date:
    earliest = date(s.today.year, month, day)
    return earliest + timedelta((5 - earliest.weekday()) % 7)


def held_overnight(s: Script, zone: str, evening: date) -> None:
    to = thread(s, timeZone=zone)
    s.at(evening, f"23:{s.random.between(10, 59)}", zone)
    to.send(["deliverAt"])


@static()
def held_while_the_clocks_go_back(s: Script) -> None:
    """A message held while {{ TICKET_ZONE }} puts its clocks back goes when quiet hours end."""
    held_overnight(s, str(s.rules["TICKET_ZONE"]), saturday_from(s, 10, 31))


@static()
def held_while_the_clocks_go_forward(s: Script) -> None:
    """A message held while {{ TICKET_ZONE }} puts its clocks forward goes when quiet hours end."""
    held_overnight(s, str(s.rules["TICKET_ZONE"]), saturday_from(s, 3, 7))


@static()
def held_while_europe_changes(s: Script) -> None:
    """In Europe, where the clocks go forward on another night, a held message goes when quiet hours end."""
    held_overnight(s, s.random.choice(("Europe/Madrid", "Europe/Athens")), saturday_from(s, 3, 24))


def symptom(s: Script) -> Json:
    zone, saturday = str(s.rules["TICKET_ZONE"]), saturday_from(s, 3, 7)
    s.at(saturday - timedelta(1), f"10:{s.random.between(10, 59)}:26", zone)
    to = thread(s, timeZone=zone, quietUntil=8)
    s.at(saturday - timedelta(1), f"23:{s.random.between(10, 59)}:08", zone)
    day_before = datetime.fromisoformat(to.send(["deliverAt"])["deliverAt"])
    s.at(saturday, f"23:{s.random.between(10, 59)}:47", zone)
    to.send(seen={"deliverAt": stamp(day_before + timedelta(1))})
    return {"count": s.random.between(12, 60)}
