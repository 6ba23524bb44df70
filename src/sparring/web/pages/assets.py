"""Stylesheets, scripts and fonts. They are the same for every reader."""

from collections.abc import Mapping
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from starlette.staticfiles import StaticFiles

from sparring.web.access import ANYONE
from sparring.web.pages.bundles import bundled
from sparring.web.pages.layout import static_files

router = APIRouter(include_in_schema=False, dependencies=[ANYONE])


@router.get("/static/{name}")
def static(request: Request, name: str) -> Response:
    return _file(request, static_files(), name)


@router.get("/lib/{name}")
def library(request: Request, name: str) -> Response:
    return _file(request, {file.name: file for file in bundled().iterdir()}, name)


def _file(request: Request, files: Mapping[str, Path], name: str) -> Response:
    if name not in files:
        raise HTTPException(404, "There is no such file.")
    response = StaticFiles().file_response(files[name], files[name].stat(), request.scope)
    # A page names a file with its version. A script's imports do not, and must follow an upgrade at once.
    response.headers["Cache-Control"] = "max-age=3600" if "v" in request.query_params else "no-cache"
    return response
