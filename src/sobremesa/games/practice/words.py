"""The sentences of practice."""

from sobremesa.locale import N_

REFUSALS = {
    "too_few_bases": N_("Elige al menos dos bases distintas."),
    "levels_crossed": N_("El nivel mínimo no puede pasar del máximo."),
    "question_passed": N_("Eso era para otra pregunta: ahora toca la {nth}."),
    "round_answered": N_("Ya has respondido a toda la ronda. Empieza otra."),
    "round_unanswered": N_("Todavía quedan preguntas en esta ronda."),
    "practice_over": N_("La práctica ha terminado."),
    "host_has_no_questions": N_("Quien dirige la práctica no tiene preguntas que responder."),
}
LEVELS = {
    1: N_("4 bits"),
    2: N_("6 bits"),
    3: N_("Un byte"),
    4: N_("12 bits"),
    5: N_("16 bits"),
}
MODES = {"solo": N_("A solas"), "class": N_("Clase")}
