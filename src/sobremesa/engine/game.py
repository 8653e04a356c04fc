"""A game's one description, from which the parlour learns all that it knows of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module, resources
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    import click

    from sobremesa.engine.rules import Rules
    from sobremesa.tables.history import History
    from sobremesa.tournament.arena import Arena
    from sobremesa.web.pages import Pages


@dataclass(frozen=True)
class Entry:
    """A card on the front page: it leads to `/PATH`, and shows a `picture` of the game's own."""

    path: str
    picture: str
    title: str
    blurb: str
    players: str


@dataclass(frozen=True)
class Question:
    """An option that a host is asked about, with the words for each value on offer."""

    option: str
    title: str
    answers: Mapping[Any, str]


@dataclass(frozen=True)
class Activity:
    """A way for many people to play a game at one table, and the options that it is opened with.

    Attributes:
        picture: One of the game's own.
        questions: Their defaults are among the `options`.
        duel: Whether two play and the rest watch.
    """

    title: str
    options: Mapping[str, Any]
    picture: str = "picture.svg"
    questions: tuple[Question, ...] = ()
    duel: bool = False


@dataclass(frozen=True)
class Challenge:
    """A game's daily challenge. Its rules take the option `daily`, and answer the topic `par`.

    Attributes:
        blurb: What there is to find.
        count: So many moves, in words.
        picture: A line of symbols to share, from `(won, moves, hits)` as the history keeps them.
            Being made of totals, it cannot give the answer away.
    """

    blurb: str
    count: Callable[[int], str]
    picture: Callable[[bool, int, int], str]


@dataclass(frozen=True)
class Game:
    """A game. Its large parts are imported on first use, so that a menu appears at once.

    Attributes:
        package: Its folder, whose name is also the game's in commands and routes.
        blurb: What its card on the front page says that it is.
        players: Who the card says that it is for.
        accent: Its colour in the terminal, readable on a dark background and on a light one.
        refusals: A sentence for each refusal code of its own.
        bots: Whether it has an `arena` for them.
        variants: The cards of the things that people know by other names, though it plays them.
        activities: What a table that opens others can offer of it. The first gives the defaults.
        path: Where its card leads, if not to its name.
        played: False for what only gathers people: it has no history and no command.
    """

    package: str
    title: str
    blurb: str
    players: str
    accent: str
    refusals: Mapping[str, str]
    bots: bool = False
    variants: tuple[Entry, ...] = ()
    activities: tuple[Activity, ...] = ()
    path: str = ""
    played: bool = True
    challenge: Challenge | None = None

    @property
    def name(self) -> str:
        """Its name in commands and routes."""
        return self.package.rpartition(".")[2]

    @property
    def entries(self) -> tuple[Entry, ...]:
        """Its cards on the front page."""
        return (
            Entry(self.path or self.name, "picture.svg", self.title, self.blurb, self.players),
            *self.variants,
        )

    @property
    def folder(self) -> Path:
        """Where its files are."""
        return Path(str(resources.files(self.package)))

    @cached_property
    def rules(self) -> "Rules[Any]":
        """The `RULES` of its `rules`, with its seating."""
        return cast("Rules[Any]", import_module(".rules", self.package).RULES)

    @cached_property
    def history(self) -> "History[Any]":
        """The `HISTORY` of its `history`."""
        return cast("History[Any]", import_module(".history", self.package).HISTORY)

    @cached_property
    def pages(self) -> "Pages":
        """The `PAGES` of its `web.routes`."""
        return cast("Pages", import_module(".web.routes", self.package).PAGES)

    @cached_property
    def command(self) -> "click.Command":
        """The `command` of its `terminal`."""
        return cast("click.Command", import_module(".terminal", self.package).command)

    @cached_property
    def arena(self) -> "Arena[Any]":
        """The `ARENA` of its `bots`."""
        return cast("Arena[Any]", import_module(".bots", self.package).ARENA)
