"""Standard output: colour on a terminal, plain text elsewhere, and never more than 80 columns."""

import os
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text
from rich.theme import Theme

from sobremesa.engine.game import Game
from sobremesa.terminal.interrupts import displaying, uninterrupted
from sobremesa.terminal.streams import harmless

WIDTH = 80

_ACCENT = "#b5802c"  # The parlour's own.
_NARROWEST = 40
_GAP = 4
_WIPE = "\x1b[H\x1b[2J\x1b[3J"  # Home, clear the screen, clear the scrollback.


class Screen:
    """Where everything is drawn, in a game's accent colour. Text is never read as markup.

    Attributes:
        colour: Whether colour and animation are welcome.
    """

    def __init__(self, game: Game | None = None) -> None:
        self._terminal = sys.stdout.isatty()
        self._capable = self._terminal and os.environ.get("TERM") != "dumb"
        self.colour = self._capable and not os.environ.get("NO_COLOR")
        accent = game.accent if game else _ACCENT
        styles = {"accent": f"bold {accent}", "warning": "bold #c77800", "faint": "dim"}
        self._console = Console(
            width=WIDTH,
            force_terminal=self.colour,
            color_system="auto" if self.colour else None,
            theme=Theme(styles),
            markup=False,
            emoji=False,
            highlight=False,
        )

    @property
    def width(self) -> int:
        """The columns in use; a window can be resized at any moment."""
        columns = shutil.get_terminal_size().columns if self._terminal else WIDTH
        return max(_NARROWEST, min(WIDTH, columns))

    @uninterrupted()
    def show(self, *parts: RenderableType) -> None:
        """Draw things one below another."""
        self._console.width = self.width
        for part in parts:
            if self.colour:
                self._console.print(part)
                continue
            with self._console.capture() as plain:
                self._console.print(part)
            print(*(line.rstrip() for line in plain.get().splitlines()), sep="\n", flush=True)

    def show_together(self, parts: Sequence[RenderableType]) -> None:
        """Draw things side by side if `fits_together`, and else one below another."""
        if not self.fits_together(parts):
            self.show(*(piece for part in parts for piece in ("", part)))
            return
        row = Table.grid(padding=(0, _GAP))
        row.add_row(*parts)
        self.show("", row)

    def fits_together(self, parts: Sequence[RenderableType]) -> bool:
        """Whether things can stand side by side. In a pipe they never do, for whoever reads it."""
        needed = sum(self._console.measure(part).maximum + _GAP for part in parts) - _GAP
        return self._terminal and needed <= self.width

    @uninterrupted()
    def say(self, sentence: str = "", style: str = "") -> None:
        """Write a sentence, wrapped between words, so that a path or an address stays whole."""
        wrapped = textwrap.fill(
            harmless(sentence), self.width, break_long_words=False, break_on_hyphens=False
        )
        self._console.print(Text(wrapped, style), soft_wrap=True)

    def warn(self, sentence: str) -> None:
        """Write a sentence that must not be missed."""
        self.say(sentence, "warning")

    def heading(self, title: str, tint: str = "") -> None:
        """Begin a screen. A `tint` is a style that replaces the game's accent."""
        rule = self.rule(title)
        rule.stylize(f"not dim {tint}" if tint else "")
        self.show("", rule)

    def rule(self, title: str) -> Text:
        """Return a title set in a line that crosses the screen."""
        line = "─" if self._console.encoding.startswith("utf") else "-"
        rule = Text.assemble((line * 2, "faint"), (f" {harmless(title)} ", "accent"))
        return rule.append(line * (self.width - rule.cell_len), "faint")

    @uninterrupted()
    def prompt(self, question: str) -> None:
        """Write a question, and leave the cursor after it."""
        wrapped = textwrap.fill(harmless(question), self.width - 8)
        self._console.print(Text(wrapped, "bold"), end=" ", soft_wrap=True)

    def wipe(self) -> None:
        """Clear the screen and its scrollback, even without colour: it held a secret."""
        if self._capable and sys.platform == "win32":
            os.system("cls")  # Older consoles know no escape codes.
        elif self._terminal:
            blank = "\n" * shutil.get_terminal_size().lines
            print(_WIPE if self._capable else blank, end="", flush=True)

    @contextmanager
    def working(self, label: str) -> Iterator[None]:
        """Show that something slow is under way."""
        if not self.colour:
            yield
            return
        status = self._console.status(Text(label, "faint"), spinner="line", spinner_style="accent")
        with displaying(status):
            yield

    @contextmanager
    def stage(self) -> Iterator[Callable[[RenderableType], None]]:
        """Take the whole window of a colour terminal, and give a function that redraws it."""
        with displaying(self._console.screen()) as window:
            yield uninterrupted()(window.update)


def sheet(headings: Sequence[str], rows: Iterable[Sequence[object]], align: str) -> Table:
    """Lay rows out under headings. `align` has a `<` or a `>` for each column."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, header_style="accent", padding=(0, 1, 0, 0))
    for heading, side in zip(headings, align, strict=True):
        table.add_column(
            Text(heading),
            justify="right" if side == ">" else "left",
            no_wrap=side == ">",
            overflow="fold",
        )
    for row in rows:
        table.add_row(*(c if isinstance(c, Text) else Text(harmless(str(c))) for c in row))
    return table


def keys(meanings: dict[str, str]) -> Text:
    """List what each key does, on as few lines as they fit."""
    lines = [Text()]
    for key, meaning in meanings.items():
        entry = Text.assemble((key, "accent"), (f": {meaning}", "faint"))
        if lines[-1].cell_len + len("   ") + entry.cell_len > WIDTH:
            lines.append(Text())
        lines[-1].append("   " if lines[-1] else "").append(entry)
    return Text("\n").join(lines)
