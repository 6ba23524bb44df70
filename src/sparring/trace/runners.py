"""Test runners: which commands start one, and what its summary says."""

import re

_RUNS = re.compile(
    r"""(?x)
    (npm|pnpm|yarn|bun) (\ (-s|--silent|(--prefix|-C|-w|--filter)\ \S+))* (\ run(-script)?)?
        (\ (-s|--silent))? \ (t|test([:_-]\S+)?) (\ |$)
    | (node|tsx) (\ \S+)*? \ (--test|\S+[.](test|spec)[.][cm]?[jt]s) (\ |$)
    | (python[\d.]*\ (-\w\ )*-m\ )? (pytest|py[.]test|unittest|tox|nox) (\ |$)
    | python[\d.]* \ (\S*manage[.]py\ test|\S*runtests[.]py) (\ |$)
    | ((yarn|pnpm)\ )? (jest|vitest|mocha|ava|rspec|phpunit|ctest|playwright\ test) (\ |$)
    | (go|cargo|deno|dotnet|mix|swift|rake|make|just|mvnw?|gradlew?) (\ -\S+)* \ (test|nextest) (\ |$)
    | practice (\ \d+)? $
    """
)
_RUNS_NOTHING = {"--help", "-h", "--version", "--collect-only", "--co", "--listTests", "--no-run", "--check"}

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_SUMMARY = re.compile(
    r"""(?xm) ^[ \t]* (?:
      (?:[#ℹ]\ pass\ \d+\s+)? [#ℹ]\ fail\ \d+ (?:\s+[#ℹ]\ cancelled\ \d+)?           # node:test
    | (?:Test\ Suites:|Test\ Files\ ) .*\n \s*Tests:?\ .*                           # Jest, Vitest
    | Tests:?\ +\d+\ (?:passed|failed|skipped) .*
    | (?:=+\ )? \d+\ (?:passed|failed|errors?) (?:,\ \d+\ \w+)* \ in\ [\d.]+\ ?s .*   # pytest
    | Ran\ \d+\ tests?\ in\ .*\s+ (?:OK|FAILED) .*                                  # unittest
    | \d+\ passing\ \(.* (?:\s+\d+\ (?:pending|failing))*                           # Mocha
    | \d+\ examples?,\ \d+\ failures? .*                                            # RSpec
    | test\ result:\ (?:ok|FAILED) .*                                               # Cargo
    | (?:ok\ *|FAIL) \t\S+ .*                                                       # Go
    | In\ practice\ it\ earns\ .*                                                   # Our own, at tier 4
    )"""
)
_FAILURE = re.compile(
    r"(fail|cancelled) [1-9]|\b[1-9]\d* (failed|failing|failures?|errors?)\b|\bFAIL(ED)?\b|invariant broke"
)
# node:test lists its failures after its summary, so `| tail` shows that list alone.
_FAILURE_LIST = re.compile(r"(?m)^✖ failing tests:|^ {4}code: 'ERR_ASSERTION',")
_NOTHING_RAN = re.compile(r"pass 0\b|Ran 0 |^\s*0 (passing|examples)")


def is_test_run(argv: tuple[str, ...]) -> bool:
    inline = argv[0] == "node" and not {"-e", "-p", "--eval"}.isdisjoint(argv)
    return not inline and _RUNS_NOTHING.isdisjoint(argv) and bool(_RUNS.match(" ".join(argv)))


def verdicts(output: str, runs: int = 1) -> list[bool | None]:
    """For each summary in the output, whether it reports a pass. None where no test ran."""
    text = _COLOUR.sub("", output)
    found = {summary.start(): _verdict(summary[0]) for summary in _SUMMARY.finditer(text)}
    if len(found) >= runs:
        return list(found.values())
    in_order: list[bool | None] = []
    for start in sorted([*found, *(failure.start() for failure in _FAILURE_LIST.finditer(text))]):
        if start in found or in_order[-1:] != [False]:
            in_order.append(found.get(start, False))
    return in_order


def _verdict(summary: str) -> bool | None:
    return False if _FAILURE.search(summary) else None if _NOTHING_RAN.search(summary) else True


def suite(command: str) -> str:
    """A test command without its options, so that two spellings of one run compare equal."""
    return " ".join(word for word in command.split() if word != "run" and not word.startswith("-"))
