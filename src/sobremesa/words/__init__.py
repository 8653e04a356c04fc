"""What the product says about the games, shared by the terminal, the browser and the files.

Each module has `REFUSALS`, a sentence for every refusal code that its subject raises.
"""

from sobremesa.locale import _
from sobremesa.refusals import Refusal
from sobremesa.words import carton, fleet_files, flota, lesson, parlour, picas, terminal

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
