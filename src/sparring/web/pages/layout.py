"""The Jinja environment, and the one call that turns a template into a response."""

import hashlib
from datetime import UTC, datetime
from functools import cache
from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse

from sparring import paths
from sparring.breakdown.export.as_html import FILTERS
from sparring.breakdown.page import duration, points, signed, whole
from sparring.challenge.instance import TIER_NAMES
from sparring.library import catalog
from sparring.scoring.wording import count
from sparring.text import inert
from sparring.web import sessions
from sparring.web.readers import reader_of
from sparring.web.site import site_of

_EXPORT = paths.PACKAGE / "breakdown" / "export"


def render(request: Request, template: str, /, *, status_code: int = 200, **context: object) -> HTMLResponse:
    """A whole page. Its template also has `here` (the path), `reader`, `public`, `sign_up` and `csrf`."""
    token = sessions.csrf_token(request)
    usual = {
        "here": request.scope["path"],
        "reader": reader_of(request),
        "public": site_of(request).public,
        "sign_up": site_of(request).sign_up,
        "csrf_token": token,
        "csrf": Markup('<input type="hidden" name="{}" value="{}">').format(sessions.CSRF_FIELD, token),
    }
    return HTMLResponse(environment().get_template(template).render(usual | context), status_code)


def error_page(request: Request, status: int, message: str) -> HTMLResponse:
    phrase = HTTPStatus(status).phrase
    return render(request, "error.html", status_code=status, status=status, phrase=phrase, message=message)


def fragment(template: str, /, **context: object) -> Markup:
    """Part of a page. It knows nothing of the request, so it may be kept for another."""
    return Markup(environment().get_template(template).render(**context))


@cache
def environment() -> Environment:
    made = Environment(
        loader=FileSystemLoader([Path(__file__).with_name("templates"), _EXPORT]),
        autoescape=True,
        finalize=_made_inert,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.globals |= {"static": _static_url, "served": True, "tier_names": TIER_NAMES}
    figures = (count, duration, moment, points, signed, whole)
    words = (agent_url, markdown, template_name, template_url, unslug)
    made.filters |= {one.__name__: one for one in (*figures, *words)}
    made.filters |= FILTERS
    return made


@cache
def static_files() -> dict[str, Path]:
    """What `/static` serves. A breakdown is styled by the same files wherever it is shown."""
    shared = (_EXPORT / "colours.css", _EXPORT / "blocks.css")
    return {file.name: file for file in (*Path(__file__).with_name("static").iterdir(), *shared)}


def agent_url(name: str) -> str:
    return f"/agents/{quote(name, safe=':')}"


def template_name(template: str) -> str:
    found = catalog.playable().get(template)
    return found.name if found else template


def template_url(template: str) -> str:
    """A template that is not installed has no page, only its matches."""
    return (
        f"/templates/{template}" if template in catalog.playable() else f"/matches?template={quote(template)}"
    )


def unslug(slug: str) -> str:
    return slug.replace("-", " ").replace("_", " ").capitalize()


def markdown(text: str) -> Markup:
    """Raw HTML stays text, and an image, which would load from another host, becomes a link."""
    return Markup(_markdown().render(inert(text)))


def moment(seconds: float, form: str = "%d %b %Y, %H:%M UTC") -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime(form)


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("js-default").disable("image")


def _made_inert(value: object) -> object:
    """No template has to remember that a name or a program's output may hold terminal escapes."""
    return inert(value) if type(value) is str else value


@cache
def _static_url(name: str) -> str:
    """The address changes with the content, so that a browser never keeps an old file."""
    return f"/static/{name}?v={hashlib.sha256(static_files()[name].read_bytes()).hexdigest()[:10]}"
