"""Writes requests to a chain's resource, with the replies that the chain's model expects."""

from dataclasses import dataclass
from functools import cached_property

from sparring.challenge.key import Check
from sparring.challenge.scenario import Call, Exchange
from sparring.challenge.seeds import Stream
from sparring.library.kit import hostile
from sparring.library.kit.assembly import for_the_proof
from sparring.library.kit.model import Json
from sparring.library.kit.script import Script
from sparring.library.templates.cascade.service import ChainedService


@dataclass(frozen=True)
class Seen:
    """What faulty code answers."""

    status: int
    reply: Json | None = None


@dataclass(frozen=True)
class Probe:
    """One request whose way leads through all four faults, so that it shows the first that is left."""

    fields: Json
    symptoms: tuple[Seen, Seen, Seen, Seen]
    harm: Seen
    """What it gets when the second fault is mended and the first is not."""


class ChainScript(Script):
    def __init__(self, service: ChainedService, stream: Stream) -> None:
        super().__init__(service, stream)
        self.numbers = service.numbers
        self._service = service
        self._path = f"/{service.dress.rows}"

    def due(self, fields: Json) -> Json:
        return dict(self._service.chain.model.outcome(self.numbers, fields))

    def probe(self) -> Probe:
        made: Probe = self._service.chain.checks.probe(self)
        return made

    def accepted(self, fields: Json, *only: str) -> None:
        """The reply, and the record when it is read back, are the model's: in every key, or `only` these."""
        due = self.due(fields)
        self.stored(fields, {key: due[key] for key in only or due})

    def stored(self, fields: Json, reply: Json | None) -> None:
        made = self.answered(fields, 201, reply=reply)
        self._add(Exchange(call=Call(method="GET", path=made), statuses=(200,), reply=reply))

    def refused(self, fields: Json, *statuses: int) -> None:
        self.rejects("GET", self.answered(fields, *statuses), None, 404)

    def shows(self, fields: Json, seen: Seen) -> None:
        if seen.status == 201:
            self.stored(fields, seen.reply)
        else:
            self.refused(fields, seen.status)

    def answered(self, fields: Json, *statuses: int, reply: Json | None = None) -> str:
        """Ask for a new record, and return the path at which it would be."""
        body = {"id": self.id(self._service.dress.row[:3]), f"{self._service.owner}Id": self._owner} | fields
        self._add(
            Exchange(call=Call(method="POST", path=self._path, body=body), statuses=statuses, reply=reply)
        )
        return f"{self._path}/{body['id']}"

    def as_exhibit(self, name: str) -> Check:
        """A check that only the proof runs."""
        script = self.scenario().model_dump(mode="json")
        return for_the_proof(name, name, "http", script)

    @cached_property
    def _owner(self) -> str:
        sample = hostile.sample(self)
        return str(self.post(sample.path, sample.body, only=())["id"])
