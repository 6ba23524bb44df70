"""What the tables hold, and so what each read must answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from string import ascii_lowercase
from typing import Any, TypeVar

from pydantic import JsonValue

from sparring.challenge.scripts.cached import Traffic

T = TypeVar("T")
Request = dict[str, Any]
Tables = dict[str, list[tuple[int | str, ...]]]

KINDS = 4
LARGEST = 3
PAGE = 4
PAGES = 3
LAST_SEQ = 250
MOST_AMOUNT = 50_000
CODES = 1_000_000
PRICES = (100, 9999)
SHORTEST_LEDGER = 8


class Dice:
    """Only `random()` is promised to give the same values on every Python."""

    def __init__(self, seed: int) -> None:
        self.random = Random(seed).random

    def between(self, low: int, high: int) -> int:
        return low + int(self.random() * (high - low + 1))

    def choice(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self.random())

    def weighted(self, weights: Mapping[str, int]) -> str:
        return self.choice([name for name, weight in weights.items() for _ in range(weight)])


@dataclass(frozen=True, slots=True)
class Entry:
    kind: int
    amount: int


class Books:
    def __init__(self, traffic: Traffic, dice: Dice, ranked: Sequence[int]) -> None:
        """`ranked` holds the accounts, the most popular first."""
        self._dice, self._least_amount = dice, traffic.least_amount
        self.ledgers: dict[int, dict[int, Entry]] = {}
        for rank, account in enumerate(ranked):
            usual = traffic.ledgers[rank % len(traffic.ledgers)]
            length = max(SHORTEST_LEDGER, dice.between(usual - usual // 8, usual + usual // 8))
            self.ledgers[account] = {seq: self._entry() for seq in range(1, length + 1)}
        self.last_seq = {account: len(ledger) for account, ledger in self.ledgers.items()}
        self.names = {account: self._name() for account in ranked}
        self.documents = {account: [self._code() for _ in range(PAGE * PAGES)] for account in ranked}
        self.prices = {product: dice.between(*PRICES) for product in range(1, traffic.products + 1)}
        self.orders = {order: self._lines() for order in range(1, traffic.orders + 1)}

    def tables(self) -> Tables:
        return {
            "accounts": sorted(self.names.items()),
            "entries": [
                (account, seq, entry.kind, entry.amount, 0)
                for account in sorted(self.ledgers)
                for seq, entry in self.ledgers[account].items()
            ],
            "documents": [
                (account, seq, code)
                for account in sorted(self.documents)
                for seq, code in enumerate(self.documents[account], 1)
            ],
            "products": list(self.prices.items()),
            "lines": [(order, *line) for order, lines in self.orders.items() for line in lines.items()],
        }

    def answer(self, read: Request) -> JsonValue:
        if read["type"] == "quote":
            return sum(self.prices[product] * count for product, count in self.orders[read["order"]].items())
        account = read["account"]
        entries = self.ledgers[account].values()
        match read["type"]:
            case "profile":
                return self.names[account]
            case "documents":
                return [*self.documents[account][::-1][read["page"] * PAGE :][:PAGE]]
            case "balance":
                return sum(entry.amount for entry in entries)
            case "spend":
                return sum(entry.amount for entry in entries if entry.kind == read["kind"])
            case "breakdown":
                return [sum(entry.amount for entry in entries if entry.kind == kind) for kind in range(KINDS)]
        return [*sorted((entry.amount for entry in entries), reverse=True)[:LARGEST]]

    def change(self, name: str, account: int) -> Request | None:
        """Makes a change and describes it, unless it would leave the documented ranges."""
        ledger, filed = self.ledgers[account], self.documents[account]
        if name == "posted" and self.last_seq[account] < LAST_SEQ:
            self.last_seq[account] = seq = self.last_seq[account] + 1
            ledger[seq] = entry = self._entry()
            return {"account": account, "seq": seq, "kind": entry.kind, "amount": entry.amount}
        if name == "voided" and len(ledger) > SHORTEST_LEDGER:
            seq = self._dice.choice(list(ledger))
            return {"account": account, "seq": seq, "kind": ledger.pop(seq).kind}
        if name == "renamed":
            self.names[account] = self._name()
            return {"account": account, "name": self.names[account]}
        if name == "filed" and len(filed) < LAST_SEQ:
            filed.append(self._code())
            return {"account": account, "seq": len(filed), "code": filed[-1]}
        if name == "repriced":
            product = self._dice.between(1, len(self.prices))
            was, self.prices[product] = self.prices[product], self._dice.between(*PRICES)
            return {"product": product, "was": was, "price": self.prices[product]}
        return None

    def _entry(self) -> Entry:
        return Entry(self._dice.between(0, KINDS - 1), self._dice.between(self._least_amount, MOST_AMOUNT))

    def _name(self) -> str:
        return "".join(self._dice.choice(ascii_lowercase) for _ in range(self._dice.between(6, 16)))

    def _code(self) -> int:
        return self._dice.between(0, CODES - 1)

    def _lines(self) -> dict[int, int]:
        """Products with low numbers are ordered more often."""
        lines: dict[int, int] = {}
        length = self._dice.between(3, 8)
        while len(lines) < length:
            share = self._dice.random()
            lines[1 + int(share * share * len(self.prices))] = self._dice.between(1, 8)
        return lines
