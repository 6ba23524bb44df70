import json
import os
import re
import sys
from pathlib import Path

import pexpect
import pytest
from support.drills import SPECIFICATION, as_written, needs_the_specification, own_pack, right_repair
from typer.testing import CliRunner

from sparring.cli.main import app
from sparring.drills.pack import read_pack
from sparring.drills.principles import NOTICE

SPAR = str(Path(sys.executable).with_name("spar"))


class Terminal:
    def __init__(self, *arguments):
        environment = os.environ | {"TERM": "xterm-256color"}
        self.program = pexpect.spawn(
            SPAR, ["drill", *arguments], env=environment, encoding="utf-8", timeout=120, dimensions=(40, 80)
        )
        self.program.delaybeforesend = None

    def read(self, until="> "):
        """What is printed up to the next prompt, as one line of plain words."""
        self.program.expect(until)
        return " ".join(re.sub(r"\x1b\[[\d;]*\w", "", self.program.before).split())

    def type(self, line, until="> "):
        self.program.sendline(str(line))
        return self.read(until)

    def watch(self, mission, index, until="> "):
        """Each step must wait for Enter, and the verdict for the last step."""
        repair, key = mission.repairs[index], index + 1
        for number, step in enumerate(repair.replay, 1):
            last = number == len(repair.replay)
            shown, key = self.type(key, until if last else "> "), ""
            assert f"{number}/{len(repair.replay)} {step}" in shown and (repair.why in shown) == last
        return shown


def play_through(terminal, missions):
    """With a wrong diagnosis, a hint and a wrong repair in each mission."""
    shown = terminal.read()
    assert NOTICE in shown
    opening = shown
    for mission in missions:
        assert all(text in shown for text in (mission.goal, mission.trace[0][1], *mission.diagnoses))
        shown += terminal.type((mission.diagnosis + 1) % len(mission.diagnoses) + 1)
        assert "Not that one" in shown and mission.hint not in shown and mission.diagnosis_why not in shown
        assert mission.hint in terminal.type("h")
        assert mission.diagnosis_why in terminal.type(mission.diagnosis + 1)
        right = right_repair(mission)
        shown = terminal.watch(mission, (right + 1) % len(mission.repairs))
        assert "That does not work" in shown and mission.principle not in shown
        shown = terminal.watch(mission, right, pexpect.EOF if mission is missions[-1] else "> ")
        assert "That works" in shown and mission.principle in shown
        if mission is not missions[-1]:
            shown = terminal.type("")
    terminal.program.close()
    assert terminal.program.exitstatus == 0
    return opening


def drill(*arguments, typed=""):
    return CliRunner().invoke(app, ["drill", *arguments], input=typed, catch_exceptions=False).stdout


@needs_the_specification
def test_all_seven_missions_of_the_specification_play_through():
    pack = read_pack(SPECIFICATION)
    opening = play_through(Terminal("--pack", str(SPECIFICATION)), pack.missions)
    assert pack.origin in opening and pack.limitations in opening
    rows = json.loads(drill("list", "--json", "--pack", str(SPECIFICATION)))
    assert [row["solved"] for row in rows] == [True] * 7


def test_our_own_missions_play_through_and_the_progress_is_saved():
    retries = [mission for mission in own_pack(1).missions if mission.tag == "Retries"]
    play_through(Terminal("duplicate-retry", "--seed", "1"), retries)
    weakest = json.loads(drill("list", "--json"))[0]
    assert (weakest["tag"], weakest["solved"]) == ("Retries", True)
    assert weakest["progress"] == {"answers": 8, "right_first_time": 0, "hints": 4}


@pytest.mark.parametrize("ending", ["q\n", ""], ids=["quit", "end of input"])
def test_leaving_in_the_middle_keeps_the_answer_and_nonsense_is_asked_again(ending):
    mission = own_pack(1).missions[0]
    drill("--seed", "1", typed=f"9\nwhat\n\n {mission.diagnosis + 1}. \n{ending}")
    assert "Evidence (false-success) · 1 of 1 right first time (100%), 0 hints" in drill("list")


def test_the_words_of_a_pack_stay_text(tmp_path):
    pack = as_written(own_pack(1))
    pack["origin"] = pack["missions"][0]["title"] = pack["missions"][0]["tag"] = "[/bold] :fire: [red]x"
    pack["missions"][0]["goal"] = pack["missions"][0]["diagnoses"][0] = "[/dim] \x1b]0;title\x07 \x1b[2J"
    (file := tmp_path / "pack.json").write_text(json.dumps(pack))
    shown = drill("--pack", str(file)) + drill("list", "--pack", str(file))
    assert shown.count("[/bold] :fire: [red]x") == 7 and shown.count("[/dim]") == 2
    assert "\x1b" not in shown and "\x07" not in shown
