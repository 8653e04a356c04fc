"""One side of a battle: a fleet, the shots it has taken, and what those have given away."""

from dataclasses import dataclass, replace
from functools import cached_property

from sobremesa.engine.fingerprints import fingerprint
from sobremesa.games.flota.board import CELLS, SIZE, Answer, Cell, Ship
from sobremesa.games.flota.chart import Chart, Symbol, full_chart
from sobremesa.games.flota.fleet import Fleet


@dataclass(frozen=True)
class Waters:
    """A fleet under fire."""

    fleet: Fleet
    salt: str
    answers: tuple[tuple[Cell, Answer], ...] = ()
    revealed: bool = False

    @cached_property
    def shot(self) -> frozenset[Cell]:
        """The cells shot at."""
        return frozenset(cell for cell, _answer in self.answers)

    @cached_property
    def sunk(self) -> tuple[Ship, ...]:
        """The ships with every cell hit."""
        return tuple(ship for ship in self.fleet if self.shot.issuperset(ship.cells))

    @property
    def afloat(self) -> tuple[int, ...]:
        """The lengths of the ships not yet sunk."""
        return tuple(ship.length for ship in self.fleet if ship not in self.sunk)

    @property
    def hits(self) -> list[Cell]:
        """The shots that found a ship."""
        return [cell for cell, answer in self.answers if answer is not Answer.AGUA]

    @property
    def known_water(self) -> frozenset[Cell]:
        """The cells not yet shot at that must be water, since ships never touch."""
        corners = {
            near
            for hit in self.hits
            for near in hit.neighbours
            if near.row != hit.row and near.column != hit.column
        }
        return frozenset(corners).union(*(ship.surroundings for ship in self.sunk)) - self.shot

    @property
    def fingerprint(self) -> str:
        """The fleet's fingerprint."""
        return fingerprint(self.salt, self.fleet.notation)

    def after_shot(self, cell: Cell) -> "Waters":
        """Take a shot, and add its answer."""
        ship = self.fleet.ship_at.get(cell)
        if ship is None:
            answer = Answer.AGUA
        else:
            answer = Answer.HUNDIDO if self.shot | {cell} >= set(ship.cells) else Answer.TOCADO
        return replace(self, answers=(*self.answers, (cell, answer)))

    def open_chart(self) -> Chart:
        """Draw the board with its ships."""
        return full_chart(self.fleet, self.shot)

    def shooters_chart(self) -> Chart:
        """Draw the board from the answers alone."""
        known = {c: Symbol.WATER if a is Answer.AGUA else Symbol.HIT for c, a in self.answers}
        known |= {cell: Symbol.SUNK for ship in self.sunk for cell in ship.cells}
        symbols = [known.get(cell, Symbol.UNKNOWN) for cell in CELLS]
        return tuple(tuple(symbols[start : start + SIZE]) for start in range(0, len(CELLS), SIZE))
