"""One visit to a game in the terminal: the screen, the prompts and, once needed, the tables."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING

from sobremesa.locale import _
from sobremesa.store.folder import DATABASE, data_folder
from sobremesa.terminal.keyboard import Keyboard
from sobremesa.terminal.prompts import Prompts
from sobremesa.terminal.screen import Screen

if TYPE_CHECKING:
    from sobremesa.tables.local import LocalParlour, LocalTable


class Session:
    """What a terminal game works with.

    Attributes:
        table: The table being played at, if there is one.
    """

    def __init__(self, game: str, cleanup: ExitStack) -> None:
        self.game = game
        self.folder = data_folder()
        self.screen = Screen(game)
        self.ask = Prompts(self.screen, Keyboard())
        self.table: LocalTable | None = None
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

    def open_table(self, name: str | None = None, **options: object) -> "LocalTable":
        """Begin a game."""
        self.table = self.parlour.create(self.game, options, name)
        return self.table

    def resume(
        self,
        describe: Callable[["LocalTable"], str],
        on_decline: Callable[["LocalTable"], object] | None = None,
    ) -> "LocalTable | None":
        """Offer the last game, if it is unfinished, and return it if the player takes it up."""
        table = self.parlour.unfinished(self.game) if self.may_resume else None
        if table is None:
            return None
        declined = self.folder / f"{self.game}.declined"
        with suppress(OSError):
            if declined.read_bytes() == table.code.encode():
                return None
        self.screen.say()
        self.screen.warn(describe(table))
        if self.ask.confirm(_("¿Quieres continuarla?"), default=True):
            self.table = table
            return table
        if on_decline:
            on_decline(table)
        with suppress(OSError):  # At worst it is offered once more.
            declined.write_bytes(table.code.encode())
        return None


@contextmanager
def visit(game: str) -> Iterator[Session]:
    """Run a game's prompts. Ctrl-C and the end of input are ordinary ways to leave."""
    with ExitStack() as cleanup:
        session = Session(game, cleanup)
        try:
            yield session
        except (KeyboardInterrupt, EOFError):
            session.screen.say()
        if session.table and session.table.view(None)["status"] != "finished":
            session.screen.say(_("La partida queda guardada: podrás continuarla cuando vuelvas."))
        session.screen.say(_("¡Hasta la próxima!"))
