"""What routes ask for: the parlour, its listener and capacity, and the caller's seat."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from sobremesa.engine.game import Game
from sobremesa.engine.rules import Viewer
from sobremesa.refusals import Forbidden, Missing
from sobremesa.tables.parlour import Parlour
from sobremesa.tables.table import Table
from sobremesa.web.capacity import Capacity
from sobremesa.web.gate import is_local
from sobremesa.web.network import Listener

_bearer = HTTPBearer(auto_error=False, description="A seat's token. Without one: a spectator.")
TheBearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]


@dataclass(frozen=True)
class Caller:
    """Whoever is asking about a table."""

    table: Table
    viewer: Viewer

    @property
    def seat(self) -> int:
        """The caller's seat; a spectator is refused."""
        if self.viewer is None:
            raise Forbidden("not_seated")
        return self.viewer

    @property
    def asker(self) -> tuple[str, Viewer]:
        """Who the workers should take the caller's jobs to be from."""
        return self.table.snapshot.row.code, self.viewer

    def require_game(self, game: Game) -> None:
        """Refuse a route that belongs to another game."""
        if self.table.snapshot.game is not game:
            raise Missing("not_found")

    def require_host(self) -> None:
        """Refuse anyone but whoever runs the table."""
        if self.seat != self.table.snapshot.seating.leader:
            raise Forbidden("host_only")


# These are coroutines because FastAPI would run a plain function on a thread.
async def _parlour(connection: HTTPConnection) -> Parlour:
    parlour: Parlour = connection.app.state.parlour
    return parlour


async def _listener(connection: HTTPConnection) -> Listener:
    listener: Listener = connection.app.state.listener
    return listener


async def _capacity(connection: HTTPConnection) -> Capacity:
    capacity: Capacity = connection.app.state.capacity
    return capacity


async def _caller(code: str, connection: HTTPConnection, bearer: TheBearer) -> Caller:
    parlour = await _parlour(connection)
    return Caller(*await parlour.seat(code, bearer.credentials if bearer else None))


async def local_only(connection: HTTPConnection) -> None:
    """Refuse every computer but the serving one."""
    if not is_local(connection):
        raise Forbidden("local_only")


TheParlour = Annotated[Parlour, Depends(_parlour)]
TheListener = Annotated[Listener, Depends(_listener)]
TheCapacity = Annotated[Capacity, Depends(_capacity)]
TheCaller = Annotated[Caller, Depends(_caller)]
