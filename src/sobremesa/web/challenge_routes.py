"""The daily challenge's page, and the routes that only the parlour's own pages use."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from starlette.responses import JSONResponse, RedirectResponse, Response
from typing_extensions import TypedDict

from sobremesa import clock
from sobremesa.engine.challenge import read_day
from sobremesa.engine.game import Game
from sobremesa.refusals import Missing
from sobremesa.registry import all_games
from sobremesa.tables import challenges
from sobremesa.tables.challenges import Challenger
from sobremesa.web.dependencies import TheCaller, TheCapacity, TheParlour
from sobremesa.web.pages import page
from sobremesa.web.table_routes import Opened

router = APIRouter(include_in_schema=False)

_GAMES = {game.name: game for game in all_games() if game.challenge}


class Somebody(BaseModel):
    """The secret that a browser keeps for one of its people."""

    secret: Annotated[str, Field(min_length=16, max_length=64)]


class Wanted(Somebody):
    """A day's first attempt or, `again`, a later one. With no `date`, it is today's."""

    date: str | None = None
    name: str | None = None
    again: bool = False


class ChallengeBoot(TypedDict):
    """What the page's script starts from: the game, and the day asked for, if one was."""

    challenge: str
    day: str | None


@router.get("/reto")
async def first_challenge() -> Response:
    """Lead to the first game's page, which links to the others'."""
    return RedirectResponse(f"/reto/{next(iter(_GAMES))}")


@router.get("/reto/{name}")
async def challenge_page(
    name: str, request: Request, parlour: TheParlour, dia: str | None = None
) -> Response:
    """Show a game's challenge: today's, or that of an earlier day."""
    day = read_day(dia, str(clock.today(parlour.services.clock()))) if dia else None
    shown = _game(name)
    return page(
        request, "parlour/challenge.html", ChallengeBoot(challenge=name, day=day), shown=shown
    )


@router.post("/api/daily/{name}/diary")
async def read_diary(name: str, who: Somebody, parlour: TheParlour) -> Response:
    """Return a person's results. It is a POST so that their secret is in no address."""
    today, person = clock.today(parlour.services.clock()), Challenger.holding(who.secret)
    read = partial(challenges.diary, game=_game(name), who=person, today=today)
    return JSONResponse(await parlour.services.read(read))


@router.post("/api/daily/{name}")
async def take_up(
    name: str, wanted: Wanted, request: Request, parlour: TheParlour, capacity: TheCapacity
) -> Opened:
    """Give a person their seat at a day's challenge. Asking again gives the same one."""
    capacity.admit_table(request)
    who = Challenger.holding(wanted.secret, wanted.name)
    day = wanted.date or str(clock.today(parlour.services.clock()))
    table = await challenges.take_up(parlour, _game(name), who, day, again=wanted.again)
    token = await challenges.token_at(table, wanted.secret)
    return Opened(code=table.snapshot.row.code, token=token)


@router.get("/api/tables/{code}/counts")
async def read_counts(caller: TheCaller, parlour: TheParlour) -> bool:
    """Say whether a challenge's table is somebody's first attempt."""
    return await challenges.counts(parlour, caller.table)


def _game(name: str) -> Game:
    if name not in _GAMES:
        raise Missing("not_found")
    return _GAMES[name]
