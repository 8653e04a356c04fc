"""Bring the English catalogue up to date with the source: `python -m tools.messages`."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

import sobremesa

PACKAGE = Path(sobremesa.__file__).parent
ENGLISH = PACKAGE / "locale" / "en.po"

_STRING = r'"(?:[^"\\]|\\.)*"'
_CALL = re.compile(rf"\b(_|ngettext)\(\s*({_STRING})(?:,\s*({_STRING}))?")


def _from_script(
    source: IO[bytes], *_unused: object, **_options: object
) -> Iterator[tuple[int, str, Any, list[str]]]:
    """Find a script's messages. Babel's own reader misses a call inside another's arguments."""
    for name, *literals in _CALL.findall(source.read().decode()):
        yield 0, name, tuple(json.loads(literal) for literal in literals if literal), []


_METHODS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract"), ("**.js", _from_script)]
_OPTIONS = {"**.html": {"silent": "false"}}  # Otherwise a template that does not parse is skipped.
_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}


def extract() -> Catalog:
    """Collect the source's messages. Pages are sent theirs by the files noted here."""
    found = Catalog()
    for path, _line, message, _comments, _context in extract_from_dir(
        PACKAGE, _METHODS, _OPTIONS, _KEYWORDS
    ):
        found.add(message, locations=[(Path(path).as_posix(), None)])
    return found


def main() -> None:
    """Add new messages, drop unused ones, and list those that still need translating."""
    with ENGLISH.open("rb") as source:
        english = read_po(source)
    english.update(extract(), no_fuzzy_matching=True, update_creation_date=False)
    with ENGLISH.open("wb") as target:
        write_po(target, english, width=100, ignore_obsolete=True, sort_by_file=True)
    for message in english:
        if message.id and not all(message.string if message.pluralizable else [message.string]):
            print(f"Untranslated: {message.id}")


if __name__ == "__main__":
    main()
