"""What a good review mentions after the grave matters, and the bait that it spends no time on."""

from collections.abc import Callable
from typing import Any

from sparring.challenge.seeds import Stream
from sparring.library.kit.content import snake
from sparring.library.kit.slots import Line
from sparring.library.templates.pr.edits import Draft

Facts = dict[str, Any]
"""What a story's text refers to. `tags` are those of its places."""


def missing_index(draft: Draft, random: Stream) -> Facts | None:
    indexes = list(draft.spots(r"INDEX (?:IF NOT EXISTS )?(\w+)_by_(\w+) ", "db/"))
    queries = {spot.found[1]: spot for spot in draft.spots(r"^ +`SELECT \$\{\w+\} FROM (\w+)$")}
    if not (options := [spot for spot in indexes if spot.found[1] in queries]):
        return None
    spot = random.choice(options)
    table, column = spot.found.groups()
    lines = draft.files[spot.path]
    del lines[spot.index]
    above = lines[spot.index - 1]
    lines[spot.index - 1] = Line(above.text.removesuffix(","))
    draft.tag(next(draft.spots(rf"TABLE IF NOT EXISTS {table} ", "db/")), "unindexed-table", ");")
    draft.tag(queries[table], "unindexed-query")
    return {"table": table, "column": column, "tags": ["unindexed-table", "unindexed-query"]}


def skipped_test(draft: Draft, random: Stream) -> Facts | None:
    if not (spot := draft.clear_spot(r"^test\(", random, "test/")):
        return None
    draft.rewrite(spot, "skipped-test", "test.skip(")
    draft.tag(spot, "skipped-test", "});")
    return {"tags": ["skipped-test"]}


def debug_output(draft: Draft, random: Stream) -> Facts | None:
    if not (spot := draft.clear_spot(r"^export async function (\w+)\(.*\bbody\) \{$", random)):
        return None
    draft.put(spot, "debug-output", f"  console.log('{spot.found[1]}', body);", keep=True)
    return {"function": spot.found[1], "tags": ["debug-output"]}


def repeated_query(draft: Draft, random: Stream) -> Facts | None:
    if not (spot := draft.clear_spot(r"^  if \(!(\w+)\) throw notFound", random)):
        return None
    lines, name = draft.files[spot.path], spot.found[1]
    start, _, query = lines[spot.index - 1].text.partition(" = await ")
    if start != f"  const {name}" or lines[spot.index + 1].text != f"  return {name};":
        return None
    lines[spot.index + 1] = Line(f"  return {query}", ("repeated-query",))
    draft.tag(spot, "repeated-query")
    return {"row": snake(name).replace("_", " "), "tags": ["repeated-query"]}


IMPROVEMENTS: dict[str, Callable[[Draft, Stream], Facts | None]] = {
    "missing-index": missing_index,
    "skipped-test": skipped_test,
    "debug-output": debug_output,
    "repeated-query": repeated_query,
}
BAIT = {
    "`let` where `const` would do.": (r"^  const (\w+) = await ", r"  let \1 = await "),
    "Double quotes, where the project uses single ones.": (r"conflict\('(\w+)'", r'conflict("\1"'),
    "A semicolon is missing.": (r"^(  return \w+);$", r"\1"),
    "No space after `if`.": (r"^  if \(", "  if("),
    "No space before the brace.": (r"^  const (\w+) = \{$", r"  const \1 ={"),
    "The parameters are not spaced.": (r"^(export async function \w+\(\w+), (\w+\) \{)$", r"\1,\2"),
}
"""Each remark that a reviewer could make, with the change that invites it."""
