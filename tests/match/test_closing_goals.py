"""Goals that are judged only when a match ends, and the report sections that they read."""

import pytest
from support.tiny import FIXED, REPORT, check, tiny_instance

from sparring.agents.house import HouseBot
from sparring.challenge.instance import Instance
from sparring.challenge.key import Goal, Move
from sparring.challenge.report import Report
from sparring.challenge.report_file import dump_report, parse_report
from sparring.challenge.sections import Section
from sparring.errors import UsageError
from sparring.grading.grader import conclude, grade
from sparring.grading.proof import baseline, prove
from sparring.match.play import Terms, play
from sparring.match.regrade import regrade
from sparring.scoring.objective import objective
from sparring.store.db import Store
from sparring.tree import from_texts

TIMELINE = Section(
    name="timeline",
    many=True,
    keys=(
        Section(name="minute", holds="integer"),
        Section(name="event", choices=("deploy", "alert")),
        Section(name="note", optional=True),
    ),
)


def instance(**solution):
    tiny = tiny_instance()
    named = {"name": "cap_is_named", "driver": "finding", "script": {"fault": "cap", "kind_alone": True}}
    goals = (
        Goal(id="cap", title="Fixed", weight=50),
        Goal(id="named", title="Named", weight=30, judged="finish"),
        Goal(id="seen", title="Seen", weight=20, judged="trace"),
    )
    checks = (
        *tiny.key.checks,
        check(1, goal="named").model_copy(update=named),
        check(2, goal="seen", requires=("total_up_to_100",)),
    )
    reference, alternate, standard, naive, put_back = tiny.key.solutions
    solutions = (
        reference.model_copy(update=solution),
        alternate.model_copy(update={"files": alternate.files | {"report.yaml": REPORT}}),
        standard.model_copy(update={"verdict": "incomplete", "fails": ("named",)}),
        naive,
        put_back.model_copy(update={"fails": ("cap", "named")}),
    )
    key = tiny.key.model_copy(update={"goals": goals, "checks": checks, "solutions": solutions})
    return Instance(challenge=tiny.challenge.model_copy(update={"sections": (TIMELINE,)}), key=key)


def test_a_report_is_judged_only_at_the_finish_and_a_folder_has_no_history():
    one = instance()
    assert prove(one).defects == ()
    tree = from_texts(one.solved("reference"))
    submitted = grade(one, tree)
    assert (submitted.unjudged, objective(one.key, baseline(one), submitted).score) == (
        ("named", "seen"),
        100,
    )

    def concluded(report):
        grading = conclude(one, tree, submitted, report and parse_report(report.encode()))
        assert grading.unjudged == ("seen",)
        return objective(one.key, baseline(one), grading).score

    assert concluded(REPORT) == 100
    assert concluded(None) == 62.5
    assert concluded(REPORT.replace("src/total.js", "src/server.js")) == pytest.approx(
        62.5 + 37.5 / 4, abs=0.01
    )


@pytest.mark.parametrize(("bot", "points"), [("idle", 0), ("standard", 70), ("elite", 100)])
def test_a_match_judges_every_goal_and_a_regrade_agrees(bot, points):
    one = instance()
    with Store() as store:
        match = play(store, one, HouseBot(f"house:{bot}", one.key), Terms())
        assert store.score(match).components.objective == points
        assert store.score(regrade(store, match)) == store.score(match)


def test_a_house_bot_makes_its_moves():
    half = Move(files={"src/total.js": FIXED.replace("<= upTo", "<= Math.min(upTo, 20)")}, command="submit")
    one = instance(moves=(half, Move(command="true")), removes=("test/total.test.js",))
    with Store() as store:
        work = store.work(play(store, one, HouseBot("house:elite", one.key), Terms()))
    assert work.trajectory == (66.67, 100)
    assert "test/total.test.js" not in work.tree


def test_a_templates_own_sections_are_read_checked_and_written():
    report = parse_report(b"\xef\xbb\xbfTimeline:\r\n  - {minute: 4, event: Deploy}\r\n", [TIMELINE])
    assert report == Report(sections={"timeline": [{"minute": 4, "event": "deploy"}]})
    assert parse_report(dump_report(report).encode(), [TIMELINE]) == report
    with pytest.raises(UsageError, match=r"report.yaml:2: timeline\[1\].minute: should be a whole number"):
        parse_report(b"timeline:\n  - {minute: soon, event: deploy}\n", [TIMELINE])
    for unknown in (b"timeline: []\n", b"sections: {}\n"):
        with pytest.raises(UsageError, match="unknown key"):
            parse_report(unknown)
