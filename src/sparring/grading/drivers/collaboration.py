"""The `collaboration` driver: plays requests against a service, then reads its collaborator's records."""

import json

from pydantic import JsonValue

from sparring.challenge.scenario import Exchange, Scenario
from sparring.challenge.scripts.collaboration import Collaboration
from sparring.grading.client import NoReply, Pending
from sparring.grading.drivers.http import HttpDriver, as_request, describe, differences
from sparring.grading.failure import Failure, Wrecked
from sparring.grading.service import REPLY_SECONDS, Service
from sparring.grading.stage import Stage


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    asked, service = Collaboration.model_validate(script), stage.service()
    HttpDriver(service).play(Scenario(steps=asked.exchanges))
    for exchange in asked.afterwards:
        if found := differences(exchange.reply, _records(service, asked, exchange)):
            raise Failure(
                f"The service's replies were right, but at the {asked.collaborator}, "
                f"{describe(exchange.call)} showed that {'; '.join(found[:3])}."
            )


def _records(service: Service, asked: Collaboration, exchange: Exchange) -> JsonValue:
    try:
        reply = Pending(service.box.connect(asked.port), as_request(exchange.call, {}), REPLY_SECONDS).reply()
        records: JsonValue = json.loads(reply.body)
    except (OSError, NoReply, ValueError, RecursionError):
        raise Wrecked(f"The {asked.collaborator} stopped answering while the service ran.") from None
    return records
