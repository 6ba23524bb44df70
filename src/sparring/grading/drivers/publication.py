"""The `publication` driver: plays requests against a service, and reads what it put on a Redis stream."""

import json
import select
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager

from pydantic import JsonValue

from sparring.challenge.scripts.publication import Publication, Stepwise
from sparring.grading.broker import Broker, broker_at
from sparring.grading.client import NoReply
from sparring.grading.drivers.http import HttpDriver, as_request, describe, differences, hold_to
from sparring.grading.failure import Failure, Unresponsive, Wrecked
from sparring.grading.service import REPLY_SECONDS, Service
from sparring.grading.stage import Stage
from sparring.text import shorten

_LOOK_SECONDS = 0.05


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    publication, service = Publication.model_validate(script), stage.service()
    with broker_of_service(stage) as broker:
        before = broker.end(publication.stream)
        HttpDriver(service).play(publication.scenario)
        if publication.stepwise:
            _step_through(publication, publication.stepwise, service, broker)
        service.catch_up()
        events = [_event(entry) for entry in broker.entries(publication.stream, before)]
    if complaint := next(_complaints(publication, events), None):
        raise Failure(f"On {publication.stream}, {complaint}.")


def broker_of_service(stage: Stage) -> AbstractContextManager[Broker]:
    server = stage.database()
    assert server, "the challenge has no Redis"
    return broker_at(server.socket, stage.service().database)


def _step_through(publication: Publication, write: Stepwise, service: Service, broker: Broker) -> None:
    """What Redis holds between two round trips is what a kill at that moment would leave for good."""
    proxy, call = service.proxy, write.exchange.call
    assert proxy, "the challenge has no Redis"
    _, before = broker.key_and_length(write.key, publication.stream)
    deadline = time.monotonic() + 2 * REPLY_SECONDS
    try:
        with proxy.gate():
            pending = service.open(as_request(call, publication.scenario.headers))
            while time.monotonic() < deadline and not select.select([pending.socket], [], [], 0)[0]:
                proxy.wait_until_held(1, _LOOK_SECONDS)
                if proxy.release():
                    proxy.wait_for_answers(REPLY_SECONDS)
                stored, length = broker.key_and_length(write.key, publication.stream)
                if stored != (length > before):
                    pending.socket.close()
                    state = f"{write.key} but no event" if stored else f"the event but no {write.key}"
                    # The rest of the write is still to come, and must not land in a later check.
                    raise Wrecked(
                        f"Between two round trips of {describe(call)}, Redis held {state}. "
                        "A kill at that moment would leave it so."
                    )
        hold_to(write.exchange, service.reply_to(pending))
    except NoReply as error:
        raise Unresponsive(f"{describe(call)}: {error}.") from None


def _event(entry: dict[str, str]) -> dict[str, JsonValue]:
    try:
        event = json.loads(entry.get("event", ""))
    except (ValueError, RecursionError):
        event = None
    if not isinstance(event, dict):
        raise Failure(f"The entry {shorten(json.dumps(entry), 160)} has no JSON object in its event field.")
    return event


def _complaints(publication: Publication, events: list[dict[str, JsonValue]]) -> Iterator[str]:
    for due in publication.events:
        found = [event for event in events if event.get("id") == due["id"]]
        if len(found) != 1:
            yield f"{len(found)} events had the id {due['id']}, where one write was accepted"
        elif wrong := differences(due, found[0], "event"):
            yield f"for {due['id']}, {'; '.join(wrong[:3])}"
    if len(events) != len(publication.events):
        yield f"{len(events)} events were published for {len(publication.events)} accepted writes"
    numbers = [event.get("sequence") for event in events]
    if not all(number in numbers for number in publication.sequences):
        yield f"the events were numbered {shorten(json.dumps(numbers), 80)}, not {[*publication.sequences]}"
