"""A case is one test: steps with their expected replies. Visible tests and hidden checks are both cases."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from sparring.challenge.scenario import Exchange
from sparring.challenge.seeds import Stream
from sparring.library.kit.model import Json
from sparring.library.templates.migration.product import Product


class Case:
    def __init__(self, title: str, product: Product, random: Stream) -> None:
        self.title = title
        self.product = product
        self.words = product.words
        self.random = random
        self.steps: list[Exchange] = []
        self.ids: list[str] = []
        # Cases share a service, and the label is how each finds its own records in a list.
        self.label = f"{random.choice(product.domain.labels)} {random.token(5)}"

    def id(self) -> str:
        self.ids.append(f"{self.words.one[:3]}_{self.random.token(7)}")
        return self.ids[-1]

    def draft(self, kind: str | None = None, size: int | None = None) -> Json:
        return {
            self.words.title: self.label,
            self.words.kind: kind or self.product.domain.kinds[0],
            self.words.size: size or self.random.between(1000, 9000),
        }


C = TypeVar("C", bound=Case)


@dataclass
class Book(Generic[C]):
    """The cases of one topic."""

    kind: type[C]
    product: Product
    random: Stream
    rows: int = 0
    """How many cases to write, where the topic is a table."""
    cases: list[C] = field(default_factory=list)

    def case(self, title: str) -> C:
        self.cases.append(self.kind(title, self.product, self.random))
        return self.cases[-1]

    def table(self) -> list[tuple[str, Json]]:
        """Different terms, each with its description: the ends of the range first."""
        domain, words, most = self.product.domain, self.product.words, self.product.most
        sizes = dict.fromkeys((1, 999, 1000, most))
        while len(sizes) < self.rows:
            sizes[self.random.between(2, self.random.choice((500, 5000, most)))] = None
        rows = []
        for index, size in enumerate(list(sizes)[: self.rows]):
            kind, extra = (values[index % len(values)] for values in (domain.kinds, domain.extras.good))
            shown = ("+".join(map(str, extra)) or "none") if isinstance(extra, list) else str(extra).lower()
            terms = {words.kind: kind, words.size: size, words.extra: extra}
            rows.append((f"{kind}, {words.size} {size}, {words.extra} {shown}", terms))
        return rows
