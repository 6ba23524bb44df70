import json

import pytest
from support.scripted_model import Request, Say, Shell, render

from sparring.trace.events import Message, ToolCall
from sparring.trace.wire.formats import WIRES, read_reply
from sparring.trace.wire.outcomes import Outcome, outcome
from sparring.trace.wire.parts import MODEL_TURN, BrokenReplyError, Call, Reply, Result, Said, Usage
from sparring.trace.wire.recorder import Recorder

EVERY_WIRE = pytest.mark.parametrize("wire", WIRES)


def rendered(wire, step, streamed):
    asked = {"model": "m", "stream": streamed, "stream_options": {"include_usage": True}}
    return render(Request(WIRES[wire].ROUTE, {}, asked), step, 1).body


def stream(*events):
    return "".join(f"data: {json.dumps(event)}\n\n" for event in events).encode()


@EVERY_WIRE
@pytest.mark.parametrize("streamed", [False, True])
def test_every_format_gives_the_same_reply(wire, streamed):
    reply = read_reply(wire, rendered(wire, Shell("echo 'é'"), streamed), streamed=streamed)
    assert reply.text == "Next step."
    assert reply.calls == (Call("call_1", "bash", {"command": "echo 'é'"}),)
    assert reply.usage == Usage(input=1000, output=50, cache_read=900)


@EVERY_WIRE
def test_a_stream_may_use_crlf_and_hold_a_line_separator(wire):
    data = b": keep-alive\r\n\r\n" + rendered(wire, Say("one\u2028two"), True).replace(b"\n", b"\r\n")
    assert read_reply(wire, data, streamed=True).text == "one\u2028two"


@EVERY_WIRE
def test_a_stream_cut_anywhere_never_gives_part_of_a_reply(wire):
    data = rendered(wire, Shell("npm test"), True)
    whole, broken = read_reply(wire, data, streamed=True), 0
    for end in range(len(data)):
        try:
            reply = read_reply(wire, data[:end], streamed=True)
        except BrokenReplyError:
            broken += 1
        else:
            assert (reply.said, reply.calls) == (whole.said, whole.calls)
    assert broken > 0.9 * len(data)


def test_anthropic_cache_writes_count_as_input():
    usage = {
        "input_tokens": 3,
        "cache_read_input_tokens": 40,
        "cache_creation_input_tokens": 500,
        "cache_creation": {"ephemeral_1h_input_tokens": 200},
        "output_tokens": 7,
    }
    body = {"content": [{"type": "thinking", "thinking": "Hm."}], "usage": usage}
    reply = read_reply("anthropic-messages", json.dumps(body).encode(), streamed=False)
    assert reply == Reply((Said("reasoning", "Hm."),), (), Usage(543, 7, 40, 500, 200))


def test_interleaved_calls_in_a_chat_stream_stay_apart():
    pieces = [
        {"index": 0, "id": "a", "function": {"name": "bash", "arguments": '{"command":'}},
        {"index": 1, "id": "b", "function": {"name": "read", "arguments": "{botched"}},
        {"index": 0, "function": {"arguments": '"ls"}'}},
    ]
    events = [{"choices": [{"delta": {"tool_calls": [piece]}}]} for piece in pieces]
    reply = read_reply(
        "openai-chat", stream(*events, {"choices": [{"finish_reason": "stop"}]}), streamed=True
    )
    assert reply.calls == (Call("a", "bash", {"command": "ls"}), Call("b", "read", {"input": "{botched"}))
    assert reply.usage is None


@pytest.mark.parametrize(
    ("wire", "request_body"),
    [
        (
            "openai-chat",
            {"messages": [{"role": "system", "content": "S"}, {"role": "user", "content": "Go"}]},
        ),
        ("openai-responses", {"instructions": "S", "input": "Go"}),
        (
            "openai-responses",
            {"input": [{"role": "developer", "content": "S"}, {"role": "user", "content": "Go"}]},
        ),
        ("anthropic-messages", {"system": "S", "messages": [{"role": "user", "content": [{"text": "Go"}]}]}),
    ],
)
def test_system_prompts_are_left_out(wire, request_body):
    assert list(WIRES[wire].history(request_body)) == [Said("user", "Go")]


@pytest.mark.parametrize(
    ("text", "failed", "expected"),
    [
        ('{"returncode": 2, "output": "no\\n"}', None, Outcome("no\n", 2)),
        ('{"returncode": 0, "output_head": "a", "output_tail": "z"}', None, Outcome("a\nz", 0)),
        ("Exit code 3\nno", True, Outcome("no", 3)),
        ("Chunk ID: 1\nWall time: 1 s\nProcess exited with code 1\nOutput:\nno", None, Outcome("no", 1)),
        ("Wall time: 1 s\nOutput:\nExit code: 0\nWall time: 0 s\nOutput:\nDone", None, Outcome("Done", 0)),
        ("Process running with session ID 7\nOutput:\nso far", None, Outcome("so far", None, "7")),
        # What a command printed is not how it ended.
        ("Exit code 3\nfrom a log", False, Outcome("Exit code 3\nfrom a log")),
        ('{"name": "tiny"}', None, Outcome('{"name": "tiny"}')),
    ],
)
def test_exit_codes_are_read_from_each_agents_words(text, failed, expected):
    assert outcome(text, failed) == expected


class Talk:
    """A conversation that is sent whole with each request, a second apart."""

    def __init__(self, *opening):
        self.events, self.history, self.now = [], [], 0
        self.recorder = Recorder(self.events.append)
        self.send(*(Said("user", text) for text in opening))

    def send(self, *items):
        self.history += items
        self.now += 1
        self.recorder.request(self.history, self.now)

    def answer(self, *calls, text=""):
        self.history.append(MODEL_TURN)
        self.now += 1
        self.recorder.reply(Reply((Said("agent", text),), calls, None), self.now)

    def script(self, source, *printed, header="Script completed"):
        self.answer(Call(f"s{self.now}", "exec", {"input": source}))
        self.send(Result(f"s{self.now - 1}", [f"{header}\nWall time 1 seconds\nOutput:\n", *printed]))

    @property
    def calls(self):
        self.recorder.finish()
        return sorted((e for e in self.events if isinstance(e, ToolCall)), key=lambda call: call.at)

    @property
    def commands(self):
        return [(call.command or call.tool, call.output, call.exit_code) for call in self.calls]


def bash(call_id, command):
    return Call(call_id, "bash", {"command": command})


def report(output, **fields):
    return {"wall_time_seconds": 0.1, "output": output, **fields}


def test_each_event_is_recorded_once_however_often_it_is_sent():
    talk = Talk("Fix it")
    talk.send()
    talk.answer(bash("a", "ls"), bash("b", "pwd"), text="Looking.")
    talk.send(Result("b", ["/workspace"]), Result("a", ["src"]))
    talk.send()
    talk.answer(bash("c", "submit"))
    assert [e.text for e in talk.events if isinstance(e, Message)] == ["Fix it", "Looking."]
    assert [(c.command, c.output, c.at, c.seconds) for c in talk.calls] == [
        ("ls", "src", 3, 1),
        ("pwd", "/workspace", 3, 1),
        ("submit", None, 6, None),
    ]


def test_a_server_that_repeats_ids_loses_no_call():
    talk = Talk("Go")
    for word in ("one", "two"):
        talk.answer(bash("0", f"echo {word}"))
        talk.send(Result("0", [word]))
    assert [call.output for call in talk.calls] == ["one", "two"]
    assert len({call.call_id for call in talk.calls}) == 2


def test_reminders_are_left_out_and_half_a_surrogate_can_be_stored():
    talk = Talk("<system-reminder>Vendor text</system-reminder>", "Go")
    talk.answer(Call("a", "bash", {"command": "cat \ud83d", "n": float("nan")}))
    talk.send(Result("a", ["cut \ud83d\n\n<system-reminder>\nVendor text\n</system-reminder>"], False))
    assert talk.commands == [("cat ?", "cut ?", None)]
    assert "Vendor" not in "".join(event.model_dump_json() for event in talk.events)


@pytest.mark.parametrize("opening", ["<user_instructions>", "# AGENTS.md instructions for /workspace"])
def test_a_projects_instructions_are_not_the_users_words(opening):
    assert [event.text for event in Talk(f"{opening}\nUse tabs.", "Go").events] == ["Go"]


def test_a_command_in_the_text_of_a_reply_counts():
    talk = Talk("Go")
    talk.answer(text="THOUGHT: test.\n```mswea_bash_command\nnpm test\n```")
    talk.send(Said("user", "<returncode>1</returncode>\n<output>\nnot ok\n</output>"))
    talk.answer(text="You could run:\n```bash\nrm -r src\n```")
    assert talk.commands == [("npm test", "not ok\n", 1)]


def test_a_slow_command_is_joined_to_the_poll_that_sees_it_end():
    talk = Talk("Go")
    talk.answer(Call("a", "exec_command", {"cmd": "npm test"}))
    talk.send(Result("a", ["Process running with session ID 7\nOutput:\nstart\n"]))
    talk.answer(Call("b", "write_stdin", {"session_id": 7}))
    talk.send(Result("b", ["Process exited with code 1\nOutput:\nend\n"]))
    assert talk.commands[0] == ("npm test", "start\nend\n", 1)


@pytest.mark.parametrize(
    ("source", "commands"),
    [
        (r"""text(await tools.exec_command({"cmd": 'grep -n "a\\b"\x20src\n'}))""", ['grep -n "a\\b" src\n']),
        ("const f = 'a.js'; await tools.exec_command({cmd: `cat ${f}` + ' b.js'})", ["cat a.js b.js"]),
        ("for (const cmd of ['ls', 'pwd']) await tools.exec_command({cmd})", ["ls", "pwd"]),
        (
            "await Promise.all(['a', 'b'].map((f, i) => tools.exec_command({cmd: `cat ${f}`})))",
            ["cat a", "cat b"],
        ),
        (r"await tools.exec_command({cmd: String.raw`grep '\d' a`})", [r"grep '\d' a"]),
        ("await tools.exec_command({cmd: load('next')})", []),
        ("// tools.exec_command({cmd: 'npm test'})\ntext(\"tools.exec_command({cmd: 'ls'})\")", []),
        ("await tools.exec_command({cmd: 'npm test'}); }{", []),
        ("let a = 'x';" + "{ var a = a + a; }" * 60 + "await tools.exec_command({cmd: a})", []),
        ("text(" * 3000 + ")" * 3000, []),
    ],
    ids=range(10),
)
def test_commands_are_read_out_of_a_script(source, commands):
    talk = Talk("Go")
    talk.script(source)
    assert [call.command for call in talk.calls if call.command] == commands
    assert talk.calls


def test_a_scripts_output_goes_to_the_calls_it_belongs_to():
    two = "['ls', 'npm test'].map(cmd => tools.exec_command({cmd}))"
    talk = Talk("Go")
    talk.script(
        two, json.dumps([{"value": report("src", exit_code=0)}, {"value": report("no", exit_code=1)}])
    )
    talk.script(two, "src", "no")
    talk.script(two, "mixed")
    assert talk.commands == [
        *[("ls", "src", 0), ("npm test", "no", 1)],
        *[("ls", "src", None), ("npm test", "no", None)],
        *[("ls", None, None), ("npm test", None, None), ("exec", "mixed", None)],
    ]


def test_a_script_that_is_waited_for_or_fails_or_never_ends():
    talk = Talk("Go")
    talk.script("text(await tools.exec_command({cmd: 'npm test'}))", header="Script running with cell ID 4")
    talk.answer(Call("w", "wait", {"cell_id": "4"}))
    printed = json.dumps(report("no", exit_code=1))
    talk.send(Result("w", ["Script completed\nWall time 1 seconds\nOutput:\n", printed]))
    talk.script("await tools.apply_patch('*** Begin Patch')", "Script error: stale", header="Script failed")
    talk.answer(Call("last", "exec", {"input": "await tools.exec_command({cmd: 'submit'})"}))
    tested, _, patched, submitted = talk.calls
    assert (tested.command, tested.exit_code) == ("npm test", 1)
    assert (patched.tool, patched.arguments, patched.failed) == (
        "apply_patch",
        {"input": "*** Begin Patch"},
        True,
    )
    assert (submitted.command, submitted.output) == ("submit", None)
