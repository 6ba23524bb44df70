"""The template gallery, one template, and the health of them all."""

from collections.abc import Sequence

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from sparring.errors import unknown
from sparring.library import catalog
from sparring.ranking import health
from sparring.ranking.calibration import Calibration, calibrate
from sparring.scoring.modes import MODES
from sparring.store.entries import entries
from sparring.store.trials import trials
from sparring.web import policy
from sparring.web.access import ANYONE
from sparring.web.cache import Recent
from sparring.web.pages.layout import render
from sparring.web.readers import CurrentReader
from sparring.web.refusals import NotFound
from sparring.web.site import CurrentSite, Site

_MATCHES_LISTED = 5

router = APIRouter(dependencies=[ANYONE])


@router.get("/templates")
def gallery_page(request: Request) -> HTMLResponse:
    return render(request, "templates.html", templates=catalog.templates().values(), active=catalog.active())


@router.get("/templates/{template}")
def template_page(request: Request, site: CurrentSite, reader: CurrentReader, template: str) -> HTMLResponse:
    # Not `catalog.find`, which would load a folder if it were given a path.
    if (found := catalog.playable().get(template)) is None:
        raise NotFound(str(unknown("template", template, catalog.templates())))
    latest = site.store.matches(template=found.id, limit=_MATCHES_LISTED)
    return render(
        request,
        "template.html",
        template=found,
        tiers=catalog.tiers(found),
        retired=catalog.retirement(found),
        disclosed=policy.discloses(reader, found),
        modes=MODES,
        matches=[policy.match_line(match) for match in latest],
    )


@router.get("/template-health")
def health_page(request: Request, site: CurrentSite) -> HTMLResponse:
    found = _calibrations(site)
    return render(
        request,
        "health.html",
        editions=found.value,
        as_of=found.as_of,
        rules=health,
    )


def _calibrations(site: Site) -> Recent[Sequence[Calibration]]:
    return site.cache.recent(
        "template health", lambda: calibrate(entries(site.store), trials(site.store), catalog.templates())
    )
