"""Every route and every move, tried as every role. A new one fails here until it is listed."""

import json
import pkgutil
from importlib import import_module
from random import Random

import pytest
from fastapi import APIRouter

from sobremesa import web
from sobremesa.games.carton.web import lesson, printing
from sobremesa.games.flota import random_fleet
from sobremesa.games.group.web import marks
from sobremesa.registry import all_games
from tests.support.server import Seat

ROLES = ("spectator", "stranger", "creator", "guest")  # A stranger has another table's token.
PUBLIC, LOCAL = set(ROLES), set()
WATCHERS, SEATED = PUBLIC - {"stranger"}, {"creator", "guest"}
CREATOR, GUEST = {"creator"}, {"guest"}

# Who gets past the guard, at a CARTON table, from a device in the room.
ROUTES = {
    "GET /": PUBLIC,
    "GET /{code}": PUBLIC,
    "GET /{code}/anfitrion": PUBLIC,
    "GET /{code}/proyector": PUBLIC,
    "GET /api/stored": LOCAL,
    "POST /api/stored/{code}/token": LOCAL,
    "POST /api/stored/{code}/end": LOCAL,
    "GET /api/stored/unplayed": LOCAL,
    "POST /api/stored/delete": LOCAL,
    "GET /api/tables/{code}/lesson/names": CREATOR,
    "GET /picas": PUBLIC,
    "GET /carton": PUBLIC,
    "GET /bingo": PUBLIC,
    "GET /clase": PUBLIC,
    "GET /practice": PUBLIC,
    "GET /practica": PUBLIC,
    "GET /reto": PUBLIC,
    "GET /reto/{name}": PUBLIC,
    "POST /api/daily/{name}": PUBLIC,
    "POST /api/daily/{name}/diary": PUBLIC,
    "GET /api/tables/{code}/counts": WATCHERS,
    "GET /grupo": PUBLIC,
    "GET /{code}/notas": PUBLIC,
    "POST /api/groups/{code}/delete": WATCHERS,  # Then it is no group: see the tests of groups.
    "GET /api/tables/{code}/gradebook": WATCHERS,  # Likewise, and the next two.
    "GET /api/tables/{code}/gradebook.csv": WATCHERS,
    "GET /api/tables/{code}/worksheet.pdf": WATCHERS,
    "GET /flota": PUBLIC,
    "GET /flota/estadisticas": PUBLIC,
    "GET /api/health": PUBLIC,
    "GET /api/stats/{game}": PUBLIC,
    "GET /api/stats/{game}/csv": PUBLIC,
    "GET /api/network": PUBLIC,
    "POST /api/network": LOCAL,
    "POST /api/close": LOCAL,
    "GET /api/backup": LOCAL,
    "POST /api/backups/decline": LOCAL,
    "POST /api/backups/download": LOCAL,
    "POST /api/backups/kept": LOCAL,
    "POST /api/backups/file": LOCAL,
    "GET /ajustes": LOCAL,
    "POST /api/forget/traces": LOCAL,
    "POST /api/forget": LOCAL,
    "POST /api/verify": LOCAL,
    "POST /api/folder": LOCAL,
    "POST /api/qr": PUBLIC,
    "POST /api/qr/wifi": LOCAL,
    "POST /api/names": PUBLIC,
    "GET /api/picas/shares": PUBLIC,
    "POST /api/flota/file": PUBLIC,
    "POST /api/flota/draft": PUBLIC,
    "POST /api/tables": PUBLIC,
    "POST /api/tables/{code}/seats": PUBLIC,
    "GET /api/tables/{code}": WATCHERS,
    "GET /api/tables/{code}/title": PUBLIC,
    "POST /api/tables/{code}/moves": SEATED,
    "GET /api/tables/{code}/coach/{topic}": CREATOR,
    "GET /api/tables/{code}/record": WATCHERS,
    "GET /api/tables/{code}/record.pdf": WATCHERS,
    "GET /api/tables/{code}/salida.xls": WATCHERS,
    "POST /api/tables/{code}/cards.pdf": CREATOR,
    "GET /api/tables/{code}/summary.pdf": CREATOR,
    "POST /api/tables/{code}/unprintable": CREATOR,
    "POST /api/tables/{code}/late-wins": CREATOR,
    "GET /api/tables/{code}/lesson/worksheet.pdf": CREATOR,
    "GET /api/tables/{code}/lesson/keys": CREATOR,
    "GET /api/tables/{code}/lesson/{name}.pdf": CREATOR,
    "GET /api/tables/{code}/lesson/{by}.csv": CREATOR,
    "POST /api/tables/{code}/seats/{player}/token": CREATOR,
}
PLACES = {"game": "picas", "topic": "forecast", "name": "key", "by": "pupils", "player": 1}

FLEET = list(random_fleet(Random(1)).notation)

# The table's options, and each move with who may make it.
MOVES = [
    (
        "carton",
        {"players": 1},
        {
            "configure": (CREATOR, {"pace": 9}),
            "lesson": (CREATOR, {"card_base": 10, "base": 10}),
            "bingo": (CREATOR, {}),
            "gather": (CREATOR, {}),
            "names": (CREATOR, {"names": []}),
            "paper": (CREATOR, {"players": ""}),
            "hand_out": (CREATOR, {"cards": "1"}),
            "rename": (CREATOR, {"player": 1, "name": "Otra"}),
            "absent": (CREATOR, {"players": []}),
            "lock": (CREATOR, {}),
            "print": (CREATOR, {"cards": "1"}),
            "voice": (CREATOR, {"screen": "x"}),
            "start": (CREATOR, {}),
            "draw": (CREATOR, {"nth": 1}),
            "repeat": (CREATOR, {}),
            "check": (CREATOR, {"card": 1}),
            "call": (CREATOR, {"ball": 1, "nth": 2}),
            "uncall": (CREATOR, {"nth": 1}),
            "check_numbers": (CREATOR, {"numbers": [1]}),
            "award": (CREATOR, {"cards": [1]}),
            "claim": (GUEST, {}),
            "strip": (GUEST, {}),
            "void": (CREATOR, {"card": 1}),
            "strike": (CREATOR, {"player": 1}),
            "marking": (GUEST, {"by_hand": True}),
            "mark": (GUEST, {"card": 1, "ball": 1}),
            "restart": (CREATOR, {}),
            "new_evening": (CREATOR, {}),
            "auto": (CREATOR, {}),
            "rush": (CREATOR, {}),
            "pause": (CREATOR, {}),
            "remove": (CREATOR, {"player": 1}),
        },
    ),
    (
        "carton",
        {"base": 16, "lesson": {"card_base": 10}},
        {
            "start": (CREATOR, {}),
            "draw": (CREATOR, {"nth": 1}),
            "answer": (GUEST, {"text": "7"}),
            "reveal": (CREATOR, {}),
            "end": (CREATOR, {}),
            "leave": (GUEST, {}),
        },
    ),
    (
        "picas",
        {"mode": "race"},
        {
            "dismiss": (CREATOR, {"player": 9}),
            "lock": (CREATOR, {}),
            "rename": (CREATOR, {"player": 2, "name": "Otra"}),
            "remove": (CREATOR, {"players": [9]}),
            "strike": (CREATOR, {"player": 2}),
            "ease": (CREATOR, {"player": 2}),
            "start": (CREATOR, {}),
            "guess": (SEATED, {"code": "0123"}),
            "hint": (SEATED, {}),
            "end": (CREATOR, {}),
            "rematch": (CREATOR, {}),
            "close": (CREATOR, {}),
            "here": (SEATED, {}),
            "sign": (SEATED, {"name": "Otra"}),
            "leave": (SEATED, {}),
        },
    ),
    (
        "picas",
        {"mode": "duel"},
        {
            "choose": (SEATED, {"code": "0123"}),
            "answer": (SEATED, {"fijas": 0, "picas": 0}),
            "take_back": (SEATED, {}),
            "reveal": (SEATED, {"code": "0123"}),
            "surrender": (SEATED, {}),
        },
    ),
    (
        "flota",
        {"mode": "duel"},
        {
            "draft": (SEATED, {"ships": FLEET[:3]}),
            "place": (SEATED, {"ships": FLEET}),
            "shoot": (SEATED, {"cell": "1A"}),
            "close": (SEATED, {}),
            "nudge": (SEATED, {}),
            "end": (SEATED, {}),
            "hint": (SEATED, {}),
            "reveal": (SEATED, {}),
            "surrender": (SEATED, {}),
            "rematch": (SEATED, {}),
        },
    ),
    (
        "flota",
        {"mode": "race"},
        {
            "dismiss": (CREATOR, {"player": 9}),
            "lock": (CREATOR, {}),
            "rename": (CREATOR, {"player": 2, "name": "Otra"}),
            "remove": (CREATOR, {"players": [9]}),
            "strike": (CREATOR, {"player": 2}),
            "start": (CREATOR, {}),
            "shoot": (SEATED, {"cell": "1A"}),
            "end": (CREATOR, {}),
            "close": (CREATOR, {}),
            "rematch": (CREATOR, {}),
            "here": (SEATED, {}),
            "leave": (SEATED, {}),
        },
    ),
    (
        "practice",
        {"mode": "class"},
        {
            "answer": (GUEST, {"text": "1"}),
            "rematch": (GUEST, {}),
            "configure": (CREATOR, {"max_level": 2}),
            "lock": (CREATOR, {}),
            "rename": (CREATOR, {"player": 1, "name": "Otra"}),
            "remove": (CREATOR, {"player": 2}),
            "end": (CREATOR, {}),
        },
    ),
    (
        "group",
        {},
        {
            "configure": (CREATOR, {"title": "Otro"}),
            "leave_out": (CREATOR, {"column": "2027-01-11 lesson"}),
            "add": (CREATOR, {"names": ["Otra"]}),
            "dress": (SEATED, {"colour": "teal"}),
            "rename": (CREATOR, {"player": 1, "name": "Otra"}),
            "release": (CREATOR, {"player": 2}),
            "remove": (CREATOR, {"player": 2}),
            "lock": (CREATOR, {}),
            "open": (CREATOR, {"game": "picas"}),
            "recall": (CREATOR, {}),
            "end_day": (CREATOR, {}),
            "rematch": (CREATOR, {}),
            "leave": (SEATED, {}),
        },
    ),
]


def cast(server, game, options):
    creator = server.open(game, **options)
    return {
        "spectator": Seat(server, creator.code),
        "stranger": Seat(server, creator.code, server.open(game, **options).token),
        "guest": creator.join("Invitada"),
        "creator": creator,
    }


def test_every_route_and_move_is_listed_here():
    modules = [
        import_module(f"{web.__name__}.{m.name}") for m in pkgutil.iter_modules(web.__path__)
    ]
    routers = [each for m in modules for each in vars(m).values() if isinstance(each, APIRouter)]
    routers += [game.pages.router for game in all_games()]
    routers += [lesson.router, printing.router, marks.router]
    routes = [route for router in routers for route in router.routes if hasattr(route, "methods")]
    assert {f"{method} {route.path}" for route in routes for method in route.methods} == set(ROUTES)
    for game in all_games():
        listed = {kind for name, _options, moves in MOVES if name == game.name for kind in moves}
        assert listed == {move.model_fields["type"].default for move in game.rules.moves}


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_as_every_role(server, route):
    seats = cast(server, "carton", {})
    seats["creator"].move("start")
    order = server.events(seats["creator"].code, "started")[0]["order"]
    method, path = route.split()
    path = path.format(code=seats["creator"].code, **PLACES)
    for role, seat in seats.items():
        headers = {"Host": f"sobremesa.test:{server.port}"}
        headers |= {"Authorization": f"Bearer {seat.token}"} if seat.token else {}
        kind = {"type": "marking", "by_hand": True} if role == "guest" else {"type": "pause"}
        body = {"id": role, **kind} if path.endswith("moves") else {}
        reply = server.http.request(
            method, path, json=body if method == "POST" else None, headers=headers
        )
        assert reply.status_code < 500
        assert (reply.status_code not in (401, 403)) == (role in ROUTES[route]), role
        assert json.dumps(order[:8])[1:-1].replace(" ", "").encode() not in reply.content.replace(
            b" ", b""
        )


@pytest.mark.parametrize(("game", "options", "moves"), MOVES, ids=[game for game, *_ in MOVES])
def test_each_move_as_every_role(server, game, options, moves):
    seats = cast(server, game, options)
    for kind, (allowed, details) in moves.items():
        for role, seat in seats.items():
            before = seats["spectator"].get()
            reply = seat.send(kind, **details)
            assert (reply.status_code not in (401, 403)) == (role in allowed), (
                kind,
                role,
                reply.text,
            )
            assert reply.status_code == 200 or seats["spectator"].get() == before


def test_a_player_cannot_mark_anothers_card_or_move_in_anothers_name(server):
    host = server.open("carton")
    ana, luis = host.join("Ana"), host.join("Luis")
    host.move("start")
    card = luis.get()["cards"][0]
    mark = {"card": card["id"], "ball": card["rows"][0][0]}
    assert ana.send("mark", **mark).json()["error"] == "not_your_card"
    assert ana.send("mark", player=2, **mark).json()["error"] == "field_unknown"
