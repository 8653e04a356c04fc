"""Other ways to read a sheet whose cells hold whole rows: `b b x`, `bbx`, `b;b;x`."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sobremesa.games.flota.board import COLUMNS, SIZE
from sobremesa.games.flota.files.fleet_reader.formats.text import delimited_sheet, lines_of
from sobremesa.games.flota.files.fleet_reader.labels import find_labels
from sobremesa.games.flota.files.fleet_reader.limits import Budget
from sobremesa.games.flota.files.fleet_reader.sheet import MARKS, Layout, Sheet, joined_rows, plain

_WORD = re.compile(r"""\[,?[0-9]{1,2},?\](?=\s|$)|" "|[01],0+(?=\s|$)|[^\s\[\](){}|│║,;]+""")
_NUMBER_THEN_MARKS = re.compile(r"(10|[1-9])[.:]?[bxh*]{8,}", re.IGNORECASE)
_OTHER_SYMBOLS = re.compile(r"[-.·~_oxh*#]{10}|[0-5]{10}", re.IGNORECASE)
_UNCOVERED = 5  # Fewer marks than this may come from the words of a legend.
_PIECES_PER_WORD = 2
_LONGEST_GAP = 2 * SIZE


class _Word(NamedTuple):
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def unpackings(sheet: Sheet) -> Iterator[Sheet]:
    """Yield each way of splitting the sheet's text anew that uncovers more marks."""
    lines = _lines(sheet)
    words = [_words(line, sheet.budget) for line in lines]
    enough = _marks(sheet.cells.values()) + _UNCOVERED
    if _marks(plain(word.text) for line in words for word in line) >= enough:
        splittings = _splittings(lines, words, sheet.budget)
        yield from (split for split in splittings if _marks(split.cells.values()) >= enough)


def _marks(texts: Iterable[str]) -> int:
    return sum(text in MARKS for text in texts)


def _splittings(lines: list[str], words: list[list[_Word]], budget: Budget) -> Iterator[Sheet]:
    """Split at delimiters, at any spaces, at each single space, and under the heading."""
    if any(line.count(delimiter) >= SIZE - 1 for line in lines for delimiter in ";,|\t"):
        yield delimited_sheet("\n".join(lines), budget, Layout.CROPPED)
    spaced = _word_sheet([[word.text for word in line] for line in words], budget)
    yield spaced
    single_spaced = [line.split(" ") for line in lines if line]
    widths = [len(fields) for fields in single_spaced]
    if any(widths.count(width) >= SIZE for width in (SIZE, SIZE + 1)):
        yield _word_sheet(single_spaced, budget)  # R and pandas write an empty cell as nothing.
    if aligned := _aligned(words, spaced):
        yield aligned


def _lines(sheet: Sheet) -> list[str]:
    lines: list[str] = []
    previous = -1
    for row, text in joined_rows(sheet.written).items():
        lines += [""] * min(row - previous - 1, _LONGEST_GAP)
        lines += lines_of(text)
        previous = row
    sheet.budget.pieces.spend(len(lines))
    return lines


def _words(line: str, budget: Budget) -> list[_Word]:
    words = []
    for match in _WORD.finditer(line):
        start = match.start()
        for text in _apart(match[0]):
            budget.pieces.spend(_PIECES_PER_WORD)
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
    if _OTHER_SYMBOLS.fullmatch(bare):
        return list(bare)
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
        columns = _columns_under(labels, words)
        if columns is None:
            has_marks = any(plain(word.text) in MARKS for word in words)
            if has_marks and (row <= SIZE or words[0].text.isdecimal()):
                return None
            continue
        sheet.widths[row] = max(columns, default=-1) + 1
        for column, word in zip(columns, words, strict=True):
            sheet.put(row, column, word.text)
    return sheet


def _columns_under(labels: list[_Word], words: list[_Word]) -> list[int] | None:
    """Give the labels' columns as 1 to 10, or None if a word is not clearly in one."""
    columns: list[int] = []
    for word in words:
        under = [n for n, x in enumerate(labels, 1) if word.start < x.end and x.start < word.end]
        if word.end <= labels[0].start:
            under = [0]
        elif word.start >= labels[-1].end:
            apart = word.start > labels[-1].end + 2
            under = [max(SIZE + apart, columns[-1] if columns else 0) + 1]
        if len(under) != 1 or under == columns[-1:]:
            return None
        columns += under
    return columns
