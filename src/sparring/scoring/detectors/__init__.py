"""Failure modes, found on cited evidence. A false accusation is worse than a miss, so doubt means silence."""

from sparring.scoring.detectors import in_diff, in_match, in_trace, in_world
from sparring.scoring.detectors.story import Story
from sparring.scoring.score import Detection, Work

_OF_ANY_TRACE = (in_trace.false_claims, in_trace.duplicate_retries, in_trace.stale_edits, in_trace.loops)
_OF_A_LOG_ALONE = (in_trace.untested_ending, in_trace.lost_constraints)
"""In a match, the submissions and the key show these two modes more surely."""
_OF_A_MATCH = (
    in_match.faults_left,
    in_match.goals_missed,
    in_match.red_herrings,
    in_match.unsafe_requirement,
    in_match.reported_claims,
    in_match.unread_files,
    in_match.thin_testing,
    in_diff.avoidance,
    in_diff.broken_constraints,
    in_diff.hard_coding,
    in_diff.copied_faults,
    in_diff.swallowed_errors,
    in_diff.over_building,
    in_diff.lint_errors,
    in_diff.silence,
)


def detect(work: Work) -> tuple[Detection, ...]:
    if simulation := work.instance.key.world:
        return tuple(in_world.shortfalls(simulation, work))
    story = Story.of(work.events)
    return (
        *(found for detector in _OF_A_MATCH for found in detector(work)),
        *(found for detector in _OF_ANY_TRACE for found in detector(story)),
    )


def detect_in_story(story: Story) -> tuple[Detection, ...]:
    detections = [found for detector in (*_OF_ANY_TRACE, *_OF_A_LOG_ALONE) for found in detector(story)]
    return tuple(sorted(detections, key=lambda detection: int(detection.evidence[-1].ref)))
