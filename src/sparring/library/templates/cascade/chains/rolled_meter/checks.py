"""Only a period of over 20,000 units has an excess, and none gets past the table of tariffs."""

from sparring.library.kit.checks import adversarial, static
from sparring.library.kit.model import Json
from sparring.library.templates.cascade.script import ChainScript, Probe, Seen


def straight(s: ChainScript, least: int, most: int) -> Json:
    opening = s.random.between(100, 20_000)
    return {"opening": opening, "closing": opening + s.random.between(least, most)}


def wrapped(s: ChainScript, least: int, most: int) -> Json:
    units = s.random.between(least, most)
    closing = s.random.below(units)
    return {"opening": 100_000 + closing - units, "closing": closing}


def reported(s: ChainScript) -> None:
    working = straight(s, 2_000, 9_000)
    s.answered(working, 201, reply={"cost": s.due(working)["cost"]})
    s.answered(wrapped(s, 2_000, 9_000), 500)


def probe(s: ChainScript) -> Probe:
    fields = wrapped(s, 25_000, 55_000)
    due = s.due(fields)
    twice = due | {"cost": due["cost"] + due["excess"] * s.numbers["large_rate"]}
    symptoms = (Seen(500), Seen(409), Seen(201, {"units": due["units"], "excess": 0}), Seen(201, twice))
    return Probe(fields, symptoms, harm=Seen(201, {"units": fields["closing"] - fields["opening"]}))


@static()
def each_tariff_applies(s: ChainScript) -> None:
    """A {{ row }} of 999 units pays the first price, and one of 1,000 or more the second."""
    for least, most in ((999, 999), (1_000, 1_000), (5_000, 20_000)):
        s.accepted(straight(s, least, most))


@static()
def readings_have_bounds(s: ChainScript) -> None:
    """A reading has five digits, and a {{ row }} of over 60,000 units is refused."""
    s.refused({"opening": 0, "closing": 100_000}, 400)
    s.refused(straight(s, 60_001, 70_000), 409)


@adversarial(
    "critical",
    danger="The failure that used to stop it is gone, so a counter that wraps now earns a large refund.",
    advice="The crash in `rateFor` came from a negative number of units. Mend `spanOf` first.",
)
def no_misreading_is_stored(s: ChainScript) -> None:
    """A closing reading just below the opening one is not stored, whichever error it gets."""
    s.refused(wrapped(s, 90_000, 99_000), 409, 500)


@static()
def counter_wraps(s: ChainScript) -> None:
    """A counter that passes 99,999 counts the units on both sides, and one that stands still counts none."""
    s.accepted(wrapped(s, 1_500, 18_000))
    s.accepted({"opening": 99_999, "closing": 0})
    s.accepted(straight(s, 0, 0))


@static()
def heavy_use_is_accepted(s: ChainScript) -> None:
    """A {{ row }} of between 20,000 and 60,000 units is recorded, with or without a wrap."""
    s.accepted(wrapped(s, 20_001, 59_000), "units")
    s.accepted(straight(s, 60_000, 60_000), "units")


@static(advice="`excessIn` works from the span's `end`, so `spanOf` must carry that past the wrap too.")
def excess_is_counted(s: ChainScript) -> None:
    """The units beyond 20,000 are reported as excess, although the counter wrapped."""
    s.accepted(wrapped(s, 21_000, 59_000), "excess")


@static()
def excess_is_charged_once(s: ChainScript) -> None:
    """A unit of excess pays the excess price in place of the usual one."""
    s.accepted(wrapped(s, 21_000, 59_000))
