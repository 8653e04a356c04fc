"""A group's pages, and deleting one."""

from functools import partial

from fastapi import APIRouter, Request
from starlette.responses import Response
from typing_extensions import TypedDict

from sobremesa.engine.game import Activity, Game
from sobremesa.engine.messages import Json
from sobremesa.games.group.game import GAME
from sobremesa.games.group.gradebook import Gradebook
from sobremesa.games.group.rules.moves import MEMBERS
from sobremesa.games.group.web import marks
from sobremesa.games.group.words import COLOURS, EMBLEMS
from sobremesa.locale import _
from sobremesa.registry import all_games
from sobremesa.tables.table import Table
from sobremesa.web.dependencies import TheCaller, TheParlour
from sobremesa.web.pages import Pages, Words, page, translated

router = APIRouter()
router.include_router(marks.router)


class Asked(TypedDict):
    """An option that the host is asked about: each answer's value, and its words."""

    option: str
    title: str
    answers: list[tuple[object, str]]


class Offered(TypedDict):
    """Something that the host can open."""

    game: str
    title: str
    picture: str
    options: Json
    questions: list[Asked]
    duel: bool


class Boot(TypedDict):
    """What a group's scripts start from."""

    activities: list[Offered]
    games: Words
    colours: Words
    emblems: Words
    most: int


@router.get(f"/{GAME.path}", include_in_schema=False)
async def home_page(request: Request) -> Response:
    """Show this browser's groups, and make another."""
    return _page("home", request)


@router.post("/api/groups/{code}/delete", include_in_schema=False)
async def delete_group(caller: TheCaller, parlour: TheParlour) -> None:
    """Delete a group with all its tables, names and results."""
    caller.require_game(GAME)
    caller.require_host()
    await parlour.delete([caller.table.snapshot.row.code])


def _page(name: str, request: Request, table: Table | None = None) -> Response:
    boot = Boot(
        activities=[_offer(game, each) for game in all_games() for each in game.activities],
        games={game.name: _(game.title) for game in all_games()},
        colours=translated(COLOURS),
        emblems=translated(EMBLEMS),
        most=MEMBERS,
    )
    return page(request, f"group/{name}.html", boot, heading=_title(table) or _(GAME.title))


def _title(table: Table | None) -> str:
    return table.snapshot.state.title if table else ""


def _offer(game: Game, activity: Activity) -> Offered:
    return {
        "game": game.name,
        "title": _(activity.title),
        "picture": f"/static/{game.name}/{activity.picture}",
        "options": dict(activity.options),
        "questions": [
            Asked(
                option=q.option, title=_(q.title), answers=[(k, _(v)) for k, v in q.answers.items()]
            )
            for q in activity.questions
        ],
        "duel": activity.duel,
    }


PAGES = Pages(
    router,
    table=partial(_page, "member"),
    types=(Boot, marks.GradebookBoot, Gradebook),
    host=partial(_page, "host"),
    projector=partial(_page, "television"),
    title=_title,
    front="group/front.html",
    escort="group/escort.html",
)
