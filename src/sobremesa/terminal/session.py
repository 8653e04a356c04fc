"""One visit to a game in the terminal: the screen, the prompts and, once needed, the tables."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from sobremesa.engine.game import Game
from sobremesa.locale import _
from sobremesa.registry import find_game
from sobremesa.store.folder import DATABASE, data_folder
from sobremesa.terminal.prompts import Keyboard, Prompts
from sobremesa.terminal.screen import Screen

if TYPE_CHECKING:
    from sobremesa.tables.challenges import Challenger
    from sobremesa.tables.local import LocalParlour, LocalTable

_LEAVING = (KeyboardInterrupt, EOFError)


class Session:
    """What a terminal game works with: its `screen`, its prompts (`ask`) and its `parlour`."""

    def __init__(self, game: Game, cleanup: ExitStack) -> None:
        self.game = game.name
        self.folder = data_folder()
        self.screen = Screen(game)
        self.ask = Prompts(self.screen, Keyboard())
        self._table: LocalTable[Any] | None = None
        self._cleanup = cleanup

    @cached_property
    def parlour(self) -> "LocalParlour":
        """The tables. Opening them takes longer than a menu may, so it waits for the first use."""
        from sobremesa.tables.local import local_parlour

        return self._cleanup.enter_context(local_parlour(self.folder))

    @property
    def may_resume(self) -> bool:
        """Whether there could be a game to offer; this can be told without opening the tables."""
        with suppress(OSError):  # An unreadable folder is explained when a game needs it.
            return self.ask.interactive and (self.folder / DATABASE).exists()
        return False

    def open_table(self, name: str | None = None, **options: object) -> "LocalTable[Any]":
        """Begin a game."""
        self._table = self.parlour.create(self.game, options, name)
        return self._table

    def take_up(self, who: "Challenger", day: str, *, again: bool) -> "LocalTable[Any]":
        """Begin a daily challenge, or go on with it."""
        self._table = self.parlour.take_up(find_game(self.game), who, day, again=again)
        return self._table

    def resume(
        self,
        describe: Callable[["LocalTable[Any]"], str],
        on_decline: Callable[["LocalTable[Any]"], object] | None = None,
    ) -> "LocalTable[Any] | None":
        """Offer the last game, if it is unfinished, and return it if the player takes it up."""
        table = self.parlour.unfinished(self.game) if self.may_resume else None
        if table is None or table.view(None).get("daily"):  # A challenge waits in its own menu.
            return None
        declined = self.folder / f"{self.game}.declined"
        with suppress(OSError):
            if declined.read_bytes() == table.code.encode():
                return None
        self.screen.say()
        self.screen.warn(describe(table))
        if self.ask.confirm(_("¿Quieres continuarla?"), default=True):
            self._table = table
            return table
        if on_decline:
            on_decline(table)
        with suppress(OSError):  # At worst it is offered once more.
            declined.write_bytes(table.code.encode())
        return None

    def say_goodbye(self) -> None:
        """Say that an unfinished game is safe."""
        if self._table and self._table.view(None)["status"] != "finished":
            self.screen.say(_("La partida queda guardada: podrás continuarla cuando vuelvas."))
        self.screen.say(_("¡Hasta la próxima!"))


@contextmanager
def visit(game: Game) -> Iterator[Session]:
    """Run a game's prompts. Ctrl-C and the end of input are ordinary ways to leave."""
    # The coaches run in this process, and NumPy's own threads would only slow them down.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The interruption passes through `cleanup`, which then stops waiting for a bot or a coach.
    with suppress(*_LEAVING), ExitStack() as cleanup:
        session = Session(game, cleanup)
        try:
            yield session
        except _LEAVING:
            session.screen.say()
            session.say_goodbye()
            raise
        session.say_goodbye()
