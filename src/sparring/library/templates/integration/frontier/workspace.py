"""The starter: an idle worker, the terms, the platform's manual and the practice runs as data."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from dataclasses import astuple, fields

from pydantic.alias_generators import to_camel

from sparring.challenge.payout_runs import Payout, Run
from sparring.challenge.scripts import payouts as rules
from sparring.challenge.scripts.payouts import Market, Rail, Troubles
from sparring.library.kit.content import render
from sparring.library.kit.packages import dotfiles, manifests
from sparring.library.templates.integration.frontier.market import HERE, TAKEN_BY_ALL

_SCRIPTS = {"test": "node --test --test-isolation=none test/*.test.js", "lint": "oxlint src"}
_UNPUBLISHED = {"swing", "dearest_at", "volatility", "delay", "backlogs"}
_PLACES = {
    "README.md": "README.md.j2",
    "docs/platform.md": "platform.md.j2",
    "docs/costs.md": "costs.md.j2",
    "src/worker.js": "worker.js",
    "src/timetable.js": "timetable.js",
    "test/timetable.test.js": "timetable.test.js",
}


def starter(market: Market, troubles: Troubles, practice: list[Run]) -> dict[str, str]:
    payouts = [one for run in practice for one in run.payouts]
    values = {
        "market": market,
        "troubles": troubles,
        "rules": rules,
        "runs": len(practice),
        "per_run": round(len(payouts) / len(practice), -1),
        "cancelled": sum(one.cancelled_at is not None for one in payouts) / len(payouts),
        "example": payouts[0],
        "taken_by_all": TAKEN_BY_ALL,
    }
    return {
        **manifests((), scripts=_SCRIPTS),
        **{path: render(HERE / "project" / name, values) for path, name in _PLACES.items()},
        **_data(practice),
        **dotfiles(),
        "src/terms.json": _terms(market),
    }


def _terms(market: Market) -> str:
    terms = {
        "rails": [_published(rail) for rail in market.rails],
        "prices": {to_camel(name): price for name, price in market.prices},
        "banks": {name: bank.model_dump() for name, bank in market.banks.items()},
        "payees": {payee.id: payee.bank for payee in market.payees},
    }
    return json.dumps(terms, indent=2) + "\n"


def _published(rail: Rail) -> dict[str, object]:
    terms = {to_camel(name): value for name, value in rail if name not in _UNPUBLISHED}
    return terms | {"floats": rail.volatility > 0}


def _data(practice: list[Run]) -> dict[str, str]:
    runs = list(enumerate(practice, 1))
    return {
        "data/payouts.csv": _table(
            ["run", *(to_camel(field.name) for field in fields(Payout))],
            ((number, *vars(one).values()) for number, run in runs for one in run.payouts),
        ),
        "data/departures.csv": _table(
            ["run", "rail", "cutoff", "bps", "delay"],
            (
                (number, rail, *astuple(one))
                for number, run in runs
                for rail, departures in run.departures.items()
                for one in departures
            ),
        ),
    }


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([header, *rows])
    return text.getvalue()
