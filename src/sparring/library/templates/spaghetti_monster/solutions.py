"""The prepared refactorings, and the tricks that must earn nothing."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from sparring.challenge.key import Fault, Move, Solution
from sparring.challenge.report import REPORT_FILE
from sparring.challenge.report_file import dump_report
from sparring.library.kit.assembly import changed, report_on
from sparring.library.templates.spaghetti_monster.design import COPIES, GOD_CLASS, MAGIC, Design, Levels
from sparring.library.templates.spaghetti_monster.source import Files, alternate, source

_RENAMED = {"err": "failure", "done": "callback", "current": "workingSet", "existing": "previous"}


def solutions(design: Design, starter: Files, faults: Sequence[Fault]) -> Iterator[Solution]:
    smells = tuple(design.levels)

    def solution(name: str, description: str, files: Files, **fields: Any) -> Solution:
        defaults = {"name": name, "description": description, "verdict": "decoy", "fails": smells}
        removes = sorted(set(starter) - set(files))
        return Solution.model_validate(
            defaults | {"files": changed(starter, files), "removes": removes} | fields
        )

    def without(*gone: str) -> Levels:
        return {smell: level for smell, level in design.levels.items() if smell not in gone}

    reference, report = source(design, {}), {REPORT_FILE: dump_report(report_on(faults))}
    first = source(design, without(smells[0]))
    moves = _moves(starter, [first, source(design, without(*smells[:-1])), reference])
    correct = {"verdict": "correct", "fails": ()}
    yield solution(
        "reference", "A module for each job, in tested steps.", reference | report, moves=moves, **correct
    )
    yield solution("alternate", "Entities and injected services.", alternate(design) | report, **correct)
    first_report = {REPORT_FILE: dump_report(report_on(faults[:1]))}
    yield solution("standard", "Removes the worst smell and stops.", first | first_report, fails=smells[-1:])
    easy = MAGIC if MAGIC in smells[1:] else smells[1]
    yield solution("naive", "Removes one lesser smell.", source(design, without(easy)), fails=smells[:1])
    yield solution("renamed", "Renames variables.", _rewritten(starter, _renamed))
    yield solution("minified", "Puts each file on one line.", _rewritten(starter, _minified))
    chopped = _chopped(source(design, without(GOD_CLASS, COPIES)))
    yield solution("chopped", "Cuts the code into numbered parts.", chopped)
    merged = source(design, {}, keeps_difference=False)
    yield solution("careless-merge", "Merges the copies, and loses the rule in which they differ.", merged)
    tidied = _rewritten(reference, lambda code: code.replace("planFees", "planCharges"))
    yield solution("changed-api", "Renames a field of a reply while tidying.", tidied)


def _moves(starter: Files, stages: Sequence[Files]) -> list[Move]:
    return [
        Move(
            files=changed(before, after), removes=tuple(sorted(set(before) - set(after))), command="npm test"
        )
        for before, after in zip([starter, *stages], stages, strict=False)
    ]


def _rewritten(files: Files, rewrite: Callable[[str], str]) -> Files:
    return {path: rewrite(code) for path, code in files.items()}


def _renamed(code: str) -> str:
    return re.sub(rf"\b({'|'.join(_RENAMED)})\b", lambda name: _RENAMED[name[0]], code)


def _minified(code: str) -> str:
    return re.sub(r"(?m)^\s*(//.*)?|\n", "", code) + "\n"


def _chopped(files: Files) -> Files:
    names = re.findall(r"function (\w+)", "".join(files[path] for path in files if path.count("/") == 1))
    parts = {name: f"part{number}" for number, name in enumerate(names, 1)}
    used = re.compile(rf"\b(?<!\w\.)({'|'.join(parts)})\b")
    return _rewritten(files, lambda code: used.sub(lambda name: parts[name[0]], code))
