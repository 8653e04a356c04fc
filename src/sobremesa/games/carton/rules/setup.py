"""The host's moves between rounds: options, deals and new cards."""

from random import Random

from sobremesa.games.carton.cards import CARDS, make_cards
from sobremesa.games.carton.prizes import Prize
from sobremesa.games.carton.rules import events, moves
from sobremesa.games.carton.rules.dealing import deal, serve_waiting
from sobremesa.games.carton.rules.room import Room
from sobremesa.games.carton.rules.state import Carton, Draft
from sobremesa.refusals import Illegal, Malformed


def open_table(draft: Draft, chance: Random) -> None:
    """Make the first cards and deal them."""
    check_programme(draft.state.options.prizes)
    draft.add(events.CardsMade(cards=make_cards(chance)))
    arrange(draft, deal(draft.state.room, draft.state.options, chance))


def configure(draft: Draft, move: moves.Configure, chance: Random) -> None:
    """Change the options given, and deal again if they call for another deal."""
    changes = move.model_dump(exclude={"type", "confirm"}, exclude_none=True)
    if set(changes) != {"pace"}:
        require_setup(draft.state)
    before, room = draft.state.options, draft.state.room
    after = before.model_copy(update=changes)
    check_programme(after.prizes)
    draft.add(events.Configured(options=after))
    if before.deal != after.deal:
        room = room.giving(CARDS, None)
    if _deal_of(before) != _deal_of(after):
        arrange(draft, deal(room, after, chance))


def restart(draft: Draft, keep: str, chance: Random) -> None:
    """Go back to setup. A new deal has room for everyone who was waiting."""
    if draft.state.play:
        draft.add(events.Restarted())
    if keep == "nothing":
        draft.add(events.CardsMade(cards=make_cards(chance)))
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
    draft.add(events.Configured(options=options.model_copy(update={"players": highest})))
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
