"""People coming and going: phones that join, paper players, names and absences."""

from collections.abc import Iterable
from random import Random

from sobremesa.engine.messages import Named, Released, Reseated, Seated, Unseated
from sobremesa.engine.rules import Status
from sobremesa.games.carton.cards import parse_numbers, write_numbers
from sobremesa.games.carton.rules import events, moves
from sobremesa.games.carton.rules.room import Room
from sobremesa.games.carton.rules.setup import (
    arrange,
    deal,
    make_room,
    require_setup,
    serve_waiting,
    share,
)
from sobremesa.games.carton.rules.state import Carton, Draft
from sobremesa.refusals import Forbidden, Illegal, Missing


def join(draft: Draft) -> None:
    """Seat a phone at the lowest free number: with its cards, with reserve ones, or waiting."""
    room, options = draft.state.room, draft.state.options
    # Reviving an absent number must not win anything by itself.
    spent = room.absent.intersection(room.holders[card - 1] for card in _spent(draft.state))
    player = next(room.free_numbers(options.last_player, spent))
    room = room.changed(phones=room.phones | {player}, absent=room.absent - {player})
    draft.add(Seated(player))
    _settle(draft, room)
    if options.geometry.ordinary:
        draft.add(events.MarkingChosen(player=player, by_hand=True))


def join_on_paper(draft: Draft, usual: int | None) -> None:
    """Seat somebody with no phone. By arrival, they get their `usual` card, or the lowest left."""
    room, options = draft.state.room, draft.state.options
    player, spent = next(room.free_numbers(options.last_player)), _spent(draft.state)
    spare = [card for card in room.reserve if card not in spent and options.deal == "arrival"]
    spare.sort(key=lambda card: card != usual)
    room = room.on_paper([player]).changed(listed=room.listed | {player})
    draft.add(Seated(player))
    _settle(draft, room.giving(dict.fromkeys(spare[:1], player)))


def come_back(draft: Draft, player: int) -> None:
    """Put on a phone somebody who was on paper, or had left a room that is still open."""
    room = draft.state.room
    shut_out = room.locked and player in room.departed
    if player in room.paper | room.departed and not shut_out:
        _settle(draft, room.without([player]).changed(phones=room.phones | {player}))


def manage(draft: Draft, move: moves.RoomMove, chance: Random) -> None:
    """Decide one of the host's moves about people."""
    room = draft.state.room
    match move:
        case moves.ListNames(names=names):
            _list_names(draft, names, chance)
        case moves.MarkPaper(players=text):
            _mark_paper(draft, frozenset(parse_numbers(text, draft.state.options.last_player)))
        case moves.HandOut(cards=text):
            _hand_out(draft, parse_numbers(text, len(draft.state.cards)))
        case moves.Rename():
            _rename(draft, move)
        case moves.Remove():
            _send_away(draft, move)
        case moves.MarkAbsent(players=players, absent=absent):
            _require_players(room, players)
            marked = room.absent.union(players) if absent else room.absent.difference(players)
            arrange(draft, room.changed(absent=marked))
        case moves.Lock(locked=locked):
            arrange(draft, room.changed(locked=locked))
        case _:
            raise TypeError(move)


def leave(draft: Draft, player: int) -> None:
    """Let a phone give its seat up. With a result in this round, its number stays reserved."""
    room, play = draft.state.room, draft.state.play
    if player not in room.phones:
        raise Forbidden("players_only")
    if play and play.remembers(player):
        reserve(draft, frozenset([player]))
    else:
        _remove(draft, {player})


def take_strip(draft: Draft, player: int, *, whole: bool) -> None:
    """Give a phone the last strip that nobody else has a card of, or take back its extra cards."""
    room, options, play = draft.state.room, draft.state.options, draft.state.play
    own, size = room.cards_of(player), options.geometry.strip
    if size <= share(options):
        raise Illegal("no_strip_on_offer")
    if play and play.balls:
        raise Illegal("strip_too_late")
    kept = own[-share(options) :]
    if whole:
        free = {*own, *room.reserve}
        strips = (range(end - size + 1, end + 1) for end in range(len(room.holders), 0, -size))
        kept = own if len(own) == size else list(next(filter(free.issuperset, strips), ()))
        if not kept:
            raise Illegal("no_strip_left")
    if play and (given_up := tuple(card for card in own if card not in kept)):
        draft.add(events.Wiped(cards=given_up))
    _settle(draft, room.giving(dict.fromkeys(own) | dict.fromkeys(kept, player)))


def free_departed(draft: Draft) -> None:
    """Free the numbers that were reserved for a round, once it is put away."""
    if draft.state.room.departed and draft.state.play is None:
        _remove(draft, draft.state.room.departed)


def _send_away(draft: Draft, move: moves.Remove) -> None:
    """Remove players. A winner in a list holds nobody up: they go, and their number waits."""
    play = draft.state.play
    _require_players(draft.state.room, move.everyone)
    winners = frozenset(p for p in move.players or () if play and play.has_prize(p))
    reserve(draft, winners)
    _remove(draft, move.everyone - winners)
    if move.lock:
        arrange(draft, draft.state.room.changed(locked=True))


def reserve(draft: Draft, players: frozenset[int]) -> None:
    """Let people go whose numbers this round still needs."""
    room = draft.state.room
    draft.add(*map(Released, sorted(players & room.phones)))
    arrange(draft, room.changed(absent=room.absent | players, departed=room.departed | players))


def _remove(draft: Draft, players: frozenset[int] | set[int]) -> None:
    room = _release(draft, draft.state.room, players)
    _settle(draft, room.changed(absent=room.absent | (room.dealt & players)))


def _rename(draft: Draft, move: moves.Rename) -> None:
    room, play, player = draft.state.room, draft.state.play, move.player
    bought = play is not None and player in play.bought
    _require_players(room, [] if bought else [player])
    same_person = move.corrects(begun=play is not None)
    if play and not same_person:
        handed = draft.state.options.geometry.ordinary and player in room.paper  # To anybody.
        if play.status is Status.PLAYING and not handed:
            raise Illegal("only_in_setup")
        if play.has_prize(player):
            raise Illegal("winner_stays", player=player)
    draft.add(Named(player, move.name, same_person))
    if not (bought or player in room.people):  # A named number is somebody's, and no phone's.
        arrange(draft, room.on_paper([player]))


def _require_players(room: Room, players: Iterable[int]) -> None:
    if unknown := set(players) - room.people - room.dealt:
        raise Missing("unknown_player", player=min(unknown))


def _settle(draft: Draft, room: Room) -> None:
    arrange(draft, serve_waiting(room, draft.state.options, _spent(draft.state)))


def _spent(state: Carton) -> set[int]:
    """Find the cards that a latecomer must not get: struck out, or winners on arrival."""
    if state.play is None:
        return set()
    complete = {card.id for card in state.cards if not card.lacks(state.prize, state.play.drawn)}
    return complete | ({win.card for win in state.play.voided} - state.play.bought)


def _release(draft: Draft, room: Room, players: frozenset[int] | set[int]) -> Room:
    """Free some numbers. Cards that were not dealt to the number itself go back to the reserve."""
    options, play = draft.state.options, draft.state.play
    for player in sorted(players):
        if play and play.has_prize(player):
            raise Illegal("winner_stays", player=player)  # The prize would pass to a newcomer.
        draft.add(Unseated(player))
    held = {card: player for card, player in enumerate(room.holders, 1) if player in players}
    if play and players:
        draft.add(events.Wiped(cards=tuple(held)))
    dealt = range(0 if options.deal == "arrival" else options.players + 1)
    return room.giving({card: None for card in held if held[card] not in dealt}).without(players)


def _list_names(draft: Draft, names: tuple[str, ...], chance: Random) -> None:
    """Name the paper players. Those whom only an earlier, longer list had are sent away."""
    require_setup(draft.state)
    room, options = draft.state.room, draft.state.options
    free = room.free_numbers(options.last_player)
    added = {next(free) for _name in names[len(room.paper) :]}
    room = room.on_paper(added)
    regulars = sorted(room.paper)[: len(names)] if options.geometry.ordinary else ()
    room = room.changed(listed=room.listed.union(added, regulars))
    handed_cards = room.dealt if options.deal == "arrival" else frozenset()
    dropped = room.listed.intersection(sorted(room.paper)[len(names) :]) - handed_cards
    room = _release(draft, room, dropped)
    for index, player in enumerate(sorted(room.paper)):
        draft.add(Named(player, names[index] if index < len(names) else None, same_person=False))
    if options.deal != "arrival" and options.players in dropped and room.people:
        fewer = options.model_copy(update={"players": max(room.people)})
        draft.add(events.Configured(options=fewer))
    elif room != draft.state.room:
        make_room(draft, room)
    if draft.state.options != options:
        room = deal(room, draft.state.options, chance)
    _settle(draft, room)


def _mark_paper(draft: Draft, paper: frozenset[int]) -> None:
    """Set the paper players. A phone that had one of their numbers moves to a free one."""
    options, room = draft.state.options, draft.state.room
    if options.deal == "arrival":
        raise Illegal("not_in_arrival_deal")
    _require_players(room, paper)
    displaced = sorted(paper & room.phones)
    if displaced and draft.state.play:
        raise Illegal("players_on_phones", players=write_numbers(displaced))
    room = _release(draft, room, room.paper - paper).on_paper(paper)
    for player in displaced:
        to = next(room.free_numbers(options.last_player))
        draft.add(Reseated(player, to))
        room = room.changed(phones=room.phones - {player} | {to}, absent=room.absent - {player, to})
    _settle(draft, room)


def _hand_out(draft: Draft, cards: tuple[int, ...]) -> None:
    """Set the paper cards in play, a player each. Before a round, phones make way for them."""
    room = draft.state.room
    if draft.state.options.deal != "arrival":
        raise Illegal("only_in_arrival_deal")
    clashing = {player for card in cards if (player := room.holders[card - 1]) in room.phones}
    if clashing and draft.state.play:
        taken = [card for card in cards if room.holders[card - 1] in clashing]
        raise Illegal("cards_on_phones", cards=write_numbers(taken))
    room = room.changed(holders=tuple(None if p in clashing else p for p in room.holders))
    returned = (room.paper & room.dealt) - {room.holders[card - 1] for card in cards}
    room = _release(draft, room, returned)
    given = _paper_players(room, cards, draft.state.options.last_player)
    _settle(draft, room.giving(given).on_paper(given.values()))


def _paper_players(room: Room, cards: tuple[int, ...], last: int) -> dict[int, int]:
    """Choose who gets each new paper card: a listed name with none, else the card's own number."""
    new = [card for card in cards if room.holders[card - 1] is None]
    given = dict(zip(new, (p for p in room.waiting if p in room.paper), strict=False))
    given |= {card: card for card in set(new) - given.keys() - room.people}
    free = room.free_numbers(last, given.values())
    return given | {card: next(free) for card in new if card not in given}
