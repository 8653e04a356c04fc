"""The command line: a module for each command, which `root` lists.

Every module is imported at start-up, so each keeps its heavy imports inside its command.
"""

import atexit
import gc
import os
import sys
from collections.abc import Iterable, Sequence
from typing import NoReturn

import click

from sobremesa.commands.root import sobremesa
from sobremesa.locale import LANGUAGES, SOURCE_LANGUAGE, _, speaking
from sobremesa.refusals import Refusal
from sobremesa.terminal.streams import harmless, prepare_streams, settle_output
from sobremesa.terminal.usage import only_these, usage_lines
from sobremesa.words import explain

DONE, REFUSED, MISUSED, INTERRUPTED = 0, 1, 2, 130


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run a command line, by default this process's, and exit with its code."""
    gc.set_threshold(50_000)  # By default it collects hundreds of times while modules load.
    atexit.register(gc.freeze)  # And again at exit, for nothing.
    prepare_streams()
    words = list(sys.argv[1:] if arguments is None else arguments)
    asked = _language_in(words)
    chosen = (asked or os.environ.get("SOBREMESA_LANG") or SOURCE_LANGUAGE).lower()
    with speaking(chosen if chosen in LANGUAGES else SOURCE_LANGUAGE):
        if not asked and chosen not in LANGUAGES:
            sys.exit(_complain([only_these("SOBREMESA_LANG", LANGUAGES)], MISUSED))
        sys.exit(_run(words))


def _language_in(words: list[str]) -> str | None:
    """Find `--lang` wherever it stands, since help and errors need it before anything is parsed."""
    found = None
    for word, following in zip(words, [*words[1:], None], strict=False):
        if word == "--":
            break
        if word == "--lang":
            found = following
        elif word.startswith("--lang="):
            found = word.partition("=")[2]
    return found


def _run(words: list[str]) -> int:
    try:
        sobremesa.main(words, "sobremesa", standalone_mode=False)
        sys.stdout.flush()
    except click.UsageError as error:
        return _complain(usage_lines(error), MISUSED)
    except Refusal as refusal:
        return _complain([explain(refusal)], REFUSED)
    except (click.Abort, KeyboardInterrupt):
        return INTERRUPTED
    except OSError as error:  # Such as an output that is full, or whose reader has left.
        settle_output()
        if isinstance(error, BrokenPipeError):
            return REFUSED
        return _complain([_("El sistema ha dado un error: {reason}").format(reason=error)], REFUSED)
    return DONE


def _complain(lines: Iterable[str], code: int) -> int:
    print(*map(harmless, lines), sep="\n", file=sys.stderr)
    return code
