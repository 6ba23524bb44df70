"""What providers really send, as their documentation and their own clients describe it."""

import json
from contextlib import closing
from types import SimpleNamespace

import pytest
from support.scripted_model import MODEL, Fail, Raw, Say, ScriptedModel, Shell

from sparring.agents.gateway import failures
from sparring.agents.gateway.upstream import OutageError, Upstream
from sparring.agents.lookup import model_player
from sparring.agents.options import AgentOptions
from sparring.agents.providers import endpoint
from sparring.trace.wire.formats import read_reply
from sparring.trace.wire.parts import Call, Usage

CHAT, RESPONSES, MESSAGES = "openai-chat", "openai-responses", "anthropic-messages"
NEVER = float("inf")


def whole(**body):
    return Raw(json.dumps(body).encode())


def stream(*events):
    return Raw("".join(f"data: {json.dumps(event)}\n\n" for event in events).encode(), "text/event-stream")


def chat(reason, **message):
    return whole(choices=[{"finish_reason": reason, "message": message}])


def failed(**error):
    return stream({"type": "response.failed", "response": {"status": "failed", "error": error or None}})


def read(wire, raw):
    return read_reply(wire, raw.body, streamed="stream" in raw.content_type)


def fate(wire, step):
    with ScriptedModel(step) as model, closing(Upstream(endpoint(MODEL, model.url, wire))) as provider:
        try:
            answer = provider.send({"model": MODEL})
        except OutageError:
            return "outage"
    return "retried" if len(model.requests) == 2 else "answered" if answer.reply else "turned down"


@pytest.mark.parametrize(
    ("wire", "step", "expected"),
    [
        (CHAT, Fail(402, headers={"retry-after": 0}), "retried"),
        (MESSAGES, Fail(404, headers={"x-should-retry": "true"}), "retried"),
        (CHAT, chat("insufficient_system_resource", content="I will"), "retried"),
        (CHAT, stream({"choices": [{"delta": {"content": "I"}, "finish_reason": "error"}]}), "retried"),
        (CHAT, whole(choices=[{"message": {"content": ""}, "error": {"code": 502}}]), "retried"),
        (CHAT, whole(error={"code": 403, "message": "Flagged"}), "turned down"),
        (CHAT, whole(error={"code": 402, "message": "No credit"}), "outage"),
        (CHAT, whole(choices=[{"finish_reason": "content_filter"}]), "answered"),
        (RESPONSES, failed(), "retried"),
        (RESPONSES, failed(code="server_error"), "retried"),
        (RESPONSES, failed(code="bio_policy"), "turned down"),
        (RESPONSES, failed(code="image_too_large"), "turned down"),
        (RESPONSES, failed(code="insufficient_quota", type="invalid_request_error"), "outage"),
        (MESSAGES, stream({"type": "error", "error": {"type": "billing_error"}}), "outage"),
    ],
)
def test_each_failure_is_retried_passed_on_or_final(wire, step, expected):
    assert fate(wire, step) == expected


@pytest.mark.parametrize(
    ("error", "seconds"),
    [
        ({"details": [{"violations": [{"quotaId": "RequestsPerMinute"}]}, {"retryDelay": "41s"}]}, 42),
        ({"details": [{"violations": [{"quotaId": "RequestsPerDay"}]}, {"retryDelay": "41s"}]}, NEVER),
        ({"message": "Rate limit reached. Please try again in 11.054s."}, 12),
        ({"message": "Rate limit reached. Please try again in 28ms."}, 1),
        ({"message": "Slow down."}, None),
    ],
)
def test_a_wait_may_be_named_only_in_the_body(error, seconds):
    assert failures.wait_asked(429, {}, json.dumps([{"error": error}])) == seconds


def test_an_error_in_a_list_is_quoted_by_its_message():
    assert failures.message([{"error": {"code": 400, "message": "Bad key"}}]) == "Bad key"


@pytest.mark.parametrize(("index", "ids"), [({}, "ab"), ({}, ("", "")), ({"index": 0}, "ab")])
def test_streamed_calls_stay_apart_without_indices_of_their_own(index, ids):
    pieces = [
        {"id": ids[0], "function": {"name": "bash", "arguments": '{"command":'}},
        {"function": {"arguments": '"ls"}'}},
        {"extra_content": {"google": {"thought_signature": "c2ln"}}},
        {"id": ids[1], "function": {"name": "read", "arguments": "{}"}},
    ]
    events = [{"choices": [{"delta": {"tool_calls": [piece | index]}}]} for piece in pieces]
    reply = read(CHAT, stream(*events, {"choices": [{"finish_reason": "stop"}]}))
    assert reply.calls == (Call(ids[0], "bash", {"command": "ls"}), Call(ids[1], "read", {}))


def test_a_refusal_is_what_the_model_said():
    item = {"type": "message", "content": [{"type": "refusal", "refusal": "No."}]}
    assert read(RESPONSES, whole(output=[item])).text == "No."
    assert read(CHAT, chat("stop", content=None, refusal="No.")).text == "No."


def test_compaction_counts_towards_usage():
    last = {"input_tokens": 20, "output_tokens": 3}
    parts = [{"type": "compaction", "input_tokens": 1000, "output_tokens": 400}, {"type": "message", **last}]
    assert read(MESSAGES, whole(content=[], usage=last | {"iterations": parts})).usage == Usage(1020, 403)


def test_every_format_says_when_a_reply_was_cut():
    limit = {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}}
    assert read(MESSAGES, stream(limit, {"type": "message_stop"})).cut
    assert read(RESPONSES, whole(output=[], incomplete_details={"reason": "max_output_tokens"})).cut
    assert read(CHAT, chat("length")).cut and not read(CHAT, chat("stop")).cut


def looped(*steps):
    """How the loop ends, the commands that it runs, and the last thing that each later request says."""
    ran = []

    def run(command, timeout):
        ran.append(command[-1])
        return SimpleNamespace(output="", exit_code=0, timed_out=False)

    seat = SimpleNamespace(seconds_left=60, record=lambda event: None, box=SimpleNamespace(run=run))
    with ScriptedModel(*steps) as model:
        ending = model_player(f"model:local:{MODEL}", AgentOptions(base_url=model.url)).play(seat)
    return ending, ran, [request.body["messages"][-1]["content"] for request in model.requests[1:]]


def test_the_loop_goes_on_after_a_reply_that_is_empty_or_cut():
    calls = [
        {"id": name, "function": {"name": "bash", "arguments": json.dumps({"command": name})}}
        for name in ("pwd", "rm -r bui")
    ]
    ending, ran, told = looped(
        Say(""), chat("length", content="I will"), chat("length", tool_calls=calls), Say(""), Shell("ls")
    )
    assert (ending.reason, ending.detail, ran) == ("finished", "", ["pwd", "ls"])
    assert "empty" in told[0] and "limit" in told[1] and "not run" in told[2]


def test_the_loop_gives_up_on_a_model_that_says_nothing():
    ending, _, told = looped(*[Say("")] * 5)
    assert len(told) == 2 and "empty" in ending.detail


@pytest.mark.parametrize("agent", ["opencode", "mini-swe-agent"])
def test_an_agent_speaks_the_format_that_its_provider_prefers(agent):
    def wire(model, base_url=None):
        return model_player(agent, AgentOptions(model=model, base_url=base_url)).endpoint.wire

    assert wire("gpt-5.6") == RESPONSES
    assert {wire("gpt-5.6", "http://127.0.0.1:9/v1"), wire("openrouter:a/b"), wire("anthropic:c")} == {CHAT}
