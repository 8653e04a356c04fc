"""The front page's offer to restore a backup, when the database has gone missing."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel
from typing_extensions import TypedDict

from sobremesa.refusals import Missing, Refusal
from sobremesa.store import backups
from sobremesa.store.backups import Backup, Kind
from sobremesa.store.failures import explained
from sobremesa.store.restoring import restore
from sobremesa.web.dependencies import TheListener, local_only
from sobremesa.words import explain

router = APIRouter(prefix="/api", include_in_schema=False, dependencies=[Depends(local_only)])


@dataclass
class Restoration:
    """A restore that the browser asked for. It outlives the server, which stops for it."""

    folder: Path
    wanted: Backup | None = None
    failure: Refusal | None = None

    def carry_out(self) -> bool:
        """Restore, once the parlour has closed; return whether that was why it closed."""
        if not self.wanted:
            return False
        try:
            restore(self.folder, self.wanted.path)
        except Refusal as refusal:
            self.failure = refusal
        self.wanted = None
        return True


class Offer(TypedDict):
    """The backup on offer, if any; whether it is being restored, or why it could not be."""

    backup: str | None
    made: float
    restoring: bool
    failure: str


class Answer(BaseModel):
    """Take the backup that a page was offered, or turn it down."""

    backup: str
    restore: bool


@router.get("/backup")
async def read_offer(request: Request) -> Offer:
    """Say which backup is on offer."""
    restoration: Restoration = request.app.state.restoration
    backup = await asyncio.to_thread(backups.offered, restoration.folder)
    return Offer(
        backup=backup.path.name if backup else None,
        made=backup.made.timestamp() if backup else 0,
        restoring=restoration.wanted is not None,
        failure=explain(restoration.failure) if restoration.failure else "",
    )


@router.post("/backup")
async def answer_offer(answer: Answer, request: Request, listener: TheListener) -> Offer:
    """Stop, restore and serve again; or keep the backup, and offer it no more."""
    restoration: Restoration = request.app.state.restoration
    backup = await asyncio.to_thread(backups.offered, restoration.folder)
    if not backup or backup.path.name != answer.backup:
        raise Missing("not_offered")
    restoration.failure = None
    if answer.restore:
        restoration.wanted = backup
        listener.shut_down()
    elif not restoration.wanted:
        await asyncio.to_thread(_decline, restoration.folder, backup)
    return await read_offer(request)


def _decline(folder: Path, backup: Backup) -> None:
    with explained(folder), backups.workbench(folder):
        backup.becomes(Kind.DECLINED)
