"""OpenAI's chat completions, which most other providers and local servers also speak."""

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

ROUTE = "/chat/completions"

_REASONING = ("reasoning_content", "reasoning")
_FAILED = ("error", "insufficient_system_resource", "aborted")
"""How OpenRouter and DeepSeek end a reply that they could not finish, under status 200."""


def history(request: Json) -> Iterator[Said | Result]:
    for message in objects(request.get("messages")):
        match message.get("role"):
            case "user":
                yield from (Said("user", text) for text in texts(message.get("content")))
            case "assistant":
                yield MODEL_TURN
            case "tool":
                yield Result(str(message.get("tool_call_id")), texts(message.get("content")))


def assemble(events: Iterable[Json]) -> Json:
    pieces: dict[str, list[str]] = {field: [] for field in ("content", "refusal", *_REASONING)}
    calls: list[Json] = []
    usage, finished = None, None
    for event in events:
        raise_reported(event)
        usage = event.get("usage") or usage
        for choice in objects(event.get("choices")):
            if choice.get("index"):
                continue
            raise_reported(choice)
            finished = choice.get("finish_reason") or finished
            delta = choice.get("delta") or {}
            for field, found in pieces.items():
                found += texts(delta.get(field))
            for piece in objects(delta.get("tool_calls")):
                _extend(calls, piece)
    if not finished:
        raise BrokenReplyError("the stream was cut before the reply ended")
    message: Json = {field: "".join(found) for field, found in pieces.items()}
    return {
        "choices": [{"message": message | {"tool_calls": calls}, "finish_reason": finished}],
        "usage": usage,
    }


def _extend(calls: list[Json], piece: Json) -> None:
    """Gemini gives calls no index, and other servers the same one. A new id or name then tells them apart."""
    index, call_id, function = piece.get("index"), piece.get("id"), piece.get("function") or {}
    call = next((call for call in reversed(calls) if index in (None, call["index"])), None)
    if call is None or (function.get("name") and (call_id != call["id"] if call_id else index is None)):
        call = {"index": index, "id": None, "function": {"name": "", "arguments": ""}}
        calls.append(call)
    call["id"] = call["id"] or call_id
    call["function"]["name"] = call["function"]["name"] or function.get("name")
    call["function"]["arguments"] += function.get("arguments") or ""


def reply(body: Json) -> Reply:
    raise_reported(body)
    choice = body["choices"][0]
    raise_reported(choice)
    if (reason := choice.get("finish_reason")) in _FAILED:
        raise BrokenReplyError(f"the reply was broken off, for the reason {reason!r}")
    # Gemini leaves out a message that it has filtered.
    message = (choice.get("message") or {}) if reason else choice["message"]
    reasoning = next(filter(None, (text_of(message.get(field)) for field in _REASONING)), "")
    text = text_of(message.get("content")) or text_of(message.get("refusal"))
    said = (Said("reasoning", reasoning), Said("agent", text))
    calls = tuple(_call(call) for call in objects(message.get("tool_calls")))
    return Reply(said, calls, _usage(body["usage"]) if body.get("usage") else None, cut=reason == "length")


def _call(call: Json) -> Call:
    asked = call.get("function") or call["custom"]
    arguments = arguments_of(asked.get("arguments", asked.get("input")))
    return Call(str(call.get("id") or ""), str(asked["name"]), arguments)


def _usage(usage: Json) -> Usage:
    details, prompt = usage.get("prompt_tokens_details"), count(usage, "prompt_tokens")
    return Usage(
        input=prompt,
        # Gemini counts reasoning in the total but not in the completion, and bills it as output.
        output=max(count(usage, "completion_tokens"), count(usage, "total_tokens") - prompt),
        cache_read=count(details, "cached_tokens") or count(usage, "prompt_cache_hit_tokens"),
        cache_write=count(details, "cache_write_tokens"),
    )
