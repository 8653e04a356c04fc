"""Standard streams that never fail on a character, whatever the console's encoding."""

import codecs
import io
import os
import sys
import unicodedata

_LOOKALIKES = {"·": ".", "«": '"', "»": '"', "¿": "", "¡": "", "×": "x", "º": "o", "…": "..."}
_ERROR_HANDLER = "sobremesa.lookalike"


def prepare_streams() -> None:
    """Replace what cannot be encoded or decoded, and stand in for a stream that is closed."""
    codecs.register_error(_ERROR_HANDLER, _lookalike)
    for name, errors in (
        ("stdin", "replace"),
        ("stdout", _ERROR_HANDLER),
        ("stderr", _ERROR_HANDLER),
    ):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def discard_output() -> None:
    """Send the rest of standard output nowhere, so that Python's last flush cannot fail."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def harmless(text: str) -> str:
    """Replace the characters that would command a terminal or cannot be written."""
    return "".join(
        "?" if unicodedata.category(character) in ("Cc", "Cs") else character for character in text
    )


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    """Write `á` as `a`, and `?` for what has no likeness in ASCII."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    character = error.object[error.start]
    bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _LOOKALIKES.get(character, bare or "?"), error.start + 1
