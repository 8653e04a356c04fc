"""What the conformance suite needs to play practice. Nothing in it is hidden."""

OPTIONS = [{}, {"mode": "class", "bases": [2, 8, 16], "min_level": 4}]
VOUCHED = {"text", "solution", "grade", "slip"}
TWINS = {}


def candidate_moves(state, seat, chance):
    limits = {"type": "configure", "max_level": chance.randint(3, 5)}
    if pupil := state.pupils.get(seat):
        asked = pupil.question
        texts = [asked.solution] * 4 + [asked.text, asked.solution[::-1], "x"] if asked else ["1"]
        return [*({"type": "answer", "text": text} for text in texts), {"type": "rematch"}, limits]
    rounds = [pupil.round for pupil in state.pupils.values()]
    moves = [limits, {"type": "lock", "locked": False}, {"type": "answer", "text": "1"}]
    if len(rounds) > 3:
        moves.append({"type": "remove", "player": max(state.pupils)})
    return moves + [{"type": "end"}] * (sum(number > 1 for number in rounds) >= 3)
