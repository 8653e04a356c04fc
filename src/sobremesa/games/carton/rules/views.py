"""What a player, the projector and the host each see of a CARTON table."""

from collections import Counter
from collections.abc import Iterable

from sobremesa.engine.messages import Json
from sobremesa.engine.rules import HOST, Viewer
from sobremesa.games.carton.balls import bits
from sobremesa.games.carton.cards import CARDS, Card, write_numbers
from sobremesa.games.carton.prizes import Prize
from sobremesa.games.carton.rules.dealing import share
from sobremesa.games.carton.rules.rounds import Win
from sobremesa.games.carton.rules.state import Carton


def view(state: Carton, viewer: Viewer) -> Json:
    """Show the balls drawn and the winners to all, and never the balls to come."""
    seen = _for_everyone(state)
    if viewer not in (None, HOST):
        return seen | _for_player(state, viewer)
    seen |= _for_room(state)
    return seen | _for_host(state) if viewer == HOST else seen


def named(state: Carton, viewer: Viewer) -> set[int] | None:
    """Send a phone only its own name and the winners', so that a join is no broadcast."""
    if viewer is None or viewer == HOST:
        return None
    winners = state.play.winners if state.play else ()
    return {viewer, *(win.player for win in winners if win.player)}


def win_rows(wins: Iterable[Win]) -> list[Json]:
    """List wins as the view and the record give them."""
    return [{"card": w.card, "player": w.player, "prize": w.prize, "nth": w.nth} for w in wins]


def _for_everyone(state: Carton) -> Json:
    play = state.play
    winners, fresh = (play.winners, play.fresh_wins) if play else ((), [])
    return {
        "base": state.options.base,
        "prizes": state.options.prizes,
        "prize": state.prize,
        "set_code": state.set_code,
        "balls": play.balls if play else (),
        "winners": win_rows(winners),
        "winning_cards": [
            _against(state, state.cards[w.card - 1], w.prize, w.nth) | {"fresh": w in fresh}
            for w in winners
        ],
        "voided": win_rows(play.voided if play else ()),
        "fingerprints": play.fingerprints if play else (),
    }


def _for_player(state: Carton, player: int) -> Json:
    cards = [
        _card(state, state.cards[number - 1]) | {"marks": sorted(state.marks.get(number, ()))}
        for number in state.room.cards_of(player)
    ]
    return {
        "cards": cards,
        "by_hand": player in state.by_hand,
        "absent": player in state.room.absent,
    }


def _for_room(state: Carton) -> Json:
    play, checked = state.play, state.checked
    cards = [_card(state, card) for card in state.cards]
    contenders = play.contenders if play and play.prize else []
    return {
        "cards": cards,
        "in_play": [c for c, player in zip(CARDS, state.room.in_play, strict=True) if player],
        "one_away": [card.id for card in contenders if cards[card.id - 1]["lacks"] == 1],
        "checked": _checked(state, state.cards[checked - 1]) if checked else None,
        "timer": _timer(state),
        "pace": state.options.pace,
        "phones": len(state.room.phones),
        "locked": state.room.locked,
    }


def _for_host(state: Carton) -> Json:
    room, options = state.room, state.options
    held = Counter(player for player in room.holders if player)
    return {
        "players": options.players,
        "deal": options.deal,
        "per_phone": options.per_phone,
        "share": share(options),
        "spare": len(CARDS) % options.players,
        "one_more": sorted(player for player, count in held.items() if count > share(options)),
        "reserve": len(room.reserve),
        "waiting": room.waiting,
        "roster": [
            {
                "player": player,
                "cards": held[player],
                "phone": player in room.phones,
                "paper": player in room.paper,
                "absent": player in room.absent,
            }
            for player in sorted(room.people | room.dealt)
        ],
        "paper_players": write_numbers(room.paper),
        "paper_cards": write_numbers(c for p in room.paper for c in room.cards_of(p)),
        "printed": write_numbers(state.printed.cards),
        "voidable": sorted({win.card for win in state.play.latest_wins}) if state.play else [],
        "recorded": [r.round for r in (*state.earlier, state.play) if r and r.status == "finished"],
        "voice": state.voice,
        "repeats": state.repeats,
    }


def _timer(state: Carton) -> str:
    if state.timer.next_at is None:
        return "off"
    return "rush" if state.timer.rush else "auto"


def _card(state: Carton, card: Card) -> Json:
    return {
        "id": card.id,
        "player": state.room.holders[card.id - 1],
        "rows": card.rows,
        "lacks": card.lacks(state.prize, state.play.drawn if state.play else 0),
    }


def _against(state: Carton, card: Card, prize: Prize, nth: int | None) -> Json:
    """Show a card whole, with the `shape` nearest to a prize, as of the `nth` ball or of now."""
    balls = state.play.balls[:nth] if state.play else ()
    shape = card.nearest(prize, bits(balls))
    missing = [ball for ball in shape if ball not in balls]
    return {"id": card.id, "rows": card.rows, "prize": prize, "shape": shape, "missing": missing}


def _checked(state: Carton, card: Card) -> Json:
    """Answer a shout: about the prize just won if this ball gave one, else the one in play."""
    play = state.play
    winners, fresh = (play.winners, play.fresh_wins) if play else ((), [])
    own = [win for win in fresh if win.card == card.id]
    prize = (own or fresh)[-1].prize if own or fresh else state.prize
    in_play = card in play.contenders if play else bool(state.room.in_play[card.id - 1])
    return _against(state, card, prize, own[-1].nth if own else None) | {
        "player": state.room.holders[card.id - 1],
        "won": bool(own),
        "won_before": [win.prize for win in winners if win.card == card.id and win not in own],
        "in_play": in_play,
    }
