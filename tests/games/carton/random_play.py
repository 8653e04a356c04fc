"""Random moves, legal and not, for the conformance suite."""

from tests.conformance.playing import replaced

OPTIONS = [
    {},
    {"base": 16, "players": 7, "deal": "equal", "prizes": ["line", "corners", "x"]},
    {"base": 8, "deal": "arrival", "per_phone": 9, "prizes": ["row", "column", "diagonal"]},
]


def candidate_moves(state, seat, chance):
    play = state.play
    player, card = chance.randint(1, 9), chance.randint(1, 100)
    if seat:
        ball = chance.choice(sorted(state.cards[card - 1].numbers))
        own = chance.choice(state.room.cards_of(seat) or [card])
        return [
            {"type": "mark", "card": own, "ball": ball},
            {"type": "mark", "card": own, "ball": state.cards[own - 1].rows[0][ball % 6]},
            {"type": "marking", "by_hand": chance.random() < 0.5},
            {"type": "leave" if chance.random() < 0.05 else "start"},
        ]
    winner = play.winners[-1].card if play and play.winners else card
    rare = [
        {"type": "start"},
        {"type": "configure", "players": chance.randint(5, 40)},
        {"type": "gather"},
        {"type": "names", "names": ["Ana", "Íñigo"]},
        {"type": "paper", "players": f"{player}"},
        {"type": "hand_out", "cards": f"1-{card % 30}"},
        {"type": "absent", "players": [player], "absent": chance.random() < 0.6},
        {"type": "rename", "player": player, "name": "Sol"},
        {"type": "remove", "player": player},
        {"type": "remove", "players": [player, player + 1]},
        {"type": "lock", "locked": player < 3},
        {"type": "strike", "player": state.room.holders[winner - 1] or player},
        {"type": "check", "card": card},
        {"type": "void", "card": winner},
        {"type": "auto"},
        {"type": "pause"},
        {"type": "draw", "nth": card},
    ]
    return rare + [{"type": "draw", "nth": len(play.balls) + 1}] * 25 if play else rare


def other_order(event, log, _state):
    drawn = sum(each.type in ("drawn", "called") for each in log)
    return replaced(log, [event], order=event.order[:drawn] + event.order[drawn:][::-1]), set()


TWINS = {"started": other_order, "reshuffled": other_order}
VOUCHED = {"balls", "order", "rows", "winners"}
