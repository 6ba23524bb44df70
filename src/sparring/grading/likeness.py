"""Pairs the lines of two versions by how alike they are, where too few are equal for a diff to go by."""

from collections.abc import Sequence
from functools import lru_cache

LEAST_LIKENESS = 0.25
"""The share of their runs of three characters that two lines must have in common."""
MOST_COMPARISONS = 250_000
_READ = 200


@lru_cache(maxsize=32)
def pairs(old: tuple[str, ...], new: tuple[str, ...]) -> Sequence[tuple[int, int]]:
    """Indexes that rise on both sides, with the most text in common. None, if there is too much to try."""
    if len(old) * len(new) > MOST_COMPARISONS:
        return ()
    theirs = [_runs(text) for text in new]
    best = [[0.0] * (len(new) + 1)]
    for own in map(_runs, old):
        above, row = best[-1], [0.0]
        for index, other in enumerate(theirs):
            row.append(max(row[index], above[index + 1], above[index] + _worth(own, other)))
        best.append(row)
    found, a, b = [], len(old), len(new)
    while best[a][b]:
        if best[a][b] == best[a - 1][b]:
            a -= 1
        elif best[a][b] == best[a][b - 1]:
            b -= 1
        else:
            a, b = a - 1, b - 1
            found.append((a, b))
    return found[::-1]


def _runs(text: str) -> frozenset[str]:
    return frozenset(text[start : start + 3] for start in range(min(len(text), _READ) - 2))


def _worth(one: frozenset[str], other: frozenset[str]) -> float:
    """Long lines count for more, since a closing bracket is like any other."""
    shared = len(one & other)
    likeness = shared / (len(one) + len(other) - shared) if shared else 0
    return likeness * shared if likeness >= LEAST_LIKENESS else 0
