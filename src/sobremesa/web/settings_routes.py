"""The settings page, where the serving computer does what the data commands do in a terminal."""

import asyncio
import json
from typing import Annotated

import click
from fastapi import APIRouter, Depends, Query, Request
from pydantic import BaseModel, Field
from sqlalchemy import Connection
from starlette.responses import Response
from typing_extensions import TypedDict

from sobremesa.engine.messages import Json
from sobremesa.locale import _
from sobremesa.refusals import Illegal
from sobremesa.registry import all_games, find_game
from sobremesa.store import backups, ledger
from sobremesa.tables import forgetting, records
from sobremesa.tables.parlour import WEB
from sobremesa.web.dependencies import TheParlour, local_only
from sobremesa.web.pages import page, translated
from sobremesa.web.parlour_routes import FrontBoot
from sobremesa.words import BACKUP_KINDS, STATUSES

TABLES_LISTED, NAMES_LISTED, TABLES_DELETED = 20, 3, 5000
VERIFY_PATH = "/api/verify"

router = APIRouter(include_in_schema=False, dependencies=[Depends(local_only)])


class KeptBackup(TypedDict):
    """One of the copies inside the data folder. `kind` is in words."""

    name: str
    made: float
    kind: str


class SettingsBoot(FrontBoot):
    """What the settings page's scripts start from."""

    backups: list[KeptBackup]
    tables_listed: int


class StoredTable(TypedDict):
    """A table in the serving computer's list, with its first few names."""

    code: str
    game: str
    status: str
    moved_at: float
    options: Json
    names: list[str]


class Person(BaseModel):
    """Somebody to forget."""

    name: Annotated[str, Field(max_length=300)]


@router.get("/ajustes")
async def settings_page(request: Request, parlour: TheParlour) -> Response:
    """Show the settings. They read no table, so that a damaged database can be restored there."""
    folder, kinds = parlour.services.database.folder, translated(BACKUP_KINDS)
    boot = SettingsBoot(
        backups=[
            KeptBackup(name=each.path.name, made=each.made.timestamp(), kind=kinds[each.kind])
            for each in await asyncio.to_thread(backups.listed, folder)
        ],
        statuses=translated(STATUSES),
        titles={game.name: _(game.title) for game in all_games()},
        tables_listed=TABLES_LISTED,
    )
    return page(request, "parlour/settings.html", boot, folder=folder)


@router.get("/api/stored")
async def list_tables(
    parlour: TheParlour, game: str | None = None, skip: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> list[StoredTable]:
    """List a page of the browser's tables, or of one game's, the last one played first."""

    def read(connection: Connection) -> list[StoredTable]:
        chosen = {"game": find_game(game).name} if game else {}
        return [
            StoredTable(
                code=row.code,
                game=row.game,
                status=row.status,
                moved_at=row.moved_at,
                options=json.loads(row.options),
                names=ledger.names(connection, row.code, NAMES_LISTED),
            )
            for row in ledger.listing(
                connection, TABLES_LISTED, skip, origin=WEB, parent=None, **chosen
            )
        ]

    return await parlour.services.read(read)


@router.post("/api/stored/{code}/token")
async def take_back(code: str, parlour: TheParlour) -> dict[str, str]:
    """Give the serving computer the seat of whoever opened a table, as `tables --link` does."""
    table = await parlour.table(code)
    return {"token": await table.reissue(table.snapshot.seating.opener)}


@router.post("/api/stored/{code}/end")
async def end_table(code: str, parlour: TheParlour) -> None:
    """Close a table, as `tables --end` does."""
    await (await parlour.table(code)).end()


@router.get("/api/stored/unplayed")
async def list_unplayed(parlour: TheParlour) -> list[str]:
    """List the tables that were opened and never played, as many as one request can delete."""
    return (await parlour.unplayed())[:TABLES_DELETED]


@router.post("/api/stored/delete")
async def delete_tables(codes: list[str], parlour: TheParlour) -> None:
    """Delete tables, as `tables --delete` does. It works on a damaged one too."""
    await parlour.delete(codes)


@router.post("/api/forget/traces")
async def find_traces(person: Person, parlour: TheParlour) -> forgetting.Traces:
    """Say what forgetting a name would erase."""
    return await asyncio.to_thread(forgetting.traces, parlour.services.database, person.name)


@router.post("/api/forget")
async def forget_name(person: Person, parlour: TheParlour) -> dict[str, int]:
    """Erase a name, as `forget` does; say from how many tables, and how many copies had to go."""
    gone = await asyncio.to_thread(forgetting.forget, parlour.services.database.folder, person.name)
    return {"tables": gone.tables, "damaged": len(gone.damaged)}


@router.post(VERIFY_PATH)
async def verify_record(request: Request, fingerprint: str | None = None) -> list[str]:
    """Check the record in the body, as `verify` does."""
    return await asyncio.to_thread(records.verdict, await request.body(), fingerprint)


@router.post("/api/folder")
async def show_folder(parlour: TheParlour) -> None:
    """Open the data folder in the file manager: Windows and macOS keep it out of sight."""
    if await asyncio.to_thread(click.launch, str(parlour.services.database.folder)):
        raise Illegal("no_file_manager")
