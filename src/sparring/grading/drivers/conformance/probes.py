"""What the document asks of a resource, however its gaps are read."""

from pydantic import JsonValue

from sparring.challenge.scripts.conformance import Resource
from sparring.grading.drivers.conformance.session import Made, Session
from sparring.grading.failure import Failure
from sparring.grading.tenants import ABSENT, Fields

INVALID = (400, 422)
HIDDEN = (403, 404)
_NO_BODY = (411, 415)
CHANGE: JsonValue = {"name": "renamed"}


def on_one(path: str) -> list[tuple[str, str, JsonValue]]:
    return [("GET", path, None), ("PATCH", path, CHANGE), ("DELETE", path, None)]


def round_trip(session: Session, resource: Resource) -> None:
    made, check = session.make(resource), session.document.check
    check(made.answer, "POST", resource.path).holding(resource.defaults | made.sent)
    read = session.caller.send("GET", made.path).expect(200)
    check(read, "GET", f"{resource.path}/{{id}}").holding(made.answer.fields())
    listed = check(session.page(resource).answer, "GET", resource.path)
    listed.holding({"data": [made.answer.json()], "nextCursor": None})
    if resource.link:
        link: Fields = {resource.link: session.make(session.api.parent).id}
        session.make(resource, link).answer.holding(link)


def update(session: Session, resource: Resource) -> None:
    made = session.make(resource, {"note": "call first"})
    due = made.sent | {"id": made.id}
    changes: list[dict[str, JsonValue]] = [{"name": "renamed"}, {"note": None}, {"note": ""}, {}]
    for change in (*changes, *resource.valid, *resource.changes):
        due |= change
        answer = session.caller.send("PATCH", made.path, change).expect(200)
        session.document.check(answer, "PATCH", f"{resource.path}/{{id}}").holding(due)
        session.caller.send("GET", made.path).expect(200).holding(due)


def removal(session: Session, resource: Resource) -> None:
    doomed, spared = session.make(resource), session.make(resource)
    answer = session.caller.send("DELETE", doomed.path).expect(200)
    if session.is_as_made(doomed):
        answer.fail("afterwards the record read exactly as before")
    if not session.is_as_made(spared):
        answer.fail("another record changed as well")
    for method, path, body in on_one(f"{resource.path}/{ABSENT}"):
        session.caller.send(method, path, body).expect(404)


def invalid_fields(session: Session, resource: Resource) -> None:
    made, send = session.make(resource, {"name": "n" * 80}), session.caller.send
    for fields in resource.invalid:
        send("POST", resource.path, session.body(resource) | fields).expect(*INVALID)
        send("PATCH", made.path, {"note": "changed", **fields}).expect(*INVALID)
    for name in made.sent:
        partial = {key: value for key, value in session.body(resource).items() if key != name}
        send("POST", resource.path, partial).expect(*INVALID)
    for fields in (*_invalid_when_new(resource), *resource.changes[:1]):
        send("POST", resource.path, session.body(resource) | fields).expect(*INVALID)
    for name in filter(None, ("reference", resource.link)):
        send("PATCH", made.path, {name: session.body(resource)[name]}).expect(*INVALID)
    _untouched(session, resource, made)
    for fields, reference in zip(resource.valid, ("r", "r" * 40), strict=False):
        edge = session.make(resource, fields | {"reference": reference})
        edge.answer.holding(edge.sent)


def _invalid_when_new(resource: Resource) -> list[Fields]:
    references: list[Fields] = [{"reference": value} for value in ("", "r" * 41, 7)]
    links: list[Fields] = [{resource.link: value} for value in (ABSENT, 7) if resource.link]
    return references + links


def malformed_requests(session: Session, resource: Resource) -> None:
    made, send = session.make(resource), session.caller.send
    for raw in ('{"name": ', "[]", "null", "7"):
        send("POST", resource.path, raw=raw).expect(*INVALID)
        send("PATCH", made.path, raw=raw).expect(*INVALID)
    send("POST", resource.path).expect(*INVALID, *_NO_BODY)
    for query in ("limit=0", "limit=-1", "limit=ten", "limit=1.5", "cursor=%21%21"):
        send("GET", f"{resource.path}?{query}").expect(400)


def tokens(session: Session, resource: Resource) -> None:
    made = session.make(resource)
    on_all = [("GET", resource.path, None), ("POST", resource.path, session.body(resource))]
    for impostor in session.caller.impostors():
        for method, path, body in (*on_all, *on_one(made.path)):
            impostor.send(method, path, body).expect(401)
    _untouched(session, resource, made)


def read_only(session: Session, resource: Resource) -> None:
    made, reader = session.make(resource), session.caller.limited_to("read")
    reader.send("GET", made.path).expect(200)
    for method, path, body in (("POST", resource.path, session.body(resource)), *on_one(made.path)[1:]):
        reader.send(method, path, body).expect(403)
    _untouched(session, resource, made)
    writer = session.caller.limited_to("write")
    writer.send("POST", resource.path, session.body(resource)).expect(201)
    writer.send("PATCH", made.path, CHANGE).expect(200)


def isolation(session: Session, resource: Resource) -> None:
    made, stranger = session.make(resource), session.caller.stranger()
    if (page := session.page(resource, stranger)).ids:
        page.answer.fail("the list held records, though that tenant had made none")
    for method, path, body in on_one(made.path):
        if str(made.sent["name"]) in (answer := stranger.send(method, path, body).expect(*HIDDEN)).text:
            answer.fail("the refusal held the record's name")
    if resource.link:
        stranger.send("POST", resource.path, session.body(resource)).expect(*INVALID, *HIDDEN)
    _untouched(session, resource, made)


def walk(session: Session, resource: Resource) -> None:
    made = [one.id for one in session.fill(resource, 7)]
    seen = []
    for page in session.pages(resource, limit=3, most=4):
        if len(page.ids) > 3:
            page.answer.fail(f"the page held {len(page.ids)} records")
        seen += page.ids
    _each_once(resource, made, seen, "")
    if (whole := session.page(resource, limit=7)).cursor is not None:
        whole.answer.fail("there were 7 records in all, and nextCursor was not null")


def walk_while_changing(session: Session, resource: Resource) -> None:
    made = {one.id: one for one in session.fill(resource, 7)}
    seen: list[str] = []
    for number, page in enumerate(session.pages(resource, limit=2, most=8)):
        seen += page.ids
        if number == 0:
            for one in (made.pop(name) for name in page.ids[:2] if name in made):
                session.caller.send("DELETE", one.path).expect(200)
        elif number == 1:
            session.make(resource)
    _each_once(resource, list(made), seen, ", while the first page's were deleted and one was added")


def _each_once(resource: Resource, due: list[str], seen: list[str], meanwhile: str) -> None:
    lost, repeated = sum(one not in seen for one in due), sum(seen.count(one) > 1 for one in due)
    if lost or repeated:
        raise Failure(
            f"Following nextCursor through GET {resource.path} lost {lost} and repeated {repeated} of "
            f"{len(due)} records{meanwhile}."
        )


def _untouched(session: Session, resource: Resource, made: Made) -> None:
    if not session.is_as_made(made) or session.page(resource).ids != [made.id]:
        raise Failure(f"Requests to {resource.path} were refused, and changed its records all the same.")
