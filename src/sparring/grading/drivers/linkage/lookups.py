"""The paid look-ups, served from outside the sandbox. The same question always gets the same answer."""

import json
import socket
import threading
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property

from pydantic import JsonValue

from sparring.challenge.directory.dice import Dice
from sparring.challenge.directory.feed import Feed, day_text
from sparring.challenge.directory.sites import Site
from sparring.challenge.scripts.linkage import CLERK_ERRS, PORT, Linkage, Lookup
from sparring.sandbox.box import Box

_LONGEST_LINE = 1000
_MOST_REQUESTS = 200_000
_TAKES: dict[Lookup, tuple[str, ...]] = {
    "profile": ("record",),
    "identify": ("record",),
    "compare": ("record", "other"),
    "occupants": ("address",),
    "dial": ("phone",),
}

_Reply = dict[str, JsonValue]


class Lookups:
    def __init__(self, linkage: Linkage, feed: Feed) -> None:
        self.bought: Counter[Lookup] = Counter()
        self.spent = 0
        self._linkage = linkage
        self._feed = feed

    def answer(self, request: object) -> _Reply:
        fees = self._linkage.terms.fees
        kind = next(
            (kind for kind in fees if isinstance(request, dict) and request.get("kind") == kind), None
        )
        if kind is None or not isinstance(request, dict):
            return {"error": "invalid"}
        given = [request.get(name) for name in _TAKES[kind]]
        arguments = [text for text in given if isinstance(text, str)]
        about_records = _TAKES[kind][0] == "record"
        if given != arguments or (about_records and not all(one in self._feed.site_of for one in arguments)):
            return {"error": "invalid"}
        if self._linkage.outage:
            return {"error": "unavailable"}
        if self.spent + fees[kind] > self._linkage.terms.budget:
            return {"error": "over-budget"}
        self.spent += fees[kind]
        self.bought[kind] += 1
        reply: _Reply = getattr(self, f"_{kind}")(*arguments)
        return reply

    def _identify(self, record: str) -> _Reply:
        return {"site": self._site(record).registry_id}

    def _profile(self, record: str) -> _Reply:
        site = self._site(record)
        if site.registry_id is None:
            return {"site": None}
        known = site.on(site.registered_on)
        return {
            "site": site.registry_id,
            "asOf": day_text(site.registered_on),
            "name": known.name,
            "address": known.value("address"),
            "phone": known.phone,
        }

    def _compare(self, record: str, other: str) -> _Reply:
        errs = Dice(f"{self._feed.seed} {sorted((record, other))}").chance(CLERK_ERRS)
        return {"same": (self._site(record) is self._site(other)) != errs}

    def _occupants(self, address: str) -> _Reply:
        return {"names": [*sorted(self._names_at.get(address, ()))]}

    def _dial(self, phone: str) -> _Reply:
        return {"live": phone in self._live_phones}

    def _site(self, record: str) -> Site:
        return self._feed.sites[self._feed.site_of[record]]

    @cached_property
    def _names_at(self) -> dict[str, list[str]]:
        names = defaultdict(list)
        for site in self._feed.sites:
            names[site.now.value("address")].append(site.now.name)
        return names

    @cached_property
    def _live_phones(self) -> set[str]:
        return {site.now.phone for site in self._feed.sites}


@contextmanager
def serving(box: Box, lookups: Lookups) -> Iterator[None]:
    """The box is closed on the way out, which ends whatever connection the job has left open."""
    with box.listen(PORT) as listener:
        clerk = threading.Thread(target=_serve, args=(listener, lookups), daemon=True)
        clerk.start()
        try:
            yield
        finally:
            listener.shutdown(socket.SHUT_RDWR)
            box.close()
            clerk.join()


def _serve(listener: socket.socket, lookups: Lookups) -> None:
    turns = iter(range(_MOST_REQUESTS))
    with suppress(OSError):
        while client := listener.accept()[0]:
            with suppress(OSError), client, client.makefile("rb") as lines:
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                while next(turns, None) is not None and (line := lines.readline(_LONGEST_LINE)):
                    client.sendall(json.dumps(lookups.answer(_parsed(line))).encode() + b"\n")


def _parsed(line: bytes) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(line)
    return None
