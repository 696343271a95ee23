"""The ASGI application."""

from importlib.metadata import version

from fastapi import FastAPI
from starlette.types import ASGIApp

from marias.hosting.services import Services
from marias.hosting.settings import Settings
from marias.server import study, tournaments
from marias.server.api import (
    about,
    company,
    devices,
    live,
    play,
    player_data,
    players,
    profile,
    ratings,
    seats,
)
from marias.server.errors import answer_errors
from marias.server.guard import Guard
from marias.server.pages import serve_pages
from marias.storage import Store

ROUTERS = [
    routes.router
    for routes in (
        play,
        live,
        seats,
        company,
        players,
        devices,
        player_data,
        ratings,
        profile,
        about,
        study,
        tournaments,
    )
]


def create_app(settings: Settings, store: Store) -> ASGIApp:
    """The application closes the store when it ends."""
    services = Services(settings, store)
    app = FastAPI(
        title="marias",
        version=version("marias"),
        lifespan=lambda _: services.running(),
        max_body_size=settings.limits.body_bytes,
        openapi_url="/api/openapi.json",
        # The stock pages load their scripts from elsewhere.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # a trace would hold invitations
    )
    app.state.services = services
    answer_errors(app, settings.limits)
    for router in ROUTERS:
        app.include_router(router)
    serve_pages(app)
    return Guard(app, settings)
