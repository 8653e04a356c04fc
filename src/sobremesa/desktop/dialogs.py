"""Windows' own message boxes: all that a program with no console can say."""

import ctypes
import sys

_WARNING, _QUESTION, _YES_OR_NO, _IN_FRONT = 0x30, 0x20, 0x4, 0x50000
_YES = 6


def tell(text: str) -> None:
    """Show a warning, and wait until it is closed."""
    _show(text, _WARNING)


def ask(question: str) -> bool:
    """Ask a yes-or-no question."""
    return _show(question, _QUESTION | _YES_OR_NO) == _YES


def _show(text: str, style: int) -> int:
    print(text, file=sys.stderr)
    answer: int = 0
    if sys.platform == "win32":
        answer = ctypes.windll.user32.MessageBoxW(None, text, "Sobremesa", style | _IN_FRONT)
    return answer
