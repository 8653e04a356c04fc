"""Somebody has shouted: a phone's claim, a bought card's numbers, and giving the prize."""

from sobremesa.engine.messages import Named
from sobremesa.games.carton.cards import BOUGHT
from sobremesa.games.carton.rules import events, moves
from sobremesa.games.carton.rules.calling import judge, pause, started
from sobremesa.games.carton.rules.state import Draft
from sobremesa.refusals import Illegal, Malformed


def claim(draft: Draft, player: int) -> None:
    """Give a player what their cards have won. A false claim stops nothing, so it cannot stall."""
    play = started(draft.state)
    if own := [win for win in play.claimable if win.player == player]:
        cards = tuple(win.card for win in own if win.prize == own[0].prize)
        _give(draft, play.award(own[0].prize, cards))
    elif all(win.player != player for win in play.fresh_wins):  # Or else it is a second tap.
        draft.add(events.FalseClaim(player=player))


def check_numbers(draft: Draft, numbers: tuple[int, ...]) -> None:
    """Show the room what the holder of a bought card has read out."""
    play = started(draft.state)
    for index, number in enumerate(numbers):
        play.require_ball(number)
        if number in numbers[:index]:
            raise Malformed("number_repeated", number=number)
    pause(draft)
    draft.add(events.NumbersChecked(numbers=numbers))


def award(draft: Draft, move: moves.Award) -> None:
    """Give a prize on the host's word. Cards that have just claimed it for themselves keep it."""
    play, checked = started(draft.state), draft.state.checked_numbers
    claims = {win.card: win.prize for win in reversed(play.claimable)}
    claimed = {win.card: win.prize for win in play.fresh_wins if win.card not in claims}
    due = [each[card] for card in move.cards for each in (claims, claimed) if card in each]
    prize = move.prize or (due[0] if due else play.prize)
    cards = [card for card in dict.fromkeys(move.cards) if claimed.get(card, "") != prize]
    names = move.names
    if not (move.cards or names) and checked and set(checked) <= set(play.balls):
        names = ("",)  # It is for the bought card that was checked.
    lent = sorted(set(BOUGHT) - play.bought)[: len(names)]
    if len(lent) < len(names):
        raise Illegal("too_many_winners", most=len(BOUGHT))
    if cards or lent or not move.cards:
        _give(draft, play.award(prize, (*cards, *lent)))
        draft.add(*(Named(*holder, same_person=False) for holder in zip(lent, names, strict=True)))


def _give(draft: Draft, awarded: events.Awarded) -> None:
    draft.add(awarded)
    pause(draft)
    judge(draft)
