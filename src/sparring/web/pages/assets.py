"""Stylesheets, scripts and fonts. They are the same for every reader."""

from pathlib import Path

from fastapi import APIRouter, HTTPException
from starlette.responses import FileResponse

from sparring.web.access import ANYONE
from sparring.web.pages.bundles import bundled
from sparring.web.pages.layout import STATIC

router = APIRouter(include_in_schema=False, dependencies=[ANYONE])


@router.get("/static/{name}")
def static(name: str) -> FileResponse:
    return _file(STATIC, name)


@router.get("/lib/{name}")
def library(name: str) -> FileResponse:
    return _file(bundled(), name)


def _file(folder: Path, name: str) -> FileResponse:
    if name not in {file.name for file in folder.iterdir()}:
        raise HTTPException(404, "There is no such file.")
    return FileResponse(folder / name, headers={"Cache-Control": "max-age=3600"})
