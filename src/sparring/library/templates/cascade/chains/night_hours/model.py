from calendar import SATURDAY
from datetime import datetime, timedelta
from itertools import groupby

from sparring.challenge.seeds import Stream
from sparring.library.kit.model import Json
from sparring.library.templates.cascade.service import Numbers


def draw_numbers(random: Stream) -> Numbers:
    day_rate = random.between(30, 60) * 50
    return {
        "day_rate": day_rate,
        "night_rate": day_rate + random.between(5, 15) * 50,
        "minimum": 2 * day_rate,
        "longest": random.between(12, 16),
    }


def outcome(numbers: Numbers, fields: Json) -> Json:
    hours = [datetime.fromisoformat(fields["startsOn"]).replace(hour=fields["startHour"])]
    while (following := hours[-1] + timedelta(hours=1)).hour != fields["endHour"]:
        hours.append(following)
    days: list[Json] = []
    for day, on_it in groupby(hours, datetime.date):
        rates = [numbers["day_rate" if 8 <= hour.hour < 20 else "night_rate"] for hour in on_it]
        cost = sum(rates) * (2 if day.weekday() >= SATURDAY else 1)
        days.append({"date": day.isoformat(), "hours": len(rates), "cost": cost})
    charge = max(numbers["minimum"], sum(day["cost"] for day in days))
    return {"hours": len(hours), "days": days, "charge": charge}
