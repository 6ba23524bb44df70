"""The `clocked` driver: `http`, for scenarios in which a wrong reply means nothing without its time."""

from pydantic import JsonValue

from sparring.grading.drivers import http
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    try:
        http.run(script, stage)
    except Failure as failure:
        # The kind of failure decides whether the service is restarted, so it is kept.
        failure.args = (f"At {stage.service().clock.now:%Y-%m-%d %H:%M:%S} UTC, {failure}",)
        raise
