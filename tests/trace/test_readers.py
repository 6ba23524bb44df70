"""One suite that every reader must pass, and then what is particular to each format."""

import json
import random

import pytest
from support import logs
from support.logs import CLOSING, RUN, SHAPES, START, TASK, rollout_item, write_log, write_records

from sparring.errors import UsageError
from sparring.scoring.detectors import detect_in_story
from sparring.scoring.detectors.story import Story
from sparring.trace.actions import actions
from sparring.trace.atif import export
from sparring.trace.events import Message, ModelCall, ToolCall
from sparring.trace.readers import FORMATS, MAX_BYTES, open_log, records

every_shape = pytest.mark.parametrize("shape", SHAPES)
LINES = [name for name, shape in SHAPES.items() if shape.document is None]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "log"


def read(path):
    log = open_log(path)
    return list(log.events()), log.warnings


def calls_in(path):
    return [event for event in read(path)[0] if isinstance(event, ToolCall)]


def test_the_suite_covers_every_format():
    assert {shape.format for shape in SHAPES.values()} == set(FORMATS)


@every_shape
def test_reads_the_run(path, shape):
    has = SHAPES[shape].has
    events, warnings = read(write_log(path, shape))
    calls = calls_in(path)
    assert open_log(path).format == SHAPES[shape].format
    assert warnings == []
    assert [(call.command, call.output) for call in calls] == [(step.command, step.output) for step in RUN]
    messages = [(e.role, e.text.partition("\n")[0]) for e in events if isinstance(e, Message)]
    assert messages == [("user", TASK)] * ("task" in has) + [
        ("agent", t) for t in (*(s.thought for s in RUN), CLOSING)
    ]
    assert calls[-1].exit_code == (1 if "codes" in has else None)
    timed = [(START + 10 * n + 8, 2) for n in range(3)] if "times" in has else [(None, None)] * 3
    assert [(call.at, call.seconds) for call in calls] == timed
    billed = [e for e in events if isinstance(e, ModelCall) and e.input_tokens is not None]
    tokens = [sum(getattr(e, f"{name}_tokens") for e in billed) for name in ("input", "cached", "output")]
    assert tokens == ([300, 120, 30] if "tokens" in has else [0, 0, 0])


@every_shape
def test_every_format_tells_the_same_story(path, shape):
    events, _ = read(write_log(path, shape))
    assert [action.kind for action in actions(events)] == ["search", "edit", "test"]
    assert [found.mode for found in detect_in_story(Story.of(events))] == ["false_success"]


@every_shape
def test_a_file_saved_on_windows_reads_the_same(path, shape):
    clean = read(write_log(path, shape))
    path.write_bytes(b"\xef\xbb\xbf\r\n" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert read(path) == clean


@pytest.mark.parametrize("shape", LINES)
def test_lines_gathered_into_a_list_read_the_same(path, shape):
    clean = read(write_log(path, shape))
    path.write_text(json.dumps(list(SHAPES[shape].records(RUN)), indent=2))
    assert read(path) == clean


@every_shape
def test_a_cut_file_keeps_what_came_before_and_says_where(path, shape):
    data = write_log(path, shape).read_bytes()
    kept = data[: data.index(b"refunds once")]
    path.write_bytes(kept)
    [warning] = read(path)[1]
    assert [call.output for call in calls_in(path)[:2]] == [step.output for step in RUN[:2]]
    line = kept.count(b"\n") + 1
    assert warning.startswith(f"{path}:{line}: " if shape in LINES else f"{path}: ")
    assert "cut short" in warning


@every_shape
def test_a_byte_that_is_not_utf8_costs_one_character(path, shape):
    path.write_bytes(write_log(path, shape).read_bytes().replace(b"refunds once", b"refunds \xffnce"))
    assert "refunds \ufffdnce" in calls_in(path)[-1].output


def scrambled(value, rng):
    if rng.random() < 0.06:
        return rng.choice([None, -1, 10**15, 1.5, True, "", "x", [], [[]], [None], {}, {"type": []}])
    if isinstance(value, dict):
        return {key: scrambled(item, rng) for key, item in value.items()}
    return [scrambled(item, rng) for item in value] if isinstance(value, list) else value


@every_shape
def test_fields_of_the_wrong_type_never_crash(path, shape):
    good = list(SHAPES[shape].records(RUN))
    for seed in range(25):
        rng = random.Random(seed)
        write_records(path, shape, good + [scrambled(record, rng) for record in good * 2])
        events, _ = read(path)
        assert detect_in_story(Story.of(events))[0].mode == "false_success"
        assert json.loads("".join(export(events, "a", "s")))["steps"]


def test_lines_that_are_not_json_are_skipped_with_a_bounded_number_of_warnings(path):
    path.write_bytes(b"Reading prompt from stdin\n" * 30 + write_log(path, "codex-exec").read_bytes())
    _, warnings = read(path)
    assert len(calls_in(path)) == 3
    assert warnings[0] == f"{path}:1: skipped a line that is not a JSON object"
    assert warnings[20:] == [f"{path}: further problems are not listed"]


def test_an_overlong_line_is_skipped_whole(path, monkeypatch):
    write_log(path, "opencode", [RUN[0], RUN[1]._replace(output="x" * 3000), RUN[2]])
    assert len(calls_in(path)) == 3
    monkeypatch.setattr(records, "MAX_LINE", 1000)
    assert len(calls_in(path)) == 2
    assert [warning.split(": ")[0] for warning in read(path)[1]] == [f"{path}:7"]


def test_an_atif_step_from_an_unknown_source_is_not_lost_silently(path):
    path.write_text(write_log(path, "atif").read_text().replace('"source": "agent"', '"source": "Agent"', 1))
    assert read(path)[1] == [
        f"{path}: steps[1]: skipped a record that has no source of system, user or agent"
    ]


@every_shape
@pytest.mark.parametrize("half", [rb"\ud83d", rb"\ude42"])
def test_half_a_surrogate_pair_loses_no_call(path, shape, half):
    path.write_bytes(write_log(path, shape).read_bytes().replace(b"Taking a", half + b" Taking a"))
    assert (len(calls_in(path)), read(path)[1]) == (3, [])


def test_deep_nesting_is_skipped(path):
    deep = '{"a":' * 400 + "1" + "}" * 400
    path.write_text(write_log(path, "opencode").read_text().replace('{"command": "npm test"}', deep))
    assert len(calls_in(path)) == 2
    assert "nested too deeply" in read(path)[1][0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"plain text\n", "not a log in a known format"),
        (b'{"name": "package", "steps": []}', "not a log in a known format"),
        (b"[1, 2]", "not a log in a known format"),
        ('{"type": "turn.started"}\n'.encode("utf-16"), "Expected UTF-8"),
    ],
)
def test_other_files_are_refused(path, content, message):
    path.write_bytes(content)
    with pytest.raises(UsageError, match=message):
        open_log(path)


def test_a_folder_and_a_missing_file_are_refused(path):
    with pytest.raises(UsageError, match="is missing"):
        open_log(path)
    with pytest.raises(UsageError, match="is a folder"):
        open_log(path.parent)


def test_a_file_past_the_limit_is_refused(path):
    with write_log(path, "codex-exec").open("ab") as file:
        file.truncate(MAX_BYTES)
        assert open_log(path).format == "codex-exec"
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(UsageError, match="500 MB at most"):
        open_log(path)


def test_results_that_come_out_of_order_find_their_calls(path):
    uses = [{"type": "tool_use", "id": name, "name": "Read", "input": {"file_path": name}} for name in "abc"]
    results = [{"type": "tool_result", "tool_use_id": name, "content": name.upper()} for name in "ba"]
    session = [
        {"type": kind, "message": {"content": c}} for kind, c in (("assistant", uses), ("user", results))
    ]
    calls = calls_in(write_records(path, "claude-session", session))
    assert [(call.call_id, call.output) for call in calls] == [("a", "A"), ("b", "B"), ("c", None)]


def test_a_prompt_to_a_subagent_is_not_the_user_speaking(path):
    session = [
        {"type": "user", "isSidechain": side, "message": {"content": str(side)}} for side in (False, True)
    ]
    assert [event.text for event in read(write_records(path, "claude-session", session))[0]] == ["False"]


def exchange(call_id, name, arguments, output):
    call = {"type": "function_call", "call_id": call_id, "name": name, "arguments": json.dumps(arguments)}
    return [
        rollout_item(call),
        rollout_item({"type": "function_call_output", "call_id": call_id, "output": output}),
    ]


def test_codex_joins_a_long_command_with_the_rest_of_its_output(path):
    rollout = [
        *exchange(
            "a", "exec_command", {"cmd": "npm test"}, "Process running with session ID 7\nOutput:\none\n"
        ),
        *exchange("b", "write_stdin", {"session_id": 7}, "Process exited with code 1\nOutput:\ntwo\n"),
    ]
    first, _ = calls_in(write_records(path, "codex-rollout", rollout))
    assert (first.output, first.exit_code) == ("one\ntwo\n", 1)


def test_a_codex_script_stands_for_the_calls_that_it_makes(path):
    script = 'for (const cmd of ["ls", "npm test"]) text(await tools.exec_command({cmd}));'
    printed = [json.dumps({"exit_code": code, "output": output}) for code, output in ((0, "a.js"), (1, "no"))]
    ended = [{"text": text} for text in ("Script completed\nWall time 9 seconds\nOutput:\n", *printed)]
    rollout = [
        *exchange("a", "exec", {"input": script}, "Script running with cell ID 3\nWall time 1\nOutput:\n"),
        *exchange("b", "wait", {"cell_id": "3"}, ended),
    ]
    calls = calls_in(write_records(path, "codex-rollout", rollout))
    assert [(call.command, call.exit_code) for call in calls] == [("ls", 0), ("npm test", 1), (None, None)]


def test_a_command_that_mini_swe_agent_did_not_run_has_not_failed(path):
    *messages, result, _ = logs.mini_tools(RUN)
    result["extra"] = {"returncode": -1, "exception_info": "action was not executed"}
    assert calls_in(write_records(path, "mini-tools", [*messages, result]))[-1].failed is None


def test_codex_once_wrapped_results_in_json(path):
    output = json.dumps({"output": "no", "metadata": {"exit_code": 2}})
    rollout = exchange("a", "shell", {"command": ["bash", "-lc", "npm test"]}, output)
    [call] = calls_in(write_records(path, "codex-rollout", rollout))
    assert (call.command, call.output, call.exit_code) == ("bash -lc 'npm test'", "no", 2)


def test_codex_numbers_its_items_afresh_in_each_thread(path):
    assert len(calls_in(write_records(path, "codex-exec", [*logs.codex_exec(RUN)] * 2))) == 6


def test_swe_agent_commands_in_text_are_its_own_tools(path):
    texts = ['open "src/a.py" 10', "edit 3:4\nx = 1\nend_of_edit", "str_replace_editor view b.py", "submit"]
    write_log(path, "swe-trajectory", [logs.Step("", text, "") for text in texts])
    assert [(action.kind, action.paths) for action in actions(read(path)[0])] == [
        ("read", ("src/a.py",)),
        ("edit", ("src/a.py",)),
        ("read", ("b.py",)),
        ("submit", ()),
    ]


def test_demonstrations_and_copied_context_are_not_this_run(path):
    history = [record | {"is_demo": True} for record in logs.swe_history(RUN)] + list(
        logs.swe_history(RUN[:1])
    )
    assert len(calls_in(write_records(path, "swe-history", history))) == 1
    steps = [step | {"is_copied_context": step["step_id"] == 2} for step in logs.atif(RUN)]
    assert len(calls_in(write_records(path, "atif", steps))) == 2
