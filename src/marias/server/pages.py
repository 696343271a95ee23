"""The web client's files."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route, request_response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from marias import i18n
from marias.tables.errors import TableError

STATIC = Path(__file__).parent.with_name("web")

# Windows takes these from its registry, where they are often wrong, and a browser then refuses the module.
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
}


def serve_pages(app: FastAPI) -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    files, catalogues = StaticFiles(directory=STATIC), StaticFiles(directory=Path(i18n.__file__).parent)

    async def page(request: Request) -> Response:
        return await files.get_response("index.html", request.scope)

    async def service_worker(request: Request) -> Response:
        # It may only serve the addresses below its own.
        return await files.get_response("service-worker.js", request.scope)

    async def catalogue(request: Request) -> Response:
        if (language := request.path_params["language"]) not in i18n.LANGUAGES:
            raise TableError("not_found")
        return await catalogues.get_response(f"{language}.json", request.scope)

    routes = {"/": page, "/t/{table}": page, "/i18n/{language}.json": catalogue}
    for path, endpoint in (routes | {"/service-worker.js": service_worker}).items():
        app.router.routes.append(Route(path, _compressed(request_response(endpoint)), methods=["GET"]))
    app.mount("/static", _compressed(files))


def _compressed(app: ASGIApp) -> ASGIApp:
    return GZipMiddleware(app, compresslevel=6)
