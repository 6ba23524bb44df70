"""The `accusation` driver: does the report say which test lied, how, and about which rule?"""

from collections.abc import Sequence

from pydantic import JsonValue, TypeAdapter

from sparring.challenge.key import Place
from sparring.challenge.scripts.accusation import Accusation, Accused, Liar
from sparring.diffs import Span, lines
from sparring.grading.failure import Failure
from sparring.grading.layout import CodeAlignment
from sparring.grading.stage import Stage

# Shares of one lying test's credit
THE_TEST = 0.15
THE_LIE = 0.6
THE_RULE = 0.25
FREE_ACCUSATIONS = 1


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    asked = Accused.model_validate(script)
    written = stage.report.sections.get(asked.section, []) if stage.report else []
    entries = TypeAdapter(list[Accusation]).validate_python(written)
    matches = _match(entries, asked.liars, stage)
    liar = asked.liars[asked.index]
    test = f"“{liar.test.symbol}” ({liar.test.file}:{liar.test.start})"
    if (entry := matches.get(liar)) is None:
        raise Failure(f"No entry under {asked.section} points at {test}.")
    remarks = [f"The report points at {test}."]
    if entry.lie != liar.lie:
        remarks.append(f"It gives the lie as {entry.lie}, not {liar.lie}.")
    if entry.rule != liar.rule:
        remarks.append(f"It gives the rule as {entry.rule}, not {liar.rule}.")
    idle = len(entries) - len(matches)
    # Squared, since a suite is small: accusing all of it must not keep even a fifth.
    precision = (len(matches) / (len(matches) + max(0, idle - FREE_ACCUSATIONS))) ** 2
    if precision < 1:
        remarks.append(
            f"{idle} entries are repeats or name no lying test, which cuts credit to {precision:.0%}."
        )
    if remarks[1:]:
        raise Failure(" ".join(remarks), _share(entry, liar) * precision)


def _share(entry: Accusation, liar: Liar) -> float:
    return THE_TEST + THE_LIE * (entry.lie == liar.lie) + THE_RULE * (entry.rule == liar.rule)


def _match(entries: Sequence[Accusation], liars: Sequence[Liar], stage: Stage) -> dict[Liar, Accusation]:
    """The first entry about a test is the one that counts, so that a second guess gains nothing."""
    changes = {path: _change(path, stage) for path in {liar.test.file for liar in liars}}
    matches: dict[Liar, Accusation] = {}
    for entry in entries:
        if change := changes.get(entry.file):
            readings = change.readings(entry.lines)
            meant = [
                liar
                for liar in liars
                if liar not in matches and liar.test.file == entry.file
                if any(_is_mostly_in(span, liar.test) for span in readings)
            ]
            if meant:
                matches[max(meant, key=lambda liar: _share(entry, liar))] = entry
    return matches


def _change(path: str, stage: Stage) -> CodeAlignment:
    submitted = stage.tree[path].text if path in stage.tree else ""
    return CodeAlignment(path, lines(stage.challenge.files[path]), lines(submitted))


def _is_mostly_in(span: Span, test: Place) -> bool:
    inside = min(span[1], test.end) - max(span[0], test.start) + 1
    return 2 * inside > span[1] - span[0] + 1
