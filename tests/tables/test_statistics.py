"""The history: its sums, its rankings and its CSV."""

import csv
import io
from functools import partial

from sobremesa.tables.history import history_csv, statistics
from sobremesa.tables.local import local_parlour


def test_flota_tells_players_apart_by_name_ignoring_case_and_spaces(tmp_path):
    with local_parlour(tmp_path) as parlour:
        for name in ("Ñoño", "  ñOÑO ", None):
            table = parlour.create("flota", {"fleet": ["1AH2"]}, name)
            for cell in ("5E", "1A", "1B"):
                table.move(1, "shoot", cell=cell)
        parlour.create("flota", {}, "Unfinished").move(1, "shoot", cell="1A")
        found = parlour.read(partial(statistics, game="flota"))
    assert (found["games"], found["solo_games"], found["two_player_games"]) == (3, 3, 0)
    players = [
        (p["name"], p["shots"], p["hits"], p["misses"], p["irregular"]) for p in found["players"]
    ]
    assert players == [("Ñoño", 6, 4, 2, 2), ("Jugador 1", 3, 2, 1, 1)]


def test_the_picas_ranking_is_by_tries_and_leaves_out_games_with_hints(tmp_path):
    with local_parlour(tmp_path) as parlour:
        tries = {}
        for name in ("A", "B", "C", "D", "Hinted"):
            table = parlour.create("picas", {"digits": 1}, name)
            if name == "Hinted":
                table.move(1, "hint")
            won = (n + 1 for n in range(10) if "outcome" in table.move(1, "guess", code=str(n)))
            tries[name] = next(won)
        (ranking,) = parlour.read(partial(statistics, game="picas"))["rankings"]
    del tries["Hinted"]
    assert (ranking["digits"], ranking["level"]) == (1, "normal")
    assert {game["name"]: game["tries"] for game in ranking["best"]} == tries
    assert [game["tries"] for game in ranking["best"]] == sorted(tries.values())


def test_a_voided_win_takes_its_round_out_of_the_history_until_it_ends_again(tmp_path):
    with local_parlour(tmp_path) as parlour:

        def play_out():
            table.move(0, "rush")
            return table.wait(0, lambda view: view["status"] == "finished")

        table = parlour.create("carton", {"prizes": ["corners"]})
        table.move(0, "start")
        for win in play_out()["winners"]:
            table.move(0, "void", card=win["card"])
        assert parlour.read(partial(statistics, game="carton"))["games"] == 0
        view = play_out()
        found = parlour.read(partial(statistics, game="carton"))
    assert (found["games"], found["balls"]) == (1, len(view["balls"]))
    assert sum(player["wins"] for player in found["players"]) == len(view["winners"])


def test_the_csv_opens_in_a_spanish_excel_and_names_stay_text(tmp_path):
    names = ["=1+1", "@A1", 'Íñigo; "el Rápido"', "<b>"]
    with local_parlour(tmp_path) as parlour:
        for name in names:
            parlour.create("picas", {}, name).move(1, "surrender")
        data = parlour.read(partial(history_csv, game="picas"))
    assert data.startswith(
        b"\xef\xbb\xbfNombre;Fecha;Cifras;Nivel;Resultado;Intentos;Segundos;Pistas"
    )
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=";"))
    assert [row["Nombre"] for row in rows] == ["'=1+1", "'@A1", *names[2:]]
    assert all("," in row["Segundos"] and row["Resultado"] == "Abandonada" for row in rows)
