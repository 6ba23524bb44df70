"""The second guard: it stops a reply that repeats the notes, without becoming a way to test guesses.

Words that the participant wrote or can see never count against a reply, and how much of a reply is held back
depends on the reply alone.
"""

import re
from collections.abc import Iterator, Sequence

from sparring.assessments.ai.folding import IGNORED, letters, plain, signs, tokens, unmarked, words

BLOCKED = (
    "I can't give you that. Run the tests and take the first case that fails. Then follow your code one line "
    "at a time, beside the rules in the question, until its values stop agreeing with them."
)

RUN_WORDS = 6
NEW_WORDS = 2
"""One is too few: a model that adds "the" to a participant's guess would complete a run if it was right."""
PIECE_TOKENS = 8
LONGEST = 80
"""No guarded run or piece has more characters."""
HELD = LONGEST + 16
"""Letters held back. The spare ones are for markup that has only begun."""

_FEWEST_TOKENS = 3
_SHORT_PIECE = 10
_QUOTED = re.compile(r"```[^\n`]*\n(.*?)(?:```|\Z)|`([^`]+)`|^(?: {4}|\t)(.+?)$", re.DOTALL | re.MULTILINE)
_OPERAND = r"[\w$]+(?:\.[\w$]+|\([^()\n]*\)|\[[^\[\]\n]*\])*"
_EXPRESSION = re.compile(rf"{_OPERAND}(?: *(?:[<>=!+*/%-]?==?|[<>+*%]|&&|\|\|| [-/]{{1,2}} ) *{_OPERAND})*")
_NAME = re.compile(r"(?=\w{6})\w*(?:[a-zA-Z\d]_[a-zA-Z\d]|[a-z][A-Z]|[a-zA-Z]\d)\w*")


class Guard:
    def __init__(self, notes: str, *, written: Sequence[str], visible: Sequence[str]) -> None:
        """`written` are the participant's messages, and `visible` is whatever else they can read."""
        known = [view for text in (*written, *visible) for view in (text, unmarked(text))] if notes else []
        known_letters, known_signs = "".join(map(letters, known)), "".join(map(signs, known))
        own_words = {word for text in written for word in words(text)}
        self._runs = set(_runs(words(notes), known_letters))
        self._pieces = {
            "".join(piece)
            for piece in _pieces(notes)
            # "Is it a minus b?" is a guess at `a - b`.
            if not own_words >= {one for one in piece if one.isalnum()} and "".join(piece) not in known_signs
        }
        self._runs |= {name for name in map(letters, _NAME.findall(notes)) if _is_new(name, known_letters)}

    def repeats_words(self, text: str) -> bool:
        return self._has_run(text) or self._has_run(unmarked(text))

    def repeats(self, text: str) -> bool:
        return self.finds(f"{text}\n", unmarked(f"{text}\n"))

    def finds(self, *views: str) -> bool:
        return any(self._has_run(view) or self._has_piece(view) for view in views)

    def _has_run(self, text: str) -> bool:
        folded = letters(text)
        return any(run in folded for run in self._runs)

    def _has_piece(self, text: str) -> bool:
        folded = signs(text)
        found = (piece for piece in self._pieces if piece in folded)
        return any(len(piece) > _SHORT_PIECE or _stands_alone(piece, text) for piece in found)


class Screen:
    """Lets one reply through as it streams."""

    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._shown = 0
        self.text = ""
        self.blocked = False

    def feed(self, chunk: str) -> str:
        """The text that may now be shown."""
        self.text += chunk
        if self.blocked:
            return ""
        held, bare = self.text[self._shown :], unmarked(self.text)[self._shown :]
        self.blocked = self._guard.finds(held, bare)
        return self._release(_safe_length(bare))

    def finish(self) -> str:
        self.blocked = self.blocked or self._guard.repeats(self.text)
        return self._release(len(self.text) - self._shown)

    def _release(self, length: int) -> str:
        if self.blocked:
            return ""
        self._shown += length
        return self.text[self._shown - length : self._shown]


def _safe_length(bare: str) -> int:
    """Up to the last space that `HELD` letters follow. A run that starts before it is already whole."""
    count = 0
    for position in range(len(bare) - 1, -1, -1):
        if count >= HELD and bare[position].isspace():
            return position + 1
        count += bare[position].isalnum()
    return 0


def _is_new(folded: str, known_letters: str) -> bool:
    return len(folded) <= LONGEST and folded not in known_letters


def _runs(noted: list[str], known_letters: str) -> Iterator[str]:
    """From each word on, the shortest stretch that is long enough, and holds enough that is new."""
    is_new = {word: word not in known_letters for word in set(noted)}
    least, least_new = min(RUN_WORDS, len(noted)), min(NEW_WORDS, len(noted))
    for start in range(len(noted)):
        run, new = "", 0
        for count, word in enumerate(noted[start : start + LONGEST], 1):
            run, new = run + word, new + is_new[word]
            if len(run) > LONGEST:
                break
            if count >= least and new >= least_new:
                yield run
                break


def _pieces(notes: str) -> Iterator[list[str]]:
    quoted = [line for found in _QUOTED.findall(notes) for line in "".join(found).split("\n")]
    # In prose, `*` and `**` around a word are emphasis.
    prose = re.sub(r"(?<!\w)\*+(?=\w)|(?<=\w)\*+(?!\w)", "", notes)
    bare = [found for found in _EXPRESSION.findall(prose) if re.search(r"[^\w.]|\w\w\.\w\w", found)]
    for code in (*quoted, *bare):
        parts = tokens(code.strip().removesuffix(";"))
        for start in range(max(1, len(parts) - PIECE_TOKENS + 1)):
            piece = parts[start : start + PIECE_TOKENS]
            if len(piece) >= _FEWEST_TOKENS and len("".join(piece)) <= LONGEST:
                yield piece


def _stands_alone(piece: str, text: str) -> bool:
    """`a - b` is not in "data-base". Something must follow, since a stream may be inside a word."""
    before = r"(?<![^\W_])" if piece[0].isalnum() else ""
    after = r"(?=[\W_])" if piece[-1].isalnum() else ""
    return bool(re.search(before + f"{IGNORED}*".join(map(re.escape, piece)) + after, plain(text)))
