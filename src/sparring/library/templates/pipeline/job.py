"""The job that an instance asks for: its domain, its feed and its output."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Self, get_args

import yaml

from sparring.challenge.feeds.lines import header
from sparring.challenge.plan import Plan
from sparring.challenge.scripts.batch import Corruption, DateFormat, Feed, Names, Shape, Sink
from sparring.challenge.seeds import Stream
from sparring.records import Record

HERE = Path(__file__).parent

CORRUPTIONS: tuple[Corruption, ...] = get_args(Corruption)
COMMAND = ("node", "--max-old-space-size=32", "--max-semi-space-size=2", "src/job.js")
MEGABYTES = 140
USUAL_RECORDS = 1500
PAYLOAD_CHARACTERS = 7000
SAMPLE_RECORDS = 1000
SECONDS = 45
SECONDS_AT_PEAK = 240

_SINKS: Mapping[str, Sink] = {"etl": "table", "event-processing": "totals", "file-transformation": "days"}
_DATE_FORMATS: Mapping[str, tuple[DateFormat, ...]] = {
    "day-first-and-offset": ("day-first", "offset"),
    "month-first-and-epoch-seconds": ("month-first", "epoch-seconds"),
    "compact-and-epoch-millis": ("compact", "epoch-millis"),
}
_IDS_A_FEED = 1_000_000


class Domain(Record):
    job: str
    source: str
    record: str
    readers: str
    owner: str
    table: str
    id_prefix: str
    owner_prefix: str
    names: Names
    quantity: str
    value: str
    factors: dict[str, tuple[int, ...]]
    notes: tuple[str, ...]


@cache
def _domains() -> dict[str, Domain]:
    found = yaml.safe_load((HERE / "domains.yaml").read_bytes())
    return {name: Domain.model_validate(fields) for name, fields in found.items()}


@dataclass(frozen=True)
class Job:
    domain: Domain
    sink: Sink
    shape: Shape
    format: str
    leading: Corruption
    date_formats: tuple[DateFormat, ...]
    stream: Stream

    @classmethod
    def draw(cls, plan: Plan) -> Self:
        chosen = {name: str(value) for name, value in plan.variables.items()}
        domain, rules = _domains()[chosen["domain"]], plan.stream("factors")
        shape = Shape(
            names=domain.names,
            table=domain.table,
            id_prefix=domain.id_prefix,
            owner_prefix=domain.owner_prefix,
            factors={kind: rules.choice(factors) for kind, factors in domain.factors.items()},
            notes=domain.notes,
        )
        return cls(
            domain=domain,
            sink=_SINKS[chosen["pipeline_type"]],
            shape=shape,
            format=chosen["input_format"],
            leading=next(one for one in CORRUPTIONS if one == chosen["leading_corruption"]),
            date_formats=_DATE_FORMATS[chosen["date_formats"]],
            stream=plan.stream("feeds"),
        )

    def feed(self, purpose: str, records: int = SAMPLE_RECORDS, **recipe: object) -> Feed:
        """Clean, unless `recipe` says otherwise. Its days lie on both sides of the 12th."""
        stream = self.stream.fork(purpose)
        drawn = {
            "seed": stream.below(2**48),
            "first_day": date(2025, stream.between(3, 11), stream.between(10, 11)),
            "first_id": stream.between(20, 98) * _IDS_A_FEED + stream.below(1000),
        }
        known = {"shape": self.shape, "format": self.format, "records": records}
        return Feed.model_validate(known | drawn | recipe)

    def real_feed(self, purpose: str, records: int = SAMPLE_RECORDS) -> Feed:
        return self.feed(
            purpose,
            records,
            corruptions=CORRUPTIONS,
            leading=self.leading,
            date_formats=self.date_formats,
            oddities=True,
        )

    @property
    def values(self) -> dict[str, object]:
        """What the content files are filled with."""
        names = self.shape.names
        return {
            "domain": self.domain,
            "n": names,
            "columns": [names.id, names.owner, names.kind, names.value, names.time, names.note],
            "header": header(self.feed("header")),
            "factors": self.shape.factors,
            "sink": self.sink,
            "format": self.format,
            "date_formats": self.date_formats,
            "sample": f"samples/feed.{self.format}",
            "command": " ".join(COMMAND),
            "megabytes": MEGABYTES,
            "usual_records": USUAL_RECORDS,
            "payload_kilobytes": PAYLOAD_CHARACTERS // 1000,
            "seconds": SECONDS,
            "seconds_at_peak": SECONDS_AT_PEAK,
        }
