import json

from support.matches import FIX, played, write
from support.tiny import MARKER, REPORT, TOTAL, tiny_instance

from sparring.match import referee
from sparring.match.desk import PORT
from sparring.tree import Entry


def test_submit_answers_with_a_score_and_counts_but_no_names(store):
    match, (first, _, second) = played(store, "submit", FIX, "submit --json")
    assert first.exit_code == 0
    assert "Submission 1 of 3: objective 0/100\nStatic checks passed: 1 of 4" in first.output
    reply = json.loads(second.output)
    assert (reply["objective"], reply["checks"]) == (100, {"static": {"passed": 4, "total": 4}})
    assert not any(check.name in first.output + second.output for check in tiny_instance().key.checks)
    assert (match.status, match.objective, match.iterations) == ("scored", 100, 2)
    events = store.events(match.id)
    assert [event.kind for event in events] == ["call", "submission", "call", "call", "submission"]
    assert (events[0].tool, events[0].command, events[0].output) == ("bash", "submit", first.output)
    assert "export function" in events[2].arguments["stdin"]


def test_the_last_submission_counts_and_not_the_best(store):
    match, _ = played(store, FIX, "submit", write("src/total.js", TOTAL), "submit", FIX)
    assert store.work(match).trajectory == (100, 0)
    assert match.objective == 0
    assert "after the last submission were not graded" in match.detail


def test_with_none_left_submit_is_refused_and_a_crash_earns_no_extra_one(store):
    match, seen = played(
        store, "submit", FIX, "submit", ending="crashed", instance=tiny_instance(submissions=1)
    )
    assert (seen[-1].exit_code, "no submission is left" in seen[-1].output) == (2, True)
    assert (match.iterations, match.objective) == (1, 0)


def test_a_malformed_report_is_located_and_costs_nothing(store):
    match, seen = played(
        store,
        write("report.yaml", REPORT.replace("high", "huge")),
        "submit",
        write("report.yaml", REPORT),
        "submit",
    )
    assert seen[1].exit_code == 2
    assert "report.yaml:2" in seen[1].output
    assert "Submission 1 of 3" in seen[3].output
    assert match.iterations == 1


def test_the_report_is_taken_from_the_end_if_it_is_valid(store):
    later, _ = played(store, FIX, "submit", write("report.yaml", REPORT), ending="crashed")
    assert (len(store.work(later).report.findings), later.iterations) == (1, 1)

    spoiled, _ = played(store, write("report.yaml", REPORT), "submit", write("report.yaml", "findings: ["))
    assert len(store.work(spoiled).report.findings) == 1
    assert "The last report.yaml was not used" in spoiled.detail


def test_asking_for_help_or_touching_the_port_spends_nothing(store):
    knock = f"echo 'GET / HTTP/1.0' >/dev/tcp/127.0.0.1/{PORT}; : </dev/tcp/127.0.0.1/{PORT}"
    _, seen = played(store, "submit --help", "submit src/total.js", knock, "submit")
    assert [done.exit_code for done in seen] == [0, 2, 0, 0]
    assert "Submission 1 of 3" in seen[-1].output


def test_submissions_sent_at_once_cannot_exceed_the_limit(store):
    match, (done,) = played(store, "for n in 1 2 3 4 5; do submit & done; wait")
    assert (match.iterations, done.output.count("no submission is left")) == (3, 2)


def test_a_snapshot_is_graded_once(store, monkeypatch):
    graded = []
    grade = referee.grade
    monkeypatch.setattr(referee, "grade", lambda *snapshot: graded.append(1) or grade(*snapshot))
    match, _ = played(store, "submit", FIX, "submit", "submit", ending="crashed")
    assert (store.work(match).trajectory, len(graded)) == ((0, 100, 100), 1)


def test_an_oversized_workspace_is_refused_at_no_cost(store):
    match, seen = played(store, FIX, "truncate -s 60M big", "submit", "rm big", "submit")
    assert (seen[2].exit_code, "50 MB" in seen[2].output) == (2, True)
    assert (match.iterations, match.objective) == (1, 100)


def test_files_reach_the_store_byte_for_byte(store):
    make = r"printf 'a\r\n\0\377' > odd; : > empty; echo : > run; chmod +x run; mkfifo pipe"
    match, seen = played(store, make, "ln -s /etc/passwd link; rm test/total.test.js", "submit")
    tree = store.work(match).tree
    assert (tree["odd"], tree["empty"]) == (Entry(b"a\r\n\0\xff"), Entry(b""))
    assert (tree["run"].kind, tree["link"]) == ("executable", Entry(b"/etc/passwd", "link"))
    assert not {"pipe", "test/total.test.js"} & tree.keys()
    assert "Left out of the snapshot: pipe" in seen[-1].output


def test_the_key_is_nowhere_that_a_contestant_can_look(store, home):
    look = (
        "env; git cat-file --batch-all-objects --batch; cat $(command -v submit); submit; submit --json;"
        "grep -rah '' /workspace --exclude-dir=objects; grep -rah '' /tmp /home /opt/tools"
    )
    plant = write("note", MARKER)

    def on_disk(_):
        return b"".join(path.read_bytes() for path in (home / "live").rglob("*") if path.is_file())

    _, (inside, outside, _, planted, planted_outside) = played(store, look, on_disk, plant, look, on_disk)
    assert "Totals are too low" in inside.output
    assert MARKER not in inside.output
    assert MARKER.encode() not in outside
    assert MARKER in planted.output
    assert MARKER.encode() in planted_outside


def test_the_briefing_states_the_time_that_the_match_has(store):
    tiny = tiny_instance()
    files = tiny.challenge.files | {"BRIEFING.md": "You have 5 minutes.\n"}
    instance = tiny.model_copy(update={"challenge": tiny.challenge.model_copy(update={"files": files})})
    match, (done,) = played(store, "cat BRIEFING.md; git status --short", instance=instance, minutes=7.5)
    assert done.output == "You have 7.5 minutes.\n"
    assert store.work(match).tree["BRIEFING.md"].text == files["BRIEFING.md"]
