"""The routes that print: cards, a round's record, and a warning of what they would spoil."""

from functools import partial
from typing import Annotated, cast

from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel
from starlette.responses import Response

from sobremesa.engine.rules import HOST
from sobremesa.files.printing import Paper, misprints
from sobremesa.games.carton import words as words
from sobremesa.games.carton.cards import parse_numbers, write_numbers
from sobremesa.games.carton.files.cards_pdf import PerPage, PrintedCard, cards_pdf
from sobremesa.games.carton.files.round_pdf import round_pdf
from sobremesa.games.carton.game import GAME
from sobremesa.games.carton.rules.moves import Number, Ranges
from sobremesa.games.carton.rules.views import CardView, HostView
from sobremesa.refusals import Malformed
from sobremesa.tables import records
from sobremesa.web.dependencies import TheCaller, TheParlour
from sobremesa.web.replies import download
from sobremesa.words import name_and_number

router = APIRouter(include_in_schema=False)


class PrintOrder(BaseModel):
    """Which cards to print, and how: one player's, some by number, or else all of them."""

    cards: Ranges | None = None
    player: Number | None = None
    with_players: bool = False
    paper: Paper = "a4"
    per_page: PerPage = 4


class Proof(PrintOrder):
    """What is about to be printed: a round's record, or else cards."""

    round: int | None = None


async def host_only(caller: TheCaller) -> None:
    """Refuse anyone but the host of a table of this game."""
    caller.require_game(GAME)
    caller.require_host()


@router.post("/api/tables/{code}/cards.pdf", dependencies=[Depends(host_only)])
async def print_cards(order: PrintOrder, caller: TheCaller, parlour: TheParlour) -> Response:
    """Print cards, and note that they are on paper, so that a change to them warns first."""
    numbers = _chosen(order, cast(HostView, caller.table.view(HOST)))
    by_player = order.with_players or order.player is not None
    noted = {"type": "print", "cards": write_numbers(numbers), "by_player": by_player}
    view = cast(HostView, await caller.table.move(HOST, noted))
    chosen = [view["cards"][number - 1] for number in numbers]
    if order.with_players:  # Each player's cards come together, ready to hand over.
        chosen.sort(key=lambda card: (card["player"] is None, card["player"]))
    cards = [
        PrintedCard(c["id"], c["rows"], _holder(view, c) if order.with_players else None)
        for c in chosen
    ]
    base = caller.table.snapshot.state.options.card_base
    job = partial(cards_pdf, cards, base, view, order.paper, order.per_page)
    return download(
        await parlour.services.workers.run(job, caller.asker), f"cartones-{view['set_code']}.pdf"
    )


@router.get("/api/tables/{code}/record.pdf")
async def print_round(
    caller: TheCaller,
    parlour: TheParlour,
    number: Annotated[int | None, Query(alias="round")] = None,
    paper: Paper = "a4",
) -> Response:
    """Print a finished round's record."""
    caller.require_game(GAME)
    record = await records.record(parlour.services, caller.table.snapshot, number)
    variant = caller.table.snapshot.state.options.geometry
    printed = await parlour.services.workers.run(
        partial(round_pdf, record, variant, paper), caller.asker
    )
    return download(printed, f"acta-{record['table']}-{record['round']}.pdf")


@router.post("/api/tables/{code}/unprintable", dependencies=[Depends(host_only)])
async def find_misprints(proof: Proof, caller: TheCaller, parlour: TheParlour) -> dict[str, str]:
    """Give the names that a PDF would spoil, each with how it would come out."""
    if proof.round is None:
        view = cast(HostView, caller.table.view(HOST))
        cards = [view["cards"][number - 1] for number in _chosen(proof, view)]
        names, players = view["names"], [card["player"] for card in cards if proof.with_players]
    else:
        record = await records.record(parlour.services, caller.table.snapshot, proof.round)
        wins = record["winners"] + record["voided"]
        names, players = record["names"], [win["player"] for win in wins]
    printed = [name for player in players if (name := names.get(str(player)))]
    return (
        await parlour.services.workers.run(partial(misprints, printed), caller.asker)
        if printed
        else {}
    )


def _chosen(order: PrintOrder, view: HostView) -> list[int]:
    size = len(view["cards"])
    numbers = list(range(1, size + 1) if order.cards is None else parse_numbers(order.cards, size))
    if order.player is not None:
        numbers = [n for n in numbers if view["cards"][n - 1]["player"] == order.player]
    if not numbers:
        raise Malformed("no_cards_chosen")
    return numbers


def _holder(view: HostView, card: CardView) -> str | None:
    return None if card["player"] is None else name_and_number(view, card["player"])
