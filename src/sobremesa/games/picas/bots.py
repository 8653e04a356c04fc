"""Picas y Fijas for bots: the referee, the players that they are measured by, and a first one."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from sobremesa.games.picas.scoring import MAX_DIGITS, parse_code, random_code, score
from sobremesa.locale import N_, _
from sobremesa.tournament.arena import Arena, Square, Turn

_History = list[tuple[str, int, int]]


def _judge(secret: str, text: str) -> tuple[tuple[str, int, int], bool]:
    clue = score(secret, guess := parse_code(text, len(secret)))
    return (guess, clue.fijas, clue.picas), guess == secret


def _guesses(
    choose: Callable[[int, _History, Random], str], secrets: Sequence[str], chance: Random
) -> list[int]:
    def needed(secret: str) -> int:
        history: _History = []
        while not history or history[-1][0] != secret:
            history.append(_judge(secret, choose(len(secret), history, chance))[0])
        return len(history)

    return list(map(needed, secrets))


def _coach(digits: int, history: _History, _chance: Random) -> str:
    from sobremesa.games.picas.coach import suggest

    return suggest(digits, history).code


def _fitting(digits: int, history: _History, chance: Random, *, lowest: bool) -> str:
    from sobremesa.games.picas.coach.position import Position

    secrets = Position.parse(digits, history).require_secrets()
    return secrets.text(0 if lowest else chance.randrange(len(secrets)))


def _picture(secret: str, turns: Sequence[Turn]) -> list[list[Square]]:
    def row(step: int, guess: str, fijas: object, picas: object) -> list[Square]:
        clue = score(secret, guess)
        marks = dict.fromkeys(clue.pica_digits, "near") | dict.fromkeys(clue.fija_digits, "hit")
        told = _("Fijas: {fijas}. Picas: {picas}.").format(fijas=fijas, picas=picas)
        return [
            *(Square(digit, step, marks.get(digit, "")) for digit in guess),
            Square(told, step, "head"),
        ]

    hidden = [
        *(Square(digit, outlined=True) for digit in secret),
        Square(_("El secreto"), mark="head"),
    ]
    return [hidden, *(row(step, str(turn[0]), *turn[1:]) for step, turn in enumerate(turns, 1))]


def _template() -> str:
    return _(
        "from itertools import permutations\n"
        "\n"
        "def pista(intento, secreto):  # Las fijas y las picas de un intento.\n"
        "    fijas = sum(a == b for a, b in zip(intento, secreto))\n"
        "    return fijas, len(set(intento) & set(secreto)) - fijas\n"
        "\n"
        "def jugar(cifras, historial):\n"
        '    # historial tiene tus intentos, fijas y picas: [("0123", 1, 2), ...]\n'
        "    # Juega el primer número que encaja con todas las pistas. ¡Mejóralo!\n"
        '    for numero in permutations("0123456789", cifras):\n'
        "        if all(pista(i, numero) == (f, p) for i, f, p in historial):\n"
        '            return "".join(numero)\n'
    )


ARENA = Arena(
    hide=random_code,
    referee=lambda secret: partial(_judge, secret),
    coach=partial(_guesses, _coach),
    rivals={
        N_("Cualquiera que encaje"): partial(_guesses, partial(_fitting, lowest=False)),
        N_("El primero que encaje"): partial(_guesses, partial(_fitting, lowest=True)),
    },
    picture=_picture,
    template=_template,
    unit=N_("intentos"),
    digits=sorted(range(1, MAX_DIGITS + 1), key=lambda digits: digits != 4),
)
