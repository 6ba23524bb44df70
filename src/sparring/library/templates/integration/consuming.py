"""The scripts of the checks on the worker. `checks.yaml.j2` explains each, under its function's name."""

import json
from dataclasses import replace

from pydantic import JsonValue

from sparring.challenge.scripts.delivery import Delivery, Outcome, Produce
from sparring.library.templates.integration.script import Script, applied
from sparring.library.templates.integration.system import SETBACKS

_RETRY_AFTER_MS = 1000


def cold_start(script: Script) -> Delivery:
    events = [script.event() for _ in range(25)]
    script.publish(*events)
    story = "25 events were published before the worker's first start."
    return script.settle(story, *map(applied, events)).model_copy(update={"cold": True})


def plain(script: Script) -> Delivery:
    greatest, annotated = script.system.domain.fields, script.event()
    events = [script.event()]
    for data in (dict.fromkeys(greatest, 1), greatest):
        events.append(replace(script.event(), data=data, effect=script.system.effect(data)))
    script.publish(*events, {"event": json.dumps(annotated.json | {"origin": "import"})})
    return script.settle("Four well-formed events were published.", *map(applied, [*events, annotated]))


def end_to_end(script: Script) -> Delivery:
    events = [script.event(), script.event()]
    script.settle("The worker was started before anything had been published.")
    script.steps.append(Produce(scenario=script.scenario(*map(script.stored, events))))
    delivery = script.settle("The service accepted two writes.", *map(applied, events))
    return delivery.model_copy(update={"cold": True})


def foreign(script: Script) -> Delivery:
    alike = replace(script.event(), type=f"{script.system.wording.record}.previewed")
    script.publish(alike, {"event": json.dumps({"type": "export.finished", "rows": 12})})
    story = f"Events of the types {alike.type} and export.finished were published."
    return script.settle(story, Outcome(subject=alike.subject, writes=0))


def killed_after(script: Script) -> Delivery:
    first, second = script.events(2)
    script.publish(first)
    script.settle("One event was published.", applied(first))
    script.trouble(second, "hold-after-effect")
    script.publish(second)
    script.kill(second)
    script.publish(first)
    story = "The worker was killed after event 2 took effect and before the reply, and event 1 was repeated."
    return script.settle(story, applied(first, second))


def reply_lost(script: Script) -> Delivery:
    dropped, timed_out = script.event(), script.event()
    script.trouble(dropped, "reset-after-effect")
    script.trouble(timed_out, "timeout-after-effect")
    script.publish(dropped, timed_out)
    story = f"Two writes took effect, but {dropped.subject} got no reply and {timed_out.subject} a 504."
    return script.settle(story, applied(dropped), applied(timed_out))


def duplicates(script: Script) -> Delivery:
    event = script.event()
    script.publish(event, event)
    script.settle("One event was published twice in a row.", applied(event))
    script.publish({"event": json.dumps(event.json, separators=(",", ":"))})
    return script.settle("An event was published again after it had been applied.", applied(event))


def twins(script: Script) -> Delivery:
    first, second = script.events(2)
    second = replace(second, data=first.data, effect=first.effect)
    script.publish(first)
    script.settle("One event was published.", applied(first))
    script.publish(second)
    return script.settle("Two events with different ids had the same data.", applied(first, second))


def killed_before(script: Script) -> Delivery:
    first, second = script.events(2)
    # A successor can take the place that the first was about to. Where the latest wins, it may.
    later = [second] if script.system.variable("ordering") == "any-order" else []
    script.trouble(first, "hold")
    script.publish(first)
    script.kill(first, in_backlog=True)
    script.publish(*later)
    story = "The worker was killed during a write that never took effect, and another was started."
    return script.settle(story, applied(first, *later, order="any" if later else "exact"))


def late(script: Script) -> Delivery:
    one, two, three, four = events = script.events(4)
    script.publish(three)
    script.settle("Event 3 came first.", applied(three))
    script.publish(one, four, one, two)
    return script.settle("Events came in the order 3, 1, 4, 1, 2.", applied(*events, order="any"))


def gap(script: Script) -> Delivery:
    events = script.events(5)[1::3]
    script.publish(*events)
    return script.settle("Only events 2 and 5 came.", applied(*events, order="any"))


def stale(script: Script) -> Delivery:
    numbered = {event.sequence: event for event in script.events(13)}
    script.publish(numbered[10])
    script.settle("Event 10 came first.", applied(numbered[10]))
    script.publish(numbered[9], numbered[2])
    script.settle("Events 9 and 2 came after event 10.", applied(numbered[10]))
    script.publish(numbered[12], numbered[13], numbered[11])
    outcome = applied(*(numbered[sequence] for sequence in range(10, 14)), order="latest")
    return script.settle("Events came in the order 10, 9, 2, 12, 13, 11.", outcome)


def overtaken(script: Script) -> Delivery:
    first, second = script.events(2)
    script.trouble(second, "hold-after-effect")
    script.publish(second)
    script.kill(second)
    script.publish(first)
    return script.settle(
        "The worker was killed after event 2 took effect, and event 1 came.", applied(second)
    )


def early(script: Script) -> Delivery:
    one, two, three, four, five = events = script.events(5)
    script.publish(three, two, three, four, one)
    script.settle("Events came in the order 3, 2, 3, 4, 1.", applied(*events[:4]))
    script.publish(two, five)
    return script.settle("After event 4, event 2 was repeated and event 5 came.", applied(*events))


def released(script: Script) -> Delivery:
    first, second = script.events(2)
    script.trouble(first, "refused")
    script.publish(second, first)
    story = "Event 2 came before event 1, and the first write was refused for good."
    return script.settle(story, applied(second), dead=(first.dead("refused"),))


def waiting(script: Script) -> Delivery:
    first, second = script.events(2)
    script.trouble(first, "hold")
    script.publish(second, first)
    script.kill(first)
    story = "Event 2 came before event 1, and the worker was killed during its first write."
    return script.settle(story, applied(first, second))


def recovers(script: Script) -> Delivery:
    event = script.event()
    script.trouble(event, "unavailable", "reset")
    script.publish(event)
    return script.settle("The first write got a 503, and the second a closed connection.", applied(event))


def limit(script: Script) -> Delivery:
    event, attempts = script.event(), script.system.attempts
    script.trouble(event, "unavailable", "internal", repeat=True)
    script.publish(event)
    story = f"Every write got a 5xx, with MAX_ATTEMPTS at {attempts}."
    outcome = Outcome(subject=event.subject, writes=attempts)
    return script.settle(story, outcome, dead=(event.dead("exhausted"),))


def back_off(script: Script) -> Delivery:
    event, pauses = script.event(), script.system.pauses
    script.trouble(event, *["unavailable"] * len(pauses))
    script.publish(event)
    story = f"{len(pauses)} writes in a row got a 503, with RETRY_BASE_MS at {pauses[0]}."
    return script.settle(story, Outcome(subject=event.subject, effects=(event.effect,), pauses=pauses))


def setback(script: Script) -> Delivery:
    event, trouble = script.event(), SETBACKS[script.system.variable("failure_style")]
    if trouble == "throttled":
        pauses: tuple[int, ...] = (_RETRY_AFTER_MS,)
        story = "The first write got a 429 with Retry-After: 1."
    else:
        pauses, story = script.system.pauses[:2], f"The first two writes were answered as {trouble}."
    script.trouble(event, *[trouble] * len(pauses))
    script.publish(event)
    return script.settle(story, Outcome(subject=event.subject, effects=(event.effect,), pauses=pauses))


def poison(script: Script) -> Delivery:
    cut, empty, textual, misplaced, bent = events = [script.event() for _ in range(5)]
    slips: list[dict[str, JsonValue]] = [{"type": None}, {"id": 7}, {"subject": ""}, {"sequence": 0}]
    for name, most in script.system.domain.fields.items():
        slips += [{"data": {**bent.data, name: value}} for value in (0, most + 1)]
    payloads = (
        cut.entry["event"][:-9],
        "null",
        json.dumps(empty.json | {"data": None}),
        json.dumps(textual.json | {"data": {name: str(value) for name, value in textual.data.items()}}),
        *(json.dumps(bent.json | {"id": f"{bent.id}-{at}"} | slip) for at, slip in enumerate(slips)),
    )
    script.publish(*({"event": payload} for payload in payloads), {"body": misplaced.entry["event"]})
    return script.settle(
        f"{len(payloads) + 1} malformed entries were published.",
        *(Outcome(subject=event.subject, writes=0) for event in events),
        dead=tuple({"event": payload, "reason": "malformed"} for payload in (*payloads, "")),
    )


def refused(script: Script) -> Delivery:
    first, second = script.events(2)
    dead = (first.dead("refused"),)
    script.trouble(first, "refused")
    script.publish(first)
    script.settle("A write was refused for good.", Outcome(subject=first.subject, writes=1), dead=dead)
    script.publish(second)
    return script.settle("An event followed one that was refused.", applied(second), dead=dead)
