"""A tournament's results: on the terminal, as JSON or CSV, and as a page for the projector."""

from collections import Counter

from jinja2 import Environment, PackageLoader, StrictUndefined

from sobremesa.engine.messages import Json
from sobremesa.files.csv_out import spreadsheet_csv
from sobremesa.locale import _, decimal, language, ngettext
from sobremesa.registry import find_game
from sobremesa.terminal.screen import Screen, sheet
from sobremesa.tournament.arena import Entrant
from sobremesa.tournament.faults import sentences
from sobremesa.tournament.running import Outcome


def as_json(outcome: Outcome) -> Json:
    """Give the results for another program."""

    def figures(each: Entrant) -> Json:
        return {
            "name": each.name,
            "finished": len(each.moves),
            "mean": each.mean,
            "error": each.error,
        }

    return {
        "bots": [figures(bot) | {"faults": _faults(outcome, bot)} for bot in outcome.bots],
        "coach": figures(outcome.coach),
        "rivals": list(map(figures, outcome.rivals)),
        "games": outcome.terms.games,
        "seed": outcome.terms.seed,
    }


def as_csv(outcome: Outcome) -> bytes:
    """Give the table, with each bot's faults."""
    rows = ([*_row(place, each), " ".join(_faults(outcome, each))] for place, each in outcome.table)
    return spreadsheet_csv([*_headings(), _("Problemas")], rows)


def show(outcome: Outcome) -> None:
    """Print the table, and then each bot's faults."""
    screen = Screen(game := find_game(outcome.terms.game))
    screen.heading(_("Torneo de {game}").format(game=game.title))
    screen.say(_terms(outcome))
    screen.show("", sheet(_headings(), (_row(*line) for line in outcome.table), "><>>>>>"), "")
    screen.say(_key(), "faint")
    for sentence in (each for bot in outcome.bots for each in _faults(outcome, bot)):
        screen.say()
        screen.say(sentence)


def as_page(outcome: Outcome) -> bytes:
    """Make one page that needs no other file: the table, distributions and replays."""
    game, table = find_game(outcome.terms.game), outcome.table
    every = [moves for _place, each in table for moves in each.moves]
    entrants = [
        {
            "place": place,
            "cells": _row(place, each),
            "counts": Counter(each.moves),
            "faults": _faults(outcome, each),
            "replays": [
                (index + 1, len(turns), game.arena.picture(outcome.secrets[index], turns))
                for index, turns in each.replays
            ],
        }
        for place, each in table
    ]
    pages = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return (
        pages.get_template("page.html")
        .render(
            _=_,
            lang=language(),
            game=game,
            unit=_(game.arena.unit),
            terms=_terms(outcome),
            key=_key(),
            headings=_headings(),
            entrants=entrants,
            span=range(min(every), max(every) + 1),
        )
        .encode(errors="replace")
    )


def _faults(outcome: Outcome, bot: Entrant) -> list[str]:
    return sentences(bot, outcome.terms, find_game(outcome.terms.game).arena.template())


def _terms(outcome: Outcome) -> str:
    terms = outcome.terms
    games = ngettext(
        "{count} partida, con la semilla {seed}.",
        "{count} partidas, con la semilla {seed}.",
        terms.games,
    )
    digits = _("Cifras: {digits}.").format(digits=terms.digits) if terms.digits else ""
    return f"{games.format(count=terms.games, seed=terms.seed)} {digits}".strip()


def _key() -> str:
    return _(
        "Gana quien termina más partidas y, entre ellos, quien hace menos jugadas de media. Si dos "
        "medias distan menos que sus errores sumados, la diferencia puede ser suerte."
    )


def _headings() -> list[str]:
    return [
        _("Puesto"),
        _("Jugador"),
        _("Terminadas"),
        _("Media"),
        _("Error"),
        _("Mejor"),
        _("Peor"),
    ]


def _row(place: int | None, each: Entrant) -> list[str | int]:
    mean, error = (
        "" if figure is None else decimal(figure, 2) for figure in (each.mean, each.error)
    )
    best, worst = (pick(each.moves) if each.moves else "" for pick in (min, max))
    return [place or "", each.name, len(each.moves), mean, error, best, worst]
