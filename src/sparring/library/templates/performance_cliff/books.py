"""Writes requests to the service, and keeps the same books in Python to say what each reply must be."""

import hashlib
import hmac
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from pydantic import JsonValue

from sparring.challenge.scenario import Call, Exchange
from sparring.challenge.scripts.workload import Bulk, PartnerSays, Step
from sparring.challenge.seeds import Stream
from sparring.library.templates.performance_cliff.cliff import Cliff

CHEAP_KEY = 5
_PAR = 10_000


@lru_cache(maxsize=64)
def _key(kdf: str, secret: bytes, salt: bytes, cost: int) -> bytes:
    if kdf == "scrypt":
        return hashlib.scrypt(secret, salt=salt, n=2**cost, r=8, p=1, maxmem=2**27, dklen=32)
    return hashlib.pbkdf2_hmac("sha512", secret, salt, 2**cost, 32)


def seal(cliff: Cliff, owner: str, cost: int, reference: str, total: int) -> str:
    key = _key(cliff.kdf.name, cliff.secret.encode(), owner.encode(), cost)
    return hmac.new(key, f"{reference}:{total}".encode(), "sha256").hexdigest()


@dataclass(frozen=True)
class Item:
    id: str
    title: str
    party: str


class Books:
    """Its ids are its own, so checks that share a database do not meet."""

    def __init__(self, cliff: Cliff, stream: Stream) -> None:
        self.cliff = cliff
        self.random = stream
        self._words = cliff.product.words
        self._prefix = stream.token(6)
        self._steps: list[Step] = []
        self._costs: dict[str, int] = {}
        self._items: dict[str, dict[str, Item]] = {}
        self._entries: dict[str, tuple[str, int]] = {}
        self._serial = 0
        self.set_rate(cliff.rate)

    def take(self) -> tuple[Step, ...]:
        """The steps written since the last time."""
        steps, self._steps = tuple(self._steps), []
        return steps

    def add(self, *steps: Step) -> None:
        self._steps += steps

    def id(self) -> str:
        self._serial += 1
        # Out of order, so that a reply in order of arrival is not taken for one in order of id.
        return f"{self._prefix}{self._serial * 7919 % 10_007}"

    def set_rate(self, rate: int) -> None:
        self._rate = rate
        self.add(PartnerSays(reply={"rate": rate}))

    def owner(self, items: int = 0, cost: int = CHEAP_KEY) -> str:
        """A new one. Of its items, one in three has no entries, and some share a party."""
        owner = self.id()
        self._costs[owner], self._items[owner] = cost, {}
        body: JsonValue = {"id": owner, "name": self.cliff.product.owner_name, "keyCost": cost}
        self.add(_exchange("POST", f"/{self._words.owners}", body, 201, body))
        if items:
            parties = [self.id() for _ in range(items)]
            parties[-1] = parties[0]
            listed = [self.item(party) for party in parties]
            self.post_items(owner, listed)
            self.post_entries({self.id(): one.id for n, one in enumerate(listed, 1) for _ in range(n % 3)})
        return owner

    def item(self, party: str) -> Item:
        return Item(self.id(), self.cliff.product.titles[self._serial % 2], party)

    def items_of(self, owner: str) -> list[Item]:
        return sorted(self._items[owner].values(), key=lambda item: item.id)

    def post_items(self, owner: str, items: list[Item], status: int = 201) -> None:
        path = f"/{self._words.owners}/{owner}/{self._words.items}"
        self.add(_exchange("POST", path, {self._words.items: [self._row(one) for one in items]}, status))
        if status == 201:
            self._items[owner] = {one.id: one for one in items} | self._items[owner]

    def post_entries(self, items_by_id: dict[str, str]) -> None:
        rows: list[JsonValue] = []
        for entry, item in items_by_id.items():
            amount = self.random.between(100, 90_000)
            rows.append({"id": entry, f"{self._words.item}Id": item, "amount": amount})
            self._entries.setdefault(entry, (item, amount))
        self.add(_exchange("POST", f"/{self._words.entries}", {self._words.entries: rows}, 201))

    def fill(self, count: int) -> None:
        """That many items and entries of an owner that is never asked about."""
        owner, words = self.owner(), self._words
        each = f"{self._prefix}-{{n}}"
        item: dict[str, str | int] = {"id": each, "title": "Older", words.party: each}
        entry: dict[str, str | int] = {"id": each, f"{words.item}Id": each, "amount": 700}
        self.add(
            Bulk(path=f"/{words.owners}/{owner}/{words.items}", field=words.items, row=item, count=count),
            Bulk(path=f"/{words.entries}", field=words.entries, row=entry, count=count),
        )

    def change_key(self, owner: str, cost: int) -> None:
        self._costs[owner] = cost
        self.add(_exchange("PUT", f"/{self._words.owners}/{owner}/key", {"keyCost": cost}, 200))

    def read(self, owner: str) -> Exchange:
        return _exchange("GET", f"/{self._words.owners}/{owner}", None, 200, {"id": owner})

    def paper(self, owner: str, reference: str = "") -> Exchange:
        reference = (
            reference or f"{self.random.between(100, 9999)}{self.cliff.product.grammar.joint}{self._serial}"
        )
        totals: Counter[str] = Counter()
        for item, amount in self._entries.values():
            totals[item] += amount
        histories = Counter(one.party for items in self._items.values() for one in items.values())
        items = self.items_of(owner)
        total = sum(totals[one.id] for one in items)
        reply: JsonValue = {
            "reference": reference,
            self._words.items: [
                self._row(one) | {"total": totals[one.id], "history": histories[one.party]} for one in items
            ],
            "total": total,
            "rate": self._rate,
            "payable": total * self._rate // _PAR,
            "seal": seal(self.cliff, owner, self._costs[owner], reference, total),
        }
        return _exchange("POST", self._papers(owner), {"reference": reference}, 200, reply)

    def refused(self, owner: str, reference: JsonValue, status: int = 400) -> Exchange:
        return _exchange("POST", self._papers(owner), {"reference": reference}, status)

    def _papers(self, owner: str) -> str:
        return f"/{self._words.owners}/{owner}/{self._words.papers}"

    def _row(self, item: Item) -> dict[str, JsonValue]:
        return {"id": item.id, "title": item.title, self._words.party: item.party}


def _exchange(method: str, path: str, body: JsonValue, status: int, reply: JsonValue = None) -> Exchange:
    return Exchange(call=Call(method=method, path=path, body=body), statuses=(status,), reply=reply)
