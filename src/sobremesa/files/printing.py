"""What every printed sheet shares: paper sizes, and text that fits."""

import io
import unicodedata
from dataclasses import dataclass
from typing import Literal

from reportlab.lib.pagesizes import A4, LETTER

Paper = Literal["a4", "letter"]

PLAIN, BOLD = "Helvetica", "Helvetica-Bold"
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

    def __init__(self, paper: Paper, title: str) -> None:
        from reportlab.pdfgen.canvas import Canvas  # Slow to import, and only workers draw.

        self.width, self.height = _SIZES[paper]
        self._file = io.BytesIO()
        self.canvas = Canvas(self._file, pagesize=_SIZES[paper])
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

    def finish(self) -> bytes:
        """Return the file."""
        self.canvas.save()
        return self._file.getvalue()


def printable(text: str) -> str:
    """Keep to the Western letters of PDF's own fonts: others lose their accent, or show as ?."""

    def nearest(character: str) -> str:
        plain = unicodedata.normalize("NFKD", character)[0]
        return next((c for c in (character, plain) if c.encode("cp1252", "ignore")), "?")

    return "".join(map(nearest, text))
