"""What a service must do, topic by topic. Each function is described in `topics.yaml`."""

from collections.abc import Iterator
from itertools import product

from pydantic import JsonValue

from sparring.library.kit.model import Json
from sparring.library.templates.migration.case import Book
from sparring.library.templates.migration.session import (
    MALFORMED,
    MISTYPED,
    NOT_FOUND,
    UNAUTHORIZED,
    Refusal,
    Session,
)

Cases = Book[Session]
_Spoiled = tuple[str, JsonValue, Refusal]


def health_check(book: Cases) -> None:
    book.case("the health check needs no key").http("GET", "/health", 200, {"status": "ok"}, headers={})


def runs_as_shipped(book: Cases) -> None:
    case = book.case("the main path works")
    id = case.new()
    case.draw(id, {"amount": 100})
    case.get(id)
    if book.product.graphql:
        case.http("GET", f"{case.root}/{id}", 404)
        case.http("POST", case.root, 404, body={"id": case.id()} | case.draft())


def everyday_use(book: Cases) -> None:
    words = book.product.words
    for kind in book.product.domain.kinds:
        case = book.case(f"a new {kind} {words.one} can be read back")
        case.get(case.new(kind))
    titles = {"one letter": "x", "80 characters": "w" * 80, "accents": "Crème brûlée", "emoji": "📦" * 41}
    for what, title in titles.items():
        case = book.case(f"the {words.title} can be changed to text with {what}")
        case.update(id := case.new(), {words.title: title})
        case.get(id)
    case = book.case(f"{words.entries} are numbered, listed and taken off what remains")
    case.history(id := case.new())
    case.draw(id, {"amount": case.random.between(100, 400)})
    case.draw(id, {"amount": case.random.between(100, 400)})
    case.history(id)
    case.get(id)
    case = book.case(f"a deleted {words.one} leaves the list, and its id is free again")
    case.remove(id := case.new())
    case.find({}, 10)
    case.create({"id": id} | case.draft())


def worked_figures(book: Cases) -> None:
    for what, terms in book.table():
        book.case(f"works out the figures for {what}").new(**terms)


def malformed_input(book: Cases) -> None:
    words, domain, most = book.product.words, book.product.domain, book.product.most
    kind = domain.kinds[0]
    kinds: Json = {"unknown": "other", "in capitals": kind.upper(), "null": None, "in a list": [kind]}
    ids = {"empty": "", "41 characters": "i" * 41, "spaced": "a b", "slashed": "a/b", "accented": "né"}
    spoiled: dict[str, list[_Spoiled]] = {
        "id": [*((what, id, MALFORMED) for what, id in ids.items()), ("true", True, MISTYPED)],
        words.title: list(_bad_text()),
        words.kind: [(what, value, MISTYPED) for what, value in kinds.items()],
        words.size: [*_bad_numbers(most), ("null", None, MISTYPED)],
        words.extra: [(what, value, MISTYPED) for what, value in domain.extras.bad.items()],
    }
    for field, values in spoiled.items():
        for what, value, refusal in values:
            case = book.case(f"creating is refused with {field}: {what}")
            case.create({"id": case.id()} | case.draft() | {field: value}, refusal)
    for field in ("id", words.title, words.kind, words.size):
        case = book.case(f"creating is refused with no {field}")
        body = {"id": case.id()} | case.draft()
        case.create({key: value for key, value in body.items() if key != field}, MISTYPED)
    for what, value, refusal in _bad_text():
        case = book.case(f"changing is refused with {words.title}: {what}")
        case.update(case.new(), {words.title: value}, refusal)
    for what, value, refusal in _bad_numbers(most):
        case = book.case(f"no {words.entry} is made with amount: {what}")
        case.draw(id := case.new(), {"amount": value}, refusal)
        case.history(id)


def _bad_text() -> Iterator[_Spoiled]:
    texts = {"empty": "", "blank": "   ", "81 characters": "t" * 81, "a NUL": "a\0b", "two lines": "a\nb"}
    yield from ((what, text, MALFORMED) for what, text in texts.items())
    others: Json = {"a number": 12, "a boolean": True, "a list": ["a"]}
    yield from ((what, value, MISTYPED) for what, value in others.items())


def _bad_numbers(most: int) -> Iterator[_Spoiled]:
    yield from (("zero", 0, MALFORMED), ("negative", -70, MALFORMED), ("too large", most + 1, MALFORMED))
    others: Json = {"a fraction": 70.5, "a numeral in a string": "70", "a boolean": True, "a list": [70]}
    yield from ((what, value, MISTYPED) for what, value in others.items())


def business_rules(book: Cases) -> None:
    words, domain, bound = book.product.words, book.product.domain, book.product.bound
    size = book.random.between(200, 900)
    for kind, amount in product(domain.kinds, (bound - 1, bound, bound + 1, size, size + 1)):
        case = book.case(f"the rules for {words.entries} apply to {amount} of {size}, {kind}")
        case.draw(case.new(kind, size, **{words.extra: domain.extras.good[0]}), {"amount": amount})
    case = book.case(f"the rules for {words.entries} apply to the last few of {size}")
    case.draw(id := case.new(size=size), {"amount": size - 5})
    case.draw(id, {"amount": 5})
    case = book.case("an id that is in use is refused, and the first record stays")
    case.create({"id": (id := case.new())} | case.draft(domain.kinds[1]))
    case.get(id)
    case = book.case(f"what has {words.entries} cannot be deleted")
    case.draw(id := case.new(), {"amount": 100})
    case.remove(id)
    for action in (Session.get, Session.remove, Session.history):
        case = book.case(f"an unknown id is not found: {action.__name__}")
        action(case, case.id())


def keys_and_errors(book: Cases) -> None:
    key, graphql = book.product.api_key, book.product.graphql
    keys = {
        "no key": "",
        "another key": f"Bearer {key[::-1]}",
        "a longer key": f"Bearer {key}x",
        "no scheme": key,
    }
    path = "/graphql" if graphql else f"/{book.product.words.many}"
    for what, header in keys.items():
        case = book.case(f"a request with {what} is refused")
        case.http("POST", path, UNAUTHORIZED, body={}, headers={"Authorization": header} if header else {})
    case = book.case("an unknown route is not found")
    case.http("GET", f"/{case.id()}", NOT_FOUND)
    case = book.case("an unknown route needs the key too")
    case.http("GET", f"/{case.id()}/x", UNAUTHORIZED, headers={})
    if not graphql:
        book.case("a body that is not JSON is malformed").http("POST", path, MALFORMED, raw='{"id":')
        case = book.case("a body that is a list is malformed")
        case.http("POST", path, MALFORMED, raw="[]")
        case.http("PATCH", f"{path}/{case.new()}", MALFORMED, raw="[]")


def optional_input(book: Cases) -> None:
    words = book.product.words
    case = book.case(f"with nothing given, the {words.entry} is for all that remains")
    case.draw(id := case.new(), {"amount": 150})
    case.draw(id, None)
    case.draw(id, None)
    case = book.case("with nothing given, nothing is changed")
    case.update(case.new(), None)


def page_sizes(book: Cases) -> None:
    case = book.case("a list has a default length, and a limit overrides it")
    for _ in range(book.product.page + 2):
        case.new()
    for limit in (None, 1, book.product.page + 1, 50):
        case.find({}, limit)


def list_filters(book: Cases) -> None:
    kind, kinds = book.product.words.kind, book.product.domain.kinds
    for wanted in (kinds[1:2], kinds[::2]):
        _stocked(book, f"a list can be kept to {' and '.join(wanted)}").find({kind: list(wanted)})
    case = book.case("a list needs no filter")
    case.new()
    case.find_any()
    book.case(f"a list of an unknown {kind} is refused").find({kind: ["other"]}, refusal=MISTYPED)
    for limit, refusal in ((0, MALFORMED), (51, MALFORMED), (2.5, MISTYPED), ("ten", MISTYPED)):
        book.case(f"a limit of {limit} is refused").find({}, limit, refusal)


def _stocked(book: Cases, title: str) -> Session:
    """Four records, of sizes 200 to 800."""
    case, kinds = book.case(title), book.product.domain.kinds
    for index, kind in enumerate((*kinds, kinds[0]), 1):
        case.new(kind, 200 * index)
    return case


def nested_filters(book: Cases) -> None:
    words, kinds = book.product.words, book.product.domain.kinds
    ranges = {
        "from 400": {"min": 400},
        "up to 400": {"max": 400},
        "from 201 to 799": {"min": 201, "max": 799},
    }
    for what, bounds in ranges.items():
        _stocked(book, f"a list can be kept to {words.size} {what}").find({words.size: bounds})
    case = _stocked(book, f"a range combines with a list of {words.kind} values")
    case.find({words.kind: list(kinds[:2]), words.size: {"min": 300}}, suffix="[]")
    case = book.case("a bound that is not a whole number is refused")
    for wrong in ({"min": "low"}, {"max": 2.5}, 400):
        case.find({words.size: wrong}, refusal=MISTYPED)


def csv_imports(book: Cases) -> None:
    for what, newline in (("LF", "\n"), ("CRLF", "\r\n")):
        case = book.case(f"an import with {what} line ends creates each line")
        case.upload(
            [*({"id": case.id()} | case.draft(kind) for kind in book.product.domain.kinds), ""], newline
        )
        case.find({}, 10)
    case = book.case("an import names the lines that it refused, and counts blank ones")
    first = {"id": case.id()} | case.draft()
    case.upload([first, "", "not a record", " ", first, {"id": case.id()} | case.draft()])
    book.case("an import of blank text is malformed").upload(["", ""])


def import_bodies(book: Cases) -> None:
    case = book.case("an import is CSV, of up to 1 MB")
    case.upload([{"id": case.id()} | case.draft(), ""], padding=300_000)
    case.post_text(",".join(map(str, [case.id(), *case.draft().values()])), "text/plain", MALFORMED)
    case.http("POST", "/imports", MALFORMED)


def note_paths(book: Cases) -> None:
    endings = {"one name": "", "four names": "/2026/march/week-2", "spaces and accents": "/café menu/v1.2"}
    for what, ending in endings.items():
        case = book.case(f"a note is kept at a path with {what}")
        case.save_note(path := case.random.token(8) + ending, case.label)
        case.note(path)
    case = book.case("a folder lists the notes below it, each once")
    top = case.random.token(8)
    for path in ("a/one", "a/b/two", "ab/three", "a/one"):
        case.save_note(f"{top}/{path}", f"On {path}")
    case.folder(f"{top}/a")
    case = book.case("an unknown note is not found")
    case.note(f"{case.random.token(8)}/none")
    case = book.case("a path with a comma, or with no name, is refused")
    case.save_note(f"{case.random.token(8)},old", case.label, MALFORMED)
    case.save_note(f"{case.random.token(8)}/new,old", case.label, MALFORMED)
    case.save_nameless_note()


def report_routes(book: Cases) -> None:
    words, kinds = book.product.words, book.product.domain.kinds
    for measure, kind in product((words.size, "remaining"), (None, kinds[0])):
        case = _stocked(book, f"a report sums {measure} for {kind or f'each {words.kind}'}")
        case.draw(case.ids[0], {"amount": 100})
        case.report(measure, kind)
    if not book.product.graphql:
        for measure in ("id", f"{words.size}s"):
            book.case(f"there is no report on {measure}").http("GET", f"/reports/{measure}", NOT_FOUND)


def empty_json_bodies(book: Cases) -> None:
    case = book.case("an empty JSON body counts as {}")
    id = case.new()
    case.http("PATCH", f"{case.root}/{id}", 200, case.view(id), raw="")
    case.http("DELETE", f"{case.root}/{id}", 204, raw="")


def trailing_slashes(book: Cases) -> None:
    case = book.case("a slash at the end makes no difference")
    id = case.new()
    case.http("GET", f"{case.root}/{id}/", 200, case.view(id))
    case.http("POST", f"{case.root}/", 201, body={"id": case.id()} | case.draft())
    if "paths" in book.product.features:
        case.save_note(path := f"{case.random.token(8)}/rota", case.label)
        case.http("GET", f"/notes/{path}/", 200, {"path": path, "text": case.label})


def body_limits(book: Cases) -> None:
    case = book.case("a JSON body may be 100 KB")
    for padding, status in ((90_000, 201), (103_000, 413)):
        case.http("POST", case.root, status, body={"id": case.id()} | case.draft(), padding=padding)


def null_inputs(book: Cases) -> None:
    case, words = book.case("null is the same as nothing"), book.product.words
    id = case.new(**{words.extra: None})
    case.update(id, {words.title: None})
    case.draw(id, {"amount": None})
    case.find(
        {words.kind: None} | ({words.size: {"max": None}} if "filters" in book.product.features else {})
    )


def linked_objects(book: Cases) -> None:
    case, words = book.case("links can be followed"), book.product.words
    one, entries = words.one, words.entries
    case.draw(id := case.new(), {"amount": 120})
    inner = {entries: [{"amount": 120, one: {"remaining": case.view(id)["remaining"]}}]}
    case.query("linked", {"id": id}, {"data": {"result": {entries: [{one: inner}]}}})
    own = {"filter": {words.title: case.label}}
    case.query("listLinked", own, {"data": {"result": [{entries: [{one: {"id": id}}]}]}})
    settled = {"remaining": 0, entries: [{"number": 1}, {"number": 2}]}
    case.query("drawLinked", {"id": id}, {"data": {"result": {one: settled}}})


def partial_results(book: Cases) -> None:
    case = book.case("a refused field leaves the others answered")
    asked = {"known": case.new(), "lost": case.id()}
    error = {"path": ["lost"], "extensions": {"code": "not_found"}}
    case.query("pair", asked, {"data": {"lost": None, "known": {"id": asked["known"]}}, "errors": [error]})
    case, one = (
        book.case("a query that does not fit the schema gets GraphQL's own error"),
        book.product.words.one,
    )
    error = {"message": f'Cannot query field "zzqx" on type "{one.capitalize()}".'}
    case.send({"query": f'{{ {one}(id: "x") {{ zzqx }} }}'}, {"errors": [error]}, (200, 400))


def graphql_bodies(book: Cases) -> None:
    case = book.case("a request holds a query, in up to 1 MB")
    case.http("POST", "/graphql", 200, {"data": {}}, body={"query": "{ __typename }"}, padding=300_000)
    case.http("POST", "/graphql", 400, body={"variables": {}})
