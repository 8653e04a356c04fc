"""What the text of one cell means."""

import re
import unicodedata

from sobremesa.games.flota.chart import Symbol

_DRAWN_SHIP = {symbol.lower() for symbol in (Symbol.SHIP, Symbol.HIT, Symbol.SUNK)}
SHIP = frozenset({*_DRAWN_SHIP, "×", "1", "true", "verdadero"})
WATER = frozenset({Symbol.WATER.value, "0", "false", "falso"})
MARKS = SHIP | WATER

_NO_VALUE = frozenset({"na", "<na>", "nan", "none", "null", '""', "''"})  # From R and pandas.
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))
_NUMBER = re.compile(r"[0-9]{1,3}(?:[.,][0-9]*)?(?:e[+-]?0[0-9]?|e[+-][0-9])?")
_LONGEST_SYMBOL = 40
_QUOTED = 20  # How much of a wrong text a refusal repeats.


def plain(text: str) -> str:
    """Drop what makes no difference: case, outer spaces and quotes, the `,0` of `1,0`."""
    text = text.translate(_INVISIBLE).strip().lower()
    if len(text) > _LONGEST_SYMBOL:
        return text
    text = unicodedata.normalize("NFKC", text)
    if text in _NO_VALUE:
        return ""
    text = text.strip("\"' ") or text
    if _NUMBER.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return str(int(number))
    return text


def quote(text: str) -> str:
    """Make a file's text short and harmless enough to repeat in a refusal."""
    return "".join(c if c.isprintable() else "?" for c in " ".join(text.split())[:_QUOTED])
