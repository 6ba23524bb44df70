"""The edges of this domain's contract, which the starter keeps and the visible tests leave out."""

from datetime import date

from sparring.library.kit.checks import static
from sparring.library.kit.domains.inventory.checks import line, lot, order, product, stock
from sparring.library.kit.script import Script

GREATEST_DRAW = 100_000
BROKEN_BY = {"one_unit_at_the_parcel_limit": "parcel-limit", "stock_follows_a_reservation": "handmade-key"}


@static(
    danger="Customers who order just enough for free freight are charged for it.",
    advice="Freight is free from the documented figure on, that figure included.",
)
def freight_is_free_from_the_threshold(s: Script) -> None:
    """Goods of exactly the free-freight figure travel free, and a cent less pays."""
    where = line(s, price=s.rule("FREE_FREIGHT"))
    order(s, where, 1, only=["freight"])
    order(s, where | {"productId": product(s, s.rule("FREE_FREIGHT") - 1)}, 1, only=["freight"])


@static(
    danger="The heaviest parcels pay for a pallet.",
    advice="The parcel rate holds up to and including its limit.",
)
def one_unit_at_the_parcel_limit(s: Script) -> None:
    """One unit that weighs exactly the parcel limit goes as a parcel."""
    order(s, line(s, grams=s.rule("PARCEL_KG") * 1000), 1, only=["freight"])


@static(
    danger="The storefront goes on selling units that have been reserved.",
    advice="Drop the cached stock whenever a reservation is recorded.",
)
def stock_follows_a_reservation(s: Script) -> None:
    """Stock that has just been read shows a reservation at once."""
    where = line(s)
    path = lot(s, where)
    s.get(stock(where), only=["available"])
    s.post(f"{path}/reservations", {"quantity": s.random.between(10, 90)})
    s.get(stock(where), only=["available"])


@static(
    "low",
    danger="Units are picked for a lorry that has left.",
    advice="Refuse a pick from `collectAt` on, that instant included.",
)
def picking_ends_on_time(s: Script) -> None:
    """An order refuses a pick at the instant of its collection."""
    placed = order(s, line(s))
    s.at(date.fromisoformat(placed["dispatchOn"]), f"{s.rule('COLLECTION_HOUR')}:00")
    s.post(f"/orders/{placed['id']}/picks", {"quantity": 1})
