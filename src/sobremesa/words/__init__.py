"""What the product says about the games, shared by the terminal, the browser and the files.

Each module has `REFUSALS`, a sentence for every refusal code that its subject raises.
"""

from sobremesa.games.carton import lesson_words as lesson
from sobremesa.games.carton import words as carton
from sobremesa.games.flota import words as flota
from sobremesa.games.flota.files import words as fleet_files
from sobremesa.games.picas import words as picas
from sobremesa.locale import _
from sobremesa.refusals import Refusal
from sobremesa.words import parlour, terminal

REFUSALS = (
    parlour.REFUSALS
    | picas.REFUSALS
    | carton.REFUSALS
    | lesson.REFUSALS
    | flota.REFUSALS
    | fleet_files.REFUSALS
    | terminal.REFUSALS
)


def explain(refusal: Refusal) -> str:
    """Return the sentence for a refusal, in the current language."""
    return _(REFUSALS[refusal.code]).format(**refusal.details)
