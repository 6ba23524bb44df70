"""What a seed decides: how often each operation is called, on what, and the prices."""

from sparring.challenge.plan import Plan
from sparring.challenge.scripts.sql_pages import Prices, Workload
from sparring.library.templates.schema.wording import Domain

_CALLS = {
    "customer_bookings": (50, 130),
    "item_calendar": (50, 110),
    "day_sheet": (40, 100),
    "get_booking": (20, 45),
    "free_units": (8, 25),
    "customer_balance": (6, 20),
    "week_revenue": (4, 12),
    "add_booking": (20, 48),
    "pay_booking": (14, 36),
    "cancel_booking": (6, 16),
    "reissue_voucher": (6, 30),
    "rename_customer": (3, 12),
}
_HEAVY = {
    "latest-first": ("customer_bookings", 50),
    "day-sheet": ("day_sheet", 50),
    "by-tag": ("item_calendar", 50),
    "revenue": ("week_revenue", 15),
}
_DATED = ("customer_bookings", "item_calendar", "day_sheet", "get_booking", "free_units", "week_revenue")
_CALLS_IN_ALL = 360


def workload(plan: Plan, domain: Domain) -> Workload:
    random = plan.stream("frontier workload")
    weights = {name: random.between(*span) for name, span in _CALLS.items()}
    heavy, more = _HEAVY[str(plan.variables["heavy_query"])]
    weights[heavy] += more
    return Workload(
        titles=domain.items,
        names=domain.customers,
        calls={name: weight * _CALLS_IN_ALL // sum(weights.values()) for name, weight in weights.items()},
        recent={name: 5 * random.between(0, 10) for name in _DATED},
        listed=random.between(10, 14),
        key_accounts=5 * random.between(1, 8),
        loyalty=10 * random.between(1, 7),
        unpaid=random.between(3, 20),
        prices=Prices(write=random.between(3, 8) / 2, storage=random.between(5, 10) / 2),
    )
