"""The OpenAPI description, completed with each game's own options, moves and views."""

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from sobremesa.engine.messages import Json
from sobremesa.registry import all_games
from sobremesa.tables.records import Record

_LIVE_SOCKET = (  # OpenAPI has no way to describe one.
    "Besides these routes there is a WebSocket at `/api/tables/{code}/live`. Send "
    '`{"token": TOKEN or null}` first; the whole view then comes at once, and on every change.'
)
_SCHEMAS = "#/components/schemas/"


def describe(app: FastAPI) -> Json:
    """Describe the routes. As their own models, the games' types would be built at every start."""
    document = get_openapi(
        title=app.title, version=app.version, description=_LIVE_SOCKET, routes=app.routes
    )
    schemas, games = document["components"]["schemas"], all_games()

    def any_of(part: str, **more: Json) -> Json:
        kinds = [(game.name, getattr(game.rules, part)) for game in games]
        listed = [(g, k) for g, own in kinds for k in (own if isinstance(own, tuple) else [own])]
        return {"anyOf": [add_schema(schemas, kind, f"{game}.", **more) for game, kind in listed]}

    sent = schemas["SentMove"]
    moves = any_of("moves", id=sent["properties"]["id"])
    schemas["SentMove"] = {"description": sent["description"], **moves}
    schemas["NewTable"]["properties"]["options"] = any_of("options")
    schemas["View"], view = any_of("views"), {"$ref": f"{_SCHEMAS}View"}
    for method, path, reply in (
        ("get", "", view),
        ("post", "/moves", view),
        ("get", "/record", add_schema(schemas, Record)),
    ):
        responses = document["paths"]["/api/tables/{code}" + path][method]["responses"]
        responses["200"]["content"]["application/json"]["schema"] = reply
    return document


def add_schema(schemas: Json, kind: type, prefix: str = "", **more: Json) -> Json:
    """Add a type and those that it uses, with `more` fields for a move, and refer to it."""
    schema = TypeAdapter(kind).json_schema(ref_template=f"{_SCHEMAS}{prefix}{{model}}")
    schemas.update({prefix + name: each for name, each in schema.pop("$defs", {}).items()})
    if more:
        schema["properties"] |= more
        schema["required"] = [*more, "type", *schema.get("required", ())]
    schemas[prefix + kind.__name__] = schema
    return {"$ref": _SCHEMAS + prefix + kind.__name__}
