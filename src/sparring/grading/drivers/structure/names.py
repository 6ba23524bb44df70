"""Whether a name says anything."""

import re
from collections import Counter
from collections.abc import Collection

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_NUMERAL = re.compile(
    r"\d+|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|forty|hundred|thousand"
    r"|million|(thir|four|fif|six|seven|eigh|nine)(teen|ty)"
)
_FILLER = re.compile(
    r".{1,2}|and|num|number|val|value|const|constant|magic|literal|int|part|step|chunk|piece|block|helper|func"
)
_SHORT_BUT_USUAL = {"db", "id", "ok", "on", "of", "to", "at"}


def names_a_number(name: str, literal: str) -> bool:
    """`LATE_FEE` does. `N250`, `FEE_250`, `TWO_FIFTY` and `VALUE_A` do not."""
    words = _words(name)
    says_itself = literal.replace("_", "") in words
    return not says_itself and not all(_NUMERAL.fullmatch(word) or _FILLER.fullmatch(word) for word in words)


def empty_names(names: Collection[str]) -> set[str]:
    """Those that are a letter or two, or that only count: `part1`, or `priceA` beside `priceB`."""
    stems = {
        name: tuple(words[:-1])
        for name in set(names)
        if (words := _words(name)) and (_NUMERAL.fullmatch(words[-1]) or len(words[-1]) == 1)
    }
    uses = Counter(stems.values())
    counted = {name for name, stem in stems.items() if uses[stem] > 1 or all(map(_FILLER.fullmatch, stem))}
    return counted | {name for name in names if 0 < len(name) <= 2 and name not in _SHORT_BUT_USUAL}


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]
