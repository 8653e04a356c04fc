"""`sobremesa backup` and `sobremesa forget`, beside a running server."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from sobremesa.commands import main
from sobremesa.games.flota.files.workbooks import Score, results_workbook
from sobremesa.tables.local import local_parlour


def run(*arguments):
    with pytest.raises(SystemExit) as ended:
        main([str(argument) for argument in arguments])
    return ended.value.code


def test_a_backup_made_during_play_is_a_data_folder_with_a_whole_moment(own_server, tmp_path):
    host = own_server.open("carton")
    host.move("start")
    host.move("draw", nth=1)
    with ThreadPoolExecutor(1) as pool:
        drawing = pool.submit(lambda: [host.move("draw", nth=nth) for nth in range(2, 60)])
        assert run("backup", tmp_path / "copy") == 0
        balls = drawing.result()[-1]["balls"]
    assert [path.name for path in (tmp_path / "copy").iterdir()] == ["sobremesa.db"]
    assert run("backup", tmp_path / "copy") == 1
    with local_parlour(tmp_path / "copy") as parlour:
        table = parlour.table(host.code)
        copied = table.view(0)["balls"]
        assert (
            list(table.move(0, "draw", nth=len(copied) + 1)["balls"][:59])
            == balls[: len(copied) + 1]
        )


def test_there_is_no_backup_of_nothing(tmp_path, capsys):
    assert run("backup", tmp_path / "copy") == 1
    assert "no hay nada que copiar" in capsys.readouterr().err


def test_a_forgotten_name_is_nowhere_in_the_folder_or_the_running_server(own_server, capsys):
    folder = own_server.folder
    own_server.open("picas", "Zósima Quiroga").move("surrender")
    own_server.open("flota", "ZÓSIMA  quiroga").move("surrender")
    host = own_server.open("carton")
    phone, other = host.join("zósima quiroga"), host.join("Benigno")
    host.move("names", names=["Zósima Quiroga"])
    host.move("rename", player=3, name="Otra")  # The old name lingers in the write-ahead log.
    for name in ("Zósima Quiroga", "Benigno"):
        (folder / f"Salida-{name[0]}.xls").write_bytes(results_workbook([], [Score(name, 9, 3)]))

    def traces():
        files = (path.read_bytes().lower() for path in folder.rglob("*") if path.is_file())
        return sum(b"quiroga" in data.replace(b"\0", b"") for data in files)

    with phone.live() as next_view:
        assert next_view()["names"] == {"1": "zósima quiroga"}
        assert traces()
        assert run("forget", " Zósima quiroga ") == 0
        assert next_view()["names"] == {}
    assert "Nombre borrado de 3 mesas." in capsys.readouterr().out
    host.move("start")
    assert other.get()["names"] == {"2": "Benigno"}
    assert (traces(), (folder / "Salida-B.xls").exists()) == (0, True)
    players = own_server.http.get("/api/stats/picas").json()["players"]
    assert [(player["name"], player["games"]) for player in players] == [("Jugador 1", 1)]
