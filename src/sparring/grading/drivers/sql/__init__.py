"""The `sql` driver: runs submitted migrations and operations on PostgreSQL, as an unprivileged role."""

from pydantic import JsonValue

from sparring.challenge.scripts.sql import Call, Race, Sql, StoredOnce
from sparring.grading.drivers.sql import by_hand, calls
from sparring.grading.drivers.sql.database import migrated
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    played = Sql.model_validate(script)
    database = migrated(stage, played.setup)
    try:
        for step in played.steps:
            if isinstance(step, Call):
                calls.play(database, step)
            elif isinstance(step, Race):
                calls.race(database, step)
            elif isinstance(step, StoredOnce):
                by_hand.count_copies(database, step)
            else:
                by_hand.write(database, step)
    except Failure:
        # An open transaction would hold its locks through the next check.
        database.hang_up()
        raise
