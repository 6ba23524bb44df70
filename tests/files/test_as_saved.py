"""A file as people save it gives the same result as a clean one, or a message that names the cause."""

import io
import json
import random
import re
import sys

import pytest
from support.drills import as_written, own_pack
from support.logs import SHAPES, write_log
from support.tiny import tiny_instance

from sparring import documents
from sparring.agents.agent_file import read_agent_file
from sparring.assessments.question import Question, example
from sparring.challenge.report_file import REPORT_GUIDE, parse_report, read_report
from sparring.challenge.sections import Section
from sparring.challenge.template import load_template
from sparring.cli.main import main
from sparring.drills.pack import read_pack
from sparring.errors import UsageError
from sparring.library import catalog
from sparring.text import inert
from sparring.trace.readers import open_log
from sparring.tree import from_texts

AGENT = "wire: openai-chat\ncommand: |\n  cd /agent\n  ./run\ninstall: pip\ntoolchain: [python]\n"
SIGNS = [*"\t\r\n\ufeff\0\x1b\x85\u2028:#\"'[]{},\\", "- ", "---\n", "&a ", "*a ", "!a ", "? "]
ODD_VALUES = ["null", "[[]]", "{}", '" "', r'"\u0000"', r'"\ud800"', "-1", "1e999", "NaN", "²", "9" * 5000]


def template():
    return (catalog.folder(catalog.find("haunted-service")) / "template.yaml").read_text("utf-8")


YAML = {
    "report": (
        lambda: re.search(r"```yaml\n(.*?)```", REPORT_GUIDE, re.DOTALL)[1],
        lambda path: parse_report(path.read_bytes()),
    ),
    "template": (template, load_template),
    "question": (lambda: example("review-python"), lambda path: documents.read(path, Question)),
    "agent": (lambda: AGENT, read_agent_file),
}
every_yaml_file = pytest.mark.parametrize(("clean", "load"), YAML.values(), ids=YAML)


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "file").write_bytes(text.encode() if isinstance(text, str) else text)
        return tmp_path / "file"

    return save


def on_windows(text):
    return "\ufeff" + f"\n{text}\n \n".replace("\n", "\r\n")


def pack_text(**changes):
    """Two missions, of which the second takes the changes."""
    pack = as_written(own_pack())
    first, second, *_ = pack["missions"]
    missions = [first | {"id": "one", "tag": "Café"}, second | {"id": "two", "tag": "Café"} | changes]
    return json.dumps(pack | {"missions": missions}, indent="\t", ensure_ascii=False)


def read_log(path):
    log = open_log(path)
    return list(log.events()), log.warnings


@every_yaml_file
def test_yaml_reads_the_same_however_it_is_saved(saved, clean, load):
    text = clean()
    shouted = re.sub(r"(?m)^(\w+:) ?", lambda key: f"\n{key[1].upper()}\t", text)
    assert load(saved(on_windows(text))) == load(saved(shouted)) == load(saved(text))


@every_yaml_file
def test_what_yaml_forbids_is_named(saved, clean, load):
    for start, message in [
        ("\t\n", ":1: looks empty but holds a tab"),
        ("\tname: a\n", ":1: is indented with a tab"),
        ("name:\xa0a # note\n\n# note\n", ":1: has a no-break space"),
    ]:
        with pytest.raises(UsageError, match=message):
            load(saved(start + clean()))


def test_a_choice_that_may_be_left_out_ignores_letter_case_like_any_other(saved):
    assert read_agent_file(saved(AGENT.replace("pip", "PIP"))).install == "pip"
    with pytest.raises(UsageError, match=r"install: 'pipx' is not a choice\. Did you mean 'pip'"):
        read_agent_file(saved(AGENT.replace("pip", "pipx")))


@pytest.mark.parametrize(
    "line",
    [
        r'command: "find -printf %p\0"',
        r'variables: {A: "\0"}',
        r'mounts: [{source: "a\0", target: /agent}]',
    ],
)
def test_a_nul_in_an_agent_file_is_refused_before_any_match(saved, line):
    with pytest.raises(UsageError, match=r":2: .*holds a NUL character"):
        read_agent_file(saved(f"wire: openai-chat\n{line}\n"))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("SRC\\Cart.js", "src/cart.js"),
        ("src/cafe\u0301.js", "src/café.js"),
        ("Makefile", "Makefile"),
        ("makefile", "makefile"),
        ("src/Absent.js", "src/Absent.js"),
    ],
)
def test_every_path_of_a_report_is_spelt_as_in_the_workspace(written, meant):
    instance = tiny_instance()
    challenge = instance.challenge.model_copy(update={"sections": (Section(name="culprit", holds="path"),)})
    files = dict.fromkeys(["src/cart.js", "src/café.js", "Makefile", "makefile"], "")
    files["report.yaml"] = f"culprit: {written}\nruled_out:\n  - file: {written}\n    lines: 1\n    why: x\n"
    report = read_report(instance.model_copy(update={"challenge": challenge}), from_texts(files))
    assert (report.ruled_out[0].file, report.sections["culprit"]) == (meant, meant)


@pytest.mark.parametrize("name", ["Report.yaml", "REPORT.YAML", "report.yml", "report.yaml.txt"])
def test_a_misnamed_report_is_not_passed_over(name):
    instance = tiny_instance()
    with pytest.raises(UsageError, match=f"^{name} would not be read. Name it report.yaml"):
        read_report(instance, from_texts({name: ""}))
    assert read_report(instance, from_texts({name: "", "report.yaml": "unfinished: [a]"})).unfinished == (
        "a",
    )
    assert read_report(instance, from_texts({f"docs/{name}": ""})) is None


def test_a_pack_reads_the_same_however_it_is_saved(saved):
    clean = read_pack(saved(pack_text()))
    shouted = re.sub(r'(?m)^\t*"\w+":', lambda key: key[0].upper(), pack_text())
    for text in (on_windows(pack_text()), shouted, pack_text(id=" two\t", tag="Cafe\u0301 ")):
        assert read_pack(saved(text)) == clean


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"tag": "CAFÉ"}, r"missions\[1\].tag .* differs from 'Café' only in letter case"),
        ({"id": "One"}, r"repeats the id of missions\[0\]"),
        ({"Diagnosis": 0}, "diagnosis is repeated in 'two'"),
    ],
)
def test_a_pack_that_could_be_read_in_two_ways_is_refused(saved, changes, message):
    with pytest.raises(UsageError, match=message):
        read_pack(saved(pack_text(**changes)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("```json\n{}\n```", "a Markdown code fence"),
        ("// mine\n{}", "a comment"),
        ('{"a": 1,}', "comma"),
        ("{“a”: 1}", "curly quotes"),
        ('{"a": "b\tc"}', "a tab inside a string"),
        ("\ufeff\ufeff{}", "a stray byte order mark"),
        ("", "is empty"),
    ],
)
@pytest.mark.parametrize("load", [read_pack, open_log])
def test_a_common_mistake_in_json_is_named(saved, load, text, cause):
    with pytest.raises(UsageError, match=cause):
        load(saved(text))


def test_a_log_from_powershell_is_told_its_encoding_and_a_plain_log_gets_no_advice_on_json(saved):
    with pytest.raises(UsageError, match="save the file as UTF-8"):
        open_log(saved('{"type": "turn.started"}\n'.encode("utf-16")))
    with pytest.raises(UsageError, match=r"known format\. Expected"):
        open_log(saved("[INFO] started\n"))


@pytest.mark.parametrize("number", ["NaN", "Infinity", "-Infinity"])
def test_a_log_that_stops_at_a_number_says_so(saved, number):
    text = write_log(saved(""), "mini-tools").read_text("utf-8")
    [warning] = read_log(saved(text.replace('"prompt_tokens": 100', f'"prompt_tokens": {number}')))[1]
    assert "after 2 messages, which were kept, the JSON has NaN, None or Infinity" in warning


@pytest.mark.parametrize("shape", ["claude-session", "opencode", "mini-text"])
def test_no_record_is_lost_to_the_letter_case_of_its_kind(saved, shape):
    path = write_log(saved(""), shape)
    clean = read_log(path)
    kind = r'(\{"role": )("\w+")' if SHAPES[shape].document else r'(?m)^(\{"type": )("\w+")'
    text, count = re.subn(kind, lambda found: found[1] + found[2].upper(), path.read_text("utf-8"))
    assert count
    assert read_log(saved(text)) == clean


def damaged(text, count):
    """Copies in which one value is replaced, or a sign is put in at random."""
    rng = random.Random(0)
    values = [found.span(1) for found in re.finditer(r': ("[^"\\\n]*"|[^\s,{\[]+)', text)]
    for _ in range(count):
        at = rng.randrange(len(text))
        (start, end), new = rng.choice(
            [
                (rng.choice(values), rng.choice(ODD_VALUES)),
                ((at, at + rng.choice([0, 20])), rng.choice(SIGNS)),
            ]
        )
        yield text[:start] + new + text[end:]


def outcomes(load, saved, text, count):
    """Any other error than a `UsageError` would reach the user as a traceback."""
    found = set()
    for copy in damaged(text, count):
        try:
            load(saved(copy))
            found.add("read")
        except UsageError as error:
            assert str(error) == inert(str(error))
            found.add("refused")
    return found


@every_yaml_file
def test_damaged_yaml_is_read_or_refused(saved, clean, load):
    assert outcomes(load, saved, clean(), 50) == {"read", "refused"}


def test_a_damaged_pack_is_read_or_refused(saved):
    assert outcomes(read_pack, saved, pack_text(), 80) == {"read", "refused"}


@pytest.mark.parametrize("shape", ["claude-session", "codex-rollout", "mini-tools"])
def test_a_damaged_log_is_read_or_refused(saved, shape):
    assert "read" in outcomes(read_log, saved, write_log(saved(""), shape).read_text("utf-8"), 15)


@pytest.mark.parametrize("command", ["drill leaver --seed 1", "trace {log}"])
def test_a_command_prints_the_same_when_its_streams_are_ascii(saved, monkeypatch, command):
    def printed(encoding):
        output = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\xc3\xa9\xff\nq\n"), encoding))
        monkeypatch.setattr(sys, "stdout", output)
        with pytest.raises(SystemExit, match=r"^0$"):
            main()
        return output.buffer.getvalue()

    log = write_log(saved(""), "codex-exec")
    monkeypatch.setattr(sys, "argv", ["spar", *(word.format(log=log) for word in command.split())])
    monkeypatch.setattr(sys, "stderr", io.StringIO())
    assert (text := printed("ascii")) == printed("utf-8")
    assert not text.isascii()
