"""The files that a contestant starts with."""

import json
from collections.abc import Mapping

from sparring.challenge.bookings import book, history, traffic
from sparring.challenge.scripts import sql_pages
from sparring.challenge.scripts.sql import MIGRATIONS, OPERATIONS, Call, Race
from sparring.challenge.scripts.sql_pages import LOAD, Workload
from sparring.library.kit.content import fill, render
from sparring.library.templates.schema import wording as tier_2
from sparring.library.templates.schema.frontier.checks import LAST_DAY, Checks
from sparring.library.templates.schema.frontier.wording import HERE, wording
from sparring.library.templates.schema.operations import with_contracts

SCHEMA = f"{MIGRATIONS}/001_schema.sql"

_RENDERED = (
    "README.md.j2",
    "package.json",
    "docs/rules.md.j2",
    "docs/cost.md.j2",
    "docs/workload.md.j2",
    "scripts/database.js.j2",
    "test/operations.test.js",
)


def starter(domain: tier_2.Domain, sample: history.History) -> dict[str, str]:
    workload = sample.workload
    values = {
        "workload": workload,
        "domain": domain,
        "book": book,
        "history": history,
        "traffic": traffic,
        "limits": sql_pages,
        "last_day": LAST_DAY,
    }
    return {name.removesuffix(".j2"): render(HERE / "workspace" / name, values) for name in _RENDERED} | {
        "db/reset.sql": render(tier_2.HERE / "workspace/db/reset.sql", {}),
        "db/legacy.sql": history.legacy_tables(),
        "db/history.sql": sample.sql,
        "test/calls.jsonl": _examples(Checks(sample).all()),
        SCHEMA: "-- Tables, indexes, functions and triggers.\n",
        LOAD: "-- Fills the new tables from the legacy ones.\n",
        OPERATIONS: operations_file(workload),
    }


def operations_file(workload: Workload, source: str = "") -> str:
    operations = {
        name: one.model_copy(update={"does": fill(one.does, {"listed": workload.listed})})
        for name, one in wording().operations.items()
    }
    return with_contracts(operations, book.TYPES, source)


def _examples(checks: Mapping[str, list[Call | Race]]) -> str:
    return "".join(
        json.dumps(
            {"test": name.replace("_", " ")} | step.model_dump(exclude={"kind"}, exclude_defaults=True)
        )
        + "\n"
        for name, steps in checks.items()
        if not any(isinstance(step, Race) for step in steps)
        for step in steps
    )
