"""The `delivery` driver: feeds a worker through a Redis stream, and reads the broker and the downstream."""

import time
from dataclasses import dataclass

from pydantic import JsonValue

from sparring.challenge.scripts.delivery import Delivery, Kill, Produce, Publish, Settle, Step, Trouble
from sparring.grading.broker import Broker
from sparring.grading.drivers.delivery.rig import Rig, rig_for
from sparring.grading.drivers.delivery.verdict import Complaint, of_dead_letters, of_ledger, of_writes
from sparring.grading.drivers.http import HttpDriver
from sparring.grading.drivers.publication import broker_of_service
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage

GRACE_SECONDS = 3.0
"""How long a missing result is waited for after the backlog has emptied, which should have been the end."""


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    delivery = Delivery.model_validate(script)
    rig = stage.own.open(rig_for, stage, delivery.wiring)
    if delivery.cold:
        rig.reset()
    try:
        with rig.broker() as broker:
            if not delivery.cold:
                rig.start(broker)
            play = _Play(stage, rig, broker, broker.end(delivery.wiring.dead_letters))
            for step in delivery.steps:
                play.take(step)
    except Failure:
        # What the worker has left undone must not decide the next check.
        rig.reset()
        raise


@dataclass(frozen=True)
class _Play:
    stage: Stage
    rig: Rig
    broker: Broker
    earlier_letters: str

    def take(self, step: Step) -> None:
        match step:
            case Publish():
                for entry in step.entries:
                    self.broker.add(self.rig.wiring.stream, entry)
            case Produce():
                self._produce(step)
            case Trouble():
                self.rig.downstream.arrange(step)
            case Kill():
                self._kill(step)
            case Settle():
                try:
                    self._settle(step)
                except Failure as failure:
                    raise Failure(f"{step.story} {failure}") from None

    def _produce(self, step: Produce) -> None:
        service, stream = self.stage.service(), self.rig.wiring.stream
        with broker_of_service(self.stage) as source:
            before = source.end(stream)
            HttpDriver(service).play(step.scenario)
            service.catch_up()
            entries = source.entries(stream, before)
        self.take(Publish(entries=tuple(entries)))

    def _kill(self, step: Kill) -> None:
        if not self.rig.wait(lambda: self.rig.downstream.ledger(step.subject).held > 0):
            raise Failure(f"An event for {step.subject} was published, and no write for it came.")
        backlog = self._backlog()
        self.rig.kill()
        if step.in_backlog and not backlog:
            raise Failure(
                f"The worker was killed while its write for {step.subject} was on the way. It had "
                "acknowledged the entry already, so the backlog was empty with the event not applied."
            )

    def _settle(self, step: Settle) -> None:
        rig = self.rig
        rig.start(self.broker)
        self.broker.add(rig.wiring.stream, step.sentinel)
        if not rig.wait(lambda: self._has_finished(step)):
            raise Failure(self._stuck(step))
        deadline = time.monotonic() + GRACE_SECONDS
        while complaints := self._complaints(step):
            lasting = [complaint for complaint in complaints if complaint.final]
            if lasting or time.monotonic() > deadline:
                raise Failure((lasting or complaints)[0].text)
            time.sleep(0.1)

    def _has_finished(self, step: Settle) -> bool:
        ledger = self.rig.downstream.ledger
        # A worker that retries without end is caught by counting, and not by waiting for it.
        for outcome in (one for one in step.outcomes if one.writes is not None):
            for complaint in of_writes(outcome, ledger(outcome.subject)):
                if complaint.final:
                    raise Failure(complaint.text)
        return self._backlog() == 0 and bool(ledger(step.sentinel_subject).effects)

    def _stuck(self, step: Settle) -> str:
        if self.rig.downstream.ledger(step.sentinel_subject).effects:
            state = f"The group's backlog stayed at {self._backlog()}, and never emptied."
        else:
            state = f"An ordinary event for {step.sentinel_subject}, published afterwards, was never applied."
        return " ".join([state, *(complaint.text for complaint in self._complaints(step)[:1])])

    def _complaints(self, step: Settle) -> list[Complaint]:
        found: list[Complaint] = []
        for outcome in step.outcomes:
            found += of_ledger(outcome, self.rig.downstream.ledger(outcome.subject))
        letters = self.broker.entries(self.rig.wiring.dead_letters, self.earlier_letters)
        return [*found, *of_dead_letters(step.dead_letters, letters)]

    def _backlog(self) -> int | None:
        return self.broker.backlog(self.rig.wiring.stream, self.rig.wiring.group)
