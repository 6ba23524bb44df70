import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from sparring.challenge.leaks import Leak, scan_files, scan_folder
from sparring.challenge.leaks.rules import rules
from sparring.challenge.leaks.scan import leaking
from sparring.challenge.leaks.wording import plain
from sparring.errors import UsageError

LEAK = "BUG: should be a - b"


def samples(name):
    text = (Path(__file__).parent / "leak_samples" / f"{name}.tsv").read_text(encoding="utf-8")
    return [line.split("\t") for line in text.splitlines()]


def flagged(kind, text):
    return bool(scan_files({"a.js": f"x = 1; // {text}\n"} if kind == "comment" else {"a.md": text}))


def lines(name, text):
    return [leak.line for leak in scan_files({name: text})]


def spar(*arguments):
    command = [Path(sys.executable).with_name("spar"), "leaks", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_leaking_samples_are_caught():
    assert [text for kind, text in samples("leaking") if not flagged(kind, text)] == []


def test_innocent_samples_pass():
    assert [text for kind, text in samples("innocent") if flagged(kind, text)] == []


def test_the_model_catches_most_of_what_the_rules_miss_and_little_else():
    def caught(name, by):
        found = [(text, kind == "comment") for kind, text in samples(name)[::10]]
        return sum(leaking(found, by=by)) / len(found)

    assert caught("held_out_leaking", "rules") < 0.7 < 0.85 < caught("held_out_leaking", "model")
    assert caught("held_out_innocent", "model") < 0.05


def test_a_loose_rule_gives_way_to_the_model():
    found = [("take faulty sensors out of rotation", True), ("forgot to reset the flag", True)]
    assert leaking(found, by="rules") == [True, True]
    assert leaking(found, by="strict rules") == [False, False]
    assert leaking(found, by="model") == [False, True]


def test_the_command_uses_the_model_unless_told_not_to(tmp_path):
    (tmp_path / "a.md").write_text("`shout` calls `lower` where it needs `upper`.")
    assert [spar(tmp_path, *flags).returncode for flags in ((), ("--rules-only",))] == [1, 0]


def test_a_model_that_cannot_be_fetched_does_not_pass_for_clean(tmp_path, monkeypatch):
    monkeypatch.setenv("SPARRING_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    (tmp_path / "a.md").write_text("Totals drift.")
    done = spar(tmp_path)
    assert done.returncode not in (0, 1)
    assert "could not fetch its model" in done.stderr


@pytest.mark.parametrize("comment", [True, False])
def test_every_rule_catches_its_example(comment):
    assert [rule.example for rule in rules(comment=comment) if not rule.holds(plain(rule.example))] == []


@pytest.mark.parametrize(
    ("name", "comment", "string"),
    [
        ("a.js", "x = 1; // {}", "x = `// {}`;"),
        ("a.ts", "/** {} */", "const x = '/* {} */';"),
        ("a.jsx", "const a = <p>{{/* {} */}}</p>;", 'const a = "// {}";'),
        ("a.py", "x = 1  # {}", 'x = "# {}"'),
        ("a.py", '"""{}"""', 'x = """{}"""'),
        ("A.JAVA", "int x; /* {} */", 'String x = "// {}";'),
        ("a.c", "int x; // {}", 'char *x = "// {}";'),
        ("a.cs", "/// {}", 'var x = "// {}";'),
        ("a.go", "// {}", "var x = `// {}`"),
        ("a.rs", "/// {}", 'let x = "// {}";'),
        ("a.rb", "# {}", "x = '# {}'"),
        ("a.php", "<?php // {}", "<?php $x = '// {}';"),
        ("a.sql", "SELECT 1; -- {}", "SELECT '-- {}';"),
        ("a.sh", "ls # {}", "echo '# {}'"),
        ("a.html", "<!-- {} -->", "<p>{}</p>"),
        ("a.css", "/* {} */", 'a {{ content: "/* {} */" }}'),
        ("a.yml", "a: 1 # {}", "a: '# {}'"),
        ("Dockerfile", "# {}", 'ENV A="{}"'),
    ],
)
def test_comments_count_and_strings_do_not(name, comment, string):
    assert lines(name, f"\n\n{comment.format(LEAK)}\n") == [3]
    assert lines(name, f"\n\n{string.format(LEAK)}\n") == []


@pytest.mark.parametrize("name", ["a.md", "a.txt", "a.rst", "README"])
def test_a_wrapped_sentence_is_read_whole_and_placed_at_its_start(name):
    text = "Totals drift.\nIt began in May. The bug is\nin `computeFee`. Good luck.\n"
    assert scan_files({name: text}) == [Leak(file=name, line=2, text="The bug is in `computeFee`.")]


def test_a_wrapped_comment_is_read_whole():
    assert lines("a.js", "/*\n * Adds the fee.\n * It should be a plus and\n * not 0\n * FIXME\n */") == [
        3,
        5,
    ]
    assert (
        lines("a.js", "// The row is locked for the whole transaction, to avoid a\n// race condition.") == []
    )
    assert lines("a.js", "// race condition.") == [1]


def test_a_heading_governs_the_sentence_below_it():
    assert lines("a.md", "## Hint\n\nMonths start at zero.\n") == [3]
    assert lines("a.md", "## Dates\n\nMonths start at zero.\n") == []


def test_only_the_comments_of_a_fenced_block_count():
    log = "Error: wrong total in computeFee (src/fees.js:12)"
    assert lines("a.md", log) == [1]
    assert lines("a.md", f"```\n{log}\n```\n\n```python\nx = 1\ny = 2  # {LEAK}\n```\nChange line 12.") == [
        7,
        9,
    ]


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_line_endings_and_a_bom_change_nothing(ending):
    clean = f"// {LEAK}\nlet x = '\u2028';\n\n// FIXME\n"
    assert lines("a.js", clean) == [1, 4]
    assert scan_files({"a.js": "\ufeff" + clean.replace("\n", ending)}) == scan_files({"a.js": clean})


def test_a_folder_scan_skips_dependencies_binaries_links_and_special_files(tmp_path):
    folder = tmp_path / "work"
    for name in ["work/src/a.js", "work/node_modules/m/a.js", "work/.git/a.js", "outside/a.js"]:
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_bytes(f"// {LEAK}\n".encode() + b"// caf\xe9\n")
    (folder / "video.ts").write_bytes(f"// {LEAK}\n\0".encode())
    (folder / "link.js").symlink_to(tmp_path / "outside/a.js")
    (folder / "linked").symlink_to(tmp_path / "outside")
    (folder / "loop").symlink_to(folder)
    os.mkfifo(folder / "pipe.js")
    assert scan_folder(folder) == [Leak(file="src/a.js", line=1, text=LEAK)]
    assert len(scan_folder(tmp_path / "outside")) == 1


@pytest.mark.parametrize(
    ("data", "cause"),
    [(LEAK.encode("utf-16"), "UTF-16"), (b"a" * 5_000_001, "5 MB")],
    ids=["utf-16", "large"],
)
def test_text_that_cannot_be_scanned_does_not_pass_for_clean(tmp_path, data, cause):
    (tmp_path / "a.md").write_bytes(data)
    with pytest.raises(UsageError, match=f"a.md.*{cause}"):
        scan_folder(tmp_path)


def test_the_command_gives_its_verdict_in_the_exit_status(tmp_path):
    clean = spar(tmp_path, "--json")
    assert (clean.returncode, json.loads(clean.stdout)) == (0, {"leaks": []})
    (tmp_path / "a.py").write_text("x = 1\n# FIXME \x1b[2J\n")
    leaking = spar(tmp_path, "--json")
    assert leaking.returncode == 1
    assert json.loads(leaking.stdout) == {"leaks": [{"file": "a.py", "line": 2, "text": "FIXME \x1b[2J"}]}
    assert spar(tmp_path).stdout == "a.py:2: FIXME \\x1b[2J\n1 leak found.\n"


def test_the_command_refuses_what_is_not_a_folder(tmp_path):
    missing = spar(tmp_path / "absent")
    assert missing.returncode == 2
    assert "absent: cannot be scanned: No such file" in missing.stderr
