"""The scripts of the checks on the service. `checks.yaml.j2` explains each, under its function's name."""

from dataclasses import replace

from sparring.challenge.scenario import Call, Exchange, Race, Scenario
from sparring.challenge.scripts.publication import Publication, Stepwise
from sparring.library.templates.integration.script import Event, Script


def api(script: Script) -> Scenario:
    event = script.event()
    stored, read = script.stored(event), f"/{script.system.wording.record}s/{event.id}"
    return script.scenario(
        stored,
        *_refused(script, event),
        Exchange(call=Call(method="GET", path=read), statuses=(200,), reply=stored.reply),
        Exchange(call=Call(method="GET", path=read, headers={}), statuses=(401,)),
    )


def published(script: Script) -> Publication:
    events = [*script.events(2), script.event()]
    return _publication(script, script.scenario(*map(script.stored, events)), *events)


def refusals(script: Script) -> Publication:
    event = script.event()
    return _publication(script, script.scenario(script.stored(event), *_refused(script, event)), event)


def overlapping(script: Script) -> Publication:
    events = script.events(3)
    race = Race(calls=tuple(map(script.post, [*events, events[0]])), statuses=(201, 201, 201, 409))
    return Publication(
        stream=script.system.wiring.stream,
        scenario=script.scenario(race),
        events=tuple({key: value for key, value in one.json.items() if key != "sequence"} for one in events),
        sequences=(1, 2, 3),
    )


def atomic(script: Script) -> Publication:
    event = script.event()
    write = Stepwise(exchange=script.stored(event), key=f"{script.system.wording.record}:{event.id}")
    return _publication(script, script.scenario(), event).model_copy(update={"stepwise": write})


def _refused(script: Script, stored: Event) -> list[Exchange]:
    other = script.event()
    malformed = replace(other, data=dict.fromkeys(other.data, 0))
    return [
        Exchange(call=script.post(replace(other, id=stored.id)), statuses=(409,)),
        Exchange(call=script.post(malformed), statuses=(400,)),
    ]


def _publication(script: Script, scenario: Scenario, *events: Event) -> Publication:
    stream = script.system.wiring.stream
    return Publication(stream=stream, scenario=scenario, events=tuple(event.json for event in events))
