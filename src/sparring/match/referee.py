"""Takes submissions: snapshot, grade, spend an iteration."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from sparring.challenge.instance import BRIEFING
from sparring.challenge.report_file import read_report
from sparring.errors import HostError, UsageError, out_of_space
from sparring.grading.grader import grade
from sparring.grading.results import CheckResult, Grading
from sparring.match.journal import Journal
from sparring.match.outcome import GraderFault, describe
from sparring.match.reply import Reply, receipt, refusal
from sparring.match.world import LiveWorld
from sparring.scoring.objective import objective
from sparring.store.blobs import tree_hash
from sparring.store.db import Store
from sparring.store.rows import StoredMatch, Submission
from sparring.trace.events import Submitted
from sparring.tree import Capture, Tree, capture, from_texts

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

GRADING_ATTEMPTS = 3


class Referee:
    """One caller at a time. It carries on from the submissions that the store already has."""

    def __init__(self, store: Store, match: StoredMatch, workspace: Path, journal: Journal) -> None:
        self.instance = store.instance(match.instance_id)
        self.profile = store.profile(match)
        self.challenge = self.instance.challenge.lasting(self.profile.limits.minutes)
        """As the player is given it."""
        self.baseline = store.baseline(match)
        self.submissions = store.submissions(match.id)
        simulation = self.instance.key.world
        self.world = LiveWorld(simulation, journal) if simulation else None
        self._store = store
        self._match_id = match.id
        self._workspace = workspace
        self._journal = journal
        if self.submissions:
            self._complete_trace()

    @property
    def iterations_left(self) -> int:
        return self.profile.limits.submissions - len(self.submissions)

    def snapshot(self) -> Capture:
        """The workspace now. A time limit that we restated in the briefing is no change of the player's."""
        taken = capture(self._workspace)
        if self.world:
            taken = replace(taken, tree=self.world.with_calls(taken.tree))
        if (briefing := taken.tree.get(BRIEFING)) and briefing.text == self.challenge.briefing:
            return replace(
                taken, tree={**taken.tree, **from_texts({BRIEFING: self.instance.challenge.briefing})}
            )
        return taken

    def submit(self, kept_back: int = 0) -> Reply:
        if self.iterations_left <= kept_back:
            return refusal("Not submitted: no submission is left. The last one counts.")
        try:
            snapshot = self.snapshot()
            read_report(self.instance, snapshot.tree)
        except UsageError as error:
            return refusal(f"{error}\nNot submitted. This cost no submission.")
        submission = self.accept(snapshot.tree)
        return receipt(self.instance, submission, snapshot, self.iterations_left - kept_back)

    def accept(self, tree: Tree) -> Submission:
        return self._spend(tree, self._graded_before(tree) or insisting(grade, self.instance, tree))

    def fail(self, cause: str) -> Submission:
        """A workspace that cannot be captured is the contestant's doing, and fails every check."""
        key = self.instance.key
        checks = tuple(CheckResult(name=check.name, passed=False) for check in key.checks_at(["submission"]))
        unjudged = key.goals_outside(["submission"])
        return self._spend(None, Grading(checks=checks, unjudged=unjudged, build_error=cause))

    def _complete_trace(self) -> None:
        """A kill may have come between the storing of a submission and its line in the trace."""
        traced = {event.iteration for event in self._journal.events() if isinstance(event, Submitted)}
        for submission in self.submissions:
            if submission.iteration not in traced:
                self._journal.record(
                    Submitted(iteration=submission.iteration, objective=submission.objective)
                )

    def _graded_before(self, tree: Tree) -> Grading | None:
        graded = {submission.tree_hash: submission.grading for submission in self.submissions}
        graded[tree_hash(from_texts(self.instance.challenge.files))] = self.baseline
        return graded.get(tree_hash(tree))

    def _spend(self, tree: Tree | None, grading: Grading) -> Submission:
        iteration = len(self.submissions) + 1
        score = objective(self.instance.key, self.baseline, grading).score
        submission = self._store.add_submission(self._match_id, iteration, tree, grading, score)
        self.submissions.append(submission)
        self._journal.record(Submitted(iteration=iteration, objective=score))
        return submission


def insisting(grader: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """Grade one snapshot, trying again after a fault of ours."""
    try:
        for _ in range(GRADING_ATTEMPTS - 1):
            with suppress(HostError):
                return grader(*arguments)
        return grader(*arguments)
    except Exception as error:
        # A full disk says nothing of the grader: later, or on another worker, it may do.
        raise (HostError if out_of_space(error) else GraderFault)(describe(error)) from error
