"""All the routes of assessments."""

from fastapi import APIRouter

from sparring.web.assessments import composing, participants, people, workspace

router = APIRouter(include_in_schema=False)
for _part in (composing.listing, composing.router, people.router, participants.router, workspace.router):
    router.include_router(_part)
