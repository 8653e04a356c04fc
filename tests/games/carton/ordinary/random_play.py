"""Random moves at 90 and 75 balls, legal and not, for the conformance suite."""

from tests.games.carton import random_play as carton

FIGURE = {"name": "La copa", "squares": [[0, 0], [0, 4], [1, 1], [1, 3], [2, 2], [3, 2]]}
OPTIONS = [
    {"variant": "90", "drum": "real", "set_size": 36, "per_phone": 6, "title": "La Peña"},
    {"variant": "75", "set_size": 40, "prizes": ["figure", "h"], "figure": FIGURE},
    {"variant": "90", "set_size": 0, "evening": [{"prizes": ["line", "two_lines"]}]},
    {"variant": "75", "drum": "real", "announce": "at_once", "prizes": ["corners", "t"]},
]


def candidate_moves(state, seat, chance):
    play, ball = state.play, chance.randint(1, 91)
    if seat:
        card = chance.choice(state.room.cards_of(seat) or [1])
        strip = {"type": "strip", "whole": ball < 60}
        return [{"type": "mark", "card": card, "ball": ball}, {"type": "claim"}, strip]
    rare = [
        {"type": "start"},
        {"type": "hand_out", "cards": f"1-{ball % 20}"},
        {"type": "absent", "players": [ball % 5], "absent": ball < 30},
        {"type": "check", "card": ball},
        {"type": "auto"},
    ]
    if not play:
        return rare
    nth, due = len(play.balls), [win.card for win in play.claimable]
    rare += [
        {"type": "uncall", "nth": nth},
        {"type": "check_numbers", "numbers": [*play.balls[:4], ball]},
        {"type": "award", "cards": due[:2], "names": ["Sol", ""] if nth > 40 else []},
        {"type": "strike", "player": play.winners[-1].player if play.winners else 1},
    ]
    balls = [{"type": "call", "ball": ball, "nth": nth + 1}, {"type": "draw", "nth": nth + 1}]
    return rare + balls * 12


def other_order(event, log, state):
    return carton.other_order(event, log, state) if event.order else None


TWINS = {"started": other_order, "reshuffled": other_order}
VOUCHED = {"order", "winners"}  # A real drum's balls, and so its cards, rest on the host's word.
