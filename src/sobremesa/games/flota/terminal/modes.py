"""What each option of Hundir la Flota's menu does: choosing players and fleets, then a battle."""

from collections.abc import Sequence
from pathlib import Path

from sobremesa.engine.rules import Status
from sobremesa.games.flota.board import FIRST, SECOND, rival
from sobremesa.games.flota.game import GAME
from sobremesa.games.flota.rules.moves import FlotaOptions
from sobremesa.games.flota.rules.views import FlotaView
from sobremesa.games.flota.terminal.battle import Battle
from sobremesa.games.flota.terminal.ending import conclude
from sobremesa.games.flota.terminal.fleets import fleet_to_attack, type_fleet
from sobremesa.games.flota.words import LEVELS, MANNERS, name_of
from sobremesa.locale import _
from sobremesa.tables.local import LocalTable
from sobremesa.terminal.challenge import Challenges
from sobremesa.terminal.session import Session
from sobremesa.terminal.statistics import show_statistics
from sobremesa.words import MODES


class Games:
    """Starts games. It remembers the fleet file and the names from one to the next."""

    def __init__(
        self, session: Session, file: Path, names: Sequence[str | None], *, reveal: bool
    ) -> None:
        self._session, self._file, self._reveal = session, file, reveal
        self._given = dict(enumerate(names, FIRST))
        self._typed: dict[int, str | None] = {}

    def resume(self) -> bool:
        """Offer the unfinished game, if there is one; say whether it was played."""
        if table := self._session.resume(_describe):
            self._play(table)
        return table is not None

    def solo(self) -> None:
        """One player, against the fleet in the file."""
        if fleet := fleet_to_attack(self._session, self._file):
            name = self._name(FIRST)
            self._play(self._session.open_table(name, mode="solo", fleet=fleet.notation))

    def training(self) -> None:
        """One player, against a random fleet, with the odds before every shot."""
        self._play(self._session.open_table(self._name(FIRST), mode="solo"), coached=True)

    def duel(self) -> None:
        """Two players at one keyboard."""
        first, second = self._name(FIRST), self._name(SECOND)
        table = self._session.open_table(first, mode="duel")
        table.join(second)
        self._play(table)

    def against_computer(self) -> None:
        """One player, against the computer at the level they choose."""
        self._session.screen.heading(_("¿Contra quién quieres jugar?"))
        labels = {level: f"{_(name)}: {_(MANNERS[level])}" for level, name in LEVELS.items()}
        level = self._session.ask.pick(labels, FlotaOptions().level)
        name = self._name(FIRST)
        with self._session.screen.working(_("La máquina esconde su flota…")):
            table = self._session.open_table(name, mode="bot", level=level)
        self._play(table)

    def challenges(self, day: str = "") -> None:
        """One player, against the fleet of today, or of the `day` given."""
        Challenges(self._session, self._name(FIRST), self._play).run(day)

    def statistics(self) -> None:
        """Show the history."""
        show_statistics(self._session.screen, self._session.parlour, GAME)
        self._session.ask.pause()

    def instructions(self) -> None:
        """Give the rules."""
        self._session.screen.heading(_("Instrucciones"))
        for paragraph in _rules():
            self._session.screen.say(paragraph)
            self._session.screen.say()
        self._session.ask.pause()

    def _name(self, player: int) -> str | None:
        if player in self._given:
            return self._given[player]
        self._typed[player] = self._session.ask.name(player, self._typed.get(player))
        return self._typed[player]

    def _play(self, table: LocalTable[FlotaView], *, coached: bool = False) -> None:
        """Play a table from wherever it stands to its end."""
        view = table.view(FIRST)
        if view["waiting_for_player"]:
            table.join(self._name(SECOND))
        people = _people(view)
        for player in people:
            view = table.view(player)
            if view["status"] == Status.SETUP and view["fleet"] is None:
                if view["draft"] and view["mode"] == "duel":
                    sentence = _("{name} dejó su flota a medias: pulsa Intro si nadie más mira.")
                    self._session.ask.pause(sentence.format(name=name_of(view, player)))
                type_fleet(self._session, table, player)
                if view["mode"] == "duel":
                    self._hand_over(table, rival(player))
        table.wait(FIRST, lambda view: view["status"] != Status.SETUP)
        if self._reveal and not view["daily"]:
            for player in people:
                table.move(player, "reveal")
        Battle(self._session, table, coached=coached).fight()
        conclude(self._session, table, people)

    def _hand_over(self, table: LocalTable[FlotaView], player: int) -> None:
        self._session.screen.wipe()
        sentence = _("Flota guardada. Le toca a {name}: pulsa Intro cuando se haya sentado.")
        self._session.ask.pause(sentence.format(name=name_of(table.view(None), player)))


def _people(view: FlotaView) -> tuple[int, ...]:
    return (FIRST, SECOND) if view["mode"] == "duel" else (FIRST,)


def _describe(table: LocalTable[FlotaView]) -> str:
    view = table.view(None)
    sentence = _("Tienes una partida sin terminar. {mode}: {names}. Tiradas: {shots}.")
    names = ", ".join(name_of(view, player) for player in _people(view))
    return sentence.format(mode=_(MODES[view["mode"]]), names=names, shots=len(view["shots"]))


def _rules() -> list[str]:
    return [
        _(
            "Una flota tiene 12 barcos: uno de 5 casillas, dos de 4, dos de 3, tres de 2 y cuatro "
            "de 1. Van en horizontal o en vertical, y no se tocan ni por una esquina."
        ),
        _(
            "Para disparar, escribe la fila y la columna: 7C, 10J. La respuesta es AGUA si no hay "
            "barco, TOCADO si sigue a flote y HUNDIDO si era su última casilla. Con dos "
            "jugadores, cada uno dispara hasta que da en el agua."
        ),
        _(
            "Un barco se escribe con su fila, su columna, H o V y su longitud, y se extiende hacia "
            "la derecha o hacia abajo: 1BH3 ocupa 1B, 1C y 1D."
        ),
        _(
            "Con R te rindes. Si no juegas contra otra persona, P muestra la probabilidad de que "
            "haya un barco en cada casilla; si juegas a solas, V descubre la flota. Las partidas "
            "con pistas o con la flota a la vista quedan marcadas en las estadísticas."
        ),
    ]
