"""The contract in Python. All that it knows of zones comes from `zoneinfo`."""

from calendar import monthrange
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from sparring.challenge.seeds import Stream
from sparring.library.kit.content import Rules
from sparring.library.kit.model import Json, Model, add, found, local_date, require, stamp
from sparring.library.templates.time_traveler.domain.trades import renamed


def draw_rules(random: Stream) -> Rules:
    return {
        "TODAY": f"2024-01-{random.between(10, 25)}",
        "UPCOMING_RUNS": random.between(5, 8),
        "CACHE_MINUTES": random.choice((10, 15, 30)),
    }


def add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def quarter_start(day: date, rules: Rules) -> date:
    return add_months(day.replace(day=1), -((day.month - int(rules["FISCAL_START"])) % 3))


def quarter_of(day: date, rules: Rules) -> str:
    shifted = add_months(day, 1 - int(rules["FISCAL_START"]))
    return f"{shifted.year}-Q{(shifted.month + 2) // 3}"


def readings(day: date, clock: str, zone: str) -> tuple[datetime, datetime]:
    """A wall time read with the offset from before a clock change, and with the one from after it."""
    wall = datetime.combine(day, time.fromisoformat(clock), ZoneInfo(zone))
    return wall.astimezone(UTC), wall.replace(fold=1).astimezone(UTC)


def due_at(day: date, clock: str, zone: str, rules: Rules) -> datetime:
    old, new = readings(day, clock, zone)
    if old > new:
        return old if rules["SKIPPED"] == "later" else new
    return old if rules["REPEATED"] == "first" else new


@dataclass(frozen=True)
class Lease:
    zone: str
    starts: date
    ends: date


@dataclass(frozen=True)
class Posting:
    id: str
    tenant: str
    amount: int
    instant: datetime
    shown: datetime


@dataclass(frozen=True)
class Routine:
    zone: str
    clock: str
    ran: set[date] = field(default_factory=set)


class DomainModel(Model):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.tenants: dict[str, Json] = {}
        self.leases: dict[str, Lease] = {}
        self.postings: dict[str, Posting] = {}
        self.routines: dict[str, Routine] = {}

    def create_tenant(self, body: Json) -> Json:
        return add(self.tenants, body["id"], body)

    def get_tenant(self, tenant: str) -> Json:
        return found(self.tenants, tenant)

    def open_lease(self, tenant: str, body: Json) -> Json:
        zone = self._zone(tenant)
        today = local_date(self.now, zone)
        add(self.leases, body["id"], Lease(zone, today, add_months(today, body["months"])))
        return self.get_lease(body["id"])

    def get_lease(self, name: str) -> Json:
        lease = found(self.leases, name)
        left = max((lease.ends - local_date(self.now, lease.zone)).days, 0)
        dates = {"startsOn": str(lease.starts), "endsOn": str(lease.ends)}
        return {"id": name, **dates, "active": left > 0, "daysLeft": left}

    def record_posting(self, tenant: str, body: Json) -> Json:
        shown = self.local_now(self._zone(tenant))
        posting = add(self.postings, body["id"], Posting(body["id"], tenant, body["amount"], self.now, shown))
        quarter = quarter_of(shown.date(), self.rules)
        return _listed(posting) | {"createdAt": stamp(self.now), "quarter": quarter}

    def get_day(self, tenant: str, asked: str) -> Json:
        day = date.fromisoformat(asked)
        earlier, postings = add_months(day, -12), self._postings(tenant, day, day)
        compared = {"date": str(earlier), "total": _sums(self._postings(tenant, earlier, earlier))["total"]}
        listed = [_listed(posting) for posting in postings]
        return {
            "date": asked,
            **_sums(postings),
            renamed("postings", self.rules): listed,
            "yearEarlier": compared,
        }

    def get_month(self, tenant: str, month: str) -> Json:
        first = date.fromisoformat(f"{month}-01")
        totals: Counter[date] = Counter()
        for posting in self._postings(tenant, first, add_months(first, 1) - timedelta(1)):
            totals[posting.shown.date()] += posting.amount
        return {"month": month, "days": [{"date": str(day), "total": totals[day]} for day in sorted(totals)]}

    def get_quarter(self, tenant: str, quarter: str) -> Json:
        year, number = map(int, quarter.split("-Q"))
        first = add_months(date(year, self.rule("FISCAL_START"), 1), 3 * (number - 1))
        last = add_months(first, 3) - timedelta(1)
        bounds = {"quarter": quarter, "firstDay": str(first), "lastDay": str(last)}
        return {**bounds, "days": (last - first).days + 1, **_sums(self._postings(tenant, first, last))}

    def create_routine(self, tenant: str, body: Json) -> Json:
        add(self.routines, body["id"], Routine(self._zone(tenant), body["timeOfDay"]))
        return self.get_routine(body["id"])

    def get_routine(self, name: str) -> Json:
        clock = found(self.routines, name).clock
        return {"id": name, "timeOfDay": clock, "nextRunAt": self.get_upcoming(name)["runs"][0]}

    def get_upcoming(self, name: str) -> Json:
        routine, count = found(self.routines, name), self.rule("UPCOMING_RUNS")
        days = (local_date(self.now, routine.zone) + timedelta(ahead) for ahead in range(count + 1))
        due = (due_at(day, routine.clock, routine.zone, self.rules) for day in days)
        return {"runs": [stamp(instant) for instant in due if instant > self.now][:count]}

    def start_run(self, name: str, body: Json) -> Json:
        routine = found(self.routines, name)
        today = local_date(self.now, routine.zone)
        require(self.now >= due_at(today, routine.clock, routine.zone, self.rules))
        require(today not in routine.ran)
        routine.ran.add(today)
        return {"date": str(today), "startedAt": stamp(self.now)}

    def _zone(self, tenant: str) -> str:
        return str(found(self.tenants, tenant)["timeZone"])

    def _postings(self, tenant: str, first: date, last: date) -> list[Posting]:
        found(self.tenants, tenant)
        own = (posting for posting in self.postings.values() if posting.tenant == tenant)
        within = (posting for posting in own if first <= posting.shown.date() <= last)
        return sorted(within, key=lambda posting: posting.instant)


def _listed(posting: Posting) -> Json:
    return {"id": posting.id, "amount": posting.amount, "localTime": f"{posting.shown:%Y-%m-%dT%H:%M:%S}"}


def _sums(postings: list[Posting]) -> Json:
    return {"count": len(postings), "total": sum(posting.amount for posting in postings)}
