"""The routes of play between fights."""

from fastapi import APIRouter

from omnitable.server.routes import called_checks, notes_and_handouts, ready_made, rewards, stash

router = APIRouter()
for routes in (called_checks, rewards, stash, ready_made, notes_and_handouts):
    router.include_router(routes.router)
