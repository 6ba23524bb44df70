"""The reference solution as someone with other habits would have written it, and its report to match.

windows   60 columns, tabs, double quotes, no semicolons, CRLF. SQL in lower case.
longhand  Function expressions, other local names, braces everywhere, exports last, and no shorthand,
          ternaries or comments. SQL with a line for each clause and each item of a list.
terse     Arrows, ternaries, few braces, joined strings, 140 columns. SQL with a line for each statement.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from pydantic import JsonValue

from sparring.challenge.instance import Instance
from sparring.challenge.report import REPORT_FILE, Report
from sparring.challenge.report_file import dump_report, read_report
from sparring.diffs import Alignment, Span, lines
from sparring.javascript import SUFFIXES
from sparring.tree import from_texts
from trust.mutants import new_lines
from trust.tools import ask

STYLES = ("windows", "longhand", "terse")

_FOR_NODE = (*SUFFIXES, ".svelte", ".vue", ".css", ".json")
_SQL = re.compile(
    r"""(?P<heading>^--\ name:.*\n) | (?P<comment>--.*\n) | '[^']*' | "[^"]*" | \$\w*\$ | ::?\w+
    | (?P<word>\w+) | (?P<comma>,\s*) | (?P<end>;\s*?\n) | (?P<space>\s+)""",
    re.MULTILINE | re.VERBOSE,
)
_CLAUSES = {"FROM", "WHERE", "AND", "OR", "SET", "VALUES", "RETURNING", "ORDER", "GROUP", "REFERENCES"}


@dataclass(frozen=True)
class Restyled:
    text: str
    moves: list[tuple[int, int]]
    """Pairs of a line, and one to which its code went."""

    def follow(self, span: Span) -> Span:
        distances = [(max(0, span[0] - old, old - span[1]), new) for old, new in self.moves]
        least, _ = min(distances)
        nearest = [new for distance, new in distances if distance == least]
        return min(nearest), max(nearest)


def restyled(instance: Instance, styles: list[str]) -> dict[str, list[dict[str, str]]]:
    """Two workspaces a style. In the second, the lines that the starter had change only in their layout."""
    starter = {} if instance.key.rewrite else instance.challenge.files
    scripts = {
        path: {"text": text, "lines": new_lines(starter.get(path, ""), text)}
        for path, text in _written(instance).items()
        if path.endswith(_FOR_NODE)
    }
    answer = ask("restyle.mjs", {"styles": styles, "files": scripts})
    return {
        style: [
            _workspace(instance, style, {path: Restyled(**pair[side]) for path, pair in files.items()})
            for side in ("whole", "own")
        ]
        for style, files in answer.items()
    }


def _written(instance: Instance) -> dict[str, str]:
    files = instance.solved("reference")
    return {path: text for path, text in files.items() if text != instance.challenge.files.get(path)}


def _workspace(instance: Instance, style: str, styled: dict[str, Restyled]) -> dict[str, str]:
    starter, files, written = instance.challenge.files, instance.solved("reference"), _written(instance)

    def follow(path: str, span: Span) -> Span:
        if path not in starter or path not in styled or not styled[path].moves:
            return span
        solved = Alignment(path, lines(files[path]), lines(starter[path])).to_starter(span)
        return styled[path].follow(solved or span)

    written |= {path: one.text for path, one in styled.items()}
    written |= {path: _sql(text, style) for path, text in written.items() if path.endswith(".sql")}
    # A rewrite's briefing asks for the starter's lines.
    if not instance.key.rewrite and (report := read_report(instance, from_texts(files))):
        fields = _followed(report.model_dump(mode="json"), follow)
        written[REPORT_FILE] = dump_report(Report.model_validate(fields))
    if style == "windows":
        written = {path: re.sub(r"\r?\n", "\r\n", text) for path, text in written.items()}
    return files | written


def _followed(value: JsonValue, follow: Callable[[str, Span], Span]) -> JsonValue:
    if isinstance(value, list):
        return [_followed(item, follow) for item in value]
    if not isinstance(value, dict):
        return value
    if "file" in value and "lines" in value:
        return value | {"lines": list(follow(value["file"], tuple(value["lines"])))}
    return {name: _followed(item, follow) for name, item in value.items()}


def _sql(text: str, style: str) -> str:
    def restyle(token: re.Match[str]) -> str:
        match style, token.lastgroup:
            case "windows", "word":
                return token[0].lower()
            case "longhand", "word" if token[0] in _CLAUSES:
                return f"\n    {token[0]}"
            case "longhand", "comma":
                return "\n    , "
            case "terse", "word":
                return token[0].capitalize() if token[0].isupper() else token[0]
            case "terse", "comma":
                return ","
            case "terse", "space" | "comment":
                return " "
            case "terse", "heading":
                return f"\n{token[0]}"
        return token[0]

    return _SQL.sub(restyle, text)
