"""The routes that print: cards, a round's record, an evening's summary, and what they spoil."""

from functools import partial
from typing import Annotated, cast

from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel
from starlette.responses import Response

from sobremesa.engine.messages import Json
from sobremesa.engine.rules import HOST
from sobremesa.files.printing import Paper, misprints
from sobremesa.games.carton import words as words
from sobremesa.games.carton.cards import parse_numbers, write_numbers
from sobremesa.games.carton.files.cards_pdf import CardSet, PrintedCard, cards_pdf, choose_layout
from sobremesa.games.carton.files.round_pdf import round_pdf
from sobremesa.games.carton.files.summary_pdf import abridged, summary_pdf
from sobremesa.games.carton.game import GAME
from sobremesa.games.carton.rules.moves import Number, Ranges
from sobremesa.games.carton.rules.views import HostView
from sobremesa.games.carton.telling import holder_name
from sobremesa.refusals import Malformed, Missing
from sobremesa.tables import records
from sobremesa.web.dependencies import TheCaller, TheParlour
from sobremesa.web.replies import download

router = APIRouter(include_in_schema=False)


class PrintOrder(BaseModel):
    """Which cards to print, and how: one player's, some by number, or else all of them."""

    cards: Ranges | None = None
    player: Number | None = None
    with_players: bool = False
    paper: Paper = "a4"
    per_page: int | None = None


class Proof(PrintOrder):
    """What is about to be printed: a round's record, the evening's summary, or else cards."""

    round: int | None = None
    summary: bool = False


async def host_only(caller: TheCaller) -> None:
    """Refuse anyone but the host of a table of this game."""
    caller.require_game(GAME)
    caller.require_host()


@router.post("/api/tables/{code}/cards.pdf", dependencies=[Depends(host_only)])
async def print_cards(order: PrintOrder, caller: TheCaller, parlour: TheParlour) -> Response:
    """Print cards, and note that they are on paper, so that a change to them warns first."""
    options = caller.table.snapshot.state.options
    layout = choose_layout(options.geometry, order.per_page)
    numbers = _chosen(order, cast(HostView, caller.table.view(HOST)))
    by_player = order.with_players or order.player is not None
    noted = {"type": "print", "cards": write_numbers(numbers), "by_player": by_player}
    view = cast(HostView, await caller.table.move(HOST, noted))
    chosen = [view["cards"][number - 1] for number in numbers]
    if order.with_players and options.geometry.strip == 1:  # Each player's cards come together.
        chosen.sort(key=lambda card: (card["player"] is None, card["player"]))
    cards = [
        PrintedCard(
            c["id"], c["rows"], holder_name(view, c["player"]) if order.with_players else None
        )
        for c in chosen
    ]
    base = caller.table.snapshot.state.options.card_base
    of = CardSet(options.geometry, view["set_code"], base, view["title"])
    job = partial(cards_pdf, cards, of, order.paper, layout)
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
    printed = await parlour.services.workers.run(partial(round_pdf, record, paper), caller.asker)
    return download(printed, f"acta-{record['table']}-{record['round']}.pdf")


@router.get("/api/tables/{code}/summary.pdf", dependencies=[Depends(host_only)])
async def print_summary(caller: TheCaller, parlour: TheParlour, paper: Paper = "a4") -> Response:
    """Print who won what in this evening's finished rounds."""
    title = caller.table.snapshot.state.options.title
    rounds = await _tonight(caller, parlour)
    job = partial(summary_pdf, rounds, title, paper)
    return download(
        await parlour.services.workers.run(job, caller.asker), f"resumen-{rounds[0]['table']}.pdf"
    )


@router.post("/api/tables/{code}/unprintable", dependencies=[Depends(host_only)])
async def find_misprints(proof: Proof, caller: TheCaller, parlour: TheParlour) -> dict[str, str]:
    """Give the names and titles that a PDF would spoil, each with how it would come out."""
    snapshot = caller.table.snapshot
    if proof.summary:
        texts = [snapshot.state.options.title]
        for record in await _tonight(caller, parlour):
            texts += _texts(record, record["winners"])
    elif proof.round is not None:
        record = await records.record(parlour.services, snapshot, proof.round)
        texts = [record.get("title"), *_texts(record, record["winners"] + record["voided"])]
    else:
        view = cast(HostView, caller.table.view(HOST))
        cards = [view["cards"][number - 1] for number in _chosen(proof, view)]
        names = (view["names"].get(str(card["player"])) for card in cards if proof.with_players)
        texts = [view["title"], *names]
    if printed := list(filter(None, texts)):
        return await parlour.services.workers.run(partial(misprints, printed), caller.asker)
    return {}


async def _tonight(caller: TheCaller, parlour: TheParlour) -> list[Json]:
    snapshot = caller.table.snapshot
    if not (numbers := snapshot.state.tonight):
        raise Missing("no_summary")
    return [abridged(await records.record(parlour.services, snapshot, n)) for n in numbers]


def _texts(record: Json, wins: list[Json]) -> list[str | None]:
    """List what people typed of a round's prizes, and of these winners."""
    return [
        *(record.get("prize_names", {}).get(prize) for prize in record["prizes"]),
        record["figure"]["name"] if "figure" in record["prizes"] else None,
        *(record["names"].get(str(win["player"])) for win in wins),
    ]


def _chosen(order: PrintOrder, view: HostView) -> list[int]:
    size = len(view["cards"])
    numbers = list(range(1, size + 1) if order.cards is None else parse_numbers(order.cards, size))
    if order.player is not None:
        numbers = [n for n in numbers if view["cards"][n - 1]["player"] == order.player]
    if not numbers:
        raise Malformed("no_cards_chosen")
    return numbers
