"""CSV that Excel opens correctly with a double click, in the reader's language."""

import csv
import io
from collections.abc import Iterable, Sequence

from sobremesa.locale import _, decimal, language

Value = str | int | float | bool


def spreadsheet_csv(headings: Sequence[str], rows: Iterable[Sequence[Value]]) -> bytes:
    """Write UTF-8 with a byte-order mark; in Spanish, with semicolons and decimal commas."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if language() == "es" else ",")
    writer.writerow(headings)
    writer.writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _cell(value: Value) -> str | int:
    if isinstance(value, bool):
        return _("Sí") if value else _("No")
    if isinstance(value, float):
        return decimal(value)
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@")):
        return f"'{value}"  # A spreadsheet would run it as a formula.
    return value
