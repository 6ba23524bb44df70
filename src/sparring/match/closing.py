"""The end of a match: which snapshot and which report count, and what they score."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from sparring.challenge.instance import Instance
from sparring.challenge.report import REPORT_FILE, Report
from sparring.challenge.report_file import read_report
from sparring.errors import UsageError
from sparring.grading.grader import conclude
from sparring.grading.regression import grade_tests
from sparring.grading.stage import History
from sparring.match.journal import Journal
from sparring.match.referee import Referee, insisting
from sparring.scoring.score import Dimension, Work
from sparring.store.db import Store
from sparring.store.rows import Submission
from sparring.trace.events import Event
from sparring.tree import Tree, from_texts

Judge = Callable[[Work, Sequence[str]], tuple[Dimension, ...]]


@dataclass(frozen=True)
class Counted:
    tree: Tree
    report: Report | None
    notes: tuple[str, ...]
    """What the user might not expect about which work was scored."""


def what_counts(store: Store, referee: Referee, *, cut_short: bool) -> Counted:
    """The last submission, or the workspace as it stands where the player did not get to submit it."""
    try:
        standing = referee.snapshot().tree
    except UsageError as error:
        if not referee.submissions:
            referee.fail(str(error))
        tree = _last_snapshot(store, referee)
        return Counted(
            tree,
            _valid_report(referee.instance, tree),
            (f"The workspace could not be captured at the end: {error}",),
        )

    notes = []
    tree = _last_snapshot(store, referee)
    changed = _code(standing) != _code(tree)
    if not referee.submissions or (changed and cut_short and referee.iterations_left):
        referee.accept(standing)
        tree = standing
        notes.append("The workspace was graded as it stood.")
    elif changed:
        notes.append("Changes made after the last submission were not graded.")

    try:
        report = read_report(referee.instance, standing)
    except UsageError as error:
        report = None
        notes.append(f"The last {REPORT_FILE} was not used: {error}")
    return Counted(tree, report or _valid_report(referee.instance, tree), tuple(notes))


def gather(referee: Referee, counted: Counted, journal: Journal, seconds: float, judge: Judge | None) -> Work:
    """Run what is looked at only once, so that `submit` cannot be used to probe it."""
    instance, events = referee.instance, journal.events()
    history = history_of(referee.submissions, events if referee.profile.traced else None)
    last = referee.submissions[-1].grading
    work = Work(
        instance=instance,
        profile=referee.profile,
        tree=counted.tree,
        baseline=referee.baseline,
        grading=insisting(conclude, instance, counted.tree, last, counted.report, history),
        tests=insisting(grade_tests, instance, counted.tree),
        report=counted.report,
        events=events,
        trajectory=tuple(submission.objective for submission in referee.submissions),
        seconds=seconds,
    )
    return replace(work, judged=judge(work, work.profile.judges)) if judge and work.profile.judges else work


def history_of(submissions: Sequence[Submission], events: tuple[Event, ...] | None) -> History:
    return History(tuple(one.grading for one in submissions), events)


def _last_snapshot(store: Store, referee: Referee) -> Tree:
    if referee.submissions and (tree_hash := referee.submissions[-1].tree_hash):
        return store.tree(tree_hash)
    return from_texts(referee.instance.challenge.files)


def _code(tree: Tree) -> Tree:
    return {path: entry for path, entry in tree.items() if path != REPORT_FILE}


def _valid_report(instance: Instance, tree: Tree) -> Report | None:
    with suppress(UsageError):
        return read_report(instance, tree)
    return None
