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
_COMMENT = re.compile(r"#(?![0-9])")
_EXAMPLE = re.compile(r"\b(?:ejemplos?|ej|example|e\.g)\b")
_WORD = re.compile(r"[^\W\d_]{2,}")
_SENTENCE = 5  # So many words around a ship make it something talked about, not listed.


class ShipList:
    """The ships that a sheet names."""

    def __init__(self, sheet: Sheet) -> None:
        self.named: list[str] = []
        self._outside_sentences: list[str] = []
        leftovers = []
        for line in _lines(sheet):
            found = ["".join(parts).upper() for parts in _SHIP.findall(line)]
            rest = _SHIP.sub("/", line)
            self.named += found
            if len(found) > 2 or not _is_sentence(rest):
                self._outside_sentences += found
                leftovers.append(rest)
        self._leftover = "\n".join(leftovers)

    def fleet(self) -> Fleet:
        """Return the ships, of which there may be none. A mistyped one is refused, not skipped."""
        if slip := _SLIP.search(self._leftover):
            Ship.parse(slip[0].upper())  # Raises the reason.
        ships = self.named
        regulation = sorted(ship[-1] for ship in ships) == sorted(map(str, REGULATION))
        if not regulation and len(ships) - len(self._outside_sentences) <= FEW_SHIPS:
            ships = self._outside_sentences
        # Among more ships than the board has cells, a fault shows in the first ones.
        fleet = Fleet.parse(ships[: len(CELLS)])
        if fleet and not fleet.regulation and (slip := _SLIP_OR_TITLE.search(self._leftover)):
            raise Malformed("bad_ship", text=quote(slip[0].upper()))
        return fleet


def _lines(sheet: Sheet) -> Iterator[str]:
    for row in joined_rows(sheet.cells).values():
        lines = lines_of(row)
        sheet.budget.pieces.spend(len(lines))
        yield from (_GAP.sub(" ", line).strip() for line in lines if not _COMMENT.match(line))


def _is_sentence(text: str) -> bool:
    return bool(_EXAMPLE.search(text)) or len(_WORD.findall(text)) >= _SENTENCE
