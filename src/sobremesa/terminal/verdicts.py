"""What every game's review shows: a move's verdict, and the game's skill."""

from rich.text import Text

from sobremesa.engine.verdicts import Verdict
from sobremesa.locale import _
from sobremesa.terminal.screen import Screen
from sobremesa.words import VERDICTS

_STYLES = {
    Verdict.BEST: "bold green",
    Verdict.GOOD: "green",
    Verdict.DOUBTFUL: "warning",
    Verdict.WASTED: "bold red",
}


def verdict_tag(verdict: str) -> Text:
    """Return a verdict's word, in its colour."""
    return Text(_(VERDICTS[verdict]), _STYLES[Verdict(verdict)])


def show_skill(screen: Screen, skill: int, luck: str) -> None:
    """Give the score, and apart from it the game's own sentence about luck."""
    screen.say(_("Destreza: {skill} de 100").format(skill=skill), "accent")
    screen.say(_("Mide lo bien que elegiste con lo que sabías. La suerte no cuenta."), "faint")
    screen.say(luck)
