"""Writes scenarios out as `node:test` files, in the way that a person would have typed them."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from pydantic import JsonValue

from sparring.challenge.scenario import Call, Exchange, Race, Scenario, Series, SetClock, Step
from sparring.library.kit.content import lower_first
from sparring.library.kit.linker import WIDTH


def test_file(tests: Sequence[tuple[str, Scenario]], support: str = "./support.js") -> str:
    body = "\n".join(_test(title, scenario) for title, scenario in tests)
    header = ["import assert from 'node:assert/strict';"] if "assert." in body else []
    header += ["import { test } from 'node:test';", f"import {{ api, setClock }} from '{support}';"]
    return "\n".join(header) + "\n\n" + body


def literal(value: JsonValue, indent: int | None = None) -> str:
    """JavaScript for a value: on one line, or with an `indent` spread over as many as it needs."""
    if isinstance(value, str):
        escaped = json.dumps(value, ensure_ascii=False)[1:-1].replace('\\"', '"').replace("'", "\\'")
        return "'" + re.sub("[\x7f-\x9f]", lambda found: f"\\u{ord(found[0]):04x}", escaped) + "'"
    if not isinstance(value, dict | list) or not value:
        return json.dumps(value)
    if isinstance(value, dict):
        opening, closing = "{ ", " }"
        items = [(f"{key if key.isidentifier() else literal(key)}: ", item) for key, item in value.items()]
    else:
        opening, closing, items = "[", "]", [("", item) for item in value]
    if indent is None:
        return opening + ", ".join(key + literal(item) for key, item in items) + closing
    lines = [opening.strip()]
    for key, item in items:
        start = " " * (indent + 2) + key
        flat = start + literal(item)
        lines.append((flat if len(flat) < WIDTH else start + literal(item, indent + 2)) + ",")
    return "\n".join([*lines, " " * indent + closing.strip()])


def _test(title: str, scenario: Scenario) -> str:
    name = literal(lower_first(title.removesuffix(".")))
    lines = "".join(f"{line}\n" for line in _statements(scenario.steps))
    return f"test({name}, async () => {{\n{lines}}});\n"


def _statements(steps: Sequence[Step]) -> Iterator[str]:
    for step, run in groupby(steps):
        times = len(list(run))
        match step:
            case SetClock():
                instant = step.instant.isoformat(timespec="milliseconds").replace(".000", "")
                yield f"  setClock('{instant.replace('+00:00', 'Z')}');"
            case Series():
                yield from _statements(step.exchanges)
            case Race():
                yield f"  const send = () => {_request(step.calls[0])};"
                yield f"  const replies = await Promise.all([{', '.join(['send()'] * len(step.calls))}]);"
                if step.statuses:
                    yield "  const statuses = replies.map((reply) => reply.status).sort();"
                    yield f"  assert.deepEqual(statuses, {list(step.statuses)});"
                else:
                    yield "  assert.ok(replies.every((reply) => reply.status < 500));"
            case Exchange() if times > 2:
                yield from (f"  for (let sent = 0; sent < {times}; sent += 1) {{", _exchange(step, 4), "  }")
            case Exchange():
                yield from [_exchange(step, 2)] * times


def _exchange(step: Exchange, indent: int) -> str:
    pad = " " * indent
    status = str(list(step.statuses) if step.statuses[1:] else step.statuses[0])

    def expect(spread: int | None = None) -> str:
        return f".expect({status}{'' if step.reply is None else ', ' + literal(step.reply, spread)});"

    request = _request(step.call)
    for candidate in (f"{pad}await {request}{expect()}", f"{pad}await {request}{expect(indent)}"):
        if len(candidate.partition("\n")[0]) <= WIDTH:
            return candidate
    if len(request) + indent > WIDTH:
        request = _request(step.call, indent + 2)
    ending = expect() if len(expect()) + indent + 2 <= WIDTH else expect(indent + 2)
    return f"{pad}await api\n{pad}  {request.removeprefix('api')}\n{pad}  {ending}"


def _request(call: Call, indent: int | None = None) -> str:
    options = [] if call.headers is None else [f"headers: {literal(dict(call.headers))}"]
    body = literal(call.body, indent)
    if call.padding:
        options.append(f"raw: JSON.stringify({body}).padEnd({call.padding})")
    elif call.raw is not None:
        options.append(f"raw: {literal(call.raw)}")
    arguments = [literal(call.path)]
    if call.method != "GET":
        arguments.append("null" if call.padding else body)
    if options:
        arguments.append(f"{{ {', '.join(options)} }}")
    return f"api.{call.method.lower()}({', '.join(arguments)})"
