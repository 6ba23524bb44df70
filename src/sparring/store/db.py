"""The store: every match, with all that is needed to show and regrade it without its template."""

import json
import secrets
import time
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Self

import sqlalchemy as sa
from pydantic import TypeAdapter, ValidationError

from sparring import diffs
from sparring.challenge.instance import Instance
from sparring.errors import UsageError
from sparring.grading.results import Grading
from sparring.scoring.final import Score
from sparring.scoring.score import Profile, Work
from sparring.store import tables
from sparring.store.blobs import Blobs, encode
from sparring.store.engine import open_engine, transaction
from sparring.store.rows import Assessment, Result, Standing, Status, StoredMatch, Submission
from sparring.text import inert
from sparring.trace.events import Event
from sparring.trace.spending import spending
from sparring.tree import Tree, from_texts

_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"

_matches = tables.matches
_submissions = tables.submissions


def new_id() -> str:
    """Random, so that it tells nothing of the instance, and without the letters that are misread."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(10))


def decode_events(lines: Sequence[bytes]) -> tuple[Event, ...]:
    adapter: TypeAdapter[Event] = TypeAdapter(Event)
    # Pydantic's own parser allows less nesting than its models do, and a tool's arguments are the agent's.
    return tuple(adapter.validate_python(json.loads(line)) for line in lines)


def newest(wanted: Mapping[str, str | None]) -> sa.Select[tuple[object, ...]]:
    """The listed matches that have these values, newest first. An empty value asks for nothing."""
    query = _matches.select().filter_by(**{name: inert(value) for name, value in wanted.items() if value})
    return newest_first(query)


def newest_first(query: sa.Select[tuple[object, ...]]) -> sa.Select[tuple[object, ...]]:
    """Without unlisted matches. An order that the query already has comes first."""
    return query.where(tables.listed).order_by(_matches.c.started_at.desc(), _matches.c.id)


class Store:
    """Safe to share between threads. Any number of processes may have the same store open."""

    def __init__(self, url: str | sa.URL | None = None) -> None:
        self.engine = open_engine(url)
        self._blobs = Blobs(self.engine)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.engine.dispose()

    def keep(self, instance: Instance) -> str:
        """Store an instance under its id."""
        return self._blobs.put(instance.model_dump_json().encode())

    def begin(
        self,
        match_id: str,
        agent: str,
        instance: Instance,
        profile: Profile,
        baseline: Grading,
        *,
        scripted: bool,
        account: str | None = None,
        standing: Standing = "rated",
    ) -> None:
        key = instance.key
        insert = _matches.insert().values(
            id=match_id,
            agent=inert(agent),
            scripted=scripted,
            template=key.template,
            version=key.version,
            category=instance.challenge.category,
            tier=instance.challenge.tier,
            seed=str(key.seed),
            variables=key.variables,
            instance_id=self.keep(instance),
            profile_hash=self._blobs.put_record(profile),
            baseline_hash=self._blobs.put_record(baseline),
            started_at=time.time(),
            status="live",
            iterations=0,
            account=account,
            standing=standing,
        )
        owner = sa.select(tables.agents.c.account).filter_by(folded=inert(agent).lower())
        with self._changing() as connection:
            if standing != "unlisted" and connection.scalar(owner) not in (None, account):
                raise UsageError(
                    f"The name {inert(agent)} belongs to an account. Choose another with --name."
                )
            connection.execute(insert)

    def add_submission(
        self, match_id: str, iteration: int, tree: Tree | None, grading: Grading, objective: float
    ) -> Submission:
        tree_hash = None if tree is None else self._blobs.put_tree(tree)
        insert = _submissions.insert().values(
            match_id=match_id,
            iteration=iteration,
            tree_hash=tree_hash,
            grading_hash=self._blobs.put_record(grading),
            objective=objective,
        )
        with self._changing() as connection:
            if not connection.execute(_update(match_id, "live").values(iterations=iteration)).rowcount:
                raise UsageError(f"Match {match_id} has ended.")
            connection.execute(insert)
        return Submission(iteration, tree_hash, grading, objective)

    def finish(self, match_id: str, result: Result, scored: tuple[Work, Score] | None = None) -> bool:
        """End a live match. One that has already ended is left as it is, and the answer is False."""
        spent = spending(result.events)
        update = _update(match_id, "live").values(
            status=result.status,
            ending=result.ending,
            detail=inert(result.detail),
            seconds=result.seconds,
            tokens=spent.tokens,
            cost=spent.dollars,
            tree_hash=None if result.tree is None else self._blobs.put_tree(result.tree),
            trace_hash=self._blobs.put(b"\n".join(map(encode, result.events))),
        )
        if scored:
            update = self._with_score(update, *scored)
        with self._changing() as connection:
            return connection.execute(update).rowcount == 1

    def rescore(self, match_id: str, work: Work, score: Score) -> None:
        """Replace a scored match's last grading and its score."""
        match = self._with_score(_update(match_id, "scored"), work, score).values(
            profile_hash=self._blobs.put_record(work.profile),
            baseline_hash=self._blobs.put_record(work.baseline),
        )
        submission = (
            _submissions.update()
            .where(_submissions.c.match_id == match_id, _submissions.c.iteration == len(work.trajectory))
            .values(grading_hash=self._blobs.put_record(work.grading), objective=work.trajectory[-1])
        )
        with transaction(self.engine) as connection:
            connection.execute(match)
            connection.execute(submission)

    def match(self, prefix: str) -> StoredMatch:
        """The match with this id, or the only listed one whose id starts this way."""
        start = inert(prefix).strip().lower()
        # A range, unlike LIKE, is answered from the primary key on every database.
        query = _matches.select().where(_matches.c.id.between(start, start + "z" * 16))
        found = self.select(query.where(tables.listed | (_matches.c.id == start)).limit(6))
        found = [match for match in found if start and match.id.startswith(start)]
        if not found:
            raise UsageError(f"No match has the id {prefix!r}. `spar matches` lists them.")
        if len(found) > 1:
            raise UsageError(
                f"{prefix!r} could be {' or '.join(match.id for match in found)}. Give more of the id."
            )
        return found[0]

    def matches(
        self,
        *,
        agent: str | None = None,
        template: str | None = None,
        status: Status | None = None,
        limit: int | None = None,
    ) -> list[StoredMatch]:
        """Newest first, without unlisted matches."""
        return self.select(newest({"agent": agent, "template": template, "status": status}).limit(limit))

    def select(self, query: sa.Executable) -> list[StoredMatch]:
        """The rows of a query on the whole matches table."""
        with transaction(self.engine) as connection:
            return [StoredMatch.model_validate(dict(row)) for row in connection.execute(query).mappings()]

    def status(self, match_id: str) -> Status | None:
        found = self.select(_matches.select().where(_matches.c.id == match_id))
        return found[0].status if found else None

    def names(self, column: str) -> list[str]:
        """Every agent or template that has a listed match."""
        with transaction(self.engine) as connection:
            return sorted(connection.scalars(sa.select(_matches.c[column]).where(tables.listed).distinct()))

    def instance(self, instance_id: str) -> Instance:
        return self._blobs.get_record(instance_id, Instance)

    def tree(self, tree_hash: str) -> Tree:
        return self._blobs.get_tree(tree_hash)

    def patch(self, match: StoredMatch) -> str:
        """What the match changed in the starter."""
        if match.tree_hash is None:
            raise UsageError(f"The workspace of match {match.id} could not be kept.")
        starter = from_texts(self.instance(match.instance_id).challenge.files)
        return diffs.unified(starter, self.tree(match.tree_hash))

    def profile(self, match: StoredMatch) -> Profile:
        return self._blobs.get_record(match.profile_hash, Profile)

    def baseline(self, match: StoredMatch) -> Grading:
        return self._blobs.get_record(match.baseline_hash, Grading)

    def events(self, match_id: str) -> tuple[Event, ...]:
        return decode_events(self.event_lines(match_id))

    def event_lines(self, match_id: str) -> list[bytes]:
        trace_hash = self.match(match_id).trace_hash
        return self._blobs.get(trace_hash).splitlines() if trace_hash else []

    def submissions(self, match_id: str) -> list[Submission]:
        query = _submissions.select().filter_by(match_id=match_id).order_by(_submissions.c.iteration)
        with transaction(self.engine) as connection:
            rows = connection.execute(query).all()
        return [
            Submission(
                row.iteration, row.tree_hash, self._blobs.get_record(row.grading_hash, Grading), row.objective
            )
            for row in rows
        ]

    def work(self, match: StoredMatch, *, with_trace: bool = True) -> Work:
        if match.assessment_hash is None:
            raise _no_score(match)
        instance = self.instance(match.instance_id)
        assessment = self._blobs.get_record(match.assessment_hash, Assessment)
        submissions = self.submissions(match.id)
        return Work(
            instance=instance,
            profile=self.profile(match),
            tree=self.tree(match.tree_hash) if match.tree_hash else from_texts(instance.challenge.files),
            baseline=self.baseline(match),
            grading=assessment.grading,
            tests=assessment.tests,
            report=assessment.report,
            events=self.events(match.id) if with_trace else (),
            trajectory=tuple(submission.objective for submission in submissions),
            seconds=match.seconds or 0.0,
            judged=assessment.judged,
        )

    def score(self, match: StoredMatch) -> Score:
        if match.score_hash is None:
            raise _no_score(match)
        try:
            return self._blobs.get_record(match.score_hash, Score)
        except ValidationError as error:
            raise UsageError(
                f"Match {match.id} was scored by another version of Sparring. Run: spar regrade {match.id}"
            ) from error

    def _changing(self) -> AbstractContextManager[sa.Connection]:
        """The transaction in which a live match is changed. A worker's store puts its fence here."""
        return transaction(self.engine)

    def _with_score(self, update: sa.Update, work: Work, score: Score) -> sa.Update:
        assessment = Assessment(
            grading=work.grading, tests=work.tests, report=work.report, judged=work.judged
        )
        return update.values(
            assessment_hash=self._blobs.put_record(assessment),
            score_hash=self._blobs.put_record(score),
            score=score.final,
            **dict(score.components),
        )


def _update(match_id: str, status: Status) -> sa.Update:
    return _matches.update().where(_matches.c.id == match_id, _matches.c.status == status)


def _no_score(match: StoredMatch) -> UsageError:
    return UsageError(f"Match {match.id} is {match.status}, so it has no score.")
