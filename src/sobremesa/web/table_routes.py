"""The HTTP routes of tables: opening one, sitting down, looking, moving, and its record."""

import asyncio
from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, ConfigDict, Field
from starlette.responses import JSONResponse, Response

from sobremesa.engine.messages import Json
from sobremesa.engine.rules import HOST, GameView
from sobremesa.refusals import Busy, Forbidden
from sobremesa.registry import all_games
from sobremesa.tables import records
from sobremesa.web.connections import SMALL_BYTES
from sobremesa.web.dependencies import TheBearer, TheCaller, TheCapacity, TheParlour
from sobremesa.web.gate import address_of

router = APIRouter(prefix="/api/tables", tags=["tables"])

_SPECTATORS_TOO: Json = {"security": [{}]}  # An empty requirement makes the token optional.

Key = Annotated[str | None, Field(max_length=256, description="A secret; it makes a retry safe.")]


class NewTable(BaseModel):
    """A table to open. Every option has a default."""

    game: Annotated[str, Field(json_schema_extra={"enum": [game.name for game in all_games()]})]
    options: dict[str, Any] | None = None
    name: str | None = None
    key: Key = None


class Opened(BaseModel):
    """A table's code, and the token of whoever opened it."""

    code: str
    token: str


class Newcomer(BaseModel):
    """Somebody who wants a seat."""

    name: str | None = None
    key: Key = None


class Seating(BaseModel):
    """A seat's token and its player number."""

    token: str
    player: int


class SentMove(BaseModel):
    """A move with an id that the client made up, so that sending it twice makes it once."""

    model_config = ConfigDict(extra="allow")
    id: Annotated[str, Field(max_length=64)]
    type: str


@router.post("")
async def open_table(
    wanted: NewTable, request: Request, parlour: TheParlour, capacity: TheCapacity
) -> Opened:
    """Open a table. The token is the host's where there is one, and else player 1's."""
    capacity.admit_table(request)
    table, token = await parlour.create(wanted.game, wanted.options or {}, wanted.name, wanted.key)
    return Opened(code=table.snapshot.row.code, token=token)


@router.post("/{code}/seats", openapi_extra=_SPECTATORS_TOO)
async def take_seat(
    code: str,
    request: Request,
    parlour: TheParlour,
    capacity: TheCapacity,
    bearer: TheBearer,
    newcomer: Newcomer | None = None,
) -> Seating:
    """Take the next free seat. At a table that another opened, a token of that one gets its own."""
    capacity.require_room(request)
    table, newcomer = await parlour.table(code), newcomer or Newcomer()
    if parent := table.snapshot.row.parent:
        player, token = await parlour.family.seat(
            table, parent, bearer.credentials if bearer else None
        )
    else:
        player, token = await table.join(newcomer.name, newcomer.key)
    table.note_address(token, address_of(request))
    return Seating(token=token, player=player)


@router.post("/{code}/seats/{player}/token")
async def move_seat(player: int, caller: TheCaller) -> Seating:
    """Give a seat a new token, to move it to another device. The old one stops working."""
    if caller.seat != HOST:  # Not a race's opener, who could then read a rival's clues.
        raise Forbidden("host_only")
    return Seating(token=await caller.table.reissue(player), player=player)


@router.get("/{code}", openapi_extra=_SPECTATORS_TOO)
async def view_table(caller: TheCaller) -> Response:
    """Return the caller's view."""
    return _view(caller.table.view(caller.viewer))


@router.post("/{code}/moves")
async def make_move(move: SentMove, request: Request, caller: TheCaller) -> Response:
    """Make a move, and return the caller's view once it is on disk."""
    body = {"type": move.type, **(move.model_extra or {})}
    view = await caller.table.move(caller.seat, body, move.id)
    reply = _view(view)
    # The parlour's own pages take a large view from their socket, as a patch.
    brief = "sobremesa-live" in request.headers and len(reply.body) > SMALL_BYTES
    if brief and caller.seat in caller.table.snapshot.holders.values():
        return JSONResponse({"seq": view["seq"]})
    return reply


@router.get("/{code}/coach/{topic}", response_model=Json, openapi_extra=_SPECTATORS_TOO)
async def consult_coach(topic: str, caller: TheCaller, request: Request) -> Response:
    """Ask for a `hint` already unlocked, the `review` of a finished game, or a `forecast`."""
    asking = asyncio.create_task(caller.table.consult(caller.viewer, topic))
    listening = asyncio.create_task(_cancel_on_hang_up(request, asking))
    try:
        return Response(orjson.dumps(await asking), media_type="application/json")
    except asyncio.CancelledError:  # The client has hung up, or the server is closing.
        raise Busy("workers_busy") from None
    finally:
        listening.cancel()


@router.get("/{code}/record", openapi_extra=_SPECTATORS_TOO)
async def read_record(
    caller: TheCaller,
    parlour: TheParlour,
    number: Annotated[int | None, Query(alias="round")] = None,
) -> Response:
    """Return the last finished game or round, or an earlier one, for `sobremesa verify`."""
    return JSONResponse(await records.record(parlour.services, caller.table.snapshot, number))


async def _cancel_on_hang_up(request: Request, work: asyncio.Task[Any]) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        continue
    work.cancel()


def _view(view: GameView) -> Response:
    return Response(orjson.dumps(view), media_type="application/json")
