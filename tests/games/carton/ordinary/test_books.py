"""Ordinary bingo in the books: cards, records, the summary, `verify` and statistics."""

import io
import json
import re
from itertools import pairwise

import pytest
from pypdf import PdfReader

from sobremesa.games.carton.files.round_pdf import round_pdf
from sobremesa.games.carton.rules import RULES
from sobremesa.store.folder import data_folder
from sobremesa.tables.local import local_parlour
from tests.games.carton.ordinary.test_rules import call, row, started
from tests.games.carton.play import Hall

TITLE = "Peña «La Amistad»"
REAL_DRUM = "un bombo de verdad, así que ninguna huella cubre su orden"


def texts(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def printed(host, **order):
    return host.request("POST", "/cards.pdf", json=order)


@pytest.mark.parametrize(("paper", "size"), [("a4", [595, 842]), ("letter", [612, 792])])
@pytest.mark.parametrize(
    ("variant", "per_page", "pages"),
    [
        ("90", None, [[4, 5, 6], [7, 8, 9, 10, 11, 12], [13]]),
        ("90", 3, [[4, 5, 6], [7, 8, 9], [10, 11, 12], [13]]),
        ("90", 2, [[4], [5, 6], [7, 8], [9, 10], [11, 12], [13]]),
        ("75", None, [[4, 5, 6, 7], [8, 9, 10, 11], [12, 13]]),
        ("75", 6, [[4, 5, 6, 7, 8, 9], [10, 11, 12, 13]]),
        ("75", 2, [[n, n + 1] for n in range(4, 14, 2)]),
        ("75", 1, [[n] for n in range(4, 14)]),
    ],
)
def test_each_card_is_whole_on_its_page(server, variant, per_page, pages, paper, size):
    host = server.open("carton", variant=variant, set_size=18, title=TITLE)
    view = host.get()
    reply = printed(host, cards="4-13", per_page=per_page, paper=paper)
    for page, numbers in zip(PdfReader(io.BytesIO(reply.content)).pages, pages, strict=True):
        places, (width, height) = [], page.mediabox[2:]
        text = page.extract_text(
            visitor_text=lambda t, _c, m, *_f, at=places: t.strip() and at.append(m[4:])
        )
        assert sorted(map(round, (width, height))) == size
        assert all(20 < x < width - 20 and 20 < y < height - 20 for x, y in places)
        cards = " ".join(text.split()).split("Cartón ")[1:]
        for card, number in zip(cards, numbers, strict=True):
            rows = view["cards"][number - 1]["rows"]
            assert card.startswith(f"{number} ")
            assert " ".join(str(n) for row in rows for n in row if n) in card
        assert text.count(TITLE) == text.count(f"Serie {view['set_code']}") == len(numbers)


@pytest.mark.parametrize(
    ("variant", "per_page", "choices"),
    [("90", 4, "2, 3, 6"), ("75", 3, "1, 2, 4, 6"), ("carton", 6, "1, 2, 4"), ("90", 0, "2, 3, 6")],
)
def test_another_layout_is_refused_with_the_choices(server, variant, per_page, choices):
    host = server.open("carton", variant=variant)
    assert printed(host, per_page=per_page).json()["message"].endswith(f"valores: {choices}.")
    assert host.get()["printed"] == ""


def test_naming_the_holders_does_not_break_a_strip_up(server):
    host = server.open("carton", variant="90", set_size=12)
    host.move("hand_out", cards="3, 8")
    host.move("rename", player=8, name="Toñi")
    first, second = texts(printed(host, with_players=True).content)
    assert re.findall(r"Cartón (\d+)", first + second) == [str(n) for n in range(1, 13)]
    assert "Cartón 8 Toñi" in second
    assert "Jugador" not in first + second


@pytest.fixture
def record():
    """A round with a slip of the hand, a prize struck out, and winners of every kind."""
    hall = started(title=TITLE, prize_names={"line": "un jamón"})
    (slip, *_rest), line = row(hall, 2), row(hall, 1)
    call(hall, slip)
    hall.move("uncall", nth=1)
    call(hall, *line)
    hall.move("award", names=["Nadie"])
    hall.move("strike", player=2001)
    hall.move("award", cards=[1], names=["Toñi"])
    for cards in ("1-7", "1-8"):
        call(hall, next(n for n in range(1, 91) if n not in hall.state.play.balls))
        hall.move("hand_out", cards=cards)
    hall.move("award", names=[""])
    envelope = {"format": 1, "game": "carton", "table": "BCDFG", "finished_at": 0}
    return envelope | {"names": {"2002": "Toñi"}} | json.loads(json.dumps(RULES.record(hall.state)))


def test_a_record_tells_the_prizes_the_drum_and_the_corrections(record):
    text, last = " ".join(texts(round_pdf(record, "a4"))), record["balls"][4]
    slip = record["incidents"][0]["event"]["ball"]
    for words in (
        f"{TITLE} Bingo de 90 bolas · Acta",
        "Línea (un jamón), ANULADO: cartón comprado, con",
        f"Línea (un jamón): cartón 1, con la bola n.º 5 ({last}).",
        "Línea (un jamón): cartón comprado, de Toñi, con",
        "Bingo: cartón comprado, con la bola n.º 7",
        f"Correcciones La bola 1.ª se anotó como {slip}, y se retiró.",
        REAL_DRUM,
    ):
        assert words in text
    assert re.findall(r"Cartón (\d+) · ", text) == ["1"]
    assert not re.search(r"200\d|Jugador|None", text)


def test_a_record_draws_the_figure():
    squares = [[0, 0], [0, 4], [4, 2]]
    hall = Hall(
        variant="75", set_size=0, prizes=["figure"], figure={"name": "Uve", "squares": squares}
    )
    hall.move("start")
    hall.move("award", names=[""])
    envelope = {"table": "BCDFG", "finished_at": 0, "names": {}}
    pdf = round_pdf(envelope | RULES.record(hall.state), "letter")
    (text,) = texts(pdf)
    assert "Uve: cartón comprado" in text
    assert hall.view()["fingerprints"][0] in text
    drawing = PdfReader(io.BytesIO(pdf)).pages[0].get_contents().operations
    dots = [
        tuple(map(float, at))
        for (at, step), (_to, following) in pairwise(drawing)
        if (step, following) == (b"m", b"c")
    ]
    (left, top), *_others = dots
    assert [[round((top - y) / 13), round((x - left) / 13)] for x, y in dots] == squares


def test_verify_says_what_rests_on_the_hosts_word(run, folder, record):
    (folder / "ronda.json").write_text(json.dumps(record))
    ran = run("verify", "ronda.json")
    for words in (
        "es coherente",
        REAL_DRUM,
        "La bola 1.ª se anotó como",
        "Tras la bola 5 se anuló el premio de un cartón comprado.",
        "se dio el premio «Línea (un jamón)»: cartón 1, cartón comprado. Los números",
        "Tras las bolas 6-7 entraron o salieron cartones",
    ):
        assert words in ran.text
    assert not re.search(r"200\d|compara una huella", ran.text)


def test_the_summary_has_this_evenings_rounds_and_warns_of_what_it_spoils(server):
    evening = [
        {"prizes": ["line", "full"], "prize_names": {"full": name}} for name in ("火腿", "Cesta")
    ]
    host = server.open("carton", variant="75", set_size=6, title="Peña 李", evening=evening)

    def play(*winners):
        host.move("start")
        host.move("draw", nth=1)
        for name in winners:
            host.move("award", names=[name])
        host.move("restart")

    def spoilt(**proof):
        return list(host.request("POST", "/unprintable", json=proof).json())

    play("Ayer", "Ayer")
    host.move("new_evening")
    assert host.request("GET", "/summary.pdf").json()["error"] == "no_summary"
    play("Ana", "한")
    play("Abandonada")
    play("", "Luis")
    (text,) = texts(host.request("GET", "/summary.pdf?paper=letter").content)
    assert re.match(r"Peña \? Resumen de la velada · \d{4}-\d\d-\d\d · Mesa", text)
    assert re.sub(r" · \d\d:\d\d|, en la 1.ª bola", "", text).endswith(
        "Ronda 1 Línea Cartón comprado, de Ana Bingo (??) Cartón comprado, de ? "
        "Ronda 2 Línea Cartón comprado Bingo (Cesta) Cartón comprado, de Luis"
    )
    assert spoilt() == ["Peña 李"]
    assert spoilt(summary=True) == spoilt(round=2) == ["Peña 李", "火腿", "한"]


def test_the_statistics_tell_the_variants_apart(run):
    with local_parlour(data_folder()) as parlour:
        for variant, balls in (("90", 3), ("75", 2), ("90", 5), ("carton", 1)):
            table = parlour.create("carton", {"variant": variant, "prizes": ["full"]})
            table.move(0, "start")
            for nth in range(1, balls + 1):
                table.move(0, "draw", nth=nth)
            table.move(0, "award", names=["Ana" if variant == "75" else ""])
    summary = json.loads(run("stats", "carton", "--json").out)
    assert (summary["games"], summary["variants"]["90"]) == (4, {"games": 2, "balls": 8, "wins": 2})
    assert [line["variant"] for line in summary["latest"]] == ["90", "75", "90", "carton"]
    assert {each["name"]: each["wins"] for each in summary["players"]} == {
        "Cartón comprado": 3,
        "Ana": 1,
    }
    assert (
        "Bingo de 90 bolas · Rondas: 2. Premios: 2. Bolas por ronda, de media: 4"
        in run("stats").text
    )
    csv = run("stats", "carton", "--csv").out
    assert re.search(r"^Ana;.*;Bingo de 75 bolas\s*$", csv, re.MULTILINE)
    assert "Jugador" not in csv
