"""The `sql_growth` driver: a read must not examine more as the tables grow. The server does the counting."""

from pydantic import JsonValue

from sparring.challenge.scripts.sql_growth import Growth
from sparring.grading.drivers.sql.calls import shown
from sparring.grading.drivers.sql.cost import cost_of
from sparring.grading.drivers.sql.database import migrated
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage


def run(script: dict[str, JsonValue], stage: Stage) -> str:
    growth = Growth.model_validate(script)
    small, large = (cost_of(migrated(stage, setup), growth.call) for setup in (growth.small, growth.large))
    observed = (
        f"{shown(growth.call)} examined {small.rows:,} rows and index entries in {small.pages:,} page reads. "
        f"With {growth.added:,} more rows that are no part of its answer, it examined {large.rows:,} in "
        f"{large.pages:,}."
    )
    if large.rows - small.rows > growth.allowed:
        raise Failure(f"{observed} It may examine at most {growth.allowed:,} more.")
    return observed
