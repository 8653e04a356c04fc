"""People's names: tidied on the way in, compared loosely, and always kept as plain text."""

import unicodedata
from functools import lru_cache

from sobremesa.refusals import Malformed

MAX_NAME = 60

_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and symbols that are drawn as nothing.
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def clean_name(text: str | None) -> str | None:
    """Return a name with its spaces tidied, or None if nothing of it would show."""
    name = " ".join(unicodedata.normalize("NFC", text or "").split())
    if len(name) > MAX_NAME:
        raise Malformed("name_too_long", most=MAX_NAME)
    if any(map(_is_control, name)):
        raise Malformed("name_control_characters")
    return None if all(map(_is_invisible, name)) else name


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Return what tells two people apart: their names, but for case, spacing and what is unseen."""
    seen = "".join(
        each for each in name if unicodedata.category(each) != "Cf" and each not in _BLANKS
    )
    return " ".join(unicodedata.normalize("NFC", seen).casefold().split())


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) in ("Cf", "Mn", "Me", "Zs") or character in _BLANKS


def _is_control(character: str) -> bool:
    """Tell the characters that command a terminal, reverse a line, or cannot be stored."""
    return (
        unicodedata.category(character) in ("Cc", "Cs")
        or unicodedata.bidirectional(character) in _REORDERING
        or character in "\ufffe\uffff"
    )
