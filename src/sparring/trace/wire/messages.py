"""Anthropic's messages."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from sparring.trace.wire.parts import (
    MODEL_TURN,
    BrokenReplyError,
    Call,
    Json,
    Reply,
    Result,
    Said,
    Usage,
    arguments_of,
    count,
    objects,
    raise_reported,
    texts,
)

ROUTE = "/messages"

_DELTAS = {"text": "text", "thinking": "thinking", "partial_json": "input"}
"""For each field of a delta, the field of the block that it builds."""


def history(request: Json) -> Iterator[Said | Result]:
    for message in objects(request.get("messages")):
        if message.get("role") == "assistant":
            yield MODEL_TURN
        elif message.get("role") == "user":
            for block in objects(message.get("content")):
                if block.get("type") == "tool_result":
                    failed = bool(block.get("is_error"))
                    yield Result(str(block.get("tool_use_id")), texts(block.get("content")), failed)
            yield from (Said("user", text) for text in texts(message.get("content")))


def assemble(events: Iterable[Json]) -> Json:
    blocks: dict[int, Json] = {}
    pieces: dict[tuple[int, str], list[str]] = defaultdict(list)
    usage: Json = {}
    reason = None
    for event in events:
        raise_reported(event)
        match event.get("type"):
            case "message_start":
                usage |= event["message"].get("usage") or {}
            case "content_block_start":
                blocks[event["index"]] = event["content_block"]
            case "content_block_delta":
                for field in _DELTAS.keys() & event["delta"].keys():
                    pieces[event["index"], _DELTAS[field]].append(event["delta"][field])
            case "message_delta":
                reason = (event.get("delta") or {}).get("stop_reason") or reason
                # These counts are running totals, which replace the earlier ones.
                usage |= {name: total for name, total in (event.get("usage") or {}).items() if total}
            case "message_stop":
                for (index, field), found in pieces.items():
                    blocks[index][field] = "".join(found)
                return {"content": list(blocks.values()), "usage": usage, "stop_reason": reason}
    raise BrokenReplyError("the stream was cut before the reply ended")


def reply(body: Json) -> Reply:
    raise_reported(body)
    said, calls = [], []
    for block in objects(body["content"]):
        match block["type"]:
            case "text":
                said.append(Said("agent", block["text"]))
            case "thinking":
                said.append(Said("reasoning", block["thinking"]))
            case "tool_use":
                calls.append(Call(block["id"], block["name"], arguments_of(block.get("input"))))
    cut = body.get("stop_reason") in ("max_tokens", "model_context_window_exceeded")
    return Reply(tuple(said), tuple(calls), _usage(body["usage"]) if body.get("usage") else None, cut)


def _usage(usage: Json) -> Usage:
    # What the provider spends on compacting a conversation is left out of the counts at the top.
    parts = [usage, *(part for part in objects(usage.get("iterations")) if part.get("type") == "compaction")]

    def total(name: str) -> int:
        return sum(count(part, name) for part in parts)

    read, written = total("cache_read_input_tokens"), total("cache_creation_input_tokens")
    return Usage(
        # Unlike OpenAI's, this format's input count leaves out what went through the cache.
        input=total("input_tokens") + read + written,
        output=total("output_tokens"),
        cache_read=read,
        cache_write=written,
        cache_write_hour=sum(
            count(part.get("cache_creation"), "ephemeral_1h_input_tokens") for part in parts
        ),
    )
