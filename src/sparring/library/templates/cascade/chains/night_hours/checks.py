"""Every fault lies past midnight, where the starter never gets."""

from calendar import FRIDAY, SATURDAY, SUNDAY, TUESDAY
from datetime import date, timedelta

from sparring.library.kit.checks import adversarial, static
from sparring.library.kit.model import Json
from sparring.library.templates.cascade.script import ChainScript, Probe, Seen


def hours(day: date, start: int, end: int) -> Json:
    return {"startsOn": day.isoformat(), "startHour": start, "endHour": end}


def coming(s: ChainScript, weekday: int = TUESDAY) -> date:
    return s.today + timedelta(weeks=s.random.between(1, 8), days=weekday - s.today.weekday())


def overnight(s: ChainScript, day: date) -> Json:
    return hours(day, s.random.between(18, 21), s.random.between(3, 6))


def split_by_date(s: ChainScript, fields: Json) -> None:
    days = [{"date": day["date"], "hours": day["hours"]} for day in s.due(fields)["days"]]
    s.stored(fields, {"days": days})


def reported(s: ChainScript) -> None:
    working = hours(coming(s), 9, s.random.between(14, 18))
    s.answered(working, 201, reply={"hours": s.due(working)["hours"]})
    s.answered(overnight(s, coming(s)), 500)


def probe(s: ChainScript) -> Probe:
    fields = overnight(s, coming(s, FRIDAY))
    due = s.due(fields)
    first, second = due["days"]
    symptoms = (
        Seen(500),
        Seen(201, {"days": [{"date": first["date"], "hours": due["hours"]}]}),
        Seen(201, {"days": [first, second | {"cost": due["charge"]}]}),
        Seen(201, due | {"charge": max(first["cost"], second["cost"])}),
    )
    return Probe(fields, symptoms, harm=Seen(201, {"days": [], "charge": s.numbers["minimum"]}))


@static()
def hours_are_priced(s: ChainScript) -> None:
    """A {{ row }} is priced by the hour, at the day rate and the night rate."""
    s.accepted(hours(coming(s), s.random.between(14, 18), s.random.between(21, 23)))


@static()
def weekend_costs_double(s: ChainScript) -> None:
    """A {{ row }} at the weekend costs double."""
    s.accepted(hours(coming(s, SATURDAY), s.random.between(5, 7), s.random.between(10, 15)))


@static()
def length_has_bounds(s: ChainScript) -> None:
    """A short {{ row }} pays the minimum charge, and one that is empty or too long is refused."""
    day = coming(s)
    s.accepted(hours(day, 10, 11))
    s.refused(hours(day, 10, 10), 400)
    s.refused(hours(day, 2, 3 + s.numbers["longest"]), 409)


@adversarial(
    "critical",
    danger="The failure that used to stop it is gone, so a night of any length is stored at the "
    "minimum charge.",
    advice="The crash in `hoursByDay` came from a negative length. Mend `spanOf` before you silence it.",
)
def nothing_too_long_is_stored(s: ChainScript) -> None:
    """A {{ row }} that runs past midnight and is too long is not stored, whichever error it gets."""
    s.refused(hours(coming(s), s.random.between(12, 14), s.random.between(8, 10)), 409, 500)


@static()
def night_has_its_length(s: ChainScript) -> None:
    """A {{ row }} that runs past midnight has the right number of hours, up to the limit."""
    s.accepted(overnight(s, coming(s)), "hours")
    s.accepted(hours(coming(s), 20, s.numbers["longest"] - 4), "hours")
    s.refused(hours(coming(s), 20, s.numbers["longest"] - 3), 409)


@adversarial("medium")
def midnight_ends_the_day(s: ChainScript) -> None:
    """A {{ row }} with an `endHour` of 0 ends at midnight, and falls on one date."""
    s.accepted(hours(coming(s, FRIDAY), s.random.between(15, 20), 0))


@static(
    advice="Group the hours in `hoursByDay` before wrapping them at 24. The second entry is "
    "dated by the `end` of "
    "`spanOf`, so that must move to the next day too: correcting `hours` alone is not enough."
)
def night_falls_on_two_dates(s: ChainScript) -> None:
    """The hours after midnight are listed under the next date."""
    split_by_date(s, overnight(s, coming(s)))


@adversarial("medium")
def night_runs_into_the_new_year(s: ChainScript) -> None:
    """The date after 31 December is 1 January."""
    split_by_date(s, overnight(s, s.today.replace(month=12, day=31)))


@static()
def each_date_has_its_own_cost(s: ChainScript) -> None:
    """The second date's cost is that of its own hours only."""
    s.accepted(overnight(s, coming(s)), "days")


@adversarial("medium")
def weekend_ends_at_midnight(s: ChainScript) -> None:
    """In a night from Sunday to Monday, only Sunday's hours cost double."""
    s.accepted(overnight(s, coming(s, SUNDAY)), "days")


@static()
def charge_covers_both_dates(s: ChainScript) -> None:
    """The charge for a night is the sum of both dates' costs."""
    s.accepted(overnight(s, coming(s)))


@adversarial("medium")
def minimum_applies_to_the_whole(s: ChainScript) -> None:
    """Two hours around midnight, each under the minimum charge and together over it, cost their sum."""
    s.accepted(hours(coming(s), 23, 1))
