"""One scenario: tables to start from, and the requests of five sources, each with its own habits."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, count, cycle

from pydantic import JsonValue

from sparring.challenge.caching.books import KINDS, PAGES, Books, Dice, Request, Tables
from sparring.challenge.scripts.cached import Traffic

FEED = "feed"
USUAL_KIND = 0.7
WATCH_ENDS = 0.06
DRIFTING_RANKS = 40
_STRATA = 50


@dataclass(frozen=True)
class Scenario:
    tables: Tables
    requests: list[Request]
    answers: list[JsonValue]
    """None for a change."""


def draw(traffic: Traffic, seed: int) -> Scenario:
    dice = Dice(seed)
    crowd = _Crowd(traffic, dice)
    scenario = Scenario(crowd.books.tables(), [], [])
    sources = {
        "portal": _interleaved(dice, [crowd.portal() for _ in range(traffic.visitors)]),
        "checkout": _interleaved(dice, [crowd.checkout() for _ in range(traffic.visitors)]),
        "poller": crowd.poller(),
        "audit": crowd.audit(),
        FEED: crowd.feed(),
    }
    turns = _dealt(dice, traffic.sources)
    while len(scenario.requests) < traffic.requests:
        crowd.drift()
        source = next(turns)
        if request := next(sources[source]):
            scenario.requests.append({"source": source} | request)
            scenario.answers.append(None if source == FEED else crowd.books.answer(request))
    return scenario


def _interleaved(dice: Dice, visitors: Sequence[Iterator[Request]]) -> Iterator[Request]:
    while True:
        yield next(dice.choice(visitors))


def _dealt(dice: Dice, weights: dict[str, int]) -> Iterator[str]:
    """Dealing from shuffled packs keeps one scenario's mix close to another's."""
    pack = [name for name, weight in weights.items() for _ in range(weight)]
    while True:
        yield from dice.shuffled(pack)


def _ranks(dice: Dice, size: int, skew: float) -> Iterator[int]:
    """Zipf's law, stratified, with its head flattened so that no one account decides a scenario."""
    reach = list(accumulate((rank + 4) ** -skew for rank in range(size)))
    while True:
        for stratum in dice.shuffled(range(_STRATA)):
            yield min(size - 1, bisect(reach, (stratum + dice.random()) / _STRATA * reach[-1]))


class _Crowd:
    def __init__(self, traffic: Traffic, dice: Dice) -> None:
        self._traffic, self._dice = traffic, dice
        self._accounts = dice.shuffled(range(1, traffic.accounts + 1))
        self._orders = dice.shuffled(range(1, traffic.orders + 1))
        self._account_ranks = _ranks(dice, traffic.accounts, traffic.skew)
        self._order_ranks = _ranks(dice, traffic.orders, traffic.skew)
        self._usual_kind = {account: dice.between(0, KINDS - 1) for account in self._accounts}
        self.books = Books(traffic, dice, self._accounts)

    def drift(self) -> None:
        if self._dice.random() < self._traffic.drift:
            accounts, rank = self._accounts, self._dice.between(0, DRIFTING_RANKS - 1)
            other = self._like(rank)
            accounts[rank], accounts[other] = accounts[other], accounts[rank]

    def portal(self) -> Iterator[Request]:
        paths = self._traffic.paths
        while True:
            account, step, page = self._accounts[next(self._account_ranks)], "start", -1
            while (step := self._dice.weighted(paths[step])) != "leave":
                page = (page + 1) % PAGES if step == "documents" else -1
                yield self._read(step, account, page)

    def checkout(self) -> Iterator[Request]:
        while True:
            quote = {"type": "quote", "order": self._orders[next(self._order_ranks)]}
            yield quote
            while self._dice.random() < self._traffic.requote:
                yield quote

    def poller(self) -> Iterator[Request]:
        watched = [self._accounts[self._like(place)] for place in range(self._traffic.watched)]
        for place in cycle(self._dice.shuffled(range(len(watched)))):
            if self._dice.random() < WATCH_ENDS:
                watched[place] = self._accounts[self._like(place)]
            yield self._read(self._traffic.polled, watched[place])

    def audit(self) -> Iterator[Request]:
        for number in count(self._dice.between(1, len(self._accounts))):
            for step in self._traffic.audited:
                yield self._read(step, 1 + number % len(self._accounts))

    def feed(self) -> Iterator[Request]:
        """An empty request stands for a change that could not be made."""
        for name in _dealt(self._dice, self._traffic.changes):
            change = self.books.change(name, self._accounts[next(self._account_ranks)])
            yield {"type": name} | change if change else {}

    def _like(self, rank: int) -> int:
        """Any rank whose ledgers are about as long as this one's."""
        lengths = len(self._traffic.ledgers)
        return self._dice.choice(range(rank % lengths, len(self._accounts), lengths))

    def _read(self, name: str, account: int, page: int = 0) -> Request:
        read: Request = {"type": name, "account": account}
        if name == "spend":
            usual = self._dice.random() < USUAL_KIND
            read["kind"] = self._usual_kind[account] if usual else self._dice.between(0, KINDS - 1)
        if name == "documents":
            read["page"] = page
        return read
