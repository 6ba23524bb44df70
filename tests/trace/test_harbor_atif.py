"""ATIF in the shapes that Harbor 0.26 writes for its agents."""

import json

import pytest

from sparring.trace.atif import export
from sparring.trace.events import ModelCall, ToolCall
from sparring.trace.readers import open_log

SCRIPT = {"input": 'text(await tools.exec_command({cmd: "npm test"}));'}


@pytest.fixture
def read(tmp_path):
    def events(kind, step, **root):
        steps = [{"step_id": 1, "source": "agent", "message": "", **step}]
        (tmp_path / "log").write_text(json.dumps({"agent": {"name": "a"}, "steps": steps, **root}))
        return [event for event in open_log(tmp_path / "log").events() if isinstance(event, kind)]

    return events


def acting(result, **calls):
    listed = [{"tool_call_id": name, "function_name": name, "arguments": calls[name]} for name in calls]
    return {"tool_calls": listed, "observation": {"results": [result]}}


def test_a_command_that_failed_under_claude_code_has_failed(read):
    result = {"source_call_id": "Bash", "content": "Exit code 2\nno", "extra": {"tool_result_is_error": True}}
    (call,) = read(ToolCall, acting(result, Bash={"command": "npm test"}))
    assert (call.failed, call.exit_code, call.output) == (True, 2, "no")


def test_a_screen_of_terminus_belongs_to_the_last_command(read):
    step = acting({"content": "3 passed"}, bash_command={"keystrokes": "pytest\n"}, mark_task_complete={})
    assert [call.output for call in read(ToolCall, step)] == ["3 passed", None]


def test_a_script_of_codex_stands_for_its_calls(read):
    content = 'Script completed\nWall time 1.0 seconds\nOutput:\n\n{"exit_code": 1, "output": "1 failed"}'
    (call,) = read(ToolCall, acting({"source_call_id": "exec", "content": content}, exec=SCRIPT))
    assert (call.command, call.exit_code, call.output) == ("npm test", 1, "1 failed")


def test_a_script_that_was_exported_beside_its_calls_is_not_unpacked_again(tmp_path):
    events = [
        ToolCall(call_id="s.1", tool="exec_command", arguments={"cmd": "npm test"}, command="npm test"),
        ToolCall(call_id="s", tool="exec", arguments=SCRIPT, output="mixed"),
    ]
    (tmp_path / "log").write_text("".join(export(events, "agent", "session")))
    assert list(open_log(tmp_path / "log").events()) == events


def test_usage_that_is_given_only_at_the_end_counts_once(read):
    final = {"total_prompt_tokens": 900, "total_completion_tokens": 40, "total_cost_usd": 0.5}
    _, total = read(ModelCall, {}, final_metrics=final)
    assert (total.total, total.input_tokens, total.output_tokens, total.cost) == (True, 900, 40, 0.5)
    (only,) = read(ModelCall, {"metrics": {"prompt_tokens": 900}}, final_metrics=final)
    assert not only.total
