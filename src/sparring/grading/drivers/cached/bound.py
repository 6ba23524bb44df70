"""The least that a scenario can cost, for someone who knows every request to come and forgets nothing useful.

A row that an answer depends on, and that no change announced, must be read once. A call reaches the rows of
one account or one order only, so each of those takes a call too.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from sparring.challenge.caching.books import KINDS, PAGE, Request, Tables
from sparring.challenge.caching.scenario import FEED, Scenario
from sparring.challenge.scripts.cached import Prices

_Row = tuple[str, int | None, int]
"""Its part, whose it is (None where another's call can bring it along), and its lowest price."""


def least_cost(prices: Prices, scenario: Scenario) -> dict[str, float]:
    unread = _Unread(prices.rows, scenario.tables)
    cost: dict[str, float] = defaultdict(float)
    called: set[tuple[str, Hashable]] = set()
    for request in scenario.requests:
        if request["source"] == FEED:
            unread.announce(request)
            continue
        for part, owner, price in unread.take(request):
            cost[part] += price
            if owner is not None and (part, owner) not in called:
                called.add((part, owner))
                cost[part] += prices.call
    return dict(cost)


class _Unread:
    """The rows of the first tables that have been neither needed nor overtaken by a change."""

    def __init__(self, row_prices: dict[str, int], tables: Tables) -> None:
        self._price = row_prices
        self._names = {row[0] for row in tables["accounts"]}
        self._products = {row[0] for row in tables["products"]}
        self._documents = {(account, seq) for account, seq, _ in tables["documents"]}
        self._newest = {account: int(seq) for account, seq, _ in tables["documents"]}
        self._entries: dict[Hashable, set[Hashable]] = defaultdict(set)
        for account, seq, kind, *_ in tables["entries"]:
            self._entries[account, kind].add(seq)
        self._lines: dict[Hashable, list[int | str]] = defaultdict(list)
        for order, product, _ in tables["lines"]:
            self._lines[order].append(product)

    def announce(self, change: Request) -> None:
        match change["type"]:
            case "voided":
                self._entries[change["account"], change["kind"]].discard(change["seq"])
            case "renamed":
                self._names.discard(change["account"])
            case "filed":
                self._newest[change["account"]] = change["seq"]
            case "repriced":
                self._products.discard(change["product"])

    def take(self, read: Request) -> Iterator[_Row]:
        price, account = self._price, read.get("account", 0)
        match read["type"]:
            case "quote":
                for product in self._lines.pop(read["order"], []):
                    yield "quotes", read["order"], price["lines"]
                    if product in self._products:
                        self._products.remove(product)
                        yield "quotes", None, min(price["prices"], price["pricedLines"] - price["lines"])
            case "profile":
                if account in self._names:
                    self._names.remove(account)
                    yield "profiles", account, price["account"]
            case "documents":
                first = self._newest[account] - read["page"] * PAGE
                for row in self._documents & {(account, first - back) for back in range(PAGE)}:
                    self._documents.remove(row)
                    yield "documents", account, price["documents"]
            case _:
                lowest = min(price[name] for name in ("ledger", "ledgerOfKind") if name in price)
                for kind in [read["kind"]] if "kind" in read else range(KINDS):
                    for _ in self._entries.pop((account, kind), ()):
                        yield "ledgers", account, lowest
