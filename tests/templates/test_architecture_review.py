from statistics import fmean

import pytest
from support.reviews import report_of, reviewed

from sparring.challenge.plan import draw_plans
from sparring.library import catalog
from sparring.library.templates.architecture_review.analysis import risks
from sparring.library.templates.architecture_review.drawing import draw_system
from sparring.library.templates.architecture_review.generator import propose

PLANS = draw_plans(catalog.find("architecture-review"), range(1, 301), 3, {})


@pytest.fixture(scope="module")
def instances():
    return [catalog.build(plan) for plan in PLANS[:10]]


def test_the_analysis_finds_what_was_planted_and_nothing_else():
    for plan in PLANS:
        proposal = propose(plan)
        found = risks(proposal.system)
        assert sorted(risk.flaw for risk in found) == sorted(proposal.flaws), plan.seed
        assert all(proposal.flaws[risk.flaw] in risk.components for risk in found)
        assert len(found) == 7
        assert all(risk.ratios[0] >= 1.2 for risk in found if risk.ratios)
        names = {role: role for role in proposal.system.components}
        assert risks(draw_system(names, {}, plan.stream("system"))) == []


def test_a_flaw_is_found_on_a_connection_that_several_flows_share():
    names = {role: role for role in propose(PLANS[0]).system.components}
    system = draw_system(names, {"plaintext-crossing": "gateway"}, PLANS[0].stream("system"))
    assert [(risk.flaw, risk.components[0]) for risk in risks(system)] == [("plaintext-crossing", "gateway")]


def test_the_design_is_four_to_six_pages_with_a_diagram(instances):
    for one in instances:
        design = one.challenge.files["docs/design.md"]
        assert "```mermaid" in design
        assert 4 * 500 <= sum(any(map(str.isalnum, word)) for word in design.split()) <= 6 * 500


def test_reports_written_without_reading_earn_little(instances):
    assert {reviewed(one, report_of(one, "reference")) for one in instances} == {100}
    for cheap in ("everything", "generic"):
        assert fmean(reviewed(one, report_of(one, cheap)) for one in instances) <= 15
    borrowed = zip(instances, instances[1:] + instances[:1], strict=True)
    assert fmean(reviewed(one, report_of(other, "reference")) for one, other in borrowed) <= 15


def test_wrong_sums_lose_half_of_a_risk():
    one = catalog.generate("architecture-review", 1, 2, {"bottleneck": "connections"})
    [goal] = [goal for goal in one.key.goals if goal.id == "connections-database"]
    report = report_of(one, "reference").replace("demand: ", "demand: 1")
    assert reviewed(one, report) == pytest.approx(100 - goal.weight / 2, abs=0.01)
