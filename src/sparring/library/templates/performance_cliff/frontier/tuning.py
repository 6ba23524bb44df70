"""The reference's settings, worked out from the traffic and the prices."""

from collections import defaultdict

from pydantic import JsonValue

from sparring.challenge.scripts.cached import Cached, Traffic

_LONGEST_VISIT = 30


def tuning(setting: Cached) -> dict[str, JsonValue]:
    traffic, rows = setting.traffic, setting.prices.rows
    reads = _reads_in_a_visit(traffic)
    reads["quote"] = 1.0
    # How many requests pass before the poller returns to an account.
    round_trip = traffic.watched * sum(traffic.sources.values()) / traffic.sources["poller"]
    return {
        "call": setting.prices.call,
        "rows": dict(rows),
        "demand": {read: round(often, 2) for read, often in sorted(reads.items())},
        "pollerHeat": round(6000 / round_trip),
    }


def _reads_in_a_visit(traffic: Traffic) -> dict[str, float]:
    reads: dict[str, float] = defaultdict(float)
    now = {"start": 1.0}
    for _ in range(_LONGEST_VISIT):
        then, now = now, {}
        for step, chance in then.items():
            ways = traffic.paths[step]
            for read in sorted(ways.keys() - {"leave"}):
                share = chance * ways[read] / sum(ways.values())
                now[read] = now.get(read, 0.0) + share
                reads[read] += share
    return dict(reads)
