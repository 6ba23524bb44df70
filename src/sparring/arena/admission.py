"""Who may start which match, and whether it is rated."""

import json
import secrets
import time
from collections.abc import Mapping

import sqlalchemy as sa

from sparring.arena.errors import KeyReused, QuotaExceeded
from sparring.challenge.template import canonical_id
from sparring.errors import UsageError, unknown
from sparring.library import catalog
from sparring.match.play import check_minutes
from sparring.store import hosted
from sparring.store.blobs import digest
from sparring.store.db import Store, new_id
from sparring.store.engine import exclusive
from sparring.store.hosted import Choices, Order
from sparring.text import shorten

SEED_BITS = 128
MOST_VOIDS = 3
VOID_DAYS = 7
MOST_CANCELLED = 10
"""In an hour. A cancelled match frees its place in the quota, while its proof may still be running."""
_LONGEST_KEY = 200


def order_for(
    account: str | None,
    agent: str,
    name: str,
    tier: int | None,
    seed: int | None,
    settings: Mapping[str, str],
    minutes: float | None,
) -> Order:
    check_minutes(minutes)
    if seed is not None and not 0 <= seed < 2**SEED_BITS:
        raise UsageError(f"A seed is a whole number from 0, of at most {SEED_BITS} bits.")
    # Looked up here because the catalog would also take a path, and run the code that it finds there.
    if (template := catalog.playable().get(canonical_id(name))) is None:
        raise unknown("template", shorten(name, 100), catalog.playable())
    plan = catalog.plan(template.id, seed or 0, tier, settings)
    choices = Choices(seed=seed, settings=dict(settings), minutes=minutes)
    if account is not None and minutes is not None and minutes > 2 * plan.limits.minutes:
        raise UsageError(f"Practice on this challenge lasts at most {2 * plan.limits.minutes:g} minutes.")
    standing = "rated" if choices == Choices() and catalog.retirement(template) is None else "practice"
    return Order(
        account=account, agent=agent, template=template.id, tier=plan.tier, standing=standing, choices=choices
    )


def admit(store: Store, order: Order, key: str | None, live_matches: int) -> str:
    """Put the match on record, unless this key has done so already. The answer is its id."""
    start_key = hashed(key, order.account, order.standing == "unlisted")
    with exclusive(store.engine, f"account {order.account}") as connection:
        if earlier := hosted.started_with(connection, start_key):
            if earlier.as_ordered() != order:
                raise KeyReused("This idempotency key was used to start another match.")
            return earlier.id
        if order.account is not None and order.standing != "unlisted":
            _check_quotas(connection, order, live_matches)
        hosted.add(connection, match_id := new_id(), start_key, order)
    return match_id


def hashed(key: str | None, *scope: str | bool | None) -> str:
    """An idempotency key as it is stored. A call without one gets a key that nothing will repeat."""
    if key is not None and not 0 < len(key) <= _LONGEST_KEY:
        raise UsageError(f"An idempotency key has 1 to {_LONGEST_KEY} characters.")
    return digest(json.dumps([key or secrets.token_hex(16), *scope]).encode())


def _check_quotas(connection: sa.Connection, order: Order, live_matches: int) -> None:
    if len(unfinished := hosted.unfinished(connection, order.account)) >= live_matches:
        raise QuotaExceeded(
            f"An account may have {live_matches} unfinished matches. "
            f"Finish one first: {', '.join(match.id for match in unfinished)}."
        )
    if hosted.cancelled_since(connection, order.account, time.time() - 3_600) >= MOST_CANCELLED:
        raise QuotaExceeded(f"An account may cancel {MOST_CANCELLED} matches in an hour. Try again later.")
    # Without a cap, an agent that can bring about a void could throw away every match that goes badly.
    since = time.time() - VOID_DAYS * 86_400
    if order.standing == "rated" and hosted.voids_since(connection, order.agent, since) >= MOST_VOIDS:
        raise QuotaExceeded(
            f"{order.agent} has had {MOST_VOIDS} void matches in {VOID_DAYS} days, so it can only practise "
            "for now. To practise, choose a seed."
        )
