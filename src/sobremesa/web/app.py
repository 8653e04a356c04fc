"""The web application: routes, static files and refusals, put together behind the gate."""

import mimetypes
import re
from functools import cache, partial
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from sobremesa import __version__
from sobremesa.engine.messages import field_refusal
from sobremesa.refusals import Illegal, Malformed, Missing, Refusal
from sobremesa.registry import all_games
from sobremesa.tables.parlour import Parlour
from sobremesa.tables.records import MAX_RECORD_BYTES
from sobremesa.web import (
    challenge_routes,
    live,
    name_routes,
    network_routes,
    parlour_routes,
    restoring,
    settings_routes,
    table_routes,
)
from sobremesa.web.capacity import Capacity
from sobremesa.web.connections import SMALL_BYTES
from sobremesa.web.gate import Gate
from sobremesa.web.network import Listener
from sobremesa.web.openapi import describe
from sobremesa.web.pages import page
from sobremesa.web.replies import Refused, refusal_response, status_of
from sobremesa.words import explain

# Windows takes these from its registry, where they are often wrong, and modules then do not load.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")

_VIEW = re.compile("/api/tables/[^/]+(/moves)?")


def create_app(
    parlour: Parlour, listener: Listener, capacity: Capacity, restoration: restoring.Restoration
) -> ASGIApp:
    """Build the application for a running parlour."""
    app = FastAPI(
        title="Sobremesa",
        version=__version__,
        openapi_url="/api/openapi.json",
        docs_url=None,  # FastAPI's documentation pages come from a CDN.
        redoc_url=None,
        responses={"4XX": {"model": Refused, "description": "A refusal"}},
        exception_handlers=dict.fromkeys((Refusal, HTTPException, RequestValidationError), _refuse),
    )
    app.state.parlour, app.state.listener, app.state.capacity = parlour, listener, capacity
    app.state.restoration = restoration
    app.openapi = cache(partial(describe, app))  # type: ignore[method-assign]
    for router in (
        table_routes.router,
        live.router,
        challenge_routes.router,
        name_routes.router,
        network_routes.router,
        parlour_routes.router,
        parlour_routes.own_router,
        restoring.router,
        settings_routes.router,
    ):
        app.include_router(router)
    body_limits: dict[str, int | None] = {
        restoring.UPLOAD_PATH: None,
        settings_routes.VERIFY_PATH: MAX_RECORD_BYTES,
    }
    for game in all_games():
        app.mount(f"/static/{game.name}", _Files(directory=game.folder / "web/static"))
        app.include_router(game.pages.router)
        body_limits |= game.pages.body_limits
    app.mount("/static", _Files(packages=[("sobremesa.web", "static")]))
    app.include_router(parlour_routes.front_router)  # Last: its `/{code}` takes any path.
    pages = GZipMiddleware(app, compresslevel=6)
    views = GZipMiddleware(app, SMALL_BYTES, compresslevel=6)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        """Compress pages, their files and large views. A download would hold up the hall."""
        listener.note_arrival(scope)
        api = views if _VIEW.fullmatch(scope["path"]) else app
        await (api if scope["path"].startswith("/api/") else pages)(scope, receive, send)

    return Gate(serve, body_limits)


class _Files(StaticFiles):
    """Reads each file in one go: they are small, and a hall's downloads must not hold any open."""

    def file_response(
        self, full_path: Any, stat_result: Any, scope: Scope, status_code: int = 200
    ) -> Response:
        reply = super().file_response(full_path, stat_result, scope, status_code)
        if not isinstance(reply, FileResponse) or "range" in Request(scope).headers:
            return reply  # Safari plays a film only if it can ask for it in parts.
        return Response(Path(full_path).read_bytes(), headers=reply.headers)


async def _refuse(request: Request, error: Exception) -> Response:
    refusal = _as_refusal(error)
    if request.method == "GET" and not request.scope["path"].startswith("/api/"):
        message = explain(refusal, in_browser=True)
        return page(request, "parlour/refused.html", {}, status_of(refusal), message=message)
    response = refusal_response(refusal)
    response.headers.update(getattr(error, "headers", None) or {})
    return response


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case RequestValidationError():
            problem = error.errors()[0]
            return field_refusal(problem | {"loc": problem["loc"][1:]})
        case HTTPException(status_code=404):
            return Missing("not_found")
        case HTTPException(status_code=405):
            return Illegal("bad_method")
    return Malformed("field_invalid", field="JSON")
