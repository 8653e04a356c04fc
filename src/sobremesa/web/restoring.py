"""Backups in the browser: downloading one, and restoring a file, a kept copy or the one on offer.

A restore needs the database to itself, so the server stops for it and then serves again.
"""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import anyio
from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel
from starlette.background import BackgroundTask
from starlette.requests import ClientDisconnect
from starlette.responses import FileResponse, Response
from typing_extensions import TypedDict

from sobremesa.refusals import Malformed, Missing, Refusal, StorageFailure
from sobremesa.store import backups
from sobremesa.store.backups import Backup, Kind
from sobremesa.store.copying import SQLITE_HEADER
from sobremesa.store.failures import explained
from sobremesa.store.folder import DATABASE
from sobremesa.store.maintenance import back_up
from sobremesa.store.restoring import prepare, restore
from sobremesa.web.dependencies import TheListener, TheParlour, local_only
from sobremesa.words import explain

UPLOAD_PATH = "/api/backups/file"  # A backup can be of any size, so its body is read as it comes.

router = APIRouter(include_in_schema=False, dependencies=[Depends(local_only)])


@dataclass
class Restoration:
    """A restore that the browser asked for. It outlives the server, which stops for it.

    Attributes:
        wanted: The data folder to restore.
        leftovers: The temporary folders to remove afterwards.
    """

    folder: Path
    wanted: Path | None = None
    failure: Refusal | None = None
    leftovers: ExitStack = field(default_factory=ExitStack)

    def carry_out(self) -> bool:
        """Restore, once the parlour has closed; return whether that was why it closed."""
        if not self.wanted:
            return False
        self.failure = None
        try:
            with self.leftovers, _blaming_the_copy():
                restore(self.folder, self.wanted)
        except Refusal as refusal:
            self.failure = refusal
        self.wanted = None
        return True

    @contextmanager
    def staging(self) -> Iterator[Path]:
        """Give an empty folder. What the block puts there is restored, unless the block fails.

        So a bad backup stops no game, and closing cannot renew the daily copy that was chosen.
        """
        with ExitStack() as stack, _blaming_the_copy():
            stage = _temporary_folder(stack)
            with explained(stage):
                yield stage
            self.leftovers.push(stack.pop_all())
        self.wanted = stage


async def _restoration(request: Request) -> Restoration:
    restoration: Restoration = request.app.state.restoration
    return restoration


TheRestoration = Annotated[Restoration, Depends(_restoration)]


class Offer(TypedDict):
    """The backup on offer, if any; whether one is being restored, or why it could not be."""

    backup: str | None
    made: float
    restoring: bool
    failure: str


class Choice(BaseModel):
    """One of the copies inside the data folder, by its folder's name."""

    backup: str


@router.get("/api/backup")
async def read_offer(restoration: TheRestoration) -> Offer:
    """Say which backup is on offer, and how the last restore went."""
    backup = await asyncio.to_thread(backups.offered, restoration.folder)
    return Offer(
        backup=backup.path.name if backup else None,
        made=backup.made.timestamp() if backup else 0,
        restoring=restoration.wanted is not None,
        failure=explain(restoration.failure, in_browser=True) if restoration.failure else "",
    )


@router.post("/api/backups/decline")
def decline_offer(choice: Choice, restoration: TheRestoration) -> None:
    """Keep the backup on offer, and offer it no more."""
    folder = restoration.folder
    if not restoration.wanted:
        with explained(folder), backups.workbench(folder):
            _find(folder, choice, Kind.OFFERED).becomes(Kind.DECLINED)


@router.post("/api/backups/download")
def download_backup(parlour: TheParlour) -> Response:
    """Send one moment of the database as a file, as `backup` copies it."""
    with ExitStack() as stack:
        folder = _temporary_folder(stack)
        back_up(parlour.services.database, folder)
        return FileResponse(
            folder / DATABASE,
            media_type="application/vnd.sqlite3",
            filename=f"sobremesa-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}.db",
            background=BackgroundTask(stack.pop_all().close),
        )


@router.post("/api/backups/kept")
def restore_kept(choice: Choice, restoration: TheRestoration, listener: TheListener) -> None:
    """Restore one of the copies inside the data folder."""
    backup = _find(restoration.folder, choice)
    with restoration.staging() as stage:
        prepare(backup.path, stage)
    if backup.kind is Kind.OFFERED:
        restoration.wanted = backup.path  # Restoring it from its own place withdraws the offer.
    listener.shut_down()


@router.post(UPLOAD_PATH)
async def restore_file(
    request: Request, restoration: TheRestoration, listener: TheListener
) -> None:
    """Restore the backup in the body."""
    with restoration.staging() as stage:
        await _receive(request, received := stage / "received")
        await asyncio.to_thread(prepare, received, stage)
    listener.shut_down()


async def _receive(request: Request, path: Path) -> None:
    """Save a body that begins as a database does. A film is not copied before it is refused."""
    start = b""
    try:
        async with await anyio.open_file(path, "wb") as file:
            async for chunk in request.stream():
                start = (start + chunk)[: len(SQLITE_HEADER)]
                if not SQLITE_HEADER.startswith(start):
                    break
                await file.write(chunk)
    except ClientDisconnect:
        raise Malformed("backup_damaged") from None
    if start != SQLITE_HEADER:
        raise Malformed("not_a_backup")


def _find(folder: Path, choice: Choice, *kinds: Kind) -> Backup:
    for backup in backups.listed(folder, *kinds):
        if backup.path.name == choice.backup:
            return backup
    raise Missing("not_offered")


def _temporary_folder(stack: ExitStack) -> Path:
    return Path(stack.enter_context(TemporaryDirectory(prefix="sobremesa-")))


@contextmanager
def _blaming_the_copy() -> Iterator[None]:
    """Speak of the backup that was chosen, and not of the folder in which it was checked."""
    try:
        yield
    except StorageFailure as failure:
        if failure.code == "store_damaged":
            raise Malformed("backup_damaged") from failure
        if failure.code == "store_newer":
            raise Malformed("backup_newer") from failure
        raise
