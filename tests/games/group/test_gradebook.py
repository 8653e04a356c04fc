"""The gradebook over HTTP: whose it is, whom it follows, and what it says goes worst."""

import csv
import io
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from tests.games.group.outings import follow
from tests.games.practice.pupils import answer, solution, way
from tests.support.server import Seat

ODD_NAMES = ["=1+1", "+34", "-2", "007", "1E2", "3-4", "@ana", 'Ñu; "el gnu"', "Julio 2", "Falso"]


def practised(server, *names, **options):
    """Return a group that is at a practice, and its members' seats there."""
    group = server.open("group")
    members = [group.join(name) for name in names]
    group.move("open", game="practice", options=options)
    return group, members, [follow(member) for member in members]


def table(group):
    text = group.request("GET", "/gradebook.csv").content.decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text), delimiter=";"))


@pytest.mark.parametrize("path", ["/gradebook", "/gradebook.csv", "/worksheet.pdf"])
def test_only_the_host_reads_it(server, path):
    group, (ana,), (seat,) = practised(server, "Ana")
    answer(seat, [False])
    others = [Seat(server, group.code), ana, seat, follow(group)]
    assert [each.request("GET", path).status_code for each in others] == [401, 403, 404, 404]
    assert group.request("GET", path).status_code == 200


def test_marks_follow_the_person_and_one_dates_practices_are_one_column(server):
    group, members, seats = practised(server, "Ana", "Ana", "Luis")
    assert table(group)[1] == ["Ana (1)", "", "", "", ""]
    assert group.request("GET", "/worksheet.pdf").json()["error"] == "nothing_to_revise"
    for seat, rights in zip(seats, ([True], [False], [True]), strict=True):
        answer(seat, rights)
    group.move("open", game="practice")
    answer(follow(members[0]), [True, False])
    group.move("rename", player=1, name="Zoe")
    group.move("remove", player=3)
    group.join("Luis")
    book = group.get("/gradebook")
    answered = {
        row["name"]: [
            sum(cell[each] for cell in row["cells"] if cell) for each in ("right", "asked")
        ]
        for row in book["rows"]
    }
    assert list(answered.items()) == [("Ana", [0, 1]), ("Luis", [0, 0]), ("Zoe", [2, 3])]
    assert len(book["columns"]) == len({column["date"] for column in book["columns"]})
    assert group.send("leave_out", column="ayer").json()["error"] == "field_invalid"


def test_the_worksheet_is_on_what_the_class_fails_and_its_key_is_right(server):
    group, _members, (seat,) = practised(server, "Ana", bases=[10, 16], min_level=3, max_level=3)
    failed = []
    for _question in range(10):
        weak = way(seat.get()["question"]) == (10, 16)
        failed += answer(seat, [not weak]) * weak
    overall = group.get("/gradebook")["overall"]
    ((weakest,), (slip,)) = overall["weakest"], overall["slips"]
    assert (way(weakest), weakest["right"], weakest["asked"]) == ((10, 16), 0, len(failed))
    assert (slip["slip"], slip["count"]) == ("copied", len(failed))
    assert (slip["answer"], slip["solution"]) == (failed[-1]["text"], solution(failed[-1]))
    assert table(group)[1][-3:] == ["3", "De decimal a hexadecimal", "Copiada sin convertir"]

    pdf = PdfReader(io.BytesIO(group.request("GET", "/worksheet.pdf").content))
    sheet, key = (page.extract_text() for page in pdf.pages)
    numbers = re.findall(r"De decimal a hexadecimal\n(\d+)", sheet)
    solved = re.findall(r"De decimal a hexadecimal\n(\d+)\nrestos: .*\n(\w+)", key)
    assert solved == [(number, f"{int(number):X}") for number in numbers]
    assert len(set(numbers)) == 12
    assert all(64 <= int(number) <= 255 for number in numbers)
    assert "restos" not in sheet


def test_a_spanish_spreadsheet_reads_marks_as_numbers_and_names_as_text(server, tmp_path):
    group, _members, seats = practised(server, *ODD_NAMES)
    answer(seats[0], [True, False, True])
    written = {name if name[0] == "Ñ" else f"'{name}" for name in ODD_NAMES}
    assert {row[0] for row in table(group)[1:]} == written
    if not (office := shutil.which("soffice")):
        pytest.skip("the rest needs LibreOffice Calc")
    (tmp_path / "notas.csv").write_bytes(group.request("GET", "/gradebook.csv").content)
    # Semicolons, quotes, UTF-8, Spanish (Spain); dates and formulas are recognised, as in Excel.
    spanish = "--infilter=CSV:59,34,76,1,,3082,false,true,false,false,false,0,true"
    own = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [office, own, "--headless", spanish, "--convert-to", "fods", "notas.csv"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=300)

    def cell(element):
        found = {name.rpartition("}")[2]: value for name, value in element.attrib.items()}
        return found.get("formula"), found.get("value-type"), found.get("value")

    rows = ElementTree.parse(tmp_path / "notas.fods").findall(".//{*}table-row")[1:]
    assert [cell(row[0]) for row in rows] == [(None, "string", None)] * len(ODD_NAMES)
    assert [cell(row[1]) for row in rows if cell(row[1])[1]] == [(None, "float", "6.7")]
