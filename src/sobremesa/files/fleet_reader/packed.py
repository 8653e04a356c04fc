"""Other ways to read a sheet whose cells hold whole rows: `b b x`, `bbx`, `b;b;x`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sobremesa.files.fleet_reader.formats.text import delimited_sheet, lines_of
from sobremesa.files.fleet_reader.labels import find_labels
from sobremesa.files.fleet_reader.limits import Budget
from sobremesa.files.fleet_reader.sheet import Layout, Sheet
from sobremesa.files.fleet_reader.symbols import MARKS
from sobremesa.games.flota.board import COLUMNS, SIZE

_WORD = re.compile(r"""\[,?[0-9]{1,2},?\](?=\s|$)|" "|[01],0+(?=\s|$)|[^\s\[\](){}|│║,;]+""")
_NUMBER_THEN_MARKS = re.compile(r"(10|[1-9])[.:]?[bxh*]{8,}", re.IGNORECASE)
_LONGEST_GAP = 2 * SIZE


class _Word(NamedTuple):
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def unpackings(sheet: Sheet) -> Iterator[Sheet]:
    """Yield the sheet's text split anew: at delimiters, at spaces, and under its heading."""
    budget = sheet.budget
    lines = _lines(sheet)
    if any(line.count(delimiter) >= SIZE - 1 for line in lines for delimiter in ";,|\t"):
        yield delimited_sheet("\n".join(lines), budget, Layout.CROPPED)
    words = [_words(line, budget) for line in lines]
    spaced = _word_sheet([[word.text for word in line] for line in words], budget)
    yield spaced
    if aligned := _aligned(words, spaced):
        yield aligned
    single_spaced = [line.split(" ") for line in lines if line]
    widths = [len(fields) for fields in single_spaced]
    if any(widths.count(width) >= SIZE for width in (SIZE, SIZE + 1)):
        yield _word_sheet(single_spaced, budget)  # R and pandas write an empty cell as nothing.


def _lines(sheet: Sheet) -> list[str]:
    lines: list[str] = []
    previous = -1
    for row, places in sheet.rows().items():
        lines += [""] * min(row - previous - 1, _LONGEST_GAP)
        lines += lines_of(" ".join(sheet.written[place] for place in places))
        previous = row
    sheet.budget.pieces.spend(len(lines))
    return lines


def _words(line: str, budget: Budget) -> list[_Word]:
    words = []
    for match in _WORD.finditer(line):
        budget.pieces.spend()
        start = match.start()
        for text in _apart(match[0]):
            words.append(_Word(start, text))
            start += len(text)
    return words


def _apart(word: str) -> list[str]:
    """Split marks or letters that were typed with nothing between them."""
    if not SIZE // 2 <= len(word) <= 2 * SIZE:
        return [word]
    if numbered := _NUMBER_THEN_MARKS.fullmatch(word):
        return [numbered[1], *word[numbered.end(1) :].lstrip(".:")]
    bare = word.strip("\"'")
    strangers = sum(letter not in MARKS for letter in bare.lower())
    slips = 2 if len(bare) == SIZE and not bare.isdigit() else 0
    return list(bare) if strangers <= slips or bare.upper() == COLUMNS else [word]


def _word_sheet(lines: list[list[str]], budget: Budget) -> Sheet:
    sheet = Sheet(budget, Layout.WORDS)
    for row, texts in enumerate(lines):
        sheet.put_row(row, texts)
    return sheet


def _aligned(lines: list[list[_Word]], spaced: Sheet) -> Sheet | None:
    """Put each word under the label it is typed beneath, so that blank water keeps its place."""
    heading = next((run for run in find_labels(spaced.cells) if run.heading and run.complete), None)
    if heading is None:
        return None
    labels = [lines[row][column] for row, column in heading.places]
    sheet = Sheet(spaced.budget, Layout.CROPPED)
    for row, words in enumerate(lines[heading.line :]):
        if row > SIZE and not any(word.text.lower() in MARKS for word in words[:1]):
            break
        taken: dict[int, str] = {}
        beyond = SIZE + 2
        for word in words:
            if word.end <= labels[0].start:
                column = 0
            elif word.start >= labels[-1].end:
                column = SIZE + 1 if word.start <= labels[-1].end + 2 else beyond
                beyond += 1
            else:
                under = (n for n, x in enumerate(labels, 1) if word.start < x.end <= word.end)
                column = next(under, -1)
            if column < 0 or column in taken:
                return None
            taken[column] = word.text
        sheet.widths[row] = max(taken, default=-1) + 1
        for column, text in taken.items():
            sheet.put(row, column, text)
    return sheet
