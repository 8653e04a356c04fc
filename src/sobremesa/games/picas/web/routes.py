"""The pages of Picas y Fijas: the five tabs, and the tables of the modes with company."""

from fastapi import APIRouter, Request
from starlette.responses import JSONResponse, Response

from sobremesa.games.picas.rules.coach_jobs import shares_won
from sobremesa.games.picas.rules.guessing import HINT_STEPS
from sobremesa.games.picas.rules.moves import Level, Mode, PicasOptions
from sobremesa.games.picas.scoring import MAX_DIGITS, MAX_TIME_LIMIT
from sobremesa.games.picas.words import LEVELS
from sobremesa.tables.names import MAX_NAME
from sobremesa.tables.table import Table
from sobremesa.web.dependencies import TheParlour
from sobremesa.web.pages import page, translated
from sobremesa.words.parlour import MODES, OUTCOMES

router = APIRouter(include_in_schema=False)

_SCREENS = {Mode.DUEL: "duel", Mode.BOT: "duel", Mode.RACE: "race", Mode.REVERSE: "reverse"}


@router.get("/picas")
async def home_page(request: Request) -> Response:
    """Show the five tabs."""
    return _tabs(request, None)


@router.get("/api/picas/shares")
async def read_shares(parlour: TheParlour) -> Response:
    """Return the share of secrets that the coach wins, by level and digits."""
    return JSONResponse(await parlour.house.workers.run(shares_won))


def table_page(request: Request, table: Table) -> Response:
    """Show a table to whoever has its address."""
    code, mode = table.snapshot.row.code, table.snapshot.state.options.mode
    if mode is Mode.SOLO:
        return _tabs(request, code)
    return _page(request, _SCREENS[mode], code=code, mode=mode)


def _tabs(request: Request, code: str | None) -> Response:
    return _page(
        request,
        "home",
        code=code,
        defaults=PicasOptions().model_dump(mode="json"),
        tries={level: level.tries for level in Level},
        max_digits=MAX_DIGITS,
        max_time_limit=MAX_TIME_LIMIT,
        hint_steps=HINT_STEPS,
    )


def _page(request: Request, name: str, **data: object) -> Response:
    words = {"levels": LEVELS, "modes": MODES, "outcomes": OUTCOMES}
    data |= {subject: translated(table) for subject, table in words.items()}
    return page(request, f"picas/{name}.html", 200, max_name=MAX_NAME, **data)
