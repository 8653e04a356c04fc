"""Printed cards, and the changes that would make them wrong."""

from sobremesa.engine.messages import Named, Unseated
from sobremesa.games.carton.cards import parse_numbers
from sobremesa.games.carton.rules import events, moves
from sobremesa.games.carton.rules.setup import arrange
from sobremesa.games.carton.rules.state import NO_PAPER, Carton, Draft
from sobremesa.refusals import Illegal


def note_printed(draft: Draft, move: moves.Print) -> None:
    """Remember which cards are on paper. Whoever's they are said to be plays on paper."""
    cards, known = frozenset(parse_numbers(move.cards)), draft.state.printed
    by_player = known.by_player | cards if move.by_player else known.by_player
    draft.add(events.Printed(cards=known.cards | cards, by_player=by_player))
    if move.by_player:
        room = draft.state.room
        holders = {player for card in cards if (player := room.holders[card - 1])}
        arrange(draft, room.on_paper(holders - room.phones))


def guard_paper(before: Carton, draft: Draft, confirmed: bool) -> None:
    """Refuse a move that makes paper wrong, unless confirmed; then forget that paper."""
    printed, after = before.printed, draft.state
    new_cards = before.cards != after.cards
    if printed.cards and (new_cards or before.options.card_base != after.options.card_base):
        if not confirmed:
            raise Illegal("paper_cards_change") if new_cards else Illegal("paper_base_changes")
        draft.add(NO_PAPER)
        return
    renamed = {each.player for each in draft.outcomes if isinstance(each, Named)}
    left = {each.player for each in draft.outcomes if isinstance(each, Unseated)}
    held = {card: player for card in printed.cards if (player := before.room.holders[card - 1])}
    moved = {card for card, player in held.items() if player != after.room.holders[card - 1]}
    on_paper = {card for card, player in held.items() if player in before.room.paper}
    misnamed = {card for card in on_paper if held[card] in renamed | left}
    taken_away = {card for card in on_paper & moved if held[card] not in left}
    if (taken_away or printed.by_player & (moved | misnamed)) and not confirmed:
        raise Illegal("paper_players_change")
    if printed.by_player & moved:
        draft.add(events.Printed(cards=printed.cards, by_player=printed.by_player - moved))
