"""Reads ships that are written out (`1BH3`), however they are laid out on a sheet."""

import re
from collections.abc import Iterator

from sobremesa.games.flota.board import CELLS, Ship
from sobremesa.games.flota.files.fleet_reader.formats.text import lines_of
from sobremesa.games.flota.files.fleet_reader.sheet import Sheet, joined_rows, quote
from sobremesa.games.flota.fleet import REGULATION, Fleet
from sobremesa.refusals import Malformed

FEW_SHIPS = 3
"""So few ships may be examples in some instructions, rather than a fleet."""

_GAP = re.compile(r"""[\s,;|"'-]+""")
_SHIP = re.compile(
    r"(?<![^\W_])([0-9]{1,3}) ?([a-z]) ?(?:(h)(?:orizontal)?|(v)(?:ertical)?)"
    r" ?([0-9]{1,3})(?![^\W_])"
)
_SLIP = re.compile(  # 6AX5, A6V5
    r"\b(?:[0-9]{1,3}[a-z]{2}[0-9]{1,3}|[a-j](?:10|[1-9])[hv][0-9])\b"
)
_SLIP_OR_TITLE = re.compile(  # 6A5, AV5, 6AV, 6A: suspect only where ships are lacking.
    r"\b(?!10 ?x ?10|[0-9]+ de )(?:[0-9]{1,2} ?[^\W\d_]{1,3} ?[^\W\d_]? ?[0-9]\w{0,9}"
    r"|\w{0,3}[a-j0-9] ?[hv] ?[0-9]|[0-9]{1,2} ?[a-j] ?[hv]\w?|^[0-9]{1,2} ?[a-j]$)\b",
    re.MULTILINE,
)
_CELL = re.compile(r"\b(?:(?:10|[1-9]) ?[a-j]|[a-j](?:10|[1-9]))\b")
_KIND = re.compile(r"barc[oa]|bote|lancha|submarin|fragata|destructor|patrull|ship|boat")
_PART = re.compile(r"[0-9]+|(?<![^\W\d_])(?:[a-jv]|horizontal|vertical)(?![^\W\d_])")
_COMMENT = re.compile(r"#(?![0-9])")
_EXAMPLE = re.compile(r"\b(?:ejemplos?|ej|example|e\.g)\b")
_WORD = re.compile(r"[^\W\d_]{2,}")
_TAKEN = "\n"  # Stands where a ship was: no line has one of its own.
_SENTENCE = 5  # So many words around a ship make it something talked about, not listed.


class ShipList:
    """The ships that a sheet names."""

    def __init__(self, sheet: Sheet) -> None:
        self.named: list[str] = []
        self._outside_sentences: list[str] = []
        self.garbled: list[str] = []
        """The lines that have a ship's parts in another order, such as `A6 V 5`."""
        self._rests: list[str] = []
        leftovers = []
        for line in _lines(sheet):
            found = ["".join(parts).upper() for parts in _SHIP.findall(line)]
            rest = _SHIP.sub("/", line)
            self.named += found
            self._rests.append(_SHIP.sub(_TAKEN, line))
            if not found and _has_a_ships_parts(line):
                self.garbled.append(line)
            if len(found) > 2 or not _is_sentence(rest):
                self._outside_sentences += found
                leftovers.append(rest)
        self._leftover = "\n".join(leftovers)

    def fleet(self) -> Fleet:
        """Return the ships, of which there may be none. A mistyped one is refused, not skipped."""
        if slip := _SLIP.search(self._leftover):
            Ship.parse(slip[0].upper())  # Raises the reason.
        ships = self.named
        if not ships and len(self.garbled) > FEW_SHIPS:
            raise Malformed("fleet_list_garbled", text=quote(self.garbled[0].upper()))
        regulation = sorted(ship[-1] for ship in ships) == sorted(map(str, REGULATION))
        if not regulation and len(ships) - len(self._outside_sentences) <= FEW_SHIPS:
            ships = self._outside_sentences
        # Among more ships than the board has cells, a fault shows in the first ones.
        fleet = Fleet.parse(ships[: len(CELLS)])
        if fleet and not fleet.regulation:
            if slip := _SLIP_OR_TITLE.search(self._leftover):
                raise Malformed("bad_ship", text=quote(slip[0].upper()))
            if cell := self._lone_cell(in_sentences=len(ships) > len(self._outside_sentences)):
                raise Malformed("ship_incomplete", text=cell.upper())
        return fleet

    def _lone_cell(self, *, in_sentences: bool) -> str | None:
        """Find a cell that stands for a ship (`Lancha: 1C`), unlike a title's (`Flota de 3B`)."""
        listed = [number for number, rest in enumerate(self._rests) if _TAKEN in rest]
        cells = [
            (cell, listed[0] <= number <= listed[-1] or _KIND.match(rest) or not _WORD.search(rest))
            for number, rest in enumerate(self._rests)
            if not (_EXAMPLE.search(rest) if in_sentences else _is_sentence(rest))
            for cell in _CELL.findall(rest)
        ]
        several = len({cell for cell, _among in cells}) > 2
        return next((cell for cell, among_ships in cells if among_ships or several), None)


def _has_a_ships_parts(line: str) -> bool:
    """Whether a line has two letters and two numbers, and perhaps its own number in the list."""
    parts = _PART.findall(line)
    numbers = sum(part.isdecimal() for part in parts)
    return len(parts) - numbers == 2 and numbers in (2, 3)


def _lines(sheet: Sheet) -> Iterator[str]:
    for row in joined_rows(sheet.cells).values():
        lines = lines_of(row)
        sheet.budget.pieces.spend(len(lines))
        yield from (_GAP.sub(" ", line).strip() for line in lines if not _COMMENT.match(line))


def _is_sentence(text: str) -> bool:
    return bool(_EXAMPLE.search(text)) or len(_WORD.findall(text)) >= _SENTENCE
