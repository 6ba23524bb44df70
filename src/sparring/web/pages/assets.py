"""Stylesheets, scripts and fonts. They are the same for every reader."""

from collections.abc import Mapping
from pathlib import Path

from fastapi import APIRouter, HTTPException
from starlette.responses import FileResponse

from sparring.web.access import ANYONE
from sparring.web.pages.bundles import bundled
from sparring.web.pages.layout import static_files

router = APIRouter(include_in_schema=False, dependencies=[ANYONE])


@router.get("/static/{name}")
def static(name: str) -> FileResponse:
    return _file(static_files(), name)


@router.get("/lib/{name}")
def library(name: str) -> FileResponse:
    return _file({file.name: file for file in bundled().iterdir()}, name)


def _file(files: Mapping[str, Path], name: str) -> FileResponse:
    if name not in files:
        raise HTTPException(404, "There is no such file.")
    return FileResponse(files[name], headers={"Cache-Control": "max-age=3600"})
