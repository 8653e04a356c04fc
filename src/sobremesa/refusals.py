"""The ways Sobremesa says no.

A refusal carries a stable code and plain details, never a sentence: `sobremesa.words.explain`
puts it into the reader's language. Whatever raised one has changed nothing.
"""


class Refusal(Exception):
    """A request that was turned down, with the facts needed to explain why."""

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        facts = ", ".join(f"{name}={value}" for name, value in self.details.items())
        return f"{self.code} ({facts})" if facts else self.code


class Malformed(Refusal, ValueError):
    """The input makes no sense in any position: `C7`, a repeated digit, a damaged file."""


class Illegal(Refusal):
    """The input is well formed, but the rules do not allow it now."""


class Forbidden(Refusal):
    """The caller's seat, or lack of one, does not allow it."""


class Missing(Refusal):
    """The thing asked for does not exist."""


class TooLarge(Refusal):
    """The input is past one of the stated size limits."""


class Busy(Refusal):
    """Too much is being asked at once; the same request may succeed in a moment."""


class StorageFailure(Refusal):
    """The data folder cannot be read or written."""


def excerpt(text: str, most: int = 20) -> str:
    """Cut wrong input down to what a refusal may repeat: its first printable characters."""
    return "".join(filter(str.isprintable, text))[:most]
