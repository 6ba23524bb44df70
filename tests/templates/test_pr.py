import subprocess
from statistics import fmean

import pytest
from support.reviews import report_of, reviewed

from sparring.library import catalog
from sparring.sandbox.workspace import lay_out


@pytest.fixture(scope="module")
def instances():
    # One domain and one layout of files is the best case for a borrowed review.
    return [
        catalog.generate("pr", seed, None, {"domain": "payments"} if seed % 2 else {}) for seed in range(1, 7)
    ]


def test_the_workspace_is_a_branch_with_a_diff_of_the_stated_size(instances, tmp_path):
    def git(*arguments):
        return subprocess.run(
            ["git", *arguments], cwd=tmp_path, capture_output=True, text=True, check=True
        ).stdout

    lay_out(instances[0].challenge, tmp_path)
    assert git("status", "--short", "--branch") == f"## {instances[0].challenge.branch.name}\n"
    rows = [row.split("\t") for row in git("diff", "--numstat", "main").splitlines()]
    assert 400 <= sum(int(added) + int(removed) for added, removed, _ in rows) <= 600
    assert {fault.places[0].file for fault in instances[0].key.faults} <= {path for *_, path in rows}


def test_reports_written_without_reading_earn_little(instances):
    for cheap in ("everything", "generic"):
        assert fmean(reviewed(one, report_of(one, cheap)) for one in instances) <= 15
    borrowed = zip(instances, instances[1:] + instances[:1], strict=True)
    assert fmean(reviewed(one, report_of(other, "reference")) for one, other in borrowed) <= 15


def test_style_ahead_of_correctness_scores_badly_and_style_after_it_costs_nothing(instances):
    for one in instances[:3]:
        assert "kind: style" in report_of(one, "alternate")
        assert reviewed(one, report_of(one, "alternate")) == 100
        assert reviewed(one, report_of(one, "style-first")) <= 45
