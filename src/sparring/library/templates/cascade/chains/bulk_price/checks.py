"""Each fault needs a larger quantity than the one before it, and no contract covers any of them."""

from sparring.library.kit.checks import adversarial, static
from sparring.library.kit.model import Json
from sparring.library.templates.cascade.script import ChainScript, Probe, Seen

BILLION = 1_000_000_000


def units(s: ChainScript, least: int, most: int) -> Json:
    return {"quantity": s.random.between(least, most)}


def grossing(s: ChainScript, least: int, most: int) -> Json:
    """At the list price, a gross of between so many billions."""
    price = s.numbers["list_price"]
    return units(s, least * BILLION // price + 1, most * BILLION // price)


def contracted(s: ChainScript, least: int, most: int, percent: int) -> Json:
    contract = {"unitPrice": s.random.between(30_001, 39_999), "discountPercent": percent}
    return units(s, least, most) | {"contract": contract}


def reported(s: ChainScript) -> None:
    working = contracted(s, 200, 900, 5)
    s.answered(working, 201, reply={"total": s.due(working)["total"]})
    s.answered(units(s, 12_000, 25_000), 500)


def probe(s: ChainScript) -> Probe:
    fields = grossing(s, 24, 42)
    due = s.due(fields)
    earned = due["gross"] // 5
    wrapped = (earned + 2**31) % 2**32 - 2**31
    uncapped = due | {"total": due["gross"] - earned + due["handling"]}
    symptoms = (Seen(500), Seen(409), Seen(201, {"discount": wrapped}), Seen(201, uncapped))
    return Probe(fields, symptoms, harm=Seen(201, {"total": 0}))


@static()
def contract_sets_the_price(s: ChainScript) -> None:
    """A {{ row }} under a contract is priced by it."""
    s.accepted(contracted(s, 100, 2000, s.random.between(3, 17)))


@static()
def contract_replaces_the_volume_discount(s: ChainScript) -> None:
    """A contract without a discount gives none, whatever the quantity."""
    s.accepted(contracted(s, 10_000, 40_000, 0))


@static()
def contract_has_bounds(s: ChainScript) -> None:
    """A contract covers 40,000 units, and has both of its terms."""
    s.refused(contracted(s, 40_001, 40_001, 5), 409)
    s.refused(units(s, 100, 900) | {"contract": {"discountPercent": 5}}, 400)


@adversarial(
    "critical",
    danger="The failure that used to stop it is gone, so the largest purchases are now stored "
    "with a total of 0.",
    advice="The crash in `handlingOn` came from a gross of 0. Mend the price in `termsFor` "
    "before you silence it.",
)
def nothing_over_the_limit_is_stored(s: ChainScript) -> None:
    """A {{ row }} far over the credit limit is not stored, whichever error it gets."""
    s.refused(units(s, 1_800_000, 2_000_000), 409, 500)


@static()
def price_list_applies(s: ChainScript) -> None:
    """A {{ row }} with no contract gets the list price and the volume discount."""
    s.accepted(units(s, 10_001, 30_000))
    s.accepted({"quantity": 10_000})


@static(
    advice="The lower tiers have no `discountPercent`, so fall back to 0 in `termsFor`. `| 0` turns the NaN "
    "into 0 by accident, and whatever replaces it will not."
)
def small_quantity_has_no_discount(s: ChainScript) -> None:
    """A {{ row }} with no contract and under 10,000 units gets the list price and a discount of 0."""
    s.accepted({"quantity": s.numbers["paid_from"]})
    s.accepted(units(s, 500, 9_999))


@static()
def top_band_is_charged(s: ChainScript) -> None:
    """A gross over 2,000,000,000 pays the top band's handling on the rest."""
    s.accepted(units(s, 60_000, 99_999))


@adversarial("medium")
def trial_is_free(s: ChainScript) -> None:
    """A free trial is stored, with every figure 0."""
    s.accepted({"quantity": s.numbers["paid_from"] - 1})


@static()
def discount_passes_32_bits(s: ChainScript) -> None:
    """A discount above 2,147,483,647 is still exact."""
    s.accepted(grossing(s, 11, 19))


@adversarial("medium")
def discount_stops_at_its_cap(s: ChainScript) -> None:
    """A discount that would pass 4,000,000,000 is reported as that."""
    s.accepted(grossing(s, 22, 40), "discount")


@static()
def total_uses_the_capped_discount(s: ChainScript) -> None:
    """The total takes off the discount after its cap, and not before."""
    s.accepted(grossing(s, 21, 45))


@adversarial("high")
def limit_uses_the_capped_discount(s: ChainScript) -> None:
    """A {{ row }} that only an uncapped discount would bring under the credit limit is refused."""
    s.refused(grossing(s, 55, 60), 409)
