"""The OpenAPI description, completed with each game's own options and moves."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import BaseModel

from sobremesa.games.messages import Json
from sobremesa.games.registry import GAMES, find_game

_LIVE_SOCKET = (  # OpenAPI has no way to describe one.
    "Besides these routes there is a WebSocket at `/api/tables/{code}/live`. Send "
    '`{"token": TOKEN or null}` first; the whole view then comes at once, and on every change.'
)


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
    return document
