"""What every printed sheet shares: paper sizes, text that fits, and a CARTON card's drawing."""

import io
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from reportlab.lib.pagesizes import A4, LETTER

from sobremesa.games.carton.balls import LETTERS, spell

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

    def grid(
        self, box: Box, rows: Sequence[Sequence[int]], base: int, shaded: Collection[int] = ()
    ) -> None:
        """Draw a card's letters and numbers, with some numbers shaded."""
        canvas, lines = self.canvas, [list(LETTERS), *([spell(n, base) for n in r] for r in rows)]
        width, height = box.width / len(LETTERS), box.height / len(lines)
        longest = max(canvas.stringWidth(text, BOLD, 1) for line in lines for text in line)
        size = min(0.56 * height, 0.8 * width / longest)
        canvas.setFillGray(0.86)
        canvas.rect(box.left, box.top - height, box.width, height, stroke=0, fill=1)
        for down, line in enumerate(lines):
            for across, text in enumerate(line):
                left, bottom = box.left + across * width, box.top - (down + 1) * height
                if down and rows[down - 1][across] in shaded:
                    canvas.setFillGray(0.72)
                    canvas.rect(left, bottom, width, height, stroke=0, fill=1)
                canvas.setFillGray(0)
                self.text(
                    text,
                    left + width / 2,
                    bottom + height / 2 - 0.35 * size,
                    size,
                    width,
                    BOLD,
                    0.5,
                )
        canvas.setLineWidth(0.6)
        canvas.grid(
            [box.left + across * width for across in range(len(LETTERS) + 1)],
            [box.top - down * height for down in range(len(lines) + 1)],
        )
        canvas.setLineWidth(1.8)
        canvas.rect(box.left, box.top - box.height, box.width, box.height)
        canvas.line(box.left, box.top - height, box.left + box.width, box.top - height)
        canvas.setLineWidth(0.6)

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
