"""Only CH and SE round their tax, and no request for either gets past the levy."""

from sparring.library.kit.checks import adversarial, static
from sparring.library.kit.model import Json
from sparring.library.templates.cascade.script import ChainScript, Probe, Seen


def sale(s: ChainScript, country: str) -> Json:
    return {"country": country, "net": s.random.between(2_000, 900_000)}


def swedish(s: ChainScript, country: str, over: int) -> Json:
    """Its exact tax is this much over a multiple of 100."""
    return {"country": country, "net": 4 * (100 * s.random.between(5, 900) + over)}


def reported(s: ChainScript) -> None:
    working = sale(s, "DE")
    s.answered(working, 201, reply={"total": s.due(working)["total"]})
    s.answered(working | {"country": "de"}, 500)


def probe(s: ChainScript) -> Probe:
    fields = swedish(s, "se", s.random.between(11, 44))
    due, exact = s.due(fields), fields["net"] // 4
    stale = due | {"total": fields["net"] + exact + due["levy"]}
    symptoms = (Seen(500), Seen(409), Seen(201, {"tax": exact}), Seen(201, stale))
    return Probe(fields, symptoms, harm=Seen(201, {"tax": 0}))


@static()
def german_tax_and_levy(s: ChainScript) -> None:
    """A {{ row }} in DE pays that country's tax and levy."""
    s.accepted(sale(s, "DE"))


@static()
def french_tax_and_its_limit(s: ChainScript) -> None:
    """A {{ row }} in FR pays that country's tax, and is refused if that takes it over the limit."""
    s.accepted(sale(s, "FR"))
    s.refused({"country": "FR", "net": s.random.between(9_000_000, 9_900_000)}, 409)


@adversarial(
    "critical",
    danger="The failure that used to stop it is gone, so taxed sales are now stored with no tax at all.",
    advice="The crash in `levyOn` came from a country that was not recognised. Mend `regimeFor` first.",
)
def nothing_is_stored_untaxed(s: ChainScript) -> None:
    """A {{ row }} in `fr` that its tax takes over the limit is not stored, whichever error it gets."""
    s.refused({"country": "fr", "net": s.random.between(9_000_000, 9_900_000)}, 409, 500)


@static()
def lower_case_country(s: ChainScript) -> None:
    """A {{ row }} in `de` or `Fr` is taxed as one in DE or FR."""
    s.accepted(sale(s, "de"))
    s.accepted(sale(s, "Fr"))


@static()
def levy_with_no_fixed_part(s: ChainScript) -> None:
    """A {{ row }} in `se`, whose levy has no fixed part, is accepted."""
    s.accepted(swedish(s, "se", 0))


@adversarial("medium")
def untaxed_country(s: ChainScript) -> None:
    """A {{ row }} in a country that is not listed pays no tax and no levy."""
    s.accepted(sale(s, s.random.choice(("US", "nz", "BR"))))


@static(
    advice="`toCash` looks its step up by the regime's `code`, so `regimeFor` must put that in upper case."
)
def tax_goes_to_the_nearest_step(s: ChainScript) -> None:
    """In `se`, the tax is rounded to the nearest 100."""
    s.accepted(swedish(s, "se", s.random.between(5, 49)), "tax")


@adversarial("medium")
def half_a_step_goes_up(s: ChainScript) -> None:
    """In SE, a tax that ends in exactly 50 is rounded up."""
    s.accepted(swedish(s, "SE", 50), "tax")


@static()
def total_uses_the_rounded_tax(s: ChainScript) -> None:
    """The total adds the tax as it is reported, after its rounding."""
    s.accepted(swedish(s, "se", s.random.between(55, 95)))
