"""The `logged` driver, with which a proof shows that a quoted log is what the service really writes."""

import time

from pydantic import JsonValue

from sparring.challenge.scripts.logged import Logged
from sparring.grading.drivers.http import HttpDriver
from sparring.grading.failure import Failure
from sparring.grading.service import REPLY_SECONDS, staged
from sparring.grading.stage import Stage


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    asked = Logged.model_validate(script)
    with staged(stage.challenge, stage.tree, stage.database()) as service:
        service.start()
        HttpDriver(service).play(asked.scenario)
        # The last line may still be in the pipe.
        deadline = time.monotonic() + REPLY_SECONDS
        while not service.log.endswith(f"{asked.lines[-1]}\n") and time.monotonic() < deadline:
            time.sleep(0.01)
        written = service.log.splitlines()[-len(asked.lines) :]
        for back, (real, quoted) in enumerate(zip(written[::-1], asked.lines[::-1], strict=False)):
            if real != quoted:
                raise Failure(f"Line {len(asked.lines) - back} is {real!r}, not {quoted!r}.")
        if len(written) < len(asked.lines):
            raise Failure(f"It wrote only {len(written)} lines.")
        HttpDriver(service).play(asked.afterwards)
