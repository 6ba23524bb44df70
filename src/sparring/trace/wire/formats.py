"""The formats by name, and the reading of a reply's bytes, streamed or not."""

import json
from collections.abc import Iterator
from typing import Literal

from sparring.trace.wire import chat, messages, responses
from sparring.trace.wire.parts import BrokenReplyError, Json, Reply, Wire

WireName = Literal["openai-chat", "openai-responses", "anthropic-messages"]

WIRES: dict[WireName, Wire] = {
    "openai-chat": chat,
    "openai-responses": responses,
    "anthropic-messages": messages,
}


def read_reply(wire: WireName, data: bytes, *, streamed: bool) -> Reply:
    try:
        return WIRES[wire].reply(WIRES[wire].assemble(_events(data)) if streamed else json.loads(data))
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise BrokenReplyError(f"the reply is cut short or not in the {wire} format") from error


def text_added(line: bytes) -> str:
    """What one line of a stream, in any of the formats, adds to the reply's text."""
    try:
        event = json.loads(line.removeprefix(b"data:")) if line.startswith(b"data:") else None
    except ValueError:
        return ""
    match event:
        case (
            {"choices": [{"delta": {"content": str(text)}}]}
            | {"type": "response.output_text.delta", "delta": str(text)}
            | {"type": "content_block_delta", "delta": {"text": str(text)}}
        ):
            return text
    return ""


def _events(stream: bytes) -> Iterator[Json]:
    """Server-sent events. Lines are split as bytes, since text would also split at U+2028."""
    data: list[bytes] = []
    for line in (*stream.splitlines(), b""):
        if line.startswith(b"data:"):
            data.append(line[5:].strip())
        elif not line and data:
            if data != [b"[DONE]"]:
                yield json.loads(b"\n".join(data))
            data = []
