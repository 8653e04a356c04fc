"""What the conformance suite needs to play random games of Picas y Fijas, in every mode."""

from sobremesa.games.picas.scoring import random_code, score

OPTIONS = [
    {},
    {"digits": 1, "level": "hard"},
    {"digits": 7, "level": "easy", "time_limit": 60},
    {"mode": "duel"},
    {"mode": "duel", "digits": 1, "level": "hard"},
    {"mode": "bot", "digits": 3},
    {"mode": "bot", "digits": 2, "level": "easy"},
    {"mode": "race", "digits": 2},
    {"mode": "race", "digits": 1, "level": "easy", "time_limit": 60},
    {"mode": "reverse", "digits": 3},
    {"mode": "reverse", "digits": 2, "level": "easy"},
    {"mode": "reverse", "digits": 1, "level": "hard"},
]

_RARE = [{"type": "surrender"}, {"type": "end"}, {"type": "dismiss", "player": 2}]


def candidate_moves(state, seat, chance):
    """List move bodies for a seat, legal and illegal. Playing any of them brings the end nearer.

    None depends on a hidden fact. The computer's moves come from `Game.bot_turn`, and newcomers
    from `Join`.
    """
    digits = state.options.digits
    code = random_code(digits, chance)
    bodies = [
        {"type": "guess", "code": code},
        {"type": "guess", "code": chance.choice(["", "11", code + code[0], "x" * digits])},
        {"type": "hint"},
        {"type": "choose", "code": code},
        {"type": "start", "plays": chance.random() < 0.7},
        {"type": "reveal", "code": code},
        {"type": "answer", "fijas": digits, "picas": 1},
    ]
    if asking := state.inquiry.asking:
        fijas, picas = score(code, asking).told(easy=state.options.easy)
        bodies.append({"type": "answer", "fijas": fijas, "picas": picas})
    if chance.random() < 0.1:
        bodies.append(chance.choice(_RARE))
    if state.round == 1:
        bodies.append({"type": "rematch"})
    chance.shuffle(bodies)
    return bodies
