"""Translation through gettext. Message ids are the Spanish text, so Spanish needs no catalogue.

The language is a context variable: each web request, and the terminal, sets its own. Numbers and
times are written for the reader here too.
"""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Catalog

SOURCE_LANGUAGE = "es"
LANGUAGES = (SOURCE_LANGUAGE, "en")

_language = ContextVar("language", default=SOURCE_LANGUAGE)


def language() -> str:
    """Return the language being spoken here and now."""
    return _language.get()


@contextmanager
def speaking(chosen: str) -> Iterator[None]:
    """Speak `chosen`, one of `LANGUAGES`, inside the block."""
    token = _language.set(chosen)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def catalogue(chosen: str) -> "Catalog":
    """Read a language's `.po` file. It is parsed at run time, so nothing compiled is kept."""
    from babel.messages.pofile import read_po

    with Path(__file__).with_name(f"{chosen}.po").open("rb") as source:
        return read_po(source)


@cache
def _translations(chosen: str) -> gettext.NullTranslations:
    if chosen == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo

    compiled = io.BytesIO()
    write_mo(compiled, catalogue(chosen))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def _(message: str) -> str:
    """Translate a message. Fill its `{named}` places afterwards, with `str.format`.

    Where the same Spanish has two translations, one id begins with its sense: `notas::Fallos`.
    """
    return _translations(language()).gettext(message).rpartition("::")[2]


def ngettext(singular: str, plural: str, count: int) -> str:
    """Translate a message whose form depends on a count."""
    return _translations(language()).ngettext(singular, plural, count)


def N_(message: str) -> str:  # noqa: N802 - gettext's conventional name
    """Mark a message for the catalogue now, to be translated with `_` when it is shown."""
    return message


def decimal(value: float, places: int = 1) -> str:
    """Write a number with the language's decimal mark."""
    text = f"{value:.{places}f}"
    return text.replace(".", ",") if language() == "es" else text


def percent(part: float, whole: float) -> str:
    """Write `part` as a percentage of `whole`; nothing out of nothing is 0."""
    return _("{share} %").format(share=decimal(100 * part / whole if whole else 0))


def grouped(number: int) -> str:
    """Write a long number in groups of three digits, which reads the same in any country."""
    return f"{number:,}".replace(",", "\xa0") if number >= 10_000 else str(number)


def clock(seconds: float) -> str:
    """Write a time as a stopwatch does: `1:05`, or `2:01:05`."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
