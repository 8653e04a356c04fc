"""The pages of Picas y Fijas: the five tabs, and the tables of the modes with company."""

from fastapi import APIRouter, Request
from starlette.responses import JSONResponse, Response
from typing_extensions import TypedDict

from sobremesa.games.picas.rules.coach_jobs import shares_won
from sobremesa.games.picas.rules.guessing import HINT_STEPS
from sobremesa.games.picas.rules.moves import Level, Mode, PicasOptions
from sobremesa.games.picas.scoring import MAX_DIGITS, MAX_TIME_LIMIT
from sobremesa.games.picas.words import LEVELS, MODES, REASONS
from sobremesa.refusals import Missing
from sobremesa.tables.table import Table
from sobremesa.web.dependencies import TheParlour
from sobremesa.web.pages import Pages, Words, page, translated
from sobremesa.words import OUTCOMES

router = APIRouter(include_in_schema=False)

_DEFAULTS = PicasOptions()
_SCREENS = {Mode.DUEL: "duel", Mode.BOT: "duel", Mode.RACE: "race", Mode.REVERSE: "reverse"}


class Setting(TypedDict):
    """What a player chooses in Opciones."""

    digits: int
    level: str
    time_limit: int | None


class Boot(TypedDict):
    """What the pages' scripts start from."""

    levels: Words
    modes: Words
    outcomes: Words
    reasons: Words
    defaults: Setting
    tries: dict[str, int]
    max_digits: int
    hint_steps: int


@router.get("/picas")
async def home_page(request: Request) -> Response:
    """Show the five tabs."""
    return _page(request, "home")


@router.get("/api/picas/shares")
async def read_shares(parlour: TheParlour) -> Response:
    """Return the share of secrets that the coach wins, by level and digits."""
    return JSONResponse(await parlour.services.workers.run(shares_won))


def table_page(request: Request, table: Table) -> Response:
    """Show a table to whoever has its address."""
    return _page(request, _SCREENS.get(table.snapshot.state.options.mode, "home"))


def projector_page(request: Request, table: Table) -> Response:
    """Show a room the same page, which then watches even if this browser has a seat."""
    if table.snapshot.state.options.mode is Mode.SOLO:
        raise Missing("not_found")
    return table_page(request, table)


def _page(request: Request, name: str) -> Response:
    boot = Boot(
        levels=translated(LEVELS),
        modes=translated(MODES),
        outcomes=translated(OUTCOMES),
        reasons=translated(REASONS),
        defaults=Setting(digits=_DEFAULTS.digits, level=_DEFAULTS.level, time_limit=None),
        tries={level: level.tries for level in Level},
        max_digits=MAX_DIGITS,
        hint_steps=HINT_STEPS,
    )
    return page(request, f"picas/{name}.html", boot, max_time_limit=MAX_TIME_LIMIT)


PAGES = Pages(router, table_page, (Boot,), projector=projector_page)
