"""The `held` driver: fills a service's limit on calls in progress, and expects one more to be refused."""

import select
from contextlib import ExitStack

from pydantic import JsonValue

from sparring.challenge.scenario import Exchange
from sparring.challenge.scripts.held import Crowd, Held
from sparring.grading.client import NoReply
from sparring.grading.drivers.http import HttpDriver, as_request, describe, hold_to
from sparring.grading.failure import Failure, Unresponsive
from sparring.grading.service import REPLY_SECONDS, Service
from sparring.grading.stage import Stage


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    asked, service = Held.model_validate(script), stage.service()
    HttpDriver(service).play(asked.setup)
    for crowd in asked.crowds:
        try:
            _play(crowd, asked, service)
        except NoReply as error:
            raise Unresponsive(f"{describe(crowd.calls[0])}, in a crowd: {error}.") from None


def _play(crowd: Crowd, asked: Held, service: Service) -> None:
    service.clock.set(crowd.held_at)
    with ExitStack() as stack:
        pending = [service.open(as_request(call, asked.setup.headers)) for call in crowd.calls]
        sockets = [stack.enter_context(one.socket) for one in pending]
        early, _, _ = select.select(sockets, [], [], REPLY_SECONDS)
        service.clock.set(crowd.released_at)
        replies = [service.reply_to(one) for one in pending]
    if not early:
        raise Failure(
            f"Of {len(pending)} requests such as {describe(crowd.calls[0])}, sent at once while the vendor "
            "held its replies, none was turned away."
        )
    for call, socket, reply in zip(crowd.calls, sockets, replies, strict=True):
        refusal = Exchange(call=call, statuses=(503,), reply=asked.refusal)
        hold_to(refusal if socket is early[0] else Exchange(call=call, statuses=(201,)), reply)
