"""The `eventually` driver: plays a scenario, and repeats one last request until its reply is right."""

import time

from pydantic import JsonValue

from sparring.challenge.scenario import Scenario
from sparring.challenge.scripts.eventually import Eventually
from sparring.grading.drivers.http import HttpDriver
from sparring.grading.failure import Failure, Wrecked
from sparring.grading.stage import Stage

ASKS = 50
PAUSE_SECONDS = 0.1
"""Each ask needs a turn of the service's event loop, so on a slow machine its timers get longer too."""
IDLE_SECONDS = 0.3
"""A slower timer may escape notice for acting too soon. No correct service can fail by this."""


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    asked, driver = Eventually.model_validate(script), HttpDriver(stage.service())
    driver.play(asked.scenario)
    if asked.after_a_pause:
        time.sleep(IDLE_SECONDS)
        driver.play(Scenario(headers=asked.scenario.headers, steps=asked.after_a_pause))
    last = Scenario(headers=asked.scenario.headers, steps=(asked.then,))
    for _ in range(ASKS):
        try:
            driver.play(last)
            return
        except Wrecked:
            raise
        except Failure as failure:
            observed = str(failure)
        time.sleep(PAUSE_SECONDS)
    raise Failure(f"{observed} It was still so {ASKS * PAUSE_SECONDS:.0f} s later.")
