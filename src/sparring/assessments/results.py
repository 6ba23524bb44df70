"""How participants did: for the organizer, and once it is released, for each of them."""

from dataclasses import dataclass

from sparring import diffs, tree
from sparring.assessments.hall import Hall
from sparring.assessments.organizing import Organizing
from sparring.assessments.records import Turn, copy_of
from sparring.assessments.taking import Progress, Sitting, exchanges, progress_of
from sparring.breakdown.answer import answer
from sparring.breakdown.checks import objective_detail
from sparring.breakdown.export.document import Cell
from sparring.breakdown.records import FaultAnswer, ObjectiveDetail
from sparring.challenge.instance import BRIEFING
from sparring.store.assessments import AttemptRow, ParticipantRow


@dataclass(frozen=True)
class Result:
    """One participant at one question."""

    question_id: str
    title: str
    progress: Progress
    match_id: str | None = None
    score: float | None = None
    seconds: float | None = None
    turns: tuple[Turn, ...] = ()


@dataclass(frozen=True)
class Standing:
    participant: ParticipantRow
    results: tuple[Result, ...]

    @property
    def mean(self) -> float | None:
        """Only once every question has a score."""
        scores = [result.score for result in self.results if result.score is not None]
        return sum(scores) / len(scores) if scores and len(scores) == len(self.results) else None


@dataclass(frozen=True)
class Marked:
    """The parts of a match's breakdown that apply to a person. It gives the answer away."""

    score: float
    seconds: float
    out_of_time: bool
    remarks: str
    objective: ObjectiveDetail
    faults: tuple[FaultAnswer, ...]
    diff: str


def standings(organizing: Organizing, participants: list[ParticipantRow]) -> list[Standing]:
    titles = {row.id: copy_of(row).title for row in organizing.questions()}
    return [Standing(one, _results(organizing.hall, one, titles)) for one in participants]


def as_rows(table: list[Standing]) -> list[dict[str, Cell]]:
    return [
        {
            "participant": standing.participant.name,
            "question": result.title,
            "status": result.progress,
            "score": result.score,
            "seconds": None if result.seconds is None else round(result.seconds),
            "tutor_messages": sum(turn.helper == "tutor" for turn in result.turns),
            "agent_messages": sum(turn.helper == "agent" for turn in result.turns),
        }
        for standing in table
        for result in standing.results
    ]


def marked(hall: Hall, match_id: str) -> Marked:
    match = hall.store.match(match_id)
    work, score = hall.store.work(match, with_trace=False), hall.store.score(match)
    before = tree.from_texts(work.instance.challenge.files)
    return Marked(
        score=score.components.objective,
        seconds=work.seconds,
        out_of_time=match.ending == "out-of-time",
        remarks=match.detail or "",
        objective=objective_detail(work, score.objective),
        faults=answer(work, score).faults,
        diff=diffs.unified(before, work.tree | {BRIEFING: before[BRIEFING]}),
    )


def released(sitting: Sitting) -> Marked | None:
    if sitting.taking.assessment.released and sitting.clock().progress == "finished":
        return marked(sitting.taking.hall, sitting.match_id)
    return None


def _results(hall: Hall, participant: ParticipantRow, titles: dict[str, str]) -> tuple[Result, ...]:
    begun = {one.question_id: one.id for one in hall.tables.all(AttemptRow, participant_id=participant.id)}
    return tuple(_result(hall, id, title, begun.get(id)) for id, title in titles.items())


def _result(hall: Hall, question_id: str, title: str, match_id: str | None) -> Result:
    if match_id is None:
        return Result(question_id, title, "not started")
    progress = progress_of(hall, hall.arena.state(match_id))
    match = hall.store.match(match_id) if progress == "finished" else None
    turns = tuple(exchange.turn for exchange in exchanges(hall, match_id))
    score, seconds = (match.objective, match.seconds) if match else (None, None)
    return Result(question_id, title, progress, match_id, score, seconds, turns)
