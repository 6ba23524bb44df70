"""What a newcomer meets first: the help, and the mistakes of a first agent."""

import json
import shlex
from importlib.metadata import version

import pytest
from support import matches
from support.kept import spar

from sparring.cli import main
from sparring.errors import UsageError

DRILL = ("drill-duplicate-retry", "--set", "setting=interpreter")


@pytest.fixture
def script(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # `spar run` takes over the signals that stop a process.
    monkeypatch.setattr("signal.signal", lambda *_: None)

    def write(path, mode):
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text("#!/bin/sh\nexit 0\n")
        (tmp_path / path).chmod(mode)

    return write


def test_it_tells_its_version():
    assert spar("--version") == f"spar {version('sparring')}\n"


@pytest.mark.parametrize("group", [(), ("accounts",), ("assess",)])
def test_no_summary_in_the_help_is_cut_short(group, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert "..." not in spar(*group, "--help").partition("Commands:")[2]


@pytest.mark.parametrize("path", ["run.sh", "./run.sh", "my agent/run it.sh"])
def test_a_script_given_as_the_agent_is_answered_with_options_that_play_it(script, path):
    script(path, 0o755)
    with pytest.raises(UsageError, match="agent file") as refusal:
        spar("run", *DRILL, "--agent", path)
    options = shlex.split(str(refusal.value).splitlines()[0].partition("write: ")[2])
    assert json.loads(spar("run", *DRILL, *options, "--json"))["ending"] == "finished"


def test_a_suite_whose_agent_cannot_start_says_so_and_names_the_cure(script):
    script("agent/run.sh", 0o644)
    agent = ("--agent", "cmd:/agent/run.sh", "--mount", "agent:/agent")
    summary = matches.spar("suite", *DRILL, "--seeds", "1", *agent).stdout
    assert "1 crashed" in summary and "Permission denied" in summary and "chmod +x" in summary


def test_the_list_of_matches_keeps_a_templates_id_whole(script, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    spar("run", *DRILL, "--agent", "cmd:true", "--name", "an agent with quite a long name")
    assert " drill-duplicate-retry " in matches.spar("matches").stdout


def test_a_bug_of_ours_does_not_exit_as_a_low_score_does(monkeypatch, capsys):
    monkeypatch.setattr(main, "app", lambda: 1 / 0)
    with pytest.raises(SystemExit, match="3"):
        main.main()
    assert "ZeroDivisionError" in capsys.readouterr().err
