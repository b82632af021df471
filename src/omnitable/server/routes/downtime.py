"""The routes of play between fights."""

from fastapi import APIRouter

from omnitable.server.routes.party import ready_made, rewards, stash
from omnitable.server.routes.story import called_checks, notes_and_handouts

router = APIRouter()
for routes in (called_checks, rewards, stash, ready_made, notes_and_handouts):
    router.include_router(routes.router)
