"""A report's findings, as scoring sees and cites them."""

from sparring.grading.findings import Findings, match
from sparring.scoring.score import Evidence, Work


def match_findings(work: Work) -> Findings:
    return match(work.instance, work.tree, work.report)


def cite(field: str, *indexes: int) -> tuple[Evidence, ...]:
    """Entries are cited from 1, as in the messages about a malformed report."""
    return tuple(Evidence(kind="report", ref=f"{field}[{index + 1}]") for index in indexes)
