"""Scores a report on a template whose whole objective is its report."""

from sparring.challenge.report_file import parse_report
from sparring.grading.grader import conclude
from sparring.grading.results import Grading
from sparring.scoring.objective import objective
from sparring.tree import from_texts

NOTHING_RUN = Grading(checks=())


def reviewed(instance, report):
    """`report` is the text of a report.yaml."""
    parsed = parse_report(report.encode(), instance.challenge.sections)
    grading = conclude(instance, from_texts(instance.challenge.files), NOTHING_RUN, parsed)
    return objective(instance.key, NOTHING_RUN, grading).score


def report_of(instance, solution):
    return instance.solved(solution)["report.yaml"]
