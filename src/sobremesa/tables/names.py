"""People's names: tidied on the way in, compared loosely, and always kept as plain text."""

import unicodedata

from sobremesa.refusals import Malformed

MAX_NAME = 60

_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def clean_name(text: str | None) -> str | None:
    """Return a name with its spaces tidied, or None if it is blank."""
    name = " ".join(unicodedata.normalize("NFC", text or "").split())
    if len(name) > MAX_NAME:
        raise Malformed("name_too_long", most=MAX_NAME)
    if any(map(_is_control, name)):
        raise Malformed("name_control_characters")
    return name or None


def name_key(name: str) -> str:
    """Return what tells two people apart: their names, ignoring case and spacing."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def _is_control(character: str) -> bool:
    """Tell the characters that command a terminal, reverse a line, or cannot be stored."""
    return (
        unicodedata.category(character) in ("Cc", "Cs")
        or unicodedata.bidirectional(character) in _REORDERING
        or character in "\ufffe\uffff"
    )
