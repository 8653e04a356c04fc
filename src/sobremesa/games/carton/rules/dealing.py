"""The three deals, and the cards that a latecomer gets."""

from collections.abc import Collection
from random import Random

from sobremesa.games.carton.cards import CARDS
from sobremesa.games.carton.rules.moves import CartonOptions
from sobremesa.games.carton.rules.room import Room


def share(options: CartonOptions) -> int:
    """Return how many cards a player gets, at least."""
    return options.per_phone if options.deal == "arrival" else len(CARDS) // options.players


def deal(room: Room, options: CartonOptions, chance: Random) -> Room:
    """Deal again. In the `arrival` deal, paper that has been handed out stays where it is."""
    if options.deal == "arrival":
        kept = tuple(player if player in room.paper else None for player in room.holders)
        room = serve_waiting(room.changed(holders=kept), options)
        on_phones = [player for player in room.holders if player in room.phones]
        chance.shuffle(on_phones)
        holders = [on_phones.pop() if player in room.phones else player for player in room.holders]
        return room.changed(holders=tuple(holders))
    players = range(1, options.players + 1)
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
