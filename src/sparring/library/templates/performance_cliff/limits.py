"""For each cause, the limits on counted work that a fix must meet, by the name of their check."""

from collections.abc import Callable

from sparring.challenge.scripts.workload import Comparison, Crowd, Growth, Size, Waiting
from sparring.library.templates.performance_cliff import content
from sparring.library.templates.performance_cliff.books import CHEAP_KEY, Books

Limits = dict[str, Growth | Waiting]

ALLOWANCE = "connections_stay_within_allowance"
"""A limit that the starter meets, and a fix must go on meeting."""
NO_SCAN = "rows_read_do_not_grow"
"""Where the cause is too many queries the starter meets this too, and one query over everything does not."""
LONGEST = "longest_reference_is_refused_cheaply"
"""It would stop a faulty service for good, so it is tried only when the shorter ones have passed."""

_SPARE_MS = 15
"""Sound code differs by a few milliseconds between the sizes, and the faults by 60 or more."""
_CPU_SAMPLES = 4
_FEW, _MANY = 5, 100
_ADDED_ROWS = 5000
_CROWD = 24


def _first_papers(books: Books, items: int, label: str) -> Size:
    """Each is its owner's first, so no cache has anything to offer."""
    owners = [books.owner(items) for _ in range(2)]
    return Size(label=label, setup=books.take(), samples=tuple(map(books.paper, owners)))


def _queries(books: Books) -> Limits:
    items = books.cliff.product.words.items
    small, large = (_first_papers(books, count, f"for {count} {items}") for count in (_FEW, _MANY))
    sizes = Comparison(counters=("round_trips",), small=small, large=large)
    return {
        "fewer_queries_than_rows": Growth(comparison=sizes, counter="round_trips", allowance=_MANY / 2),
        # MongoDB sends a long result in two parts.
        "queries_do_not_grow": Growth(comparison=sizes, counter="round_trips", allowance=4),
    }


def _rows(books: Books) -> Limits:
    words = books.cliff.product.words
    small = _first_papers(books, 6, "before")
    books.fill(_ADDED_ROWS)
    label = f"once another {words.owner} had {_ADDED_ROWS:,} {words.items} and as many {words.entries}"
    sizes = Comparison(counters=("rows",), small=small, large=_first_papers(books, 6, label))
    return {
        "no_scan_for_each_row": Growth(comparison=sizes, counter="rows", allowance=3 * _ADDED_ROWS),
        NO_SCAN: Growth(comparison=sizes, counter="rows", allowance=_ADDED_ROWS / 5),
    }


def _keys(books: Books) -> Limits:
    def size(cost: int) -> Size:
        owner = books.owner(items=2, cost=cost)
        references = (f"{cost}{books.cliff.product.grammar.joint}{n}" for n in range(_CPU_SAMPLES))
        samples = tuple(books.paper(owner, reference) for reference in references)
        return Size(label=f"at a keyCost of {cost}", setup=books.take(), samples=samples)

    sizes = Comparison(
        counters=("blocked_ms", "cpu_ms"), small=size(CHEAP_KEY), large=size(books.cliff.kdf.usual + 1)
    )
    return {
        "event_loop_stays_free": Growth(comparison=sizes, counter="blocked_ms", allowance=_SPARE_MS),
        "key_is_not_derived_again": Growth(comparison=sizes, counter="cpu_ms", allowance=_SPARE_MS),
    }


def _references(books: Books) -> Limits:
    grammar = books.cliff.product.grammar

    def size(digits: int, end: str) -> Size:
        owner = books.owner()
        references = ("".join(str(books.random.below(10)) for _ in range(digits)) for _ in range(3))
        samples = tuple(books.refused(owner, reference + end) for reference in references)
        return Size(label=f"with {digits} digits", setup=books.take(), samples=samples)

    def growth(digits: int, end: str) -> Growth:
        sizes = Comparison(counters=("cpu_ms",), small=size(6, end), large=size(digits, end))
        return Growth(comparison=sizes, counter="cpu_ms", allowance=_SPARE_MS)

    return {
        "strange_character_is_refused_cheaply": growth(content.SCANNED_DIGITS, books.random.choice("!?%")),
        "loose_end_is_refused_cheaply": growth(content.SCANNED_DIGITS, grammar.joint),
        LONGEST: growth(119, grammar.joint),
    }


def _waiters(books: Books) -> Limits:
    bystander, *owners = [books.owner(items=2 * (n % 8 == 1)) for n in range(_CROWD + 1)]
    requests = tuple(map(books.paper, owners))
    crowd = Crowd(setup=books.take(), requests=requests, bystander=books.read(bystander))
    return {
        ALLOWANCE: Waiting(crowd=crowd, count="connections", most=books.cliff.budget),
        "other_routes_are_served": Waiting(crowd=crowd, count="bystanders"),
        "nobody_queues_behind_the_rates": Waiting(crowd=crowd, count="waiters"),
    }


LIMITS: dict[str, Callable[[Books], Limits]] = {
    content.N_PLUS_ONE: _queries,
    content.MISSING_INDEX: _rows,
    content.BLOCKING: _keys,
    content.BACKTRACKING: _references,
    content.POOL: _waiters,
}
