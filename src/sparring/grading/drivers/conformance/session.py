"""One tenant's dealings with the API: making records, and reading lists."""

from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from sparring.challenge.scripts.conformance import Api, Resource
from sparring.grading.drivers.conformance.document import Document
from sparring.grading.tenants import Answer, Caller, Fields, name_for


@dataclass(frozen=True)
class Made:
    id: str
    path: str
    sent: Fields
    answer: Answer


@dataclass(frozen=True)
class Page:
    ids: list[str]
    cursor: str | None
    answer: Answer


@dataclass
class Session:
    api: Api
    document: Document
    caller: Caller
    _bodies: int = 0
    _parent: Made | None = None

    @property
    def resources(self) -> tuple[Resource, Resource]:
        # The child is first, so that the parent which it brings along is there for every count.
        return self.api.child, self.api.parent

    def parent(self) -> Made:
        """The record to which this session's children belong."""
        self._parent = self._parent or self.make(self.api.parent)
        return self._parent

    def body(self, resource: Resource) -> Fields:
        link: Fields = {resource.link: self.parent().id} if resource.link else {}
        self._bodies += 1
        name = name_for(self._bodies)
        return {"name": name, "reference": f"ref-{self._bodies}"} | resource.sample | link

    def make(self, resource: Resource, fields: Fields | None = None) -> Made:
        sent = self.body(resource) | (fields or {})
        answer = self.caller.send("POST", resource.path, sent).expect(201)
        made = answer.word("id")
        return Made(made, f"{resource.path}/{quote(made, safe='')}", sent, answer)

    def fill(self, resource: Resource, count: int) -> list[Made]:
        """Brings the tenant's records to `count`. They are returned oldest first."""
        before = [self._parent] if self._parent and not resource.link else []
        return before + [self.make(resource) for _ in range(count - len(before))]

    def page(self, resource: Resource, caller: Caller | None = None, **query: str | int) -> Page:
        path = f"{resource.path}?{urlencode(query)}".rstrip("?")
        return page_in((caller or self.caller).send("GET", path).expect(200))

    def pages(self, resource: Resource, limit: int, most: int) -> Iterator[Page]:
        page = self.page(resource, limit=limit)
        for _ in range(most):
            yield page
            if page.cursor is None:
                return
            page = self.page(resource, limit=limit, cursor=page.cursor)
        page.answer.fail(f"the list had not ended after {most} pages")

    def is_as_made(self, made: Made) -> bool:
        now = self.caller.send("GET", made.path)
        return now.status == 200 and now.json() == made.answer.json()


def page_in(answer: Answer) -> Page:
    fields = answer.fields()
    if not isinstance(items := fields.get("data"), list):
        answer.fail("the reply had no list under data")
    ids = [str(item.get("id")) if isinstance(item, dict) else "" for item in items]
    return Page(ids, None if fields.get("nextCursor") is None else answer.word("nextCursor"), answer)
