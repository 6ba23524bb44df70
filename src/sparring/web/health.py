"""`/health`, for a load balancer or a service manager."""

from typing import Literal

from fastapi import APIRouter

from sparring.records import Record
from sparring.web.access import ANYONE
from sparring.web.site import CurrentSite

router = APIRouter(tags=["server"])


class Health(Record):
    status: Literal["ok"]
    workers: int
    waiting: int
    """Matches that no worker has taken yet."""


@router.get("/health", dependencies=[ANYONE])
def health(site: CurrentSite) -> Health:
    """200 while the store answers, and 503 when it does not."""
    arena = site.arena.health()
    return Health(status="ok", workers=arena.workers, waiting=arena.waiting)
