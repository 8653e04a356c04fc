"""The secret of a day's challenge, which no release may change, and the options it goes with."""

from sobremesa.engine import challenge
from sobremesa.engine.messages import Open
from sobremesa.games.picas.rules.moves import Level, Mode, PicasOptions

_DIGITS = 4


def secret_of(day: str) -> str:
    """Draw each digit from those that are left."""
    lots, secret = challenge.Lots("picas", day), ""
    while len(secret) < _DIGITS:
        secret += lots.pick([digit for digit in "0123456789" if digit not in secret])
    return secret


def admit(options: PicasOptions, opening: Open) -> None:
    """Refuse a challenge on other terms than everybody's."""
    conflicts = {
        "mode": options.mode is not Mode.SOLO,
        "digits": options.digits != _DIGITS,
        "level": options.level is not Level.NORMAL,
        "time_limit": options.time_limit is not None,
    }
    challenge.admit(options.daily, opening, conflicts)
