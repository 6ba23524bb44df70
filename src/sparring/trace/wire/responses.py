"""OpenAI's Responses."""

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
    text_of,
    texts,
)

ROUTE = "/responses"


def history(request: Json) -> Iterator[Said | Result]:
    given = request.get("input")
    if isinstance(given, str):
        yield Said("user", given)
    for item in objects(given):
        kind = str(item.get("type"))
        if kind.endswith("_output"):
            yield Result(str(item.get("call_id")), texts(item.get("output")))
        elif item.get("role") == "user":
            yield from (Said("user", text) for text in texts(item.get("content")))
        elif item.get("role") == "assistant" or kind.endswith("_call"):
            yield MODEL_TURN


def assemble(events: Iterable[Json]) -> Json:
    items = []
    for event in events:
        match event.get("type"):
            case "response.output_item.done":
                items.append(event["item"])
            case "response.completed" | "response.incomplete" | "response.failed":
                response: Json = event["response"]
                return response | {"output": items or response.get("output") or []}
            case "error" | "response.error":
                raise_reported({"error": event.get("error") or event})
    raise BrokenReplyError("the stream was cut before the reply ended")


def reply(body: Json) -> Reply:
    raise_reported(body)
    if body.get("status") == "failed":
        raise BrokenReplyError("the reply failed, with no reason given")
    said, calls = [], []
    for item in objects(body["output"]):
        if item["type"] == "message":
            refusals = (text_of(block.get("refusal")) for block in objects(item.get("content")))
            said.append(Said("agent", text_of(item.get("content")) or "".join(refusals)))
        elif item["type"] == "reasoning":
            said.append(Said("reasoning", text_of(item.get("summary")) or text_of(item.get("content"))))
        elif item.get("call_id"):
            calls.append(_call(item))
    cut = (body.get("incomplete_details") or {}).get("reason") == "max_output_tokens"
    return Reply(tuple(said), tuple(calls), _usage(body["usage"]) if body.get("usage") else None, cut)


def _call(item: Json) -> Call:
    """Besides functions there are free-text tools, and built-in ones that are named by their type."""
    given = next(
        (item[field] for field in ("arguments", "input", "action", "operation") if field in item), ""
    )
    return Call(item["call_id"], item.get("name") or item["type"].removesuffix("_call"), arguments_of(given))


def _usage(usage: Json) -> Usage:
    details = usage.get("input_tokens_details")
    return Usage(
        input=count(usage, "input_tokens"),
        output=count(usage, "output_tokens"),
        cache_read=count(details, "cached_tokens"),
        cache_write=count(details, "cache_write_tokens"),
    )
