from contextlib import nullcontext

import pytest
from support.tiny import tiny_instance

from sparring.challenge.report import Report
from sparring.challenge.scripts.listing import Entry, Listed
from sparring.grading.drivers import listing
from sparring.grading.failure import Failure
from sparring.grading.stage import open_stage


@pytest.mark.parametrize(
    ("given", "right", "passes"),
    [(15, 15, True), (15.0, 15, True), (-15, 15, False), (1.5, 15, False), ("Job Queue", "job-queue", True)],
)
def test_punctuation_matters_in_a_number_and_not_in_a_name(given, right, passes):
    asked = Listed(section="impact", entries=[Entry(name="it", known_by={})], wanted=0, says={"n": [right]})
    with open_stage(tiny_instance(), {}) as stage, nullcontext() if passes else pytest.raises(Failure):
        stage.report = Report(sections={"impact": {"n": given}})
        listing.run(asked.model_dump(mode="json"), stage)
