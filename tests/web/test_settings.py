"""The settings page: backups, forgetting a name, checking a record, and the data folder."""

import json
import os
import re
import socket
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from sobremesa.refusals import StorageFailure
from sobremesa.store import backups
from sobremesa.store.backups import Kind
from sobremesa.web.replies import body_of
from sobremesa.words import REFUSALS
from tests.support.screens import check_screen
from tests.support.server import Server, wait_until


@pytest.fixture
def watched(tmp_path, monkeypatch):
    """A server whose temporary files, and whose file manager, are the test's own."""
    for name in ("temporary", "bin"):
        (tmp_path / name).mkdir()
    for name in ("xdg-open", "open"):
        (tmp_path / "bin" / name).write_text(f'#!/bin/sh\nprintf %s "$1" > "{tmp_path}/opened"\n')
        (tmp_path / "bin" / name).chmod(0o700)
    with monkeypatch.context() as patch:
        patch.setenv("TMPDIR", str(tmp_path / "temporary"))
        patch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
        with Server(tmp_path / "datos de Begoña") as server:
            yield server
    assert not list((tmp_path / "temporary").glob("sobremesa-*"))


def choose(page, button, file):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button).click()
    chooser.value.set_files(file)


def confirm_restore(page):
    with page.expect_event("load", timeout=60_000):
        page.get_by_role("dialog").get_by_role("button", name="Restaurar").click()
    expect(page.get_by_role("alert")).to_have_text("Partidas recuperadas.")


def test_a_downloaded_backup_is_restored_and_that_can_be_undone(device, watched, tmp_path):
    race = watched.open("picas", "Ana", mode="race")
    phone = device(f"{watched.room_address}/{race.code}?projector")
    page = device(watched.address)
    page.get_by_role("link", name="Ajustes").click()
    page.get_by_text("Hacer una copia de seguridad").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Descargar la copia").click()
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    race.join("Luis")
    expect(phone.locator("#lanes b")).to_have_text(["Ana", "Luis"])

    page.get_by_text("Restaurar una copia").click()
    choose(page, "Elegir un archivo", __file__)
    page.get_by_role("dialog").get_by_role("button", name="Restaurar").click()
    expect(page.locator("#restore-state")).to_contain_text("no es una copia de seguridad")
    choose(page, "Elegir un archivo", saved)
    confirm_restore(page)
    expect(phone.locator("#lanes b")).to_have_text(["Ana"])  # An open screen goes back too.

    page.get_by_text("Restaurar una copia").click()
    check_screen(page, "settings")
    page.get_by_role("button", name="datos apartados al restaurar").click()
    confirm_restore(page)
    assert race.get()["names"] == {"1": "Ana", "2": "Luis"}

    expect(page.locator("#folder")).to_have_text(str(watched.folder))
    page.get_by_role("button", name="Abrir la carpeta").click()
    opened = tmp_path / "opened"
    assert wait_until(lambda: opened.exists() and opened.read_text()) == str(watched.folder)


def test_a_bad_file_gets_its_cause_and_a_daily_copy_outlives_closing(watched, tmp_path, run):
    player = watched.open("picas")
    good = watched.http.post("/api/backups/download").content

    def altered(start, script):
        (file := tmp_path / "altered.db").write_bytes(start)
        with closing(sqlite3.connect(file)) as database:
            database.executescript(script)
        return file.read_bytes()

    with player.live() as next_view:
        next_view()
        for contents, error in [
            (b"", "not_a_backup"),
            (b"PK\3\4" + bytes(2**20), "not_a_backup"),
            (altered(b"", "VACUUM"), "not_a_backup"),
            (
                altered(b"", "CREATE TABLE alembic_version AS SELECT 'a3f' version_num"),
                "not_a_backup",
            ),
            (good[: len(good) // 2], "backup_damaged"),
            (altered(good, "UPDATE alembic_version SET version_num = '999'"), "backup_newer"),
        ]:
            assert watched.http.post("/api/backups/file", content=contents).json()["error"] == error
        with socket.create_connection(("127.0.0.1", watched.port)) as tab:  # Closed half way.
            head = (
                f"POST /api/backups/file HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(good)}"
            )
            tab.sendall(f"{head}\r\n\r\n".encode() + good[:5000])
            wait_until(lambda: list(tmp_path.glob("temporary/sobremesa-*")))
        wait_until(lambda: not list(tmp_path.glob("temporary/sobremesa-*")))
        player.move("guess", code="0123")
        assert len(next_view()["guesses"]) == 1  # Not even a socket was dropped.

    # Closing for the restore renews today's copy, which is the very one that was chosen.
    watched.stop()
    watched.start()
    (daily,) = backups.listed(watched.folder, Kind.DAILY)
    player.move("guess", code="4567")
    watched.http.post("/api/backups/kept", json={"backup": daily.path.name}).raise_for_status()

    def restored():
        with suppress(httpx.TransportError):
            return not watched.http.get("/api/backup").json()["restoring"]

    wait_until(restored)
    assert (len(player.get()["guesses"]), daily.path.exists()) == (1, False)

    (file := tmp_path / "sobremesa-descargada.db").write_bytes(good)
    assert run("restore", file).code == 0
    assert player.code in run("tables").out


def test_a_name_is_forgotten_once_its_traces_have_been_seen(server, device):
    seats = [server.open("picas", name) for name in ("Zoé Quiroga", "ZOÉ  quiroga", "Zoe Quirogas")]
    seats[0].move("surrender")
    page = device(f"{server.address}/ajustes#nombre")
    page.get_by_label("Nombre").fill("zoé quiroga")
    page.get_by_role("button", name="Ver qué se borraría").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("Está en 2 mesas, como ZOÉ quiroga / Zoé Quiroga.")
    expect(dialog).to_contain_text("No se borran estos, que se parecen: Zoe Quirogas.")
    check_screen(page, "settings-forget")
    dialog.get_by_role("button", name="Cancelar").click()
    assert "Zoé Quiroga" in server.http.get("/api/stats/picas/csv").text
    page.get_by_role("button", name="Ver qué se borraría").click()
    dialog.get_by_role("button", name="Borrar el nombre").click()
    expect(page.locator("#forget-state")).to_have_text("Nombre borrado de 2 mesas.")
    wait_until(lambda: [seat.get()["names"] for seat in seats] == [{}, {}, {"1": "Zoe Quirogas"}])
    assert "Zoé Quiroga" not in server.http.get("/api/stats/picas/csv").text


def test_tables_are_listed_as_their_hosts_know_them(own_server, device):
    own_server.open("picas")
    own_server.open("carton")
    own_server.open("carton", variant="75")
    own_server.open("carton").move("lesson")
    party = own_server.open("carton", variant="90", title="Navidad")
    party.move("configure", title="<b>Reyes</b>")
    page = device(f"{own_server.address}/ajustes#mesas")
    titles = ["<b>Reyes</b>", "Clase de bases", "Bingo", "CARTON numérico", "Picas y Fijas"]
    expect(page.locator("#stored-tables b")).to_have_text(titles)
    page.get_by_role("button", name="Reyes").press("Enter")
    page.get_by_role("button", name="Recuperar", exact=True).click()
    page.wait_for_url(f"**/{party.code}/**")
    page.goto(own_server.address)
    expect(page.locator("#tables b")).to_have_text(titles[:1])


def test_a_record_is_checked_without_a_terminal(server, device, tmp_path):
    player = server.open("picas")
    (fingerprint,) = player.move("surrender")["fingerprints"]
    (file := tmp_path / "registro.json").write_text(json.dumps(player.get("/record")))
    page = device(f"{server.address}/ajustes#registro")
    for noted, said in [(fingerprint, "es de este registro"), ("0" * 64, "no es ninguna")]:
        page.get_by_label("La huella que apuntaste").fill(noted)
        choose(page, "Elegir el registro", file)
        expect(page.locator("#verify-state")).to_contain_text(said)


def test_no_page_and_no_refusal_sends_a_browser_to_a_terminal():
    sentences = [
        body_of(StorageFailure(code, folder="C:", backup="D:"))["message"]
        for code in REFUSALS
        if code.startswith(("store_", "disk_"))
    ]
    package = Path(backups.__file__).parents[1]
    for file in (*package.rglob("*.js"), *package.rglob("*.html")):
        sentences += re.findall(r'_\(\s*"(.*)"', file.read_text(encoding="utf-8"))
    assert len(sentences) > 500
    assert [each for each in sentences if re.search(r"sobremesa [a-z-]|SOBREMESA_", each)] == []
