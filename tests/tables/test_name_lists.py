"""However a class list is pasted, it gives its people, or a refusal that names the line."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sobremesa.refusals import Malformed
from sobremesa.tables.name_lists import NameList, read_names
from sobremesa.tables.names import clean_name
from sobremesa.words import explain

SAMPLES = Path(__file__).with_name("name-lists")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_the_samples_with_any_line_ends_and_a_title(name):
    text = (SAMPLES / name).read_text("utf-8")
    for form in (text, "\ufeff" + text.replace("\n", "\r\n"), f"Lista de 5.º B\n\n{text}\n\n"):
        assert read_names(form).names == EXPECTED[name]


@pytest.mark.parametrize(
    "text",
    [
        "Nombre\nAna García\nLuis Mora",
        "Matemáticas, 1.º de ESO\nAna García\nLuis Mora\n2 alumnos",
        "Lunes, 12 de enero de 2026\nProfesora Marta Ruiz\nNiñas\nAna García\nNiños\nLuis Mora",
        "Ana García\n#¿NOMBRE?\n#¡REF!\n#N/D\nLuis Mora",
        "Ana García ........\nLuis Mora ______",
        "1️⃣ Ana García\n✅ Luis Mora",
        "[12/1/26, 9:03] Marta: Ana García\n[9:04 p. m., 12/1/2026] Pepe: Luis Mora",
        "Ana García\tAprobado\nLuis Mora\tNotable",
        "Nombre(s)\tAp. Paterno\tAp. Materno\nAna\tGarcía\t\nLuis\tMora\t",
        "Nome;Apelidos\nAna;García\nLuis;Mora",
        "Marca temporal\t¿Quién eres?\n2/1/2026 9:03:11\tAna García\n2/1/2026 9:04:00\tLuis Mora",
        "Matemáticas\nApellidos y nombre\nAna García\nLuis Mora",
        "Matemáticas\n1.- Ana García\n2.Luis Mora",
        "5º B\nTutora: Marta Ruiz\nAna García\n-----\nLuis Mora\nTotal: 2",
        "```txt\nAna&nbsp;García\nLuis Mora\n```",
        "Ana García;Estudiante;Grupo A\nLuis Mora;Estudiante;Grupo B",
        "Nombre;Rol\nAna García;Alumno\nLuis Mora;Alumno",
        "Alumno;;Contacto\nNombre;Apellidos;Correo\nAna;García;\nLuis;Mora;",
        "Ana García, ana@example.org, Luis Mora, luis@example.org",
        "Grupo A\nAna García\nGrupo B\nLuis Mora",
        "Alumnos: Ana García, Luis Mora.",
        "• Ana García\n- Luis Mora",
        "\uf0b7\tAna García\n\uf0b7\tLuis Mora",
        "1º Ana García\n2º Luis Mora",
        "a) Ana García\nb) Luis Mora",
        "1. Ana García, 2. Luis Mora",
        '1. "Ana García"\n2. «Luis Mora»',
        "“Ana García”,\n'Luis Mora',",
        '["Ana García", "Luis Mora"]',
        "Ana García <ana@example.org>; Luis Mora <luis@example.org>",
        '"Ana García" <ana@example.org>, Luis Mora <luis@example.org>',
        "Ana García - ana@example.org\nLuis Mora (612 345 678)",
        "12345678Z Ana García 7,5\nX1234567L Luis Mora 8,25",
        "Ana García,ana@example.org\nLuis Mora,luis@example.org",
        "1,Ana,García\n2,Luis,Mora",
        "A01\tAna\tGarcía\t5º B\tM\nA02\tLuis\tMora\t5º B\tH",
        "Matemáticas;;\nAna;García;\n;;\nLuis;Mora;",
        "sep=;\nNombre;Apellido 1;Apellido 2;Nombre del padre\nAna;García;;Juan\nLuis;Mora;NA;Pep",
        "Student ID,First Name,Last Name,Notes\n7,Ana,García,Good\n8,Luis,Mora,Late",
        'Nombre,Observaciones\nAna García,"Una\ndos\ntres"\nLuis Mora,',
        "Nombre\tNombre completo\nAna\tAna García\nNombre\tNombre completo\nLuis\tLuis Mora",
        "Nº;Niño;Correo\n1;Ana García;a@example.org\n2;Luis Mora;\n3;;",
        "| Nº | Alumno/a |\n|---|---|\n| 1 | Ana García |\n| 2 | Luis Mora |",
        "Nº  Nombre  Apellidos\n1   Ana     García\n2   Luis    Mora",
        '"Nombre";"Apellidos"\n"1";"Ana";"García"\n"2";"Luis";"Mora"',
    ],
)
def test_what_is_not_a_name_is_left_out(text):
    assert read_names(text).names == ["Ana García", "Luis Mora"]


@pytest.mark.parametrize(
    "names",
    [
        ["Ana", "Ana", "<b>=1+1</b>", "R2D2", "Ana 2", "🦊"],
        ["Jugador 1", "Jugador 2"],
        ["Grupo 1", "Grupo 2"],
        ["Ana 5ºB", "Ana 5ºA", "Luis"],
        ["JOÃO", "Abril de Marco", "Niño Gil", "Marca"],
        ["A. García", "M.ª José", "O'Neill", "Jean-Luc", "Łukasz", "李", 'José "Pepe" Gil'],
        ["Lista Pérez, Ana", "Ortega y Gasset, José"],
    ],
)
def test_a_clean_list_is_read_as_it_is_with_no_notes(names):
    assert read_names("\n".join(names)) == NameList(names, [])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ana, José Luis y Eva", ["Ana", "José Luis", "Eva"]),
        ("Ana Gil, Eva Paz, José Ortega y Gasset", ["Ana Gil", "Eva Paz", "José Ortega y Gasset"]),
        ("Ana\tLuis\tEva", ["Ana", "Luis", "Eva"]),
        ("García Soto, Ana", ["García Soto, Ana"]),
        ('"García, Ana"', ["García, Ana"]),
        ("1\tGarcía Soto\tAna", ["García Soto Ana"]),
        ("Gil, Ana; Mora, Luis;\nRey, Eva", ["Gil, Ana", "Mora, Luis", "Rey, Eva"]),
        ("Apellidos, Nombre\nGil, Ana\nMora, Luis", ["Gil, Ana", "Mora, Luis"]),
        ('Alumno,Correo\n"Gil, Ana",a@example.org', ["Gil, Ana"]),
        ("Ana, Luis, R2D2", ["Ana", "Luis", "R2D2"]),
        ("Equipo1\ta@example.org\nEquipo2\tb@example.org", ["Equipo1", "Equipo2"]),
        ("Música\nGil , Ana\nMora,Luis\nRey, Eva", ["Gil, Ana", "Mora, Luis", "Rey, Eva"]),
        ("Música,\n,\nGil, Ana\nMora, Luis\nRey, Eva", ["Gil, Ana", "Mora, Luis", "Rey, Eva"]),
        ("Marca\tAna\nMora\tLuis", ["Marca Ana", "Mora Luis"]),
        ("1º Eva\nAna\nLuis", ["Eva", "Ana", "Luis"]),
        (" \n", []),
    ],
)
def test_commas_and_single_lines(text, names):
    assert read_names(text).names == names


def test_the_notes_say_what_was_left_out():
    assert read_names("5º B\nNº;Nombre;Correo\n1;Ana;a@example.org\n2;;b@example.org").notes == [
        "He dejado fuera «5º B», en la línea 1: no parece un nombre.",
        "He dejado fuera «Nº Nombre Correo», en la línea 2: no parece un nombre.",
        "He dejado fuera «2 b@example.org», en la línea 4: no parece un nombre.",
        "He dejado fuera la columna «Nº».",
        "He dejado fuera la columna «Correo».",
    ]
    assert "letras estropeadas" in read_names("Ana García".encode().decode("cp1252")).notes[0]
    assert "como dos personas" in read_names("García, Ana").notes[0]
    assert read_names("Ana\tGil\nLuis\tMora").notes == ["He unido 2 columnas en cada nombre."]
    assert read_names("Ana\n" + "7\n" * 13).notes[-1] == "He dejado fuera 3 líneas más."


def test_a_lone_dash_keeps_a_place_only_if_asked():
    assert read_names("-\n1. Ana\n–\n2. Luis", blanks=True).names == ["", "Ana", "", "Luis"]
    assert read_names("Ana, -, Luis", blanks=True).names == ["Ana", "", "Luis"]
    assert read_names("Ana\n-\nLuis").names == ["Ana", "Luis"]


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("Ana\n\n" + "x" * 61, "list_bad_name", 3),
        ("Ana\nLu\x07is", "list_bad_name", 2),
        ('Ana\n"Luis\nEva', "list_open_quote", 2),
        ('"Ana\nLuis\nEva"', "list_ambiguous", 1),
        ("1. Ana Gil 3. Eva Rey\n2. Luis Mora 4. Mar Paz", "list_ambiguous", 1),
        ("1 Ana Gil 2 Luis Mora", "list_ambiguous", 1),
        ("Ana - Luis - Eva", "list_ambiguous", 1),
        ("Ana Gil, Luis Mora,\nEva Rey, Mar Paz", "list_ambiguous", 1),
        ("Mar\nAna, Luis, Eva", "list_ambiguous", 2),
        ("Mar\nAna; Luis\nEva", "list_ambiguous", 2),
        ("García Soto, Ana, Mora Gil, Luis", "list_ambiguous", 1),
        ("Nombre,Correo\nEva,e@example.org\nGil, Ana,a@example.org", "list_ambiguous", 3),
        ("Nombre\tNombre\nAna\tLuis", "list_ambiguous", 2),
        ("1\tAna\t3\tEva\n2\tLuis\t4\tMar", "list_ambiguous", 1),
        ("Name\tName\nAna\tLuis", "list_ambiguous", 2),
    ],
)
def test_a_refusal_names_the_line(text, code, line):
    with pytest.raises(Malformed) as raised:
        read_names(text)
    assert raised.value.code == code
    assert f"línea {line}" in explain(raised.value)


PIECES = [
    *'\n\n\t;,|"-.:1 []\0\ud800',
    "Ana",
    "Nombre",
    "Correo",
    "a@b.c",
    " y ",
    "Grupo",
    "\u200d",
]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_names_that_a_table_takes_or_a_refusal(text):
    with suppress(Malformed):
        assert all(name == clean_name(name) for name in read_names(text).names)


def test_the_route_reads_a_list_in_the_callers_language(server):
    reply = server.http.post("/api/names?lang=en", json={"text": "1. Ana\n2. Luis"})
    assert reply.json() == {
        "names": ["Ana", "Luis"],
        "notes": ["I removed the numbers or bullets."],
    }
    refused = server.http.post("/api/names", json={"text": "Ana\n" * 10_001})
    assert (refused.status_code, refused.json()["error"]) == (422, "list_too_long")
