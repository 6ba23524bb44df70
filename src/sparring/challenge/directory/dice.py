"""Quick seeded draws, for making thousands of records. They use only `random()`, whose sequence is stable."""

import math
from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, seed: int | str) -> None:
        self._next = Random(seed).random

    def below(self, bound: int) -> int:
        return int(self._next() * bound)

    def chance(self, percent: float) -> bool:
        return self._next() * 100 < percent

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def popular(self, options: Sequence[T]) -> T:
        """The earlier, the likelier."""
        roll = self._next()
        return options[int(roll * roll * len(options))]

    def wait(self, mean: float) -> int:
        """Exponentially distributed."""
        return int(-mean * math.log(1 - self._next()))

    def digits(self, count: int) -> str:
        return f"{self.below(10**count):0{count}}"

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._next())
