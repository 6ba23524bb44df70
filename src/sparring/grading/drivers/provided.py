"""The `provided` driver: holds a service to a rule only if it gets into the state that the rule is about."""

from pydantic import JsonValue

from sparring.challenge.scripts.provided import Provided
from sparring.grading.drivers.http import HttpDriver
from sparring.grading.failure import Failure, Wrecked
from sparring.grading.stage import Stage


def run(script: dict[str, JsonValue], stage: Stage) -> str | None:
    asked, driver = Provided.model_validate(script), HttpDriver(stage.service())
    try:
        driver.play(asked.given)
    except Wrecked:
        raise
    except Failure as failure:
        return f"The case did not arise. {failure}"
    driver.play(asked.then)
    return None
