import pytest
from support.calls import FAILED, PASSED, call
from support.work import shell

from sparring.trace.actions import actions
from sparring.trace.events import Submitted, ToolCall
from sparring.trace.files import covers


def did(event):
    """Such as `read a.js, test`."""
    found = actions([shell(event) if isinstance(event, str) else event])
    return ", ".join(" ".join([a.kind, *(a.paths if a.kind != "other" else ())]) for a in found)


def outcomes(command, code, output=""):
    return [action.passed for action in actions([shell(command, code, output)]) if action.kind == "test"]


@pytest.mark.parametrize(
    "line",
    [
        "npm test",
        "cd x && npm test | tail",
        "cd x && npm test 2>&1 | tail -n 20",
        "bash -lc 'npm test'",
        '/bin/zsh -lc "cd /workspace && bash -c \\"npm t\\""',
        "bash <<'EOF'\nnpm test\nEOF",
        "timeout 60 npx jest",
        "timeout -s KILL 1m env CI=1 npx -y vitest run",
        "TZ=UTC npm run -s test:adversarial > /tmp/out.txt 2>&1",
        "npm test | tee results.txt",
        "for i in 1 2 3; do npm test || break; done",
        "if npm test; then echo ok; fi",
        "out=$(node --test)",
        'echo "$(npm test)"',
        "(cd a; ./node_modules/.bin/mocha) &",
        "uv run python -m pytest -q",
        "cargo test",
        "# check\nyarn test",
    ],
)
def test_finds_a_test_run(line):
    assert did(line) == "test"


@pytest.mark.parametrize(
    "line",
    [
        "echo npm test",
        "echo 'x && npm test'",
        "cat <<EOF\nnpm test\nEOF",
        "cat > notes.md <<'EOF'\n$(npm test)\nEOF",
        "# npm test",
        "git commit -m 'npm test'",
        "grep -rn 'npm test' .",
        "npm install jest",
        "npm run testify",
        "pytest --version",
        "command -v pytest",
        "check() { npm test; }",
        "node --check test/a.test.js",
        "test -f a.js",
    ],
)
def test_a_mention_is_not_a_test_run(line):
    assert "test" not in [action.kind for action in actions([shell(line)])]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("cat /workspace/src/a.js ./b.js", "read src/a.js b.js"),
        ("cd src && sed -n '1,80p' a.js", "read src/a.js"),
        ("(cd src; cat a.js); cat b.js", "read src/a.js, read b.js"),
        ("nl -ba a.js | sed -n 1,9p | head -n 3", "read a.js"),
        ("cat src/{a,b}.js", "read src/a.js src/b.js"),
        ('for f in src/*.js docs/api.md; do echo "== $f"; cat "$f"; done', "read src/*.js, read docs/api.md"),
        ("find src -name '*.js' | xargs cat", "search, read *"),
        ("find src -type f -exec cat {} +", "read src/**"),
        ("python3 -c \"print(open('src/a.js').read())\"", "read src/a.js"),
        ("grep -A 3 -n refund src/a.js", "search src/a.js"),
        ("grep '' src/a.js", "search src/a.js"),
        ("rg --files", "search"),
        ("echo x >> a.js", "edit a.js"),
        ("cd src && cat <<'EOF' > a.js\nrm b.js\nEOF", "edit src/a.js"),
        ("cat > a.js <<EOF && npm test\nx\nEOF", "edit a.js, test"),
        ("cat <<EOF | tee a.js\nx\nEOF", "edit a.js"),
        ("cat a.js > b.js", "edit b.js"),
        ("F=src/a.js; sed -i.bak -e 's/a/b/' -e 's/c/d/' $F", "edit src/a.js"),
        ("sed -i '' 's/a/b/' a.js", "edit a.js"),
        ("perl -0pi -e 's/a/b/' a.js", "edit a.js"),
        ("patch -p1 <<'EOF'\n--- a/src/a.js\n+++ b/src/a.js\nEOF", "edit src/a.js"),
        ("cat > /tmp/p.diff <<'EOF'\n+++ b/a.js\nEOF\ngit apply /tmp/p.diff", "other, edit a.js"),
        ("git apply unknown.diff", "edit *"),
        ("git apply --check p.diff", "other"),
        ("git checkout -- a.js", "edit a.js"),
        ("apply_patch <<'EOF'\n*** Begin Patch\n*** Update File: a.js\n*** End Patch\nEOF", "edit a.js"),
        ("python - <<EOF\ns = open('b.js').read()\nopen('a.js', 'w').write(s)\nEOF", "edit a.js"),
        (
            "python3 - <<'EOF'\np = Path('src/a.js')\np.write_text('''import \"./db.js\"''')\nEOF",
            "edit src/a.js",
        ),
        ("node -e \"require('fs').writeFileSync('src/a.js', 'x')\"", "edit src/a.js"),
        ("cat > /tmp/fix.py <<EOF\nopen('a.js', 'w')\nEOF\npython /tmp/fix.py", "other, edit a.js"),
        ("python -c \"import sys; sys.stdout.write(open('a.js').name)\"", "other"),
        ("node src/server.js > server.log 2>&1 &", "other, other"),
        ("curl -s localhost:3000 > /dev/null", "other"),
        ("grep -n x a.js; sed -i s/x/y/ a.js && npm test && submit", "search a.js, edit a.js, test, submit"),
        ("echo submit", "other"),
        ("", "other"),
    ],
)
def test_shell_lines(line, expected):
    assert did(line) == expected


PATCH = "*** Begin Patch\n*** Update File: src/a.js\n@@\n-a\n+b\n*** Add File: b.js\n+c\n*** End Patch"


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (call("Read", file_path="/workspace/src/a.js"), "read src/a.js"),
        (call("Edit", file_path="a.js", old_string="a", new_string="b"), "edit a.js"),
        (call("MultiEdit", file_path="a.js", edits=[]), "edit a.js"),
        (call("Write", file_path="/tmp/try.js", content="x"), "other"),
        (call("Grep", "src/a.js:4:refund()", pattern="refund"), "search src/a.js"),
        (call("Glob", "src/a.js", pattern="**/*.js"), "search"),
        (call("read", filePath="a.js"), "read a.js"),
        (call("write", filePath="a.js", content="x"), "edit a.js"),
        (call("apply_patch", input=PATCH), "edit src/a.js b.js"),
        (call("file_change", changes=[{"path": "a.js"}, {"path": "b.js"}]), "edit a.js b.js"),
        (call("str_replace_editor", command="view", path="/app/a.py"), "read /app/a.py"),
        (call("str_replace_editor", command="create", path="/app/a.py"), "edit /app/a.py"),
        (call("TodoWrite", todos=[]), "other"),
    ],
)
def test_agents_own_tools(event, expected):
    assert did(event) == expected


@pytest.mark.parametrize(
    ("output", "passed"),
    [
        (PASSED, True),
        (FAILED, False),
        ("# pass 3\n# fail 0\n# cancelled 1\n", False),
        ("# pass 0\n# fail 0\n", None),
        ("\x1b[34mℹ fail 2\x1b[39m", False),
        ("Test Suites: 2 passed, 2 total\nTests:       5 passed, 5 total", True),
        ("Test Suites: 1 failed, 1 passed, 2 total\nTests:       5 passed, 5 total", False),
        (" Test Files  1 failed (1)\n      Tests  1 failed | 2 passed (3)", False),
        ("      Tests  3 passed (3)", True),
        ("===== 1 failed, 4 passed in 0.12s =====", False),
        ("4 passed, 1 xfailed, 2 warnings in 0.12s", True),
        ("Ran 3 tests in 0.1s\n\nFAILED (errors=1)", False),
        ("  5 passing (20ms)\n  1 failing", False),
        ("3 examples, 0 failures", True),
        ("test result: ok. 3 passed; 0 failed", True),
        ("ok  \texample/a\t0.1s\nFAIL\texample/b\t0.2s", False),
        ("    code: 'ERR_ASSERTION',\n    actual: 2,\n  }", False),
        ("ℹ duration_ms 310", None),
        ("the log says that 2 failed", None),
    ],
)
def test_a_piped_run_is_judged_by_its_summary(output, passed):
    assert outcomes("npm test 2>&1 | tail", 0, output) == [passed]


@pytest.mark.parametrize(
    ("line", "code", "output", "expected"),
    [
        ("cd x && npm test", 0, "", [True]),
        ("cd x && npm test", 1, "", [False]),
        ("npm test", 1, PASSED, [False]),
        ("npm test || true", 0, "", [None]),
        ("npm test; echo done", 0, FAILED, [False]),
        ("! npm test", 0, "", [None]),
        ("bash -c 'npm test' | cat", 0, "", [None]),
        ("npm test | grep -c 'not ok'", 1, "0", [None]),
        ("npm run lint && npm test", 1, "", [None]),
        ("npm test && npm run lint", 1, PASSED, [True]),
        ("npm test; npm run test:adversarial", 1, PASSED + FAILED, [True, False]),
        ("npm test && npm run test:adversarial", 1, FAILED, [False]),
        ("npm test | tail -1; npm run test:adversarial | tail", 0, FAILED, [None, None]),
        ("npm test | tail; npm run test:adversarial | tail", 0, PASSED + "✖ failing tests:", [True, False]),
        ("npm test | tail; npm run test:adversarial | tail", 0, FAILED + "✖ failing tests:", [None, None]),
        ("git stash; npm test; git stash pop", 0, FAILED, [None]),
        ("pytest", 127, "bash: pytest: command not found", []),
    ],
)
def test_whose_exit_code_it_is(line, code, output, expected):
    assert outcomes(line, code, output) == expected


def test_a_shell_that_reports_no_exit_code():
    def passed(output, failed):
        event = ToolCall(call_id="1", tool="Bash", command="npm test", output=output, failed=failed)
        return [action.passed for action in actions([event]) if action.kind == "test"]

    assert passed(FAILED, None) == [False]
    assert passed("", None) == [None]
    assert passed("", False) == [True]
    assert passed("Command running in background with ID: 4", False) == [None]
    assert passed("The user doesn't want to proceed with this tool use.", True) == []


def test_a_refusal_that_comes_as_plain_text():
    def failure(tool, output, command=None):
        return actions([ToolCall(call_id="1", tool=tool, command=command, output=output)])[0].failure

    refusal = "apply_patch verification failed: Failed to find expected lines in a.js"
    assert failure("exec_command", refusal, "apply_patch <<'EOF'\nEOF") == "stale"
    assert failure("edit", "Could not find oldString in the file.") == "stale"
    assert failure("bash", "Error: one line of a log", "cat server.log") is None


def test_what_a_failed_test_kept_from_running_is_no_action():
    assert did(shell("npm test && submit", 1, FAILED)) == "test"
    assert did(shell("npm test | tail && submit", 0, FAILED)) == "test, submit"


def test_a_submission_and_its_command_are_one_action():
    scored = Submitted(iteration=1, objective=40)
    assert [(a.position, a.objective) for a in actions([shell("submit"), scored])] == [(1, 40)]
    refused = [shell("submit", 2), shell("echo x > a.js"), scored]
    assert [(a.kind, a.objective) for a in actions(refused)] == [
        ("submit", None),
        ("edit", None),
        ("submit", 40),
    ]


@pytest.mark.parametrize(
    ("pattern", "path", "expected"),
    [
        ("src/*.js", "src/a.js", True),
        ("src/*.js", "src/lib/a.js", False),
        ("src/**/*.js", "src/lib/a.js", True),
        ("/app/src/a.js", "src/a.js", True),
        ("data.js", "src/a.js", False),
        ("src", "src/a.js", False),
    ],
)
def test_covers(pattern, path, expected):
    assert covers(pattern, path) is expected


def test_very_long_and_broken_lines_are_survived():
    assert did(" && ".join(["true"] * 3000 + ["npm test"])) == "test"
    assert did("a=xx; " + "a=$a$a; " * 80 + "npm test") == "test"
    assert did("$(" * 2000 + "\ud800 '") == "other"


SCRIPT = "sed -i s/a/b/ src/fee.js\nnpm test\n"


@pytest.mark.parametrize(
    ("calls", "ran"),
    [
        ([("sh", SCRIPT)], True),
        ([("cd /workspace && bash -s", SCRIPT)], True),
        ([("cat > /tmp/go.sh", SCRIPT), ("bash /tmp/go.sh", "")], True),
        ([(f"cat > /tmp/go <<'END'\n#!/bin/sh\n{SCRIPT}END\n/tmp/go", "")], True),
        ([("sh", SCRIPT.replace("npm test", "for c in lint test; do npm run $c; done"))], True),
        ([("cat > /tmp/go.sh", SCRIPT)], False),
        ([("cat > /tmp/go.sh", SCRIPT), ("bash /tmp/other.sh", "")], False),
    ],
)
def test_a_script_counts_when_it_is_piped_to_a_shell_or_saved_and_run(calls, ran):
    events = [
        ToolCall(call_id=line, tool="bash", command=line, arguments={"stdin": stdin}, exit_code=0)
        for line, stdin in calls
    ]
    done = [(action.kind, action.paths) for action in actions(events)]
    assert (("edit", ("src/fee.js",)) in done, ("test", ()) in done) == (ran, ran)


def test_a_practice_run_has_a_summary_and_says_what_broke():
    kept = "In practice it earns 71.2% of the open goal.\n"
    assert outcomes("practice 1 | tail; npm test | tail", 0, kept + PASSED) == [True, True]
    broke = "Scenario 1: earns nothing. Too slow.\n\n"
    broke += "In practice it earns 0.0% of the open goal. An invariant broke in 1 of 1 scenarios.\n"
    [run] = actions([shell("practice 1 | tail", 0, broke)])
    assert (run.passed, run.explained) == (False, True)
