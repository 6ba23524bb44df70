"""What a seed draws: the traffic, the prices, the statements on offer and the size of the memory."""

from sparring.challenge.plan import Plan
from sparring.challenge.scripts.cached import Cached, Prices, Traffic
from sparring.challenge.seeds import Stream
from sparring.library.templates.performance_cliff.content import MISSING_INDEX, N_PLUS_ONE, POOL

LEDGER_READS = ("balance", "spend", "breakdown", "largest")
ACCOUNT_READS = (*LEDGER_READS, "profile", "documents")

_LEDGERS = (9, 10, 12, 15, 20, 28, 44, 70)


def draw_setting(plan: Plan) -> Cached:
    issue = str(plan.variables["performance_issue"])
    stream = plan.stream("frontier setting")
    return Cached(
        traffic=_traffic(stream.fork("traffic"), issue),
        prices=_prices(stream.fork("prices"), issue),
        memory=64 * stream.between(21, 27),
    )


def _traffic(stream: Stream, issue: str) -> Traffic:
    return Traffic(
        requests=2000,
        accounts=stream.between(36, 44) * 10,
        orders=stream.between(40, 60) * 10,
        products=stream.between(6, 16) * 10,
        ledgers=tuple(stream.sample(_LEDGERS, len(_LEDGERS))),
        least_amount=1,
        skew=stream.between(100, 115) / 100,
        drift=stream.between(4, 16) / 1000,
        sources={
            "portal": stream.between(38, 50),
            "checkout": stream.between(12, 22),
            "poller": stream.between(8, 16),
            "audit": stream.between(5, 10),
            "feed": stream.between(14, 22),
        },
        visitors=stream.between(20, 28) if issue == POOL else stream.between(8, 16),
        paths=_paths(stream),
        watched=8 * stream.between(3, 6),
        polled=stream.choice((*LEDGER_READS, "documents")),
        audited=(stream.choice(LEDGER_READS), stream.choice(("profile", "documents"))),
        requote=stream.between(25, 50) / 100,
        changes={
            "posted": stream.between(6, 10),
            "voided": stream.between(2, 6),
            "renamed": 1,
            "filed": stream.between(2, 5),
            "repriced": stream.between(1, 4),
        },
    )


def _paths(stream: Stream) -> dict[str, dict[str, int]]:
    """A ring through all the reads, with a short cut from each, so that what comes next can be guessed."""
    ring = stream.sample(ACCOUNT_READS, len(ACCOUNT_READS))
    paths = {"start": dict(zip(stream.sample(ring, len(ring)), (8, 5, 3, 2, 1, 1), strict=True))}
    for at, read in enumerate(ring):
        following = ring[(at + 1) % len(ring)]
        others = [one for one in ring if one not in (read, following)]
        other = read if read in ("documents", "spend") else stream.choice(others)
        leave, share = stream.between(5, 12), stream.between(3, 6)
        paths[read] = {following: 20 - leave - share, other: share, "leave": leave}
    return paths


def _prices(stream: Stream, issue: str) -> Prices:
    line = stream.between(1, 4)
    product = stream.between(1, 3)
    rows = {
        "ledger": 1,
        "ledgerOfKind": stream.between(1, 3),
        "voidedEntry": stream.between(1, 4),
        "account": stream.between(4, 24),
        "documents": stream.between(1, 5),
        "lines": line,
        "pricedLines": line + product + stream.between(0, 1),
        "prices": product,
    }
    if issue == MISSING_INDEX:
        del rows["ledgerOfKind"]
    if not stream.below(4):
        del rows["voidedEntry"]
    return Prices(call=stream.between(9, 14) if issue == N_PLUS_ONE else stream.between(2, 7), rows=rows)
