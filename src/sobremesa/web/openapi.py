"""The OpenAPI description, completed with each game's own options, moves and views."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import BaseModel, TypeAdapter

from sobremesa.engine.messages import Json
from sobremesa.registry import GAMES, find_game

_LIVE_SOCKET = (  # OpenAPI has no way to describe one.
    "Besides these routes there is a WebSocket at `/api/tables/{code}/live`. Send "
    '`{"token": TOKEN or null}` first; the whole view then comes at once, and on every change.'
)
_REPLIES = {
    ("get", "/api/tables/{code}"): "View",
    ("post", "/api/tables/{code}/moves"): "View",
    ("get", "/api/tables/{code}/record"): "Record",
}


def describe(app: FastAPI) -> Json:
    """Describe the routes. The games check options and moves, so FastAPI cannot see those."""
    document = get_openapi(
        title=app.title, version=app.version, description=_LIVE_SOCKET, routes=app.routes
    )
    schemas = document["components"]["schemas"]

    def add(game: str, model: type[BaseModel], **more: Any) -> Json:
        schema = model.model_json_schema(ref_template=f"#/components/schemas/{game}.{{model}}")
        schemas.update({f"{game}.{name}": each for name, each in schema.pop("$defs", {}).items()})
        if more:
            schema["properties"] |= more
            schema["required"] = [*more, "type", *schema.get("required", ())]
        schemas[f"{game}.{model.__name__}"] = schema
        return {"$ref": f"#/components/schemas/{game}.{model.__name__}"}

    games = [find_game(name) for name in GAMES]
    move_id = schemas["SentMove"]["properties"]["id"]
    moves = [add(game.name, move, id=move_id) for game in games for move in game.moves]
    schemas["SentMove"] = {"description": schemas["SentMove"]["description"], "anyOf": moves}
    schemas["NewTable"]["properties"]["options"] = {
        "anyOf": [add(g.name, g.options) for g in games]
    }
    _describe_replies(document)
    return document


def _describe_replies(document: Json) -> None:
    """Add views and records. As the routes' own models they would be built at every start."""
    from sobremesa.web.replies import Record, View

    schemas = document["components"]["schemas"]
    shapes: dict[str, Any] = {"View": View, "Record": Record}
    for name, shape in shapes.items():
        schema = TypeAdapter(shape).json_schema(ref_template="#/components/schemas/{model}")
        schemas |= schema.pop("$defs", {}) | {name: schema}
    for (method, path), name in _REPLIES.items():
        reply = document["paths"][path][method]["responses"]["200"]["content"]["application/json"]
        reply["schema"] = {"$ref": f"#/components/schemas/{name}"}
