"""Reads a list of people as it is pasted: from a spreadsheet, a register, a message or a mail.

Whatever is left out gets a note, and a line that could be read in two ways is refused.
"""

import csv
import html
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Container
from dataclasses import dataclass, field

from sobremesa.locale import _, ngettext
from sobremesa.refusals import Malformed, excerpt
from sobremesa.tables.list_cells import (
    CONTACT,
    COURSE,
    MARKER,
    is_data,
    is_heading,
    is_title,
    name_columns,
    shows,
    unwrapped,
)
from sobremesa.tables.names import MAX_NAME, clean_name
from sobremesa.words import explain

MAX_CELLS = 10_000

_UNSEEN = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]")
_ENTITY = re.compile(r"&#?\w{2,8};")
_DECLARED = re.compile(r"sep=[;,|\t][;,\s]*|```\w*", re.IGNORECASE)
_SENDER = re.compile(r"^\[[0-9][0-9/.:,apm\s]{7,30}\] [^:]{1,60}: ", re.IGNORECASE)  # In a chat.
_GARBLED = re.compile("Ã[\x81-\xbf‘“‰š]|\ufffd")  # An accent, read in the wrong encoding.
_LEADER = re.compile(r"[._]{3,}|…+")
_NEXT_NUMBER = re.compile(r" [0-9]{1,3}(?:[-.)]{1,2} ?| )[^\W\d_]{2}")
_NO_VALUE = ("NA", "NaN", "NULL", "#N/A", "#N/D")
_DASHES = ("-", "–", "—")
_COMMA = re.compile(r"(?<![0-9]),|,(?![0-9])")
_LAST_TWO = re.compile(r"(.*) (?:y|e|and|&) (.+)")
_MOST_PARTS = 4  # Two names and two surnames.
_MOST_TITLES = 8
_MOST_NOTED = 10


@dataclass
class NameList:
    """The people found, in order, and sentences about what was left out."""

    names: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass
class _Row:
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return excerpt(" ".join(" ".join(self.filled).split()), MAX_NAME)

    def at(self, columns: Container[int]) -> list[str]:
        return [cell for n, cell in enumerate(self.cells) if cell and n in columns]

    def ambiguous(self) -> Malformed:
        return Malformed("list_ambiguous", line=self.line, text=self.text)


def read_names(text: str, *, blanks: bool = False) -> NameList:
    """Read a pasted list. With `blanks`, a lone dash is somebody with no name, given as `""`."""
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    lines = _UNSEEN.sub("", unicodedata.normalize("NFC", text)).splitlines()
    if len(lines) + sum(map(text.count, "\t;|,")) > MAX_CELLS:
        raise Malformed("list_too_long")
    written = ["" if _DECLARED.fullmatch(line) else _SENDER.sub("", line) for line in lines]
    found = _Reader(_rows(written, _delimiter(written)), blanks).read()
    if any(map(_SENDER.match, lines)):
        found.notes.append(_("He quitado la hora y el remitente de los mensajes."))
    if garbled := _GARBLED.search(text):
        note = _("Hay letras estropeadas, como «{text}»: revisa las tildes y las eñes.")
        found.notes.append(note.format(text=garbled[0]))
    return found


def _delimiter(lines: list[str]) -> str:
    """Choose what separates columns. A comma may as well stand between a surname and a name."""
    bare = [re.sub(r'"[^"]*"', "x", line).strip() for line in lines if line.strip()]
    counts = {each: sum(each in line for line in bare) for each in "\t;|"}
    split = [[cell.strip() for cell in _COMMA.split(line)] for line in bare if _COMMA.search(line)]
    tabular = sum("" in cells[:-1] or any(map(is_data, cells)) for cells in split)
    if len(split) == 1 and len(bare) > 2 and "," in bare[0]:
        tabular = 0  # «Lunes, 12 de enero»
    for line in lines[:_MOST_TITLES]:
        titles = line.replace('"', "").split(",")
        one_title = ", " in line and len(name_columns(titles)) == len(titles) == 2
        if len(titles) > 1 and is_heading(titles) and not one_title:
            tabular = len(split)
    counts[","] = tabular if len(bare) > 1 and 2 * tabular >= len(split) else 0
    if counts["\t"] and 2 * counts["\t"] >= len(bare):
        return "\t"
    return max(counts, key=counts.__getitem__)


def _rows(lines: list[str], delimiter: str) -> list[_Row]:
    """Split lines into cells, keeping together what is in quotes, and drop the empty rows."""
    if delimiter == "\t":  # With no columns, the quotes may be those of names between commas.
        literal = not any("\t" in line or line.count('"') % 2 for line in lines)
        if literal:
            return [_Row(n, [line.strip()]) for n, line in enumerate(lines, 1) if line.strip()]
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    rows, first = [], 1
    for cells in reader:
        row = _Row(first, ["" if cell.strip() in _NO_VALUE else cell.strip() for cell in cells])
        written = "".join(lines[first - 1 : reader.line_num])
        if written.count('"') % 2 and any("\n" in cell for cell in cells):
            raise Malformed("list_open_quote", line=first)
        rows.append(row)
        first = reader.line_num + 1
    return [row for row in rows if row.filled]


class _Reader:
    """Narrows rows down to names, a step at a time, and notes what each step drops."""

    def __init__(self, rows: list[_Row], blanks: bool) -> None:
        self._rows, self._blanks = rows, blanks
        self._heading: list[str] = []
        self._dropped: list[_Row] = []
        self._notes: dict[str, None] = {}  # In order, and each once.

    def read(self) -> NameList:
        self._drop_heading()
        self._drop_titles()
        people = self._in_a_row() or self._one_a_row()
        names = [name for row in people if (name := self._name(row)) is not None]
        return NameList(names, [*self._dropped_notes(), *self._notes])

    def _drop(self, unwanted: Callable[[_Row], bool]) -> None:
        kept: list[_Row] = []
        for row in self._rows:
            (self._dropped if unwanted(row) else kept).append(row)
        self._rows = kept

    def _drop_heading(self) -> None:
        """Drop the columns' titles wherever they are repeated, and what stands above them."""
        rows = self._rows
        uses = Counter(cell for cells in {tuple(row.filled) for row in rows} for cell in set(cells))

        def heads(row: _Row) -> bool:  # «Alumno» beside each name is a role, and no title.
            roles = [cell for cell in row.filled if uses[cell] > 1]
            return is_heading(row.cells) and not (len(row.filled) > 1 and is_heading(roles))

        headings = [
            row
            for index, row in enumerate(rows[:_MOST_TITLES])
            if heads(row) and (index == 0 or len(row.filled) > 1 or 2 * index < len(rows))
        ]
        best = max(headings, key=lambda row: len(row.filled), default=_Row(0, []))
        self._heading = best.cells
        self._drop(lambda row: row.line <= best.line or row.cells == best.cells or heads(row))

    def _drop_titles(self) -> None:
        rows = self._rows
        if len(rows) == 1 and re.search(r"[,;]", listed := rows[0].cells[0].partition(":")[2]):
            self._dropped.append(_Row(rows[0].line, [rows[0].cells[0].removesuffix(listed)]))
            rows[0].cells[0] = listed  # «Alumnos: Ana, Luis»
        teams = len(rows) > 1 and len({row.filled[0].split()[0] for row in rows}) == 1
        if not teams:  # «Grupo 1», «Grupo 2»
            self._drop(lambda row: len(row.filled) == 1 and is_title(row.filled[0]))
        rows = [row for row in self._rows if shows(row.text) or len(row.filled) > 1]
        courses = [row for row in rows if COURSE.search(MARKER.sub("", row.text))]
        if len(rows) > 2 and courses == rows[:1] and len(rows[0].filled) == 1 and not teams:
            self._drop(courses.__contains__)
            del rows[0]
        alike = [len(row.filled) > 1 or bool(MARKER.match(row.filled[0])) for row in rows]
        if not any(alike) and sum("," in row.filled[0] for row in rows) > 2:
            alike = ["," in unwrapped(row.filled[0]) for row in rows]
        first = alike.index(True) if True in alike else 0
        if not self._heading and 0 < first < len(rows) - first and all(alike[first:]):
            self._drop(lambda row: row.line < rows[first].line and row.text not in _DASHES)

    def _in_a_row(self) -> list[_Row]:
        """Find the people of a list that runs along its lines, if it is one."""
        rows = self._rows
        cells = [_Row(row.line, [cell]) for row in rows for cell in row.filled]
        if len(self._heading) > 1 or not rows:
            return []
        if len(cells) == 1:
            return self._between_commas(cells[0])
        if len(rows) == 1:
            return [] if _is_one_record(rows[0].filled) else cells
        first, last = cells[0].cells[0], cells[-1].cells[0]
        if first.endswith(",") and "," in unwrapped(first) and not last.endswith(","):
            raise rows[0].ambiguous()  # A list between commas that goes on in the next line.
        return cells if all(_COMMA.search(cell.cells[0]) for cell in cells) else []

    def _between_commas(self, row: _Row) -> list[_Row]:
        text = " ".join(row.cells[0].strip("[]. ").split())
        parts = [part for part in next(csv.reader([text], skipinitialspace=True), []) if part]
        words = [len(CONTACT.sub("", part).split()) for part in parts]
        if len(parts) < 2:
            return [row]
        if _is_one_record(parts):
            self._rows = [_Row(row.line, parts)]
            return []
        two = _LAST_TWO.fullmatch(parts[-1][: 3 * MAX_NAME])
        if two and len(two[2].split()) >= min(words[:-1]):  # Not «José Ortega y Gasset».
            parts[-1:] = two.groups()
        elif '"' in text:
            pass
        elif len(parts) == 2 and words[0] > words[1]:
            note = _("He leído «{text}» como una persona. Si son dos, pon una en cada línea.")
            self._notes[note.format(text=row.text)] = None
            return [row]
        elif len(parts) == 2:
            note = _("He leído «{text}» como dos personas. Si es una, ponla entre comillas.")
            self._notes[note.format(text=row.text)] = None
        elif len(parts) % 2 == 0 and min(words[::2]) > max(words[1::2]) > 0:
            raise row.ambiguous()  # Surnames and names, or people?
        return [_Row(row.line, [part]) for part in parts]

    def _one_a_row(self) -> list[_Row]:
        """Keep each row's columns of names."""
        rows, heading = self._rows, self._heading
        columns = _columns(rows)
        texts = [n for n, cells in columns.items() if 2 * sum(map(is_data, cells)) <= len(cells)]
        chosen = [n for n in name_columns(heading) if n in columns] if len(heading) > 1 else []
        if chosen and set(chosen) <= set(texts):
            self._check_against_heading(chosen)
        else:
            coded = [n for n, cells in columns.items() if any(map(_has_a_name, cells))]
            heading, chosen = [], texts or coded[:1]
            self._check_without_heading(chosen, columns.keys() - chosen)
        for n in sorted(columns.keys() - chosen)[:_MOST_NOTED]:
            title = heading[n] if n < len(heading) and heading[n] else f"{columns[n][0]}…"
            note = _("He dejado fuera la columna «{title}».")
            self._notes[note.format(title=excerpt(title, MAX_NAME))] = None
        kept = set(chosen)
        self._drop(lambda row: not row.at(kept) and row.filled[0] not in _DASHES)
        return [_Row(row.line, row.at(kept) or row.filled[:1]) for row in self._rows]

    def _check_against_heading(self, chosen: list[int]) -> None:
        titles = [self._heading[n].casefold() for n in chosen]
        side_by_side = len(set(titles)) < len(titles) and not any("apellido" in t for t in titles)
        for row in self._rows:
            if side_by_side or any(row.cells[len(self._heading) :]):
                raise row.ambiguous()

    def _check_without_heading(self, chosen: list[int], others: set[int]) -> None:
        if len(chosen) < 2:
            return
        kept = set(chosen)
        rows = [row for row in self._rows if row.at(kept) and row.text not in _DASHES]
        reaches = {min(len(row.cells), chosen[-1] + 1) for row in rows}
        apart = any(chosen[0] < n < chosen[-1] for n in others)
        if len(chosen) > _MOST_PARTS or len(reaches) > 1 or apart:
            raise max(rows, key=lambda row: len(row.filled)).ambiguous()
        note = _("He unido {count} columnas en cada nombre.")
        self._notes[note.format(count=len(chosen))] = None

    def _name(self, row: _Row) -> str | None:
        """Tidy one person's cells into a name, or drop them."""
        if self._blanks and row.text in _DASHES:
            return ""
        written = " ".join(unwrapped(cell) for cell in row.cells if cell not in _DASHES)
        unmarked = MARKER.sub("", " ".join(written.split()))
        name = unwrapped(_LEADER.sub(" ", CONTACT.sub(" ", unmarked)))
        if not shows(name):
            self._dropped.append(row)
            return None
        separators = (written.count("\n"), *map(name.count, (",", " - ", " / ")))
        if max(separators) > 1 or (MARKER.match(written) and _NEXT_NUMBER.search(name)):
            raise row.ambiguous()
        if MARKER.match(written):
            self._notes[_("He quitado la numeración o las viñetas.")] = None
        if CONTACT.search(unmarked):
            self._notes[_("He quitado los correos y los números que iban con los nombres.")] = None
        try:
            return clean_name(re.sub(r" ?, ?", ", ", name))
        except Malformed as refusal:
            details = {"line": row.line, "text": row.text, "reason": explain(refusal)}
            raise Malformed("list_bad_name", **details) from refusal

    def _dropped_notes(self) -> list[str]:
        rows = sorted(self._dropped, key=lambda row: row.line)
        note = _("He dejado fuera «{text}», en la línea {line}: no parece un nombre.")
        notes = [note.format(text=row.text, line=row.line) for row in rows[:_MOST_NOTED]]
        if (more := len(rows) - _MOST_NOTED) > 0:
            note = ngettext(
                "He dejado fuera {count} línea más.", "He dejado fuera {count} líneas más.", more
            )
            notes.append(note.format(count=more))
        return notes


def _has_a_name(cell: str) -> bool:
    return shows(CONTACT.sub("", cell))


def _is_one_record(cells: list[str]) -> bool:
    """Tell one person's row, with a number or an address beside the name, from several people."""
    named = [n for n, cell in enumerate(cells) if _has_a_name(cell) or cell in _DASHES]
    return 0 < len(named) < min(len(cells), _MOST_PARTS) and named[-1] - named[0] < len(named)


def _columns(rows: list[_Row]) -> dict[int, list[str]]:
    """Give what each column holds, from left to right."""
    columns = defaultdict(list)
    for row in rows:
        for number, cell in enumerate(row.cells):
            if cell:
                columns[number].append(cell)
    return dict(sorted(columns.items()))
