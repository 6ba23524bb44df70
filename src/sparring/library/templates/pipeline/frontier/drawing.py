"""What a seed decides: how the sites change, how each source errs, and what everything costs."""

from sparring.challenge.plan import Plan
from sparring.challenge.scripts.linkage import Field, Linkage, Lookup, Sites, Source, Terms
from sparring.challenge.seeds import Stream

_SITES = 1600
_SOURCES = ("billing", "crm", "webshop", "support", "broker")
_SHARES = (30, 25, 20, 15, 10)
_WRONG: dict[Field, tuple[int, int]] = {"name": (15, 40), "address": (40, 80), "phone": (30, 70)}
_FEES: dict[Lookup, tuple[int, int]] = {
    "identify": (14, 30),
    "compare": (5, 12),
    "occupants": (6, 14),
    "dial": (2, 6),
}


def draw_linkage(plan: Plan) -> Linkage:
    stream = plan.stream("linkage")
    return Linkage(
        region=stream.below(2**32),
        sites=_sites(stream.fork("sites")),
        sources=_sources(stream.fork("sources")),
        terms=_terms(stream.fork("terms")),
    )


def _sites(stream: Stream) -> Sites:
    return Sites(
        count=_SITES,
        branches=stream.between(8, 18),
        neighbours=stream.between(6, 14),
        moves=stream.between(8, 15),
        new_phones=stream.between(5, 12),
        renames=stream.between(2, 5),
        unregistered=stream.between(10, 30),
        registry_lag=stream.between(60, 200),
    )


def _sources(stream: Stream) -> tuple[Source, ...]:
    """Each trait is dealt out on its own, so which source to trust differs by field and by seed."""
    traits = {
        "share": _SHARES,
        "lag": (5, 20, 60, 200, 450),
        "typos": (2, 5, 10, 16, 26),
        "shortens": (0, 10, 25, 45, 70),
        "no_address": (0, 3, 10, 25, 50),
        "no_phone": (2, 8, 15, 30, 55),
        "no_tax_id": (5, 35, 60, 85, 100),
        "agency_phone": (0, 0, 0, 4, 15),
        "copies": (0, 0, 0, 15, 60),
        "graded": (True, True, False, False, False),
    }
    dealt = {trait: stream.sample(values, len(values)) for trait, values in traits.items()}
    return tuple(
        Source.model_validate({"id": name} | {trait: values[index] for trait, values in dealt.items()})
        for index, name in enumerate(_SOURCES)
    )


def _terms(stream: Stream) -> Terms:
    wrong = {field: stream.between(*prices) for field, prices in _WRONG.items()}
    fees: dict[Lookup, int] = {"profile": stream.between(40, 75)}
    absent = stream.choice(list(_FEES))
    return Terms(
        split=stream.between(25, 70),
        merge=stream.between(40, 120),
        wrong=wrong,
        blank={field: price * stream.between(45, 80) // 100 for field, price in wrong.items()},
        fees=fees | {kind: stream.between(*prices) for kind, prices in _FEES.items() if kind != absent},
        budget=stream.between(10, 24) * _SITES,
    )
