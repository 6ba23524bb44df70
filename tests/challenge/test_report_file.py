import re
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from sparring.challenge.leaks import scan_files
from sparring.challenge.report import CoreReport, Finding, Kind, Report
from sparring.challenge.report_file import REPORT_GUIDE, dump_report, parse_report
from sparring.errors import UsageError


def suspect(file="src/a.js", lines="1"):
    return parse_report(f"ruled_out:\n  - file: {file}\n    lines: {lines}\n    why: x\n".encode()).ruled_out[
        0
    ]


def about(text):
    return parse_report(f"concerns:\n  - about: {text}\n    why: x\n".encode()).concerns[0].about


def example_in(markdown):
    return parse_report(re.search(r"```yaml\n(.*?)```", markdown, re.DOTALL)[1].encode())


@pytest.mark.parametrize("text", ["12-18", '"12-18"', "12–18", "12 - 18", "[12, 18]", "[12-18]", "L12-L18"])
def test_ways_to_write_a_range(text):
    assert suspect(lines=text).lines == (12, 18)


@pytest.mark.parametrize("text", ["12", '"12"', "[12]", "012"])
def test_ways_to_write_one_line(text):
    assert suspect(lines=text).lines == (12, 12)


@pytest.mark.parametrize(
    "text", ["10:20", "12, 18", "[1, 2, 3]", "[1-2, 3]", "18-12", "0", "-3", "1.5", "[]", "all"]
)
def test_doubtful_lines_are_refused(text):
    with pytest.raises(UsageError, match=r"^report.yaml:3: ruled_out\[1\].lines: (should be|runs backwards)"):
        suspect(lines=text)


@pytest.mark.parametrize("text", ["src/a.js", "./src/a.js", "/workspace/src/a.js", "src\\a.js", "src//a.js"])
def test_ways_to_write_a_path(text):
    assert suspect(file=text).file == "src/a.js"


def test_a_line_number_in_a_path_is_refused():
    with pytest.raises(UsageError, match=r"report\.yaml:2: .*no line number"):
        suspect(file="src/a.js:12")


def test_ways_to_name_what_a_concern_is_about():
    assert [about(text) for text in ["3", "requirement 3", '"#3"', '"Requirement #3"']] == [3] * 4
    assert about("Triage") == "triage"


@pytest.mark.parametrize("text", ["the cache", "0", "3 and 4", "#3", "requirement #3"])
def test_a_doubtful_concern_is_refused(text):
    with pytest.raises(UsageError, match=r"^report.yaml:2: .*(or triage|in quotes)$"):
        about(text)


@pytest.mark.parametrize(
    "data", [b"", b"\n# nothing yet\n", b"---\n", b"findings:\nconcerns: []\nverified: ~"]
)
def test_empty_files_and_sections_are_fine(data):
    assert parse_report(data) == Report()


def test_a_dump_reads_well():
    finding = Finding(file="a.js", lines=(3, 9), kind="rounding", severity="high", why="One.\nTwo – three.")
    assert dump_report(Report(findings=(finding,), assumptions=("Cents.",))) == (
        "findings:\n  - file: a.js\n    lines: 3-9\n    kind: rounding\n    severity: high\n"
        "    why: |-\n      One.\n      Two – three.\n\nassumptions:\n  - Cents.\n"
    )


@given(st.text() | st.text(" \n#3:-'\"a~|>.", max_size=12))
@example("nUll")
@example("see #3: no")
@example("a\n\n")
@example("word " * 60 + "#3")
@settings(derandomize=True, max_examples=150, deadline=None, database=None)
def test_a_dump_parses_back_equal(text):
    report = Report(
        assumptions=(text,), ruled_out=({"file": "a.js", "lines": 4, "why": text},), unfinished=(text,)
    )
    assert parse_report(dump_report(report).encode()) == report


def test_the_guide_shows_every_section_and_kind():
    report = example_in(REPORT_GUIDE)
    assert all(getattr(report, name) for name in CoreReport.model_fields)
    assert parse_report(dump_report(report).encode()) == report
    assert all(f"`{kind}`" in REPORT_GUIDE for kind in get_args(Kind))


def test_the_guide_passes_the_leak_scan():
    assert scan_files({"BRIEFING.md": REPORT_GUIDE}) == []


def test_the_manual_agrees_with_the_format():
    page = (Path(__file__).parents[2] / "docs/report.md").read_text(encoding="utf-8")
    assert example_in(page).findings
    assert all(f"`{name}`" in page for name in (*get_args(Kind), *CoreReport.model_fields))
