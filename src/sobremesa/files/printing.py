"""What every printed sheet shares: paper sizes, the font, and text that fits."""

import io
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

from reportlab.lib.pagesizes import A4, LETTER

Paper = Literal["a4", "letter"]

PLAIN, BOLD = "SourceSansPro", "SourceSansProBold"
MARGIN = 30  # Points. Home printers cannot reach the last 6 mm or so.

_SIZES = {"a4": A4, "letter": LETTER}


@dataclass(frozen=True)
class Box:
    """A rectangle in points, from its top left corner; PDF's y grows upwards."""

    left: float
    top: float
    width: float
    height: float


class Sheet:
    """A PDF being drawn, in black and greys."""

    def __init__(self, paper: Paper, title: str, *, sideways: bool = False) -> None:
        from reportlab.pdfgen.canvas import Canvas  # Slow to import, and only workers draw.

        _letters()
        self.width, self.height = _SIZES[paper][::-1] if sideways else _SIZES[paper]
        self._file = io.BytesIO()
        self.canvas = Canvas(self._file, pagesize=(self.width, self.height))
        self.canvas.setTitle(title)
        self.canvas.setCreator("Sobremesa")

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        room: float,
        font: str = PLAIN,
        at: float = 0,
    ) -> None:
        """Write a line, smaller if it exceeds `room`. `at` is 0.5 to centre it, 1 to end at x."""
        words = printable(words)
        natural = self.canvas.stringWidth(words, font, size)
        self.canvas.setFont(font, size * min(1, room / natural) if natural else size)
        self.canvas.drawString(x - at * min(natural, room), y, words)

    def blanks(self, shares: Mapping[str, float], x: float, y: float, room: float) -> None:
        """Rule a line to write on after each label, which has a share of the `room`."""
        self.canvas.setLineWidth(0.5)
        for label, share in shares.items():
            self.text(label, x, y, 10, 38)
            self.canvas.line(x + 40, y - 2, x + share * room - 8, y - 2)
            x += share * room

    def finish(self) -> bytes:
        """Return the file."""
        self.canvas.save()
        return self._file.getvalue()


@cache
def _letters() -> frozenset[str]:
    """Load the fonts, once, and return the characters that both have."""
    from font_source_sans_pro import font_files_ttf
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont

    plain, bold = fonts = [TTFont(name, font_files_ttf[name]) for name in (PLAIN, BOLD)]
    for font in fonts:
        registerFont(font)
    return frozenset(map(chr, plain.face.charToGlyph.keys() & bold.face.charToGlyph.keys()))


def printable(text: str) -> str:
    """Keep to the font's Latin, Greek and Cyrillic: other letters lose an accent, or show as ?."""
    letters = _letters()

    def nearest(character: str) -> str:
        if character in letters:
            return character
        parts = unicodedata.normalize("NFKD", character)
        seen = (part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
        plain = "".join(seen)
        return plain if letters.issuperset(plain) else "?"

    return "".join(map(nearest, text))


def misprints(texts: Iterable[str]) -> dict[str, str]:
    """Give how each text would be printed, for those with a letter that the font lacks."""
    return {text: printed for text in texts if (printed := printable(text)) != text}
