"""Draws a contract: which questions it leaves open, and how it settles the others."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from sparring.challenge.key import Value
from sparring.challenge.plan import Plan
from sparring.library.kit.tenancy.decisions import Topic, content
from sparring.library.kit.tenancy.service import Tenancy

HERE = Path(__file__).parent
DOCUMENT = "openapi.yaml"

Answers = dict[str, Value]


@cache
def kinds() -> dict[str, dict[str, Topic]]:
    return TypeAdapter(dict[str, dict[str, Topic]]).validate_python(content(HERE / "topics.yaml"))


def topics() -> dict[str, Topic]:
    return {name: topic for kind in kinds().values() for name, topic in kind.items()}


@dataclass(frozen=True)
class Contract:
    service: Tenancy
    gaps: tuple[str, ...]
    settled: Answers
    largest_page: int

    @property
    def values(self) -> dict[str, object]:
        version = str(self.service.plan.variables["openapi_version"])
        return self.service.values | {
            "version": version,
            "settled": self.settled,
            "largest_page": self.largest_page,
        }

    def reading(self, index: int) -> Answers:
        """An answer for each gap. The first and the last reading differ on all of them."""
        return {name: list(topics()[name].reasons)[index] for name in self.gaps}


def draw_contract(plan: Plan) -> Contract:
    """Two gaps are of the leading kind, and each further one is of a kind of its own."""
    stream, leading = plan.stream("gaps"), str(plan.variables["ambiguity_type"])
    others = [kind for kind in kinds() if kind != leading]
    gaps = stream.sample(list(kinds()[leading]), 2)
    for kind in stream.sample(others, int(plan.variables["ambiguity_count"]) - 2):
        gaps.append(stream.choice(list(kinds()[kind])))
    settled = {
        name: stream.fork(name).choice(list(topic.reasons)[:2])
        for name, topic in topics().items()
        if name not in gaps
    }
    ordered = tuple(name for name in topics() if name in gaps)
    return Contract(Tenancy(plan), ordered, settled, stream.choice((25, 30)))
