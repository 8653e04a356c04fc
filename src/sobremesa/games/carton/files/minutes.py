"""A sheet of running text, which a round's record and an evening's summary are written on."""

from sobremesa.files.printing import BOLD, MARGIN, PLAIN, Paper, Sheet, printable

LEFT = 1.5 * MARGIN


class Minutes(Sheet):
    """A sheet written from the top down, that turns the page when something would not fit."""

    def __init__(self, paper: Paper, title: str) -> None:
        super().__init__(paper, title)
        self.room = self.width - 2 * LEFT
        self.y = self.height - LEFT

    def take(self, height: float, keep: float = 0) -> float:
        """Return the top of a band of that height, with `keep` more free below it."""
        if self.y - height - keep < LEFT:
            self.canvas.showPage()
            self.y = self.height - LEFT
        self.y -= height
        return self.y + height

    def line(self, words: str, size: float = 10, font: str = PLAIN, indent: float = 0) -> None:
        """Write the next line, and go on below if it is long."""
        from reportlab.lib.utils import simpleSplit  # Slow to import, and only workers draw.

        room = self.room - indent
        for part in simpleSplit(printable(words), font, size, room):
            self.text(part, LEFT + indent, self.take(1.5 * size) - size, size, room, font)

    def heading(self, words: str, keep: float) -> None:
        """Start a section, on the same page as its first `keep` points."""
        self.take(12, keep + 20)
        self.line(words, 13, BOLD)
