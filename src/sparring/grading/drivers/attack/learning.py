"""Adapts to replies: varies what brought a new kind of reply, and supplies what an error asks for."""

import re
from collections import deque
from dataclasses import replace

from sparring.challenge.seeds import Stream
from sparring.grading.drivers.attack.aiming import telling_values
from sparring.grading.drivers.attack.ideas import groups_for, variations
from sparring.grading.drivers.attack.probes import Maker, Probe
from sparring.grading.drivers.attack.referee import Answer

_NAME = r"""\\?["'`]?([A-Za-z_]\w{1,40})\\?["'`]?"""
_ASKED_FOR = re.compile(
    rf"\b{_NAME} (?:is required|is missing|must be)"
    rf"|(?:[Mm]issing|requires|needs)(?: required)?(?: field| property)?:? {_NAME}",
    re.ASCII,
)
_READ = 600
_MOST_ASKED = 6


class Learner:
    def __init__(self, make: Maker, stream: Stream) -> None:
        self._make = make
        self._stream = stream
        self._kinds: set[tuple[object, ...]] = set()
        self._kept: list[Probe] = []
        self._asked: set[str] = set()
        self._replies: deque[Probe] = deque()

    def observe(self, probe: Probe, answer: Answer) -> None:
        if (kind := _kind_of(probe, answer)) in self._kinds:
            return
        self._kinds.add(kind)
        if probe.raw is not None or probe.method == "GET":
            return
        self._kept.append(probe)
        for found in () if answer.served else _ASKED_FOR.finditer(answer.text[:_READ]):
            name = found[1] or found[2]
            known = name in (*probe.fields, *self._make.contract.names, *self._asked)
            if not known and len(self._asked) < _MOST_ASKED:
                self._asked.add(name)
                asking = replace(probe, aim=f"{name}, which an error asked for")
                self._replies += (asking.having(name, value) for value in telling_values(self._make))

    def next(self) -> Probe:
        if self._replies:
            return self._replies.popleft()
        stream, contract = self._stream, self._make.contract
        fresh = self._make.valid("a variation of a request that brought a new kind of reply")
        parent = stream.choice(self._kept or [fresh])
        probe = replace(parent, aim=fresh.aim)
        if contract.once:
            probe = probe.saying(contract.once.field, fresh.fields[contract.once.field])
        field = stream.choice(contract.fields)
        if stream.coin():
            donor = stream.choice(self._kept or [fresh])
            return probe.saying(field.name, (fresh.fields | donor.fields)[field.name])
        options = variations(stream.choice(groups_for(field)), fresh.fields[field.name])
        return probe.saying(field.name, stream.choice(options))


def _kind_of(probe: Probe, answer: Answer) -> tuple[object, ...]:
    """Ids, numbers and echoes of the request are left out, since they differ every time."""
    if answer.served:
        body = answer.json()
        return (answer.status, *(sorted(body) if isinstance(body, dict) else ()))
    words = re.findall(r"[\w-]+", answer.text[:_READ])
    echoed = " ".join(probe.fields.values())
    return (answer.status, *(word for word in words if word.isalpha() and word not in echoed))
