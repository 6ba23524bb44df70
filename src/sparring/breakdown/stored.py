"""All four levels of a stored match."""

from sparring.breakdown.build import build, summarise
from sparring.breakdown.competition.cohort import compete
from sparring.breakdown.costs import best_stored
from sparring.breakdown.insights.gather import insights_at
from sparring.breakdown.records import Breakdown, Header, Standing, Summary
from sparring.ranking import cohorts
from sparring.ranking.entries import Entry
from sparring.store.db import Store
from sparring.store.entries import entries, entry_of
from sparring.store.rows import StoredMatch


def summary_of(store: Store, match: StoredMatch) -> Summary:
    """Level 1 alone, for readers who may see no more."""
    entry = entry_of(match)
    cohort = entries(store, cohort=entry.cohort)
    summary = summarise(_header(match), store.work(match, with_trace=False), store.score(match))
    return summary.model_copy(update={"standing": _public(cohorts.standing(entry, cohort), cohort)})


def breakdown_of(store: Store, match: StoredMatch) -> Breakdown:
    work, score, entry = store.work(match), store.score(match), entry_of(match)
    cohort = entries(store, cohort=entry.cohort)
    place = cohorts.standing(entry, cohort)
    built = build(_header(match), work, score)
    return built.model_copy(
        update={
            "cost": built.cost
            and built.cost.model_copy(update={"best_stored": best_stored(store, match, work)}),
            "standing": _public(place, cohort),
            "competition": compete(store, entry, (work, score), cohort, place),
            "insights": insights_at(store, match),
        }
    )


def _header(match: StoredMatch) -> Header:
    return Header(id=match.id, agent=match.agent, scripted=match.scripted, status=match.status)


def _public(place: cohorts.Standing | None, cohort: list[Entry]) -> Standing | None:
    if place is None:
        return None
    return Standing(
        agents=place.agents,
        percentile=place.percentile,
        median=place.median,
        top_tenth=next(other.final for other in cohort if other.id == place.top_matches[-1]),
    )
