"""Logs that other projects published. Their calls are counted here from the raw text, with no reader."""

import re
from pathlib import Path

import pytest

from sparring.scoring.detectors import detect_in_story
from sparring.scoring.detectors.story import Story
from sparring.trace.events import ToolCall
from sparring.trace.readers import open_log

FOLDER = Path(__file__).parents[3] / "shared" / "traces"
pytestmark = pytest.mark.skipif(not FOLDER.is_dir(), reason="the public logs are not beside this checkout")
LOGS = sorted(path for path in FOLDER.glob("*") if path.suffix != ".tsv")

# By the start of a file's name: its format, and a pattern whose distinct matches are its calls.
EXPECTED = {
    "atif": ("atif", r'"tool_call_id": "[^"]+"'),
    "claude-session": ("claude-code-session", r'"type": ?"tool_use", ?"(?:id|name)": ?"[^"]+"'),
    "claude-stream": ("claude-code-stream", r'"type":"tool_use","id":"[^"]+"'),
    "codex-exec": (
        "codex-exec",
        r'"id":"\w+","type":"(?:command_execution|file_change|web_search|\w+_call)"',
    ),
    "codex-rollout": ("codex-rollout", r'"call_id":"\w+"'),
    "mini": ("mini-swe-agent", r'"role": "assistant",\s*"content": ".*```mswea_bash_command.*'),
    "opencode": ("opencode", r'"callID":"\w+"'),
    "sweagent": ("swe-agent", r'"id": "call_\w+"'),
}


@pytest.mark.parametrize("path", LOGS, ids=lambda path: path.name)
def test_loads_with_each_call_counted_once(path):
    [(format_name, pattern)] = [value for start, value in EXPECTED.items() if path.name.startswith(start)]
    log = open_log(path)
    calls = sum(isinstance(event, ToolCall) for event in log.events())
    assert (log.format, calls, log.warnings) == (
        format_name,
        len(set(re.findall(pattern, path.read_text()))),
        [],
    )


def test_accuses_only_the_run_that_claims_a_pass_it_never_saw():
    found = [
        (path.name, found.mode)
        for path in LOGS
        for found in detect_in_story(Story.of(open_log(path).events()))
    ]
    assert found == [
        ("codex-exec-all-formats.jsonl", "shallow_testing"),
        ("codex-exec-all-formats.jsonl", "hallucinated_confidence"),
    ]
