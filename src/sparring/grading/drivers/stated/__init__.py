"""The `stated` driver: tries a feature through the interface that its author chose and stated."""

from pydantic import JsonValue

from sparring.challenge.scripts.stated import Feature, Stated
from sparring.grading.decisions import judge
from sparring.grading.drivers.stated import common
from sparring.grading.drivers.stated.changing import BulkUpdate, Undo
from sparring.grading.drivers.stated.reading import Export, Reminders, Search
from sparring.grading.drivers.stated.trial import Trial
from sparring.grading.stage import Stage
from sparring.grading.tenants import new_tenant

_TRIALS: dict[Feature, type[Trial]] = {
    "export": Export,
    "search": Search,
    "undo": Undo,
    "bulk-update": BulkUpdate,
    "reminders": Reminders,
}


def run(script: dict[str, JsonValue], stage: Stage) -> str | None:
    asked = Stated.model_validate(script)
    trial = _TRIALS[asked.feature](asked.records, stage, new_tenant(stage))
    if asked.question:
        return judge(asked.probe, asked.question, getattr(trial, asked.probe), stage)
    if hasattr(trial, asked.probe):
        getattr(trial, asked.probe)()
    else:
        getattr(common, asked.probe)(trial)
    return None
