"""Who is let in when there is not room for all. The serving computer always has some."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import HTTPConnection

from sobremesa import clock
from sobremesa.engine.rules import Viewer
from sobremesa.locale import _
from sobremesa.refusals import Busy
from sobremesa.web.gate import Throttle, address_of, is_local

MAX_SCREENS = 50  # Of one seat, or of one table's spectators.
MAX_SCREENS_AN_ADDRESS = 40  # Among those.
GATHERED = 100  # More spectators where people gather: all but two of them may be watching a duel.
MAX_SOCKETS_AN_ADDRESS = 1000  # A whole hall can be behind one router.
TABLES_AN_HOUR = 1000
RESERVE = 8  # Sockets past a limit for the serving computer, and for a seat that comes back.

_log = logging.getLogger(__name__)


class Capacity:
    """Counts the live sockets, of which the system has room for `most`."""

    def __init__(self, most: int) -> None:
        self._most = most - 2 * RESERVE
        self._open: Counter[tuple[object, ...]] = Counter()
        self._opening = Throttle(TABLES_AN_HOUR, TABLES_AN_HOUR / 3600)
        self._warning: str | None = _(
            "Este equipo no admite más de {most} dispositivos a la vez. "
            "Los que ya están dentro siguen jugando."
        ).format(most=self._most)

    def admit_table(self, connection: HTTPConnection) -> None:
        """Count a new table, or refuse it."""
        self.require_room(connection)
        if not (is_local(connection) or self._opening.admits(address_of(connection), clock.now())):
            raise Busy("too_many_tables")

    def require_room(self, connection: HTTPConnection, *, seated: bool = False) -> None:
        """Refuse one more device if it would leave those inside short of sockets."""
        if self._open[()] >= self._most + RESERVE * (seated + is_local(connection)):
            if self._warning:
                _log.warning(self._warning)
                self._warning = None
            raise Busy("parlour_full")

    @contextmanager
    def admitting(
        self, connection: HTTPConnection, code: str, viewer: Viewer, *, gathered: bool = False
    ) -> Iterator[None]:
        """Count a live socket in for the length of the block, or refuse it."""
        self.require_room(connection, seated=viewer is not None)
        address, local = address_of(connection), is_local(connection)
        more = RESERVE * local + GATHERED * (gathered and viewer is None)
        limits: dict[tuple[object, ...], int] = {(code, viewer): MAX_SCREENS + more}
        if not local:
            limits[code, viewer, address] = MAX_SCREENS_AN_ADDRESS + more
            limits[address,] = MAX_SOCKETS_AN_ADDRESS
        if any(self._open[group] >= most for group, most in limits.items()):
            raise Busy("too_many_screens")
        self._open.update(groups := [(), *limits])
        try:
            yield
        finally:
            for group in groups:
                self._open[group] -= 1
                if not self._open[group]:
                    del self._open[group]
