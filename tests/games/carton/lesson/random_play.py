"""What the conformance suite needs to play random lessons."""

from sobremesa.bases import BASES, spell
from tests.games.carton import random_play as bingo

OPTIONS = [
    {"base": 16, "lesson": {"card_base": 10}},
    {"base": 2, "prizes": ["corners", "line"], "lesson": {"card_base": 8, "limit": 12}},
    {"per_phone": 9, "lesson": {"card_base": 2, "prize_by": "marks", "by_hand": False}},
    {"base": 8, "deal": "all", "players": 4, "lesson": {"prize_by": "marks", "letter": True}},
]


def candidate_moves(state, seat, chance):
    """List move bodies for a seat, legal and illegal. None depends on a ball still to come."""
    play = state.play
    called = [question.ball for question in play.questions] if play else []
    player, card = chance.randint(1, 9), chance.randint(1, 100)
    if seat:
        ball = called[-1] if called else 1
        own = chance.choice(state.room.cards_of(seat) or [card])
        return [
            *[{"type": "answer", "text": spell(ball, state.options.card_base)}] * 3,
            {"type": "answer", "text": spell(ball, chance.choice(BASES)), "nth": len(called)},
            {"type": "answer", "text": chance.choice(["", "-1", "0"])},
            {"type": "answer", "text": "1", "nth": len(called) - 1},
            *[{"type": "mark", "card": own, "ball": ball}] * 2,
            {"type": "mark", "card": own, "ball": state.cards[own - 1].rows[0][card % 6]},
            {"type": "marking", "by_hand": False},
            {"type": "reveal"},
        ]
    winner = play.winners[-1].card if play and play.winners else card
    rare = [
        {"type": "start"},
        {"type": "lesson", "card_base": chance.choice(BASES), "letter": chance.random() < 0.5},
        {"type": "configure", "base": chance.choice(BASES)},
        {"type": "hand_out", "cards": f"1-{card % 30}"},
        {"type": "absent", "players": [player], "absent": chance.random() < 0.6},
        {"type": "remove", "player": player},
        {"type": "remove", "players": [player, player + 1]},
        {"type": "lock", "locked": player < 3},
        {"type": "strike", "player": state.room.holders[winner - 1] or player},
        {"type": "check", "card": card},
        {"type": "void", "card": winner},
        {"type": "auto"},
        {"type": "draw", "nth": card},
    ]
    if play and chance.random() < 0.1:
        rare.append({"type": "end"})
    onwards = [{"type": "draw", "nth": len(called) + 1}, {"type": "reveal"}]
    return rare + onwards * 12 if play else rare


TWINS, VOUCHED = bingo.TWINS, bingo.VOUCHED
