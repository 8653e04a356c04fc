"""The host's moves between rounds: options, deals, new cards, and the paper that they outdate."""

from collections.abc import Collection, Sequence
from random import Random

from sobremesa.engine.messages import Json, Named, Unseated
from sobremesa.games.carton.cards import CARDS, make_cards, parse_numbers
from sobremesa.games.carton.rules import events, moves
from sobremesa.games.carton.rules.moves import CartonOptions
from sobremesa.games.carton.rules.room import Room
from sobremesa.games.carton.rules.state import NO_PAPER, Carton, Draft
from sobremesa.games.carton.variant import Prize
from sobremesa.refusals import Illegal, Malformed


def open_table(draft: Draft, chance: Random) -> None:
    """Make the first cards and deal them."""
    check_programme(draft.state.options.prizes)
    draft.add(events.CardsMade(cards=make_cards(draft.state.options.geometry, chance)))
    arrange(draft, deal(draft.state.room, draft.state.options, chance))


def configure(draft: Draft, move: moves.Configure, chance: Random) -> None:
    """Change the options given, and deal again if they call for another deal."""
    changes = move.model_dump(exclude={"type", "confirm"}, exclude_none=True)
    if set(changes) != {"pace"}:
        require_setup(draft.state)
    before, room = draft.state.options, draft.state.room
    after = before.model_copy(update=changes | (_counted(move.players) if move.players else {}))
    check_programme(after.prizes)
    draft.add(events.Configured(options=after))
    if before.deal != after.deal:
        room = room.changed(holders=draft.state.handed)  # Only `arrival` keeps any: the paper.
    if before.deal == "arrival" and not move.players:
        make_room(draft, room)
    if _deal_of(before) != _deal_of(after):
        arrange(draft, deal(room, draft.state.options, chance))


def gather(draft: Draft, chance: Random) -> None:
    """Deal among the people in the room. They keep their numbers, whatever gaps those leave."""
    require_setup(draft.state)
    room, options = draft.state.room, draft.state.options
    if room.people and options.deal != "arrival":
        options = options.model_copy(update=_counted(len(room.people)))
        draft.add(events.Configured(options=options))
        arrange(draft, deal(room, options, chance, sorted(room.people)))


def _counted(players: int) -> Json:
    return {"players": players, "ask_players": False}


def restart(draft: Draft, keep: str, chance: Random) -> None:
    """Go back to setup. A new deal has room for everyone who was waiting."""
    if draft.state.play:
        draft.add(events.Restarted())
    if keep == "nothing":
        draft.add(events.CardsMade(cards=make_cards(draft.state.options.geometry, chance)))
    room = draft.state.room
    if keep == "deal":
        arrange(draft, serve_waiting(room, draft.state.options))
    else:
        make_room(draft, room)
        arrange(draft, deal(room, draft.state.options, chance))


def make_room(draft: Draft, room: Room) -> bool:
    """Raise the number of players to take in everyone in `room`; say whether that was needed."""
    options, highest = draft.state.options, max(room.people, default=0)
    if options.deal == "arrival" or highest <= options.players:
        return False
    draft.add(events.Configured(options=options.model_copy(update=_counted(highest))))
    return True


def arrange(draft: Draft, room: Room) -> None:
    """Make this the room, unless it already is."""
    if room != draft.state.room:
        draft.add(events.Arranged(room=room))


def require_setup(state: Carton) -> None:
    """Refuse once a round has started."""
    if state.play:
        raise Illegal("only_in_setup")


def check_programme(prizes: tuple[Prize, ...]) -> None:
    """Refuse a prize listed twice, or after the full card, which leaves nothing to play for."""
    if len(set(prizes)) < len(prizes) or Prize.FULL in prizes[:-1]:
        raise Malformed("bad_programme")


def _deal_of(options: moves.CartonOptions) -> tuple[str, int]:
    """Return what a deal depends on."""
    if options.deal == "arrival":
        return options.deal, options.per_phone
    return options.deal, options.players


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


def share(options: CartonOptions) -> int:
    """Return how many cards a player gets, at least."""
    return options.per_phone if options.deal == "arrival" else len(CARDS) // options.players


def deal(room: Room, options: CartonOptions, chance: Random, among: Sequence[int] = ()) -> Room:
    """Deal again, to the numbers from 1 up unless it is `among` others.

    In the `arrival` deal, paper that has been handed out stays where it is.
    """
    if options.deal == "arrival":
        kept = tuple(player if player in room.paper else None for player in room.holders)
        room = serve_waiting(room.changed(holders=kept), options)
        on_phones = [player for player in room.holders if player in room.phones]
        chance.shuffle(on_phones)
        holders = [on_phones.pop() if player in room.phones else player for player in room.holders]
        return room.changed(holders=tuple(holders))
    players = among or range(1, options.players + 1)
    spare = len(CARDS) % options.players
    holders = [*players] * share(options)
    holders += chance.sample(players, spare) if options.deal == "all" else [None] * spare
    chance.shuffle(holders)
    return serve_waiting(room.changed(holders=tuple(holders)), options)


def serve_waiting(room: Room, options: CartonOptions, spent: Collection[int] = ()) -> Room:
    """Give reserve cards to those who have none, while they last, passing over `spent` ones.

    They come from the highest numbers down, since paper is handed out from 1 up.
    """
    for player in room.waiting:
        if options.deal != "arrival" or player in room.phones:
            reserve = [card for card in room.reserve if card not in spent]
            if not reserve:
                break
            room = room.giving(reserve[-share(options) :], player)
    return room
