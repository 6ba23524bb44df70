"""The pages about matches, agents, templates and accounts."""

from fastapi import APIRouter

from sparring.web.pages import accounts, agents, compare, library, matches, ratings

router = APIRouter(include_in_schema=False)
for part in (matches, ratings, agents, compare, library, accounts):
    router.include_router(part.router)
