from datetime import datetime, timedelta

from sparring.library.kit.checks import static
from sparring.library.kit.domains.notifications.checks import Thread, thread, weekday
from sparring.library.kit.model import Json, stamp
from sparring.library.kit.script import Script


def _digest_days_away(s: Script, zone: str) -> Thread:
    return thread(s, timeZone=zone, digestDay=weekday(s.today + timedelta(s.random.between(3, 5))))


def _queue_at(s: Script, zone: str, *hours: int) -> None:
    to = _digest_days_away(s, zone)
    for hour in hours:
        s.at(s.today + timedelta(1), f"{hour:02}:{s.random.between(10, 59)}", zone)
        to.send(["deliverAt"], digest=True)


@static()
def digest_day_east_of_utc(s: Script) -> None:
    """Far east of UTC, digest messages queued in the morning and in the evening both go on the digest day."""
    _queue_at(s, s.random.choice(("Asia/Tokyo", "Australia/Adelaide", "Asia/Singapore")), 6, 19)


@static()
def digest_day_from_the_small_hours(s: Script) -> None:
    """In {{ TICKET_ZONE }}, a digest message queued in the small hours goes on the digest day."""
    _queue_at(s, str(s.rules["TICKET_ZONE"]), s.random.between(0, 4))


@static()
def digest_day_west_of_utc(s: Script) -> None:
    """Far west of UTC, digest messages queued in the morning and in the evening both go on the digest day."""
    _queue_at(s, s.random.choice(("America/Vancouver", "Pacific/Honolulu")), 6, 19)


def symptom(s: Script) -> Json:
    zone = str(s.rules["TICKET_ZONE"])
    to = _digest_days_away(s, zone)
    s.at(s.today, f"15:{s.random.between(10, 59)}:33", zone)
    due = datetime.fromisoformat(to.send(["deliverAt"], digest=True)["deliverAt"])
    s.at(s.today + timedelta(1), f"02:{s.random.between(10, 59)}:05", zone)
    to.send(seen={"deliverAt": stamp(due + timedelta(1))}, digest=True)
    return {"day": weekday(due.date())}
