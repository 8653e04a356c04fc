"""Steps that the tests of groups share, over HTTP."""

from tests.games.flota.fleets import ship_cells, water_cells
from tests.support.server import Seat


def current(group):
    """Return the group's table, as a spectator."""
    return Seat(group.server, group.get()["current"]["code"])


def ask_for_seat(member, code=None):
    return Seat(member.server, code or current(member).code, member.token).request("POST", "/seats")


def follow(member):
    """Return a member's seat at the group's table, or the host's."""
    code = current(member).code
    reply = ask_for_seat(member, code)
    assert reply.status_code == 200, reply.text
    return Seat(member.server, code, reply.json()["token"])


def secret(table):
    return table.server.events(table.code, "secret_fixed")[-1]["secret"]


def crack(racer, misses=0):
    """Find a Picas race's number after some wrong guesses."""
    code = secret(racer)
    for turn in range(1, misses + 1):
        racer.move("guess", code=code[turn:] + code[:turn])
    racer.move("guess", code=code)


def sink(racer, misses=0, spare=0):
    """Sink a Flota race's fleet after some misses, but for its last `spare` cells: return those."""
    fleet = racer.server.events(racer.code, "hidden")[-1]["ships"]
    cells = [*water_cells(fleet)[:misses], *ship_cells(fleet)]
    for cell in cells[: len(cells) - spare]:
        racer.move("shoot", cell=cell)
    return cells[len(cells) - spare :]


def scores(group):
    """Return the day's points by name, leaving out those who have none."""
    view = group.get()
    lines = [line for line in view["standings"] if line["points"]]
    return {view["names"][str(line["player"])]: line["points"] for line in lines}
