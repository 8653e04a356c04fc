"""The rules of CARTON: who may make each move, and which part of the rules decides it."""

from random import Random

from sobremesa.engine.messages import Join, Leave, Move, Open, Outcome, Resume
from sobremesa.engine.rules import HOST, HOUSE
from sobremesa.games.carton.cards import BOUGHT
from sobremesa.games.carton.rules import calling, events, moves, people, setup, shouts
from sobremesa.games.carton.rules.state import Carton, Draft
from sobremesa.refusals import Forbidden, Illegal, Malformed


def decide(state: Carton, seat: int, move: Move, chance: Random, now: float) -> list[Outcome]:
    """Return what a move leads to, or refuse it."""
    _require_in_range(state, move)
    if isinstance(move, moves.RoundMove):
        require_round(state, move)
    if isinstance(move, moves.PlayerMove):
        return _play(state, seat, move)
    if seat not in (HOST, HOUSE) and not isinstance(move, Leave):
        raise Forbidden("host_only")
    draft = Draft(state)
    match move:
        case Open(parent=parent):
            setup.open_table(draft, chance, parent)
        case Join(on_paper=True, player=number):
            people.join_on_paper(draft, number)
        case Join(player=int(player)):
            people.come_back(draft, player)
        case Join():
            people.join(draft)
        case Leave():
            people.leave(draft, seat)
        case Resume():
            calling.pause(draft)
        case moves.RoomMove():
            _prepare(draft, move, chance)
            setup.guard_paper(state, draft, move.confirm)
            people.free_departed(draft)
        case moves.CheckNumbers(numbers=numbers):
            shouts.check_numbers(draft, numbers)
        case moves.Award():
            shouts.award(draft, move)
        case _:
            calling.run_round(draft, move, chance, now)
    calling.follow_room(draft)
    return draft.outcomes


def require_round(state: Carton, move: moves.RoundMove) -> None:
    """Refuse a move that was meant for another round."""
    if move.round not in (None, state.round):
        raise Illegal("wrong_round", round=state.round)


def _require_in_range(state: Carton, move: Move) -> None:
    """Refuse a card, a player or a list past this table's last, as if the field were bounded."""
    cards, players = len(state.cards), state.options.last_player
    match move:
        case moves.Check(card=int(card)) | moves.Void(card=card) | moves.Mark(card=card):
            field, highest, most = "card", card, cards
        case moves.Award():
            field, highest, most = "cards", max(move.cards, default=0), cards
        case moves.Rename(player=player) | moves.Remove(player=int(player)):
            field, highest, most = "player", 0 if player in BOUGHT else player, players
        case moves.MarkAbsent():
            field, highest, most = "players", max(move.players, default=0), players
        case moves.ListNames(names=names) if len(names) > players:
            raise Malformed("field_too_long", field="names", most=players)
        case _:
            return
    if highest > most:
        raise Malformed("field_too_high", field=field, most=most)


def _prepare(draft: Draft, move: moves.RoomMove, chance: Random) -> None:
    match move:
        case moves.Configure():
            setup.configure(draft, move, chance)
        case moves.Restart(keep=keep):
            setup.restart(draft, keep, chance)
        case moves.NewEvening():
            setup.new_evening(draft, chance)
        case moves.Gather():
            setup.gather(draft, chance)
        case moves.Print():
            setup.note_printed(draft, move)
        case _:
            people.manage(draft, move, chance)


def _play(state: Carton, player: int, move: moves.PlayerMove) -> list[Outcome]:
    if player not in state.room.phones:
        raise Forbidden("players_only")
    match move:
        case moves.Claim():
            draft = Draft(state)
            shouts.claim(draft, player)
            return draft.outcomes
        case moves.TakeStrip(whole=whole):
            draft = Draft(state)
            people.take_strip(draft, player, whole=whole)
            calling.follow_room(draft)
            return draft.outcomes
        case moves.ChooseMarking(by_hand=by_hand):
            kept = _automatic_marks(state, player) if by_hand else []
            return [events.MarkingChosen(player=player, by_hand=by_hand), *kept]
        case moves.Mark(card=card, ball=ball, marked=marked):
            if state.room.holders[card - 1] != player:
                raise Forbidden("not_your_card", card=card)
            if ball not in state.cards[card - 1].numbers:
                raise Illegal("not_on_card", card=card)
            calling.started(state)
            return [events.Marked(player=player, card=card, ball=ball, marked=marked)]
    raise TypeError(move)


def _automatic_marks(state: Carton, player: int) -> list[events.Marked]:
    """Make a player's own the marks that the program has been making for them."""
    if state.play is None or player in state.by_hand:
        return []
    return [
        events.Marked(player=player, card=card, ball=ball, marked=True)
        for card in state.room.cards_of(player)
        for ball in state.play.balls
        if ball in state.cards[card - 1].numbers and ball not in state.marks.get(card, ())
    ]
