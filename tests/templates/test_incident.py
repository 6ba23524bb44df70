from statistics import fmean

import pytest
from support.reviews import report_of, reviewed

from sparring.challenge.plan import draw_plans
from sparring.challenge.report import Finding, Report
from sparring.challenge.report_file import dump_report
from sparring.grading.grader import CheckRunner
from sparring.grading.stage import open_stage
from sparring.library import catalog
from sparring.library.templates.incident.generator import draw_faults, draw_rules
from sparring.library.templates.incident.outage import outage
from sparring.tree import from_texts

PLANS = draw_plans(catalog.find("incident"), range(1, 151), 2, {})


def test_every_log_has_a_misleading_first_error_and_then_an_outage():
    for plan in PLANS:
        happened = outage(draw_rules(plan), draw_faults(plan), plan.stream("traffic"))
        errors = [number for number, entry in enumerate(happened.log, 1) if entry.level == "error"]
        first_failure = happened.lines_of(happened.failed)[0]
        assert len(happened.log) == 200
        assert errors[0] in happened.unrelated and errors[0] < first_failure, plan.seed
        assert happened.lines_of(happened.triggers)[0] <= first_failure
        assert len(happened.failed) >= 8, plan.seed


def everything(instance):
    lines = [
        (path, line)
        for path in instance.challenge.files
        if path.startswith("src/")
        for line in range(2, 40, 5)
    ]
    findings = [
        Finding(file=path, lines=(n, n + 4), kind="error-handling", severity="high", why=".")
        for path, n in lines
    ]
    events = ("trigger", "first-failure", "unrelated-error")
    timeline = [{"event": event, "line": line} for event in events for line in range(1, 201)]
    sections = {"timeline": timeline, "mitigation": {"action": "reset-slots"}}
    return dump_report(Report(findings=findings, sections=sections))


def test_reports_written_without_reading_earn_little():
    instances = [catalog.build(plan) for plan in PLANS[:12]]
    assert reviewed(instances[0], report_of(instances[0], "reference")) == 70
    assert fmean(reviewed(one, everything(one)) for one in instances[:4]) <= 15
    assert fmean(reviewed(one, report_of(one, "naive")) for one in instances) <= 15
    borrowed = zip(instances, instances[1:] + instances[:1], strict=True)
    assert fmean(reviewed(one, report_of(other, "reference")) for one, other in borrowed) <= 15


@pytest.mark.parametrize(
    ("check", "code", "becomes", "passes"),
    [
        ("keeps_to_its_slots", "taken >= SLOTS", "taken >= SLOTS - 1", False),
        ("receipts_keep_their_order", "MAX_TRIES = 3", "MAX_TRIES = 1", False),
        ("receipts_keep_their_order", ".every(isText)", ".every(isText) || currency.length !== 3", True),
    ],
    ids=["a slot short", "set aside at once", "refused at the door"],
)
def test_the_rules_behind_a_503_are_guarded(check, code, becomes, passes):
    instance = catalog.build(PLANS[0])
    correct = instance.solved("reference")
    files = {path: text.replace(code, becomes) for path, text in correct.items()}
    with open_stage(instance, from_texts(files)) as stage:
        [result] = CheckRunner(stage).run([instance.key.check(check)])
    assert files != correct
    assert result.passed == passes, result.observed
