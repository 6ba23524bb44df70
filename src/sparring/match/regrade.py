"""Scores a stored match again, without its template."""

from dataclasses import replace

from sparring.grading.costs import yardsticks
from sparring.grading.grader import conclude, grade
from sparring.grading.regression import grade_tests
from sparring.match.closing import history_of
from sparring.match.referee import insisting
from sparring.scoring.final import score
from sparring.scoring.objective import objective
from sparring.scoring.score import SCORING_VERSION
from sparring.store.db import Store
from sparring.store.rows import StoredMatch
from sparring.tree import from_texts


def regrade(store: Store, match: StoredMatch) -> StoredMatch:
    """Run the checks again on the snapshot that counted, and score it by today's rules.

    Earlier submissions keep the scores that the player was told, and judges are not asked again.
    """
    work = store.work(match)
    instance = work.instance
    starter = from_texts(instance.challenge.files)
    baseline = insisting(conclude, instance, starter, insisting(grade, instance, starter), None)
    baseline = baseline.model_copy(update={"yardsticks": insisting(yardsticks, instance)})
    *earlier, last = store.submissions(match.id)
    if last.tree_hash is not None:
        last = replace(last, grading=insisting(grade, instance, work.tree))
    history = history_of([*earlier, last], work.events if work.profile.traced else None)
    work = replace(
        work,
        profile=work.profile.model_copy(update={"scoring_version": SCORING_VERSION}),
        baseline=baseline,
        grading=insisting(conclude, instance, work.tree, last.grading, work.report, history),
        tests=insisting(grade_tests, instance, work.tree),
        trajectory=(*work.trajectory[:-1], objective(instance.key, baseline, last.grading).score),
    )
    store.rescore(match.id, work, score(work))
    return store.match(match.id)
