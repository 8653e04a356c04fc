"""Standard streams that never fail on a character, whatever the console's encoding."""

import codecs
import io
import json
import os
import sys
import unicodedata

_LOOKALIKES = {"¿": "", "¡": "", **dict(zip("·«»×■▁▂▃▄▅▆▇█", '.""x#_.,:-=%#', strict=True))}
_ERROR_HANDLER = "sobremesa.lookalike"
_JOINERS = "\u200c\u200d\xa0"  # Python calls them unprintable, but names and sentences need them.


def prepare_streams() -> None:
    """Replace what the console cannot encode, and stand in for a stream that is closed."""
    codecs.register_error(_ERROR_HANDLER, _lookalike)
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "utf-8"))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_ERROR_HANDLER)


def print_json(data: object) -> None:
    """Write JSON that reads back the same in any encoding: outside UTF-8, it is ASCII."""
    utf8 = codecs.lookup(sys.stdout.encoding).name == "utf-8"
    print(json.dumps(data, ensure_ascii=not utf8, indent=2))


def settle_output() -> None:
    """Flush standard output, or else send it nowhere, so that Python's last flush cannot fail."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def harmless(text: str) -> str:
    """Replace the characters that would command a terminal or cannot be written."""
    return "".join(each if each.isprintable() or each in _JOINERS else "?" for each in text)


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    """Write `á` as `a`, and `?` for what has no likeness in ASCII."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    character = error.object[error.start]
    bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _LOOKALIKES.get(character, bare or "?"), error.start + 1
