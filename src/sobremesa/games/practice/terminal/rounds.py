"""A round at the keyboard: each question, its verdict, and the score."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from rich.padding import Padding

from sobremesa.bases.conversion import BITS_PER_DIGIT, Stage
from sobremesa.bases.words import ADVICE, BASE_NAMES, direction_name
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
    for rule, *steps in map(_written_out, last["working"]["stages"]):
        screen.say(rule, "faint")
        screen.show(Padding.indent("\n".join(steps), 2))
    screen.say(_("{ball} en {base} es {answer} en {card_base}.").format(**words))


def _written_out(stage: Stage) -> Iterator[str]:
    """Give a stage's rule, and then its steps, as the blackboard has them."""
    steps, base = stage["steps"], stage["base"]
    match stage["method"]:
        case "places":
            yield _("Multiplica cada cifra por lo que vale su posición, y suma.")
            yield from sorted(
                {f"{s['digit']} = {s['value']}" for s in steps if int(s["value"]) > 9}
            )
            yield " + ".join("{value}×{place}".format(**step) for step in steps)
            yield "= " + " + ".join(str(step["product"]) for step in steps if step["product"])
        case "division":
            rule = _("Divide entre {base} hasta llegar a 0, y lee los restos de abajo arriba.")
            yield rule.format(base=base)
            for step in steps:
                left = _("resto {remainder} =") if int(step["remainder"]) > 9 else _("resto")
                yield f"{{dividend}} ÷ {base} = {{quotient}}, {left} {{digit}}".format(**step)
        case "expansion":
            yield _("Escribe cada cifra con {size} bits.").format(size=BITS_PER_DIGIT[base])
            yield from ("{digit} = {bits}".format(**step) for step in steps)
        case "grouping":
            rule = _("Agrupa los bits de {size} en {size}, desde la derecha.")
            yield rule.format(size=BITS_PER_DIGIT[base])
            yield from ("{bits} = {digit}".format(**step) for step in steps)


def _words(question: Question) -> dict[str, str | int]:
    base, target = question["from_base"], question["to_base"]
    names = {"base": _(BASE_NAMES[base]), "card_base": _(BASE_NAMES[target])}
    return {"ball": question["text"], "radix": base, **names}
