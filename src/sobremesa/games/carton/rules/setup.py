"""The host's moves between rounds: options, deals, new cards, and the paper that they outdate."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from typing import get_args

from sobremesa.engine.messages import Json, Named, Unseated
from sobremesa.games.carton.cards import CARDS, Card, make_cards, parse_numbers
from sobremesa.games.carton.rules import events, moves
from sobremesa.games.carton.rules.options import CartonOptions
from sobremesa.games.carton.rules.room import Group, Room, moved_between
from sobremesa.games.carton.rules.state import Carton, Draft
from sobremesa.refusals import Illegal

_AT_ANY_TIME = {"pace", "evening", "plays_on", "screen", "contrast"}


def open_table(draft: Draft, chance: Random, parent: str | None) -> None:
    """Make the first cards and deal them. One parent's tables share a set, for its paper's sake."""
    draft.state.options.check()
    _follow_evening(draft)
    _make_set(draft, Random(parent) if parent else chance)
    arrange(draft, deal(draft.state.room, draft.state.options, chance))


def configure(draft: Draft, move: moves.Configure, chance: Random) -> None:
    """Change the options given, and deal again if they call for another deal."""
    changes = {
        name: new for name, new in move if new is not None and name not in ("type", "confirm")
    }
    if not changes or not changes.keys() <= _AT_ANY_TIME:
        require_setup(draft.state)
    before = draft.state.options
    after = before.model_copy(update=changes | (_counted(move.players) if move.players else {}))
    after.check()
    draft.add(events.Configured(options=after))
    if move.evening:
        _follow_evening(draft)
    if before.set_size != after.set_size:
        _make_set(draft, chance, kept=draft.state.cards)
        arrange(draft, serve_waiting(draft.state.room, after))
    room = draft.state.room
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
    if play := draft.state.play:
        draft.add(events.Restarted(), *map(Unseated, sorted(play.bought)))
        _follow_evening(draft)
    if keep == "nothing":
        _make_set(draft, chance)
    room = draft.state.room
    if keep == "deal":
        arrange(draft, serve_waiting(room, draft.state.options))
    else:
        make_room(draft, room)
        arrange(draft, deal(room, draft.state.options, chance))


def new_evening(draft: Draft, chance: Random) -> None:
    """Go back to the top of the evening's list. Paper is in new hands, unless a list named them."""
    restart(draft, "deal", chance)
    room = draft.state.room
    strangers = room.paper - room.listed if draft.state.options.geometry.ordinary else ()
    draft.add(events.EveningBegun(), *map(Unseated, sorted(strangers)))
    _follow_evening(draft)


def _follow_evening(draft: Draft) -> None:
    """Take the coming round's prizes from the evening's list, if that has them."""
    state = draft.state
    if state.play is None and state.place <= len(state.options.evening):
        stakes = state.options.evening[state.place - 1]
        draft.add(events.Configured(options=state.options.model_copy(update=dict(stakes))))


def _make_set(draft: Draft, chance: Random, kept: Sequence[Card] = ()) -> None:
    """Make as many cards as the options ask for. Paper players whose card is gone go with it."""
    options, before = draft.state.options, draft.state.room
    size = options.set_size
    draft.add(events.CardsMade(cards=make_cards(options.geometry, size, chance, kept)))
    room = before.changed(holders=(before.holders + (None,) * size)[:size])
    gone = (before.dealt - room.dealt) & room.paper
    draft.add(*map(Unseated, sorted(gone)))
    arrange(draft, room.without(gone))


def make_room(draft: Draft, room: Room) -> bool:
    """Raise the number of players to take in everyone in `room`; say whether that was needed."""
    options, highest = draft.state.options, max(room.people, default=0)
    if options.deal == "arrival" or highest <= options.players:
        return False
    draft.add(events.Configured(options=options.model_copy(update=_counted(highest))))
    return True


def arrange(draft: Draft, room: Room) -> None:
    """Make this the room. A hall stores only what changed, as hundreds arrive one at a time."""
    before = draft.state.room
    if room == before:
        return
    alike = (len(room.holders), room.locked) == (len(before.holders), before.locked)
    if not (alike and draft.state.options.geometry.ordinary):
        draft.add(events.Arranged(room=room))
        return
    toggled = {name: getattr(before, name) ^ getattr(room, name) for name in get_args(Group)}
    draft.add(
        events.Rearranged(
            holders=moved_between(before.holders, room.holders),
            toggled={name: who for name, who in toggled.items() if who},
        )
    )


def require_setup(state: Carton) -> None:
    """Refuse once a round has started."""
    if state.play:
        raise Illegal("only_in_setup")


def _deal_of(options: CartonOptions) -> tuple[str, int]:
    """Return what a deal depends on."""
    if options.deal == "arrival":
        return options.deal, options.per_phone
    return options.deal, options.players


def note_printed(draft: Draft, move: moves.Print) -> None:
    """Remember which cards are on paper. Whoever's they are said to be plays on paper."""
    cards, known = frozenset(parse_numbers(move.cards, len(draft.state.cards))), draft.state.printed
    by_player = known.by_player | cards if move.by_player else known.by_player
    draft.add(events.Printed(cards=known.cards | cards, by_player=by_player))
    if move.by_player:
        room = draft.state.room
        holders = {player for card in cards if (player := room.holders[card - 1])}
        arrange(draft, room.on_paper(holders - room.phones))


def guard_paper(before: Carton, draft: Draft, confirmed: bool) -> None:
    """Refuse a move that makes paper wrong, unless confirmed; then forget that paper."""
    printed, after = before.printed, draft.state
    kept = {
        new.id for old, new in zip(before.cards, after.cards, strict=False) if old.rows == new.rows
    }
    new_cards = not printed.cards <= kept
    if printed.cards and (new_cards or before.options.card_base != after.options.card_base):
        if not confirmed:
            raise Illegal("paper_cards_change") if new_cards else Illegal("paper_base_changes")
        good = kept if new_cards else set()
        draft.add(events.Printed(cards=printed.cards & good, by_player=printed.by_player & good))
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
        if options.geometry.strip > 1:  # Whole hands change places, so that strips stay whole.
            phones = sorted(room.phones & room.dealt)
            swaps: dict[int | None, int] = dict(
                zip(phones, chance.sample(phones, len(phones)), strict=True)
            )
            return room.changed(holders=tuple(swaps.get(player, player) for player in room.holders))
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

    They come from the highest numbers down, since paper is handed out from 1 up. A share that is
    whole strips is served in those, while there are any.
    """
    waiting = [p for p in room.waiting if options.deal != "arrival" or p in room.phones]
    reserve, size = [card for card in room.reserve if card not in spent], share(options)
    if size % (strip := options.geometry.strip) == 0:
        free = Counter((card - 1) // strip for card in reserve)
        reserve.sort(key=lambda card: free[(card - 1) // strip] == strip)
    takers = (player for player in waiting for _card in range(size))
    return room.giving(dict(zip(reversed(reserve), takers, strict=False)))
