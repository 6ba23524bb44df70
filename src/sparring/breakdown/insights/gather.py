"""Level 4, from an agent's last stored challenges."""

from collections.abc import Collection, Sequence
from statistics import fmean

from sparring.breakdown.insights.lessons import lessons
from sparring.breakdown.insights.patterns import check_group, patterns
from sparring.breakdown.insights.recommend import recommend
from sparring.breakdown.insights.records import Insights, Lesson
from sparring.breakdown.insights.review import Review, review
from sparring.breakdown.played import with_scores
from sparring.errors import UsageError, unknown
from sparring.ranking.entries import Entry
from sparring.store.db import Store
from sparring.store.entries import entry_of
from sparring.store.recent import last_challenges, others_like, others_on
from sparring.store.rows import StoredMatch

CHALLENGES = 10
_MATCHES_EXPLAINED = 3
_MOST_RIVALS = 200


def insights_at(store: Store, match: StoredMatch) -> Insights:
    """As they stood when this match was played, with the lessons of this match alone."""
    last = last_challenges(store, match.agent, CHALLENGES, until=match.started_at)
    # An unlisted match is in no agent's history.
    return _gather(store, [match] if match.standing == "unlisted" else last, {match.id})


def insights_of(store: Store, agent: str) -> Insights:
    """With the lessons of the latest few matches that fell short."""
    if not (last := last_challenges(store, agent, CHALLENGES)):
        if not (agents := store.names("agent")):
            raise UsageError("No matches yet. Play some with: spar suite --agent AGENT --name NAME")
        raise (
            UsageError(f"{agent} has no scored match.")
            if agent in agents
            else unknown("agent", agent, agents)
        )
    return _gather(store, last, [match.id for match in last if match.objective != 100][:_MATCHES_EXPLAINED])


def _gather(store: Store, last: Sequence[StoredMatch], explained: Collection[str]) -> Insights:
    reviews: list[Review] = []
    learnt: list[Lesson] = []
    for match, score in with_scores(store, last):
        work = store.work(match, with_trace=False)
        reviews.append(review(entry_of(match), work, score))
        if match.id in explained:
            learnt += lessons(store, match, work, score)
    if not reviews:
        raise UsageError(f"Another version of Sparring scored these matches. Run: spar regrade {last[0].id}")
    recurring = patterns(reviews)
    rivals = _rivals(store, [one.entry for one in reviews])
    return Insights(
        agent=last[0].agent,
        scripted=last[0].scripted,
        matches=tuple(one.entry.id for one in reviews),
        score=round(fmean(one.entry.final for one in reviews), 1),
        static=check_group([one.static for one in reviews]),
        adversarial=check_group([one.adversarial for one in reviews]),
        lessons=tuple(learnt),
        patterns=recurring,
        recommendations=recommend(reviews, rivals, {pattern.weakness for pattern in recurring}),
    )


def _rivals(store: Store, own: Sequence[Entry]) -> list[Entry]:
    """Those who played the same instances, and the latest others in the same cohorts."""
    agent, cohorts = own[0].agent, sorted({entry.cohort for entry in own})
    found = others_on(store, agent, [entry.instance_id for entry in own], _MOST_RIVALS)
    for cohort in cohorts:
        found += others_like(store, agent, _MOST_RIVALS // len(cohorts), **cohort._asdict())
    return [entry for entry in map(entry_of, found) if entry.cohort in cohorts]
