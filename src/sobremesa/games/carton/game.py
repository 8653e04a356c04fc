"""CARTON numérico, as the parlour knows it."""

from sobremesa.engine.game import Activity, Entry, Game, Question
from sobremesa.games.carton.words import REFUSALS
from sobremesa.locale import N_

BINGO = Entry(
    path="bingo",
    picture="bingo.svg",
    title=N_("Bingo"),
    blurb=N_(
        "El de siempre, de 90 o de 75 bolas. Con tu bombo y tus cartones, o con los nuestros."
    ),
    players=N_("De una familia a un salón de 600 móviles"),
)
LESSON = Entry(
    path="clase",
    picture="lesson.svg",
    title=N_("Clase de bases"),
    blurb=N_("Binario, octal y hexadecimal jugando al bingo, con la solución en la pizarra."),
    players=N_("Para una clase, con móviles o en papel"),
)
_DRUM = Question(
    "drum",
    N_("¿Quién saca las bolas?"),
    {"program": N_("El programa"), "real": N_("Nuestro bombo")},
)
_HAND = Question("per_phone", N_("Cartones por móvil"), {1: "1", 2: "2", 3: "3", 6: "6"})
_HALL = {"drum": "program", "per_phone": 1}
_WIDE = _HALL | {"set_size": 600}  # Six cards for each of the largest group's phones.
GAME = Game(
    package=__package__,
    title="CARTON numérico",
    blurb=N_("Un bingo de 100 cartones en octal, decimal o hexadecimal."),
    players=N_("De 1 a 100 personas, con móvil o en papel"),
    accent="#d7603a",
    refusals=REFUSALS,
    variants=(BINGO, LESSON),
    activities=(
        Activity("CARTON numérico", {"deal": "arrival"} | _HALL, questions=(_DRUM, _HAND)),
        Activity(N_("Bingo de 90 bolas"), {"variant": "90"} | _WIDE, BINGO.picture, (_DRUM, _HAND)),
        Activity(N_("Bingo de 75 bolas"), {"variant": "75"} | _WIDE, "75.svg", (_DRUM, _HAND)),
        Activity(LESSON.title, {"lesson": {}}, LESSON.picture),
    ),
)
