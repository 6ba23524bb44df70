"""The `browser` driver: it bundles a front end, and uses it in Chromium as a person would."""

import time
from functools import partial

from pydantic import JsonValue

from sparring.challenge.scripts.browser import Journey
from sparring.grading.drivers.browser.bundle import bundle
from sparring.grading.drivers.browser.session import open_browser
from sparring.grading.drivers.browser.visit import play
from sparring.grading.failure import Failure, Unresponsive
from sparring.grading.stage import Stage

MAX_HANGS = 2
GRADING_SECONDS = 900.0


class _Allowance:
    """What one tree may cost, however slow its page is."""

    def __init__(self) -> None:
        self.hangs = MAX_HANGS
        self.deadline = time.monotonic() + GRADING_SECONDS


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    journey = Journey.model_validate(script)
    site = stage.own.once(bundle, stage, journey.build)
    allowance = stage.own.once(_Allowance)
    if not allowance.hangs or time.monotonic() > allowance.deadline:
        raise Failure("Not tried, since a hanging page had used up the grading's time.")
    try:
        stage.shared.open(open_browser).use(partial(play, journey, site))
    except Unresponsive:
        allowance.hangs -= 1
        raise
