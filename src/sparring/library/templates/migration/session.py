"""A case for a service. Each method works out what is due, and asks for it over REST or GraphQL."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlencode

from sparring.challenge.scenario import Call, Exchange
from sparring.challenge.seeds import Stream
from sparring.library.kit.model import Json
from sparring.library.templates.migration.case import Case
from sparring.library.templates.migration.product import Product


@dataclass(frozen=True)
class Refusal:
    status: int
    code: str


MALFORMED = Refusal(400, "invalid_request")
MISTYPED = Refusal(400, "invalid_request")
"""Malformed in a way that a GraphQL schema may catch, before any resolver can give a code."""
NOT_FOUND = Refusal(404, "not_found")
UNAUTHORIZED = Refusal(401, "unauthorized")


class Session(Case):
    def __init__(self, title: str, product: Product, random: Stream) -> None:
        super().__init__(title, product, random)
        self.root = f"/{self.words.many}"
        self._records: dict[str, Json] = {}
        self._entries: dict[str, list[Json]] = {}
        self._notes: dict[str, str] = {}

    def http(self, method: str, path: str, due: Refusal | int, reply: Any = None, **call: Any) -> None:
        if isinstance(due, Refusal):
            reply, due = {"error": {"code": due.code}}, due.status
        self.steps.append(Exchange(call=Call(method=method, path=path, **call), statuses=(due,), reply=reply))

    def query(self, operation: str, variables: Json, reply: Json, statuses: tuple[int, ...] = (200,)) -> None:
        # The variables go first, since a failure quotes only the start of what was sent.
        self.send({"variables": variables, "query": self.product.operations[operation]}, reply, statuses)

    def send(self, body: Json, reply: Json, statuses: tuple[int, ...]) -> None:
        call = Call(method="POST", path="/graphql", body=body)
        self.steps.append(Exchange(call=call, statuses=statuses, reply=reply))

    def view(self, id: str) -> Json:
        record = self._records[id]
        taken = sum(entry["amount"] for entry in self._entries[id])
        return record | self.product.figures(record) | {"remaining": record[self.words.size] - taken}

    def new(self, kind: str | None = None, size: int | None = None, **fields: Any) -> str:
        id = self.id()
        self.create({"id": id} | self.draft(kind, size) | fields)
        return id

    def create(self, body: Json, refusal: Refusal | None = None) -> None:
        due = refusal or self._store(body)
        self._ask(("POST", self.root, body, 201), ("create", {"input": body}), due)

    def get(self, id: str) -> None:
        due = self.view(id) if id in self._records else NOT_FOUND
        self._ask(("GET", f"{self.root}/{id}", None, 200), ("get", {"id": id}), due)

    def update(self, id: str, body: Json | None, refusal: Refusal | None = None) -> None:
        if not (refusal := refusal or self._missing(id)):
            self._records[id] |= _given(body)
        rest = ("PATCH", f"{self.root}/{id}", body, 200)
        self._ask(rest, ("update", {"id": id} | (body or {})), refusal or self.view(id))

    def remove(self, id: str) -> None:
        if not (refusal := self._missing(id) or (Refusal(409, "in_use") if self._entries[id] else None)):
            del self._records[id]
        self._ask(("DELETE", f"{self.root}/{id}", None, 204), ("remove", {"id": id}), refusal or True)

    def draw(self, id: str, body: Json | None, refusal: Refusal | None = None) -> None:
        due = refusal or self._missing(id) or self._take(id, _given(body).get("amount"))
        rest = ("POST", f"{self.root}/{id}/{self.words.entries}", body, 201)
        self._ask(rest, (self.words.verb, {"id": id} | (body or {})), due)

    def history(self, id: str) -> None:
        due = self._missing(id) or {self.words.entries: list(self._entries[id])}
        self._ask(("GET", f"{self.root}/{id}/{self.words.entries}", None, 200), ("history", {"id": id}), due)

    def find(self, filter: Json, limit: Any = None, refusal: Refusal | None = None, suffix: str = "") -> None:
        """`suffix` follows the name of a parameter that has several values."""
        filter = {self.words.title: self.label} | filter
        found = [] if refusal else self._matching(filter)[: limit or self.product.page]
        due = refusal or [{"id": one["id"], "remaining": one["remaining"]} for one in found]
        asked = {} if limit is None else {"limit": limit}
        rest = ("GET", f"{self.root}?{_query_string(filter | asked, suffix)}", None, 200)
        self._ask(rest, ("list", {"filter": filter} | asked), due, self.words.many)

    def find_any(self) -> None:
        """Other cases' records are listed too, so only the length is known."""
        self._ask(("GET", f"{self.root}?limit=1", None, 200), ("list", {"limit": 1}), [{}], self.words.many)

    def upload(self, lines: list[Json | str], newline: str = "\n", padding: int = 0) -> None:
        """A line is a record, or text that is blank or malformed."""
        created, rejected = 0, []
        for number, line in enumerate(lines, 1):
            if isinstance(line, dict) and not isinstance(self._store(line), Refusal):
                created += 1
            elif str(line).strip():
                rejected.append(number)
        text = newline.join(
            one if isinstance(one, str) else ",".join(map(str, one.values())) for one in lines
        )
        due = {"created": created, "rejected": rejected} if text.strip() else MALFORMED
        if self.product.graphql:
            self._answer("upload", {"csv": text}, due)
        else:
            self.post_text(text, "text/csv", MALFORMED if due is MALFORMED else 201, due, padding)

    def post_text(
        self, text: str, media: str, due: Refusal | int, reply: Any = None, padding: int = 0
    ) -> None:
        headers = self.product.headers | {"Content-Type": media}
        self.http("POST", "/imports", due, reply, raw=text, headers=headers, padding=padding)

    def save_note(self, path: str, text: str, refusal: Refusal | None = None) -> None:
        if not refusal:
            self._notes[path] = text
        note = {"path": path, "text": text}
        self._ask(("PUT", f"/notes/{quote(path)}", {"text": text}, 200), ("saveNote", note), refusal or note)

    def save_nameless_note(self) -> None:
        """A router may find no route for such a path, so over REST a 404 is right as well."""
        if self.product.graphql:
            self.save_note("/", self.label, MALFORMED)
        else:
            call = Call(method="PUT", path="/notes//", body={"text": self.label})
            self.steps.append(Exchange(call=call, statuses=(MALFORMED.status, NOT_FOUND.status)))

    def note(self, path: str) -> None:
        due = {"path": path, "text": self._notes[path]} if path in self._notes else NOT_FOUND
        self._ask(("GET", f"/notes/{quote(path)}", None, 200), ("note", {"path": path}), due)

    def folder(self, path: str) -> None:
        due = [one for one in self._notes if one.startswith(f"{path}/")]
        self._ask(("GET", f"/folders/{quote(path)}", None, 200), ("folder", {"path": path}), due, "paths")

    def report(self, measure: str, kind: str | None = None) -> None:
        own = {self.words.title: self.label}
        filter = own | ({self.words.kind: [kind]} if kind else {})
        groups: dict[str, list[int]] = {}
        for record in self._matching(filter):
            groups.setdefault(record[self.words.kind], []).append(record[measure])
        due = [{self.words.kind: key, "count": len(sums), "sum": sum(sums)} for key, sums in groups.items()]
        path = f"/reports/{measure}{f'/{kind}' if kind else ''}?{_query_string(own)}"
        self._ask(("GET", path, None, 200), ("report", {"measure": measure, "filter": filter}), due, "totals")

    def _ask(
        self, rest: tuple[str, str, Json | None, int], query: tuple[str, Json], due: object, under: str = ""
    ) -> None:
        """`under` is the key at which REST puts a list."""
        method, path, body, status = rest
        if self.product.graphql:
            self._answer(*query, due)
        elif isinstance(due, Refusal):
            self.http(method, path, due, body=body)
        else:
            self.http(
                method, path, status, {under: due} if under else None if status == 204 else due, body=body
            )

    def _answer(self, operation: str, variables: Json, due: object) -> None:
        if due is MISTYPED:
            self.query(operation, variables, {"errors": [{}]}, (200, 400))
        elif isinstance(due, Refusal):
            errors = [{"extensions": {"code": due.code}}]
            self.query(operation, variables, {"data": {"result": None}, "errors": errors})
        else:
            self.query(operation, variables, {"data": {"result": due}})

    def _missing(self, id: str) -> Refusal | None:
        return None if id in self._records else NOT_FOUND

    def _store(self, body: Json) -> Json | Refusal:
        id, words = body["id"], self.words
        if id in self._records:
            return Refusal(409, "id_taken")
        given = {words.extra: self.product.domain.extras.default} | _given(body)
        self._records[id] = {
            key: given[key] for key in ("id", words.title, words.kind, words.size, words.extra)
        }
        self._entries[id] = []
        return self.view(id)

    def _take(self, id: str, asked: int | None) -> Json | Refusal:
        record = self.view(id)
        amount = asked or record["remaining"]
        if not 0 < amount <= record["remaining"]:
            return Refusal(409, "exceeds_remaining")
        if code := self.product.objection(record, amount):
            return Refusal(409, code)
        self._entries[id].append({"number": len(self._entries[id]) + 1, "amount": amount})
        return self._entries[id][-1]

    def _matching(self, filter: Json) -> list[Json]:
        words, given = self.words, _given(filter)
        bounds = {"min": 0, "max": self.product.most} | _given(given.get(words.size))
        return [
            record
            for record in map(self.view, self._records)
            if record[words.title] == given[words.title]
            and record[words.kind] in given.get(words.kind, self.product.domain.kinds)
            and bounds["min"] <= record[words.size] <= bounds["max"]
        ]


def _given(fields: Json | None) -> Json:
    return {key: value for key, value in (fields or {}).items() if value is not None}


def _query_string(parameters: Json, suffix: str = "") -> str:
    pairs = []
    for name, value in parameters.items():
        if isinstance(value, dict):
            pairs += [(f"{name}[{key}]", item) for key, item in value.items()]
        elif isinstance(value, list):
            pairs += [(name + suffix, item) for item in value]
        else:
            pairs.append((name, value))
    return urlencode(pairs, safe="[]")
