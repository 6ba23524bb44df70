"""Draws an instance's rails, banks, kinds of payout and payees."""

import math
from pathlib import Path
from typing import Any

import yaml

from sparring.challenge.plan import Plan
from sparring.challenge.scripts.payouts import DAY, Bank, Kind, Market, Payee, Prices, Rail
from sparring.challenge.seeds import Stream

HERE = Path(__file__).parent
TAKEN_BY_ALL = "wire"

_PAYEES = 90
_BANKS = ("bank_a", "bank_b", "bank_c", "bank_d", "bank_e")
_INTERVALS = {"clockwork": (240, 360, 480, 720), "bursts": (720, 1080, 1440), "steady": (240, 480, 960)}


def draw_market(plan: Plan) -> Market:
    options = yaml.load((HERE / "market.yaml").read_bytes(), yaml.CSafeLoader)
    stream = plan.stream("market")
    rails = _rails(options, stream.fork("rails"))
    kinds = _kinds(options["kinds"], stream.fork("kinds"))
    return Market.model_validate(
        {
            "safeguard": plan.variables["idempotency"],
            "rails": rails,
            "banks": {name: _bank(rails, stream.fork(name)) for name in _BANKS},
            "kinds": kinds,
            "payees": [_payee(number, [*kinds], stream.fork("payee", number)) for number in range(_PAYEES)],
            "prices": Prices(**_chosen(options["prices"], stream.fork("prices"))),
        }
    )


def _chosen(options: dict[str, list[Any]], stream: Stream) -> dict[str, Any]:
    return {name: stream.choice(values) for name, values in options.items()}


def _rails(options: dict[str, Any], stream: Stream) -> list[Rail]:
    rails = []
    for name in (*options["always"], stream.choice(options["one_of"])):
        drawn = _chosen(options["rails"][name], stream)
        first_cutoff = 30 * stream.between(1, drawn["every"] // 30)
        rails.append(Rail(name=name, first_cutoff=first_cutoff, dearest_at=60 * stream.below(24), **drawn))
    return rails


def _kinds(options: dict[str, Any], stream: Stream) -> dict[str, Kind]:
    """Each column is dealt out, so that every instance has some of each sort, in other combinations."""
    dealt = {name: stream.sample(values, len(values)) for name, values in options.items()}
    kinds = [dict(zip(dealt, row, strict=True)) for row in zip(*dealt.values(), strict=True)]
    for kind in kinds:
        kind["late_fee"], kind["late_per_hour"] = kind.pop("penalty")
    return {kind["name"]: Kind(**kind) for kind in sorted(kinds, key=lambda kind: kind["name"])}


def _bank(rails: list[Rail], stream: Stream) -> Bank:
    return Bank(
        posting={rail.name: stream.choice((0, 0, 30, 60, 120)) for rail in rails},
        closed={
            rail.name: 0 if rail.name == TAKEN_BY_ALL else stream.choice((0, 0, 0.05, 0.2)) for rail in rails
        },
    )


def _payee(number: int, kinds: list[str], stream: Stream) -> Payee:
    habit = stream.choice([*_INTERVALS])
    interval = stream.choice(_INTERVALS[habit])
    main, *others = stream.sample(kinds, 3)
    return Payee.model_validate(
        {
            "id": f"pe_{stream.token(2)}{number:02}",
            "bank": stream.choice(_BANKS),
            "habit": habit,
            "interval": interval,
            "phase": stream.below(interval if habit == "clockwork" else DAY),
            "amount": round(8000 * math.exp(stream.below(250) / 100)),
            "kinds": (main, main, *others),
        }
    )
