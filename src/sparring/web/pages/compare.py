"""The comparison of two agents."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from sparring.breakdown.export.comparison import comparison_document
from sparring.breakdown.page import Headline
from sparring.errors import UsageError
from sparring.store.comparison import comparison
from sparring.text import inert
from sparring.web import policy
from sparring.web.access import ANYONE
from sparring.web.pages.chapters import chapters, opening
from sparring.web.pages.layout import fragment, render
from sparring.web.readers import CurrentReader, Reader
from sparring.web.site import CurrentSite, Site

router = APIRouter(dependencies=[ANYONE])


@router.get("/compare")
def compare_page(
    request: Request, site: CurrentSite, reader: CurrentReader, baseline: str = "", candidate: str = ""
) -> HTMLResponse:
    result, problem = None, None
    if baseline and candidate:
        try:
            result = _compared(site, reader, inert(baseline), inert(candidate))
        except UsageError as error:
            problem = str(error)
    return render(
        request,
        "compare.html",
        agents=site.cache.current("agents' names", lambda: site.store.names("agent")),
        baseline=baseline,
        candidate=candidate,
        result=result,
        problem=problem,
    )


def _compared(site: Site, reader: Reader, baseline: str, candidate: str) -> Markup:
    public = not all(policy.owns(site, reader, agent) for agent in (baseline, candidate))

    def write() -> Markup:
        found = comparison(site.store, baseline, candidate, public=public)
        document = comparison_document(found)
        return fragment(
            "comparison.html",
            found=found,
            partial=public,
            headline=next(block for block in document.page.blocks if isinstance(block, Headline)),
            opening=opening(document.page),
            chapters=chapters(document.page),
            plots=document.plots,
        )

    return site.cache.current(("comparison page", baseline, candidate, public), write)
