"""Finds out how a service answers each question that a document may leave open.

Each function returns the answers that fit every operation concerned, and fails what no reader could defend.
"""

from collections.abc import Iterator

from pydantic import JsonValue

from sparring.challenge.scripts.conformance import Resource
from sparring.grading.decisions import agreed
from sparring.grading.drivers.conformance.probes import HIDDEN, INVALID, on_one
from sparring.grading.drivers.conformance.session import Session, page_in
from sparring.grading.tenants import ABSENT, Answer, Fields

_REFUSED = (400, 409, 422)
_DEEPEST_MESSAGE = 4


def error_message_at(session: Session) -> set[str]:
    seen, caller = {}, session.caller
    for resource in session.resources:
        many, one, body = resource.path, f"{resource.path}/{{id}}", session.make(resource).sent
        for method, path, answer in (
            ("GET", many, caller.impostors()[0].send("GET", many).expect(401)),
            ("POST", many, caller.limited_to("read").send("POST", many, body).expect(403)),
            ("GET", one, caller.send("GET", f"{many}/{ABSENT}").expect(404)),
            ("POST", many, caller.send("POST", many, {"name": 7}).expect(*INVALID)),
            ("POST", many, caller.send("POST", many, raw='{"name": ').expect(*INVALID)),
            ("GET", many, caller.send("GET", f"{many}?limit=0").expect(400)),
            *(found for found in _further_errors(session, resource) if not found[2].ok),
        ):
            seen[answer.asked] = set(_texts(answer.json()))
            # Which status refuses a body is another question.
            if session.document.lists(answer.status, method, path):
                session.document.check(answer, method, path)
    if session.api.unlisted_path:
        answer = caller.send("GET", session.api.unlisted_path).expect(404)
        seen[answer.asked] = set(_texts(answer.json()))
    return agreed(seen)


def _further_errors(session: Session, resource: Resource) -> Iterator[tuple[str, str, Answer]]:
    """Requests that may be refused. Whether they are is for other checks to judge."""
    many, one, send = resource.path, f"{resource.path}/{{id}}", session.caller.send
    made = session.make(resource)
    orphan: Fields = {resource.link: ABSENT} if resource.link else {"colour": "red"}
    bodies: list[JsonValue] = [[], made.sent | {"name": ""}, session.body(resource) | orphan, made.sent]
    for body in bodies:
        yield "POST", many, send("POST", many, body)
    for query in ("cursor=%21%21", f"limit={session.api.largest_page + 1}"):
        yield "GET", many, send("GET", f"{many}?{query}")
    yield "GET", one, session.caller.stranger().send("GET", made.path)
    doomed = made if resource.link else session.parent()
    yield "DELETE", one, send("DELETE", doomed.path)
    yield "GET", one, send("GET", doomed.path)


def invalid_body_status(session: Session) -> set[str]:
    answers = []
    for resource in session.resources:
        made = session.make(resource)
        for fields in resource.invalid[:2]:
            answers.append(session.caller.send("POST", resource.path, session.body(resource) | fields))
            answers.append(session.caller.send("PATCH", made.path, fields))
    return agreed({answer.asked: [str(answer.expect(*INVALID).status)] for answer in answers})


def default_page_size(session: Session) -> set[str]:
    seen, largest = {}, session.api.largest_page
    for resource in session.resources:
        session.fill(resource, largest + 1)
        page = session.page(resource)
        if not 0 < len(page.ids) <= largest or page.cursor is None:
            cursor = "no" if page.cursor is None else "a"
            page.answer.fail(f"of {largest + 1} records the page held {len(page.ids)}, with {cursor} cursor")
        seen[page.answer.asked] = [str(len(page.ids))]
    return agreed(seen)


def list_order(session: Session) -> set[str]:
    seen = {}
    for resource in session.resources:
        made = session.fill(resource, 6)
        ids = [one.id for one in made]
        orders = {
            "oldest-first": ids,
            "newest-first": ids[::-1],
            "by-name": [one.id for one in sorted(made, key=lambda one: str(one.sent["name"]))],
            "by-id": sorted(ids),
        }
        listed = [one for page in session.pages(resource, limit=4, most=3) for one in page.ids]
        seen[f"GET {resource.path}"] = [name for name, order in orders.items() if order == listed]
    return agreed(seen)


def oversized_limit(session: Session) -> set[str]:
    seen, largest = {}, session.api.largest_page
    for resource in session.resources:
        session.fill(resource, largest + 1)
        session.page(resource, limit=largest)
        answer = session.caller.send("GET", f"{resource.path}?limit={largest + 1}").expect(200, *INVALID)
        if answer.ok and (len((page := page_in(answer)).ids) != largest or page.cursor is None):
            answer.fail(f"the page held {len(page.ids)} records, where {largest} and a cursor were due")
        seen[answer.asked] = ["capped" if answer.ok else "refused"]
    return agreed(seen)


def read_scope(session: Session) -> set[str]:
    readings = {(False, False): "read", (True, False): "read-or-write", (True, True): "any-token"}
    seen, caller = {}, session.caller
    for resource in session.resources:
        for path in (session.make(resource).path, resource.path):
            caller.limited_to("read").send("GET", path).expect(200)
            writer = caller.limited_to("write").send("GET", path).expect(200, 403)
            nobody = caller.limited_to().send("GET", path).expect(200, 403)
            if nobody.ok and not writer.ok:
                nobody.fail("it was served, though a token with the write scope was not")
            seen[f"GET {path}"] = [readings[writer.ok, nobody.ok]]
    return agreed(seen)


def delete_scope(session: Session) -> set[str]:
    seen, caller = {}, session.caller
    for resource in session.resources:
        path = session.make(resource).path
        caller.limited_to("read").send("DELETE", path).expect(403)
        if not (answer := caller.limited_to("read", "write").send("DELETE", path).expect(200, 403)).ok:
            caller.send("DELETE", path).expect(200)
        seen[f"DELETE {path}"] = ["write" if answer.ok else "admin"]
    return agreed(seen)


def other_tenant_status(session: Session) -> set[str]:
    calls = [call for resource in session.resources for call in on_one(session.make(resource).path)]
    answers = [session.caller.stranger().send(*call).expect(*HIDDEN) for call in calls]
    return agreed({answer.asked: [str(answer.status)] for answer in answers})


def delete_with_dependents(session: Session) -> set[str]:
    child, parent = session.make(session.api.child), session.parent()
    childless = session.make(session.api.parent)
    answer = session.caller.send("DELETE", childless.path).expect(200)
    if not session.is_as_made(child):
        answer.fail(f"it changed {child.path}, which belongs to another record")
    answer = session.caller.send("DELETE", parent.path).expect(200, *_REFUSED)
    child_stays, parent_stays = session.is_as_made(child), session.is_as_made(parent)
    if not answer.ok:
        if not (child_stays and parent_stays):
            answer.fail("it was refused, and changed records all the same")
        return {"refused"}
    if parent_stays:
        answer.fail("it was accepted, and afterwards the record read exactly as before")
    if not child_stays:
        return {"cascades"}
    if not session.caller.send("GET", parent.path).ok:
        answer.fail(f"it left {child.path} with a {session.api.child.link} that can no longer be fetched")
    return {"dependents-kept"}


def after_delete(session: Session) -> set[str]:
    seen = {}
    for resource in session.resources:
        made = session.make(resource)
        session.caller.send("DELETE", made.path).expect(200)
        answer = session.caller.send("GET", made.path).expect(200, 404, 410)
        if answer.ok and answer.json() == made.answer.json():
            answer.fail("nothing in the record showed that it had been deleted")
        if not answer.ok and made.id in session.page(resource).ids:
            answer.fail(f"the status was {answer.status}, yet the record was still in the list")
        seen[answer.asked] = [{200: "marked", 404: "not-found", 410: "gone"}[answer.status]]
    return agreed(seen)


def delete_reply(session: Session) -> set[str]:
    seen = {}
    for resource in session.resources:
        made = session.make(resource)
        answer = session.caller.send("DELETE", made.path).expect(200)
        session.document.check(answer, "DELETE", f"{resource.path}/{{id}}")
        seen[answer.asked] = [_kind_of_reply(answer, made.sent["name"])]
    return agreed(seen)


def repeated_reference(session: Session) -> set[str]:
    seen = {}
    for resource in session.resources:
        made = session.make(resource)
        answer = session.caller.send("POST", resource.path, made.sent).expect(200, 201, *_REFUSED)
        if not answer.ok:
            seen[answer.asked] = ["refused"]
        else:
            seen[answer.asked] = ["returns-existing" if answer.word("id") == made.id else "allowed"]
    parent = session.parent()
    theirs = session.caller.stranger().send("POST", session.api.parent.path, parent.sent).expect(201)
    if theirs.word("id") == parent.id:
        theirs.fail("the reply was the first tenant's record")
    return agreed(seen)


def _kind_of_reply(answer: Answer, name: JsonValue) -> str:
    if not answer.text.strip():
        return "empty"
    return "record" if answer.fields().get("name") == name else "confirmation"


def _texts(value: JsonValue, way: tuple[str, ...] = ()) -> Iterator[str]:
    """The dotted paths at which a reply holds text."""
    if isinstance(value, str) and value.strip() and way:
        yield ".".join(way)
    elif isinstance(value, dict | list) and len(way) < _DEEPEST_MESSAGE:
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value[:1]):
            yield from _texts(inner, (*way, str(key)))
