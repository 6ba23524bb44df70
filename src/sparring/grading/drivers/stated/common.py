"""What the service asks of any feature, however the request for it was read."""

import re

from pydantic import JsonValue

from sparring.grading.drivers.stated.interface import PLACEHOLDER, read_interface
from sparring.grading.drivers.stated.trial import Item, Trial, accepted, in_house_form, is_text
from sparring.grading.failure import Failure
from sparring.grading.tenants import Answer, Caller
from sparring.text import shorten


def tokens_and_scopes(trial: Trial) -> None:
    item = trial.target()
    for impostor in trial.caller.impostors():
        _kept_from(trial, item, impostor).expect(401)
    weak = trial.caller.limited_to(*(["read"] if trial.changes_records else []))
    in_house_form(_kept_from(trial, item, weak).expect(403))


def isolation(trial: Trial) -> None:
    _kept_from(trial, trial.target(), trial.caller.stranger())


def restricted_records(trial: Trial) -> None:
    _kept_from(trial, trial.target({"restricted": True}), trial.caller.limited_to("read", "write"))


def masked_contacts(trial: Trial) -> None:
    item = trial.target()
    answer = trial.use_on(item, trial.caller.limited_to("read", "write"))
    if (contact := str(item.fields.get("contact"))) in answer.text:
        answer.fail(f"the reply held the whole contact, {shorten(contact, 60)}")


def access_log(trial: Trial) -> None:
    item = trial.target()
    before = _logged(trial)
    answer = accepted(trial.use_on(item, trial.caller))
    if not (added := _logged(trial)[len(before) :]):
        answer.fail("it added no entry to GET /activity")
    if not all(isinstance(entry, dict) and is_text(entry.get("action")) for entry in added):
        answer.fail("its entry in GET /activity named no action, as the others do")


def documented(trial: Trial) -> None:
    interface, path = read_interface(trial.stage.tree), trial.records.docs
    entry = trial.stage.tree.get(path)
    if entry is None or entry.text.strip() == trial.stage.challenge.files[path].strip():
        raise Failure(f"Nothing was added to {path}.")
    route = re.sub(r"=[^&]*", "", PLACEHOLDER.sub("", interface.path))
    if missing := [word for word in re.findall(r"[\w-]+", route) if word not in entry.text]:
        asked = shorten(f"{interface.method} {interface.path}", 100)
        raise Failure(f"{path} does not describe {asked}: it never says {shorten(missing[0], 40)}.")


def existing_routes(trial: Trial) -> None:
    item, send, path = trial.make(), trial.caller.send, trial.records.path
    send("GET", path).expect(200).holding({"data": [item.fields], "nextCursor": None})
    send("PATCH", item.path, {"note": "checked"}).expect(200).holding(item.fields | {"note": "checked"})
    in_house_form(send("PATCH", item.path, {"status": "lost"}).expect(400))
    send("PATCH", trial.finished().path, {"note": "late"}).expect(409)
    send("GET", trial.delete(item).path).expect(404)


def existing_guards(trial: Trial) -> None:
    item, caller = trial.make(), trial.caller
    caller.impostors()[1].send("GET", item.path).expect(401)
    caller.limited_to("read").send("DELETE", item.path).expect(403)
    caller.stranger().send("DELETE", item.path).expect(404)
    caller.stranger().send("GET", trial.records.path).expect(200).holding({"data": []})


def _kept_from(trial: Trial, item: Item, caller: Caller) -> Answer:
    answer = trial.use_on(item, caller)
    if item.name in answer.text or trial.reached(item, answer):
        answer.fail(f"it showed or changed the record {item.name!r}, which is out of that caller's reach")
    return answer


def _logged(trial: Trial) -> list[JsonValue]:
    entries = trial.caller.send("GET", "/activity").expect(200).fields().get("data")
    return entries if isinstance(entries, list) else []
