"""What the conformance suite needs to play random games of Picas y Fijas, in every mode."""

from itertools import islice, permutations

from sobremesa.games.picas.scoring import random_code, score
from tests.conformance.playing import replaced

OPTIONS = [
    {},
    {"digits": 1, "level": "hard"},
    {"digits": 7, "level": "easy", "time_limit": 60},
    {"daily": "2026-01-01"},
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
_RARE += [{"type": kind} for kind in ("leave", "here", "take_back")]
_RARE += [{"type": "sign", "name": "Eva"}]
_TOOLS = [{"type": "lock", "locked": locked} for locked in (True, False)]
_TOOLS += [{"type": "rename", "player": 2, "name": "Sol"}, {"type": "strike", "player": 2}]
_TOOLS += [{"type": "remove", "players": players} for players in ([3], [2, 4])]
_TOOLS += [{"type": "ease", "player": player} for player in (1, 2)]


def candidate_moves(state, seat, chance):
    """List move bodies for a seat, legal and illegal. Nearly all of them bring the end nearer.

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
    if state.options.mode == "race":
        bodies.append(chance.choice(_TOOLS))
    if state.status != "setup":  # Before the start, it would leave no game to check.
        bodies.append({"type": "close"})
    if state.round == 1:
        bodies.append({"type": "rematch"})
    chance.shuffle(bodies)
    return bodies


def codes(digits):
    return map("".join, islice(permutations("0123456789", digits), 20_000))


def other_secret(event, log, state):
    shared = [each for each in log if each.type == "secret_fixed" and each.salt == event.salt]
    attempts = filter(None, (state.attempts.get(each.player) for each in shared))
    guesses = [guess for attempt in attempts for guess in attempt.guesses]
    easy = state.options.easy or bool(state.eased)
    shown = [score(event.secret, guess).told(easy=easy) for guess in guesses]
    for secret in codes(len(event.secret)):
        told = (score(secret, guess).told(easy=easy) for guess in guesses)
        if secret != event.secret and all(map(tuple.__eq__, told, shown)):
            chooser = {3 - event.player} if state.options.mode in ("duel", "bot") else set()
            return replaced(log, shared, secret=secret), chooser
    return None


def other_racers_guess(event, log, state):
    secret = state.attempts[event.player].secret
    if state.options.mode != "race" or event.code == secret:
        return None
    code = next(code for code in codes(len(secret)) if code not in (secret, event.code))
    return replaced(log, [event], code=code), {event.player}


TWINS = {"secret_fixed": other_secret, "guessed": other_racers_guess}
ALIKE = ("surrendered", "timed_out")  # Either may end an attempt after the same guesses.
VOUCHED = {"secret", "fijas", "picas", "fija_digits", "pica_digits", "outcome", "winner"}
