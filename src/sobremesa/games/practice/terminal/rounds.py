"""A round at the keyboard: each question, its verdict, and the score."""

from functools import partial
from typing import TYPE_CHECKING

from sobremesa.bases.words import ADVICE, BASE_NAMES, direction_name, in_brief
from sobremesa.engine.messages import Json
from sobremesa.games.practice.rules.moves import QUESTIONS
from sobremesa.games.practice.rules.views import Last, PupilView, Question
from sobremesa.games.practice.words import LEVELS
from sobremesa.locale import _
from sobremesa.terminal.screen import Screen
from sobremesa.terminal.session import Session

if TYPE_CHECKING:
    from sobremesa.tables.local import LocalTable


def practise(session: Session, name: str | None, terms: Json) -> None:
    """Go on with the last practice, unless told how to begin another, round after round."""
    table = None if name or terms else session.resume(_describe)
    table = table or session.open_table(name or session.ask.name(1), **terms)
    while True:
        _play_round(session, table)
        if not session.ask.interactive:
            return
        table.move(1, "rematch")  # Left unfinished, it is offered next time, with its progress.
        if not session.ask.confirm(_("¿Otra ronda?"), default=True):
            return


def _describe(table: "LocalTable[PupilView]") -> str:
    return _("Tienes una práctica empezada. {level}.").format(level=_level(table.view(1)))


def _level(view: PupilView) -> str:
    return _("Nivel {level}: {size}").format(level=view["level"], size=_(LEVELS[view["level"]]))


def _play_round(session: Session, table: "LocalTable[PupilView]") -> None:
    screen, view, level = session.screen, table.view(1), 0
    screen.heading(_("Ronda {round}").format(round=view["round"]))
    while question := view["question"]:
        screen.say()
        if level != (level := view["level"]):
            screen.say(_level(view), "accent")
        asking = _("{ball} en {base}: ¿cómo se escribe en {card_base}?").format(**_words(question))
        answer = partial(_answer, table, question["nth"])
        view = session.ask.answer(f"{question['nth']}/{QUESTIONS}  {asking}", answer)
        if view["last"]:
            _judge(screen, view["last"])
    right = sum(each["grade"] == "right" for each in view["answers"])
    screen.say()
    screen.say(_("Aciertos: {right} de {asked}").format(right=right, asked=QUESTIONS), "accent")
    if ways := [direction_name(way["from_base"], way["to_base"]) for way in view["revising"]]:
        screen.say(_("Volverán pronto: {ways}.").format(ways=", ".join(ways).lower()))


def _answer(table: "LocalTable[PupilView]", nth: int, text: str) -> PupilView:
    return table.move(1, "answer", text=text, nth=nth)


def _judge(screen: Screen, last: Last) -> None:
    if last["grade"] == "right":
        screen.say(_("¡Correcto!"))
        return
    words = _words(last) | {"answer": last["solution"]}
    screen.warn(_("Esta vez no: escribiste {answer}.").format(answer=last["answer"]))
    if last["slip"]:
        screen.say(_(ADVICE[last["slip"]]).format(**words))
    screen.say(_("{ball} en {base} es {answer} en {card_base}.").format(**words))
    screen.say(in_brief(last["working"]), "faint")


def _words(question: Question) -> dict[str, str | int]:
    base, target = question["from_base"], question["to_base"]
    names = {"base": _(BASE_NAMES[base]), "card_base": _(BASE_NAMES[target])}
    return {"ball": question["text"], "radix": base, **names}
