"""Writes requests to the bulk routes, with the replies that the contract gives them."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from pydantic import JsonValue

from sparring.challenge.scenario import Call, Exchange, Scenario, SetClock, Step
from sparring.challenge.scripts.retention import FILLER
from sparring.challenge.seeds import Stream
from sparring.library.kit.model import Json
from sparring.library.templates.memory_vampire.service import BLOCK, BulkService, Merge

_MERGES: dict[Merge, Callable[[int, int], int]] = {
    "sum": operator.add,
    "last": lambda _, new: new,
    "largest": max,
}

Row = tuple[str, int]


@dataclass(frozen=True)
class File:
    content: str
    lines: int
    figures: dict[str, int]

    @property
    def summary(self) -> Json:
        return {"lines": self.lines, "total": self.total}

    @property
    def total(self) -> int:
        return sum(self.figures.values())


class Caller:
    def __init__(self, service: BulkService, stream: Stream) -> None:
        self.service = service
        self.random = stream
        self.kept = service.rule("KEPT")
        self.files = f"/{service.rules['FILES']}"
        self.steps: list[Step] = []
        self.paused_at = 0
        self._noon = datetime.fromisoformat(f"{service.rules['TODAY']}T12:00Z")
        self.after()

    def id(self, prefix: str) -> str:
        return f"{prefix}_{self.random.token(6)}"

    def after(self, **span: int) -> None:
        """Set the clock to this long after the scenario began."""
        self.steps.append(SetClock(instant=self._noon + timedelta(**span)))

    def pause(self) -> None:
        """Let the service's timers run before the next step."""
        self.paused_at = len(self.steps)

    def rows(self) -> list[Row]:
        """A few lines, of which two share a key."""
        first, second = self.random.token(5), self.random.token(5)
        return [(key, self.random.between(1, 999)) for key in (first, second, first)]

    def file(self, rows: Sequence[Row] = ()) -> File:
        rows = rows or self.rows()
        return File(_text(rows), len(rows), self._figures(rows))

    def large_file(self, lines: int) -> tuple[File, str]:
        """A file whose content is a load's filler, and that filler. Its lines have the usual length."""
        first = self.random.between(2000, 9000)
        block = [(f"k{first + at}", 100 + (first * at) % 900) for at in range(BLOCK)]
        return File(FILLER, lines, self._figures(block * (lines // BLOCK))), f"{_text(block)}\n"

    def get(self, path: str, reply: Json | None = None, status: int = 200) -> None:
        self.steps.append(Exchange(call=Call(method="GET", path=path), statuses=(status,), reply=reply))

    def post(self, path: str, body: JsonValue, reply: Json | None = None, status: int = 201) -> None:
        call = Call(method="POST", path=path, body=body)
        self.steps.append(Exchange(call=call, statuses=(status,), reply=reply))

    def imports(self, file: File, name: str = "") -> str:
        name = name or self.id("file")
        self.post(self.files, {"id": name, "content": file.content}, file.summary)
        return name

    def previews(self, file: File, name: str = "") -> str:
        name = name or self.id("pre")
        self.post("/previews", {"id": name, "content": file.content}, file.summary)
        return name

    def reviews(self, original: str, file: File, name: str = "", disputed: int = 0) -> str:
        name = name or self.id("rev")
        body: Json = {"id": name, "fileId": original, "content": file.content}
        self.post("/reviews", body, {"status": "open", "disputed": disputed})
        return name

    def approves(self, review: str) -> None:
        self.post(f"/reviews/{review}/approve", {}, {"status": "approved"}, 200)

    def withdraws(self, name: str) -> None:
        self.post(f"{self.files}/{name}/withdraw", {}, status=200)

    def scenario(self) -> Scenario:
        headers = {"Authorization": f"Bearer {self.service.rules['API_KEY']}"}
        return Scenario(headers=headers, steps=tuple(self.steps))

    def _figures(self, rows: Sequence[Row]) -> dict[str, int]:
        merge, figures = _MERGES[self.service.wording.merge], dict[str, int]()
        for key, number in rows:
            figures[key] = merge(figures.get(key, 0), number)
        return figures


def _text(rows: Sequence[Row]) -> str:
    return "\n".join(f"{key},{number}" for key, number in rows)
