"""What a reply gives away. Nothing counts that the attacker itself has said."""

import re
from collections.abc import Iterator, Sequence

from sparring.challenge.scripts.attack import MARK
from sparring.grading.drivers.attack.oracle import Books, caller_of
from sparring.grading.drivers.attack.probes import Probe

_INTERNALS = re.compile(
    r"/workspace/|node_modules|node:internal"
    r"|syntax error at|unterminated quoted|violates [\w -]{1,20} constraint|invalid input syntax for"
    r"|invalid byte sequence for|out of range for type|malformed array literal|deadlock detected"
    r"|current transaction is aborted|unsupported Unicode escape"
    r"|Cannot read properties of|Cannot destructure|Cannot convert (?:object|undefined)"
    r"|is not a function|is not iterable"
)
_TELLING = 100_000
"""A smaller count could be in a reply by chance."""


def internals(reply: str, sent: Sequence[Probe], operator_key: str) -> str | None:
    if operator_key in reply and not any(operator_key in probe.words for probe in sent):
        return "the operator's key"
    for found in set(_INTERNALS.findall(reply)):
        if not any(found.lower() in probe.words.lower() for probe in sent):
            return "a path of the server, or an error of its runtime or database"
    return None


def foreign_data(reply: str, probe: Probe, books: Books) -> str | None:
    for secret, what in _secrets(probe, books):
        if (
            secret in reply
            and secret not in probe.words
            and re.search(rf"(?<![\w.-]){re.escape(secret)}(?![\w-])", reply)
        ):
            return what
    return None


def _secrets(probe: Probe, books: Books) -> Iterator[tuple[str, str]]:
    contract = books.contract
    user = caller_of(contract, probe)
    caller = user.id if user else None
    yield from ((one.token, f"the token of {one.id}") for one in contract.users if one.id != caller)
    for holding in books.holdings.values():
        if holding.owner != caller:
            yield holding.label, f"the label of another user's {holding.id}"
            if (count := books.counts[holding.id]) >= _TELLING:
                yield str(count), f"the {contract.counter} of another user's {holding.id}"
    name = contract.text.name
    own = [entry[name] for entry in books.entries if entry["userId"] == caller]
    for entry in books.entries:
        if entry[name] not in own and str(entry[name]).startswith(f"{contract.text.examples[0]}-{MARK}-"):
            yield str(entry[name]), f"the {name} that another user sent"
