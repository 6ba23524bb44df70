import json
import os
import pty
import signal
import subprocess
import time
from contextlib import suppress

import pytest
from support.matches import processes, spar, spar_command, spar_json, wait_until
from support.tiny import FIXED, MARKER, tiny_instance

from sparring.match import folder as folders
from sparring.match.folder import MatchFolder, live_folders


def supervisors(match_id):
    return processes("sparring.cli.supervise", match_id)


def kill_supervisor(folder):
    (pid,) = supervisors(folder.id)
    os.kill(pid, signal.SIGKILL)
    wait_until(lambda: (lease := folders.claim(folder)) and not os.close(lease.descriptor))


@pytest.fixture
def start(home):
    started = []

    def begin(*flags):
        started.append(MatchFolder(spar_json("start", *flags)["id"]))
        return started[-1]

    yield begin
    for folder in started:
        for pid in supervisors(folder.id):
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)


def test_a_whole_match_by_hand(start, store):
    folder = start()
    assert spar("exec", "--", "printf", "%s|", "a b", "$HOME").stdout == "a b|$HOME|"
    assert spar("exec", folder.id[:3], "--", "echo $((6 * 7)) >&2; exit 7", status=7).stdout == "42\n"
    assert spar("exec", "--", r"printf '\033[2J'").stdout == "\\x1b[2J"
    assert "stopped after 0.2 s" in spar("exec", "--timeout", "0.2", "--", "sleep 60", status=124).stderr
    spar("exec", "--", "cat > src/total.js", input=FIXED)
    assert spar_json("submit")["objective"] == 100

    live = spar_json("show", folder.id)
    assert [live[key] for key in ("status", "iterations", "seed", "variables", "breakdown")] == [
        "live",
        1,
        *[None] * 3,
    ]
    shown = json.dumps(live) + spar("show", folder.id).stdout
    assert not any(secret in shown for secret in (MARKER, tiny_instance().id, "total_up_to"))

    assert "The Short Sum" in spar("finish").stdout
    match = store.match(folder.id)
    assert (match.status, match.objective, match.process is None) == ("scored", 100, False)
    assert not live_folders()
    wait_until(lambda: not supervisors(folder.id))
    assert "spar show" in spar("submit", folder.id, status=2).stderr


def test_input_may_be_idle_slow_large_or_a_terminal(start):
    start()
    idle, held_open = os.pipe()
    assert spar("exec", "--", "echo hi", stdin=idle).stderr == ""
    assert "no input" in spar("exec", "--", "cat", stdin=idle).stderr
    os.write(held_open, b"one\n")
    assert spar("exec", "--", "head -n 1", stdin=idle).stdout == "one\n"
    with subprocess.Popen(["sh", "-c", "echo a; sleep 4; echo b"], stdout=subprocess.PIPE) as slow:
        assert spar("exec", "--", "cat /dev/stdin", stdin=slow.stdout).stdout == "a\nb\n"
    assert spar("exec", "--", "wc -c", input="x" * 5_000_000).stdout == "5000000\n"
    assert spar("exec", "--", "echo unread", input="x" * 5_000_000).stdout == "unread\n"
    keyboard, terminal = pty.openpty()
    assert spar("exec", "--", "cat", stdin=terminal).stdout == ""
    for descriptor in (idle, held_open, keyboard, terminal):
        os.close(descriptor)


def test_exec_submit_and_finish_import_neither_the_store_nor_the_engine(start):
    folder = start()
    timed = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    for arguments in (("exec", "--", "true"), ("submit",), ("finish",)):
        imported = spar(*arguments, env=timed).stderr
        assert "sparring.match.remote" in imported
        assert not any(name in imported for name in ("sqlalchemy", "sparring.challenge", "sparring.grading"))
    assert "sqlalchemy" in spar("show", folder.id, env=timed).stderr


def test_with_two_live_matches_the_id_is_needed(start):
    assert "spar start" in spar("finish", status=2).stderr
    first, second = start(), start()
    assert second.id in spar("exec", "--", "true", status=2).stderr
    assert "two dashes" in spar("exec", first.id, "ls", status=2).stderr
    assert spar_json("finish", first.id)["id"] == first.id
    assert spar_json("finish")["id"] == second.id


def test_the_supervisor_ends_the_match_at_the_deadline(start, store):
    folder = start("--minutes", "0.1")
    (folder.workspace / "src/total.js").write_text(FIXED)
    wait_until(lambda: not live_folders())
    match = store.match(folder.id)
    assert (match.ending, match.objective, match.seconds) == ("out-of-time", 100, 6)


def test_the_printed_briefing_states_the_matchs_own_time_limit(home):
    started = spar_json("start", "--minutes", "7")
    spar_json("finish")
    assert "You have 7 minutes" in started["briefing"]


def test_the_opening_says_what_the_process_score_sees(home):
    opening = spar("start").stdout
    spar_json("finish")
    assert "the process score sees only `spar exec`" in opening


def test_the_next_command_resumes_a_match_whose_supervisor_died(start, store):
    folder = start()
    deadline = folder.deadline()
    spar("exec", "--", "submit; cat > src/total.js", input=FIXED)
    kill_supervisor(folder)
    with folder.journal.open("a") as journal:
        journal.write('{"kind": "call", "cut sho')
    assert spar_json("matches")[0]["status"] == "live"

    racers = [
        subprocess.Popen(spar_command("exec", "--", "true"), stdin=subprocess.DEVNULL) for _ in range(2)
    ]
    assert [racer.wait() for racer in racers] == [0, 0]
    assert len(supervisors(folder.id)) == 1
    assert folder.deadline() == pytest.approx(deadline, abs=0.1)
    assert "Submission 2 of 3: objective 100" in spar("submit").stdout
    spar("finish")
    assert [event.kind for event in store.events(folder.id)].count("call") == 4


@pytest.mark.parametrize(
    ("edited_late", "status", "objective"), [(False, "scored", 100), (True, "void", None)]
)
def test_a_match_found_unattended_after_its_deadline_is_settled(start, edited_late, status, objective):
    folder = start()
    spar("exec", "--", "cat > src/total.js", input=FIXED)
    kill_supervisor(folder)
    folder.keep_deadline(time.time() - 0.001)
    if edited_late:
        os.utime(folder.workspace / "src/total.js", (time.time(), time.time()))
    (row,) = spar_json("matches")
    assert (row["status"], row["components"]["objective"]) == (status, objective)
    assert not live_folders()
