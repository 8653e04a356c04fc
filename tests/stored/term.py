"""A group's days, with every event that a group has."""

import asyncio
from random import Random

from sobremesa.tables.parlour import TERMINAL, open_parlour
from tests.stored.incidents import NOW


def play_term(folder):
    """Play them, and return the host's views of the group and of a table that it opened."""

    async def play():
        async with open_parlour(folder, TERMINAL, chance=Random(7), clock=lambda: NOW) as parlour:
            group, token = await parlour.create("group", {"title": "Familia"})
            _player, ana = await group.join("Ana")

            async def host(kind, **details):
                return await group.move(0, {"type": kind, **details})

            await host("add", names=["Abuela", "Luis"], on_paper=True)
            await host("remove", player=3, lock=True)
            await host("dress", player=1, colour="teal", emblem="cat")
            await host("configure", title="3.º B")
            view = await host("open", game="picas")
            race = await parlour.table(view["current"]["code"])
            for each in (token, ana):
                await parlour.family.seat(race, view["code"], each)
            await race.move(1, {"type": "start", "plays": False})
            await race.move(2, {"type": "guess", "code": race.snapshot.state.attempts[2].secret})
            view = await host("open", game="practice")
            practice = await parlour.table(view["current"]["code"])
            await parlour.family.seat(practice, view["code"], ana)
            await practice.move(1, {"type": "answer", "text": "1"})
            await host("leave_out", column="2027-01-15 practice")
            for kind in ("recall", "end_day", "rematch"):
                await host(kind)
            return [group.snapshot.view(0), race.snapshot.view(1)]

    return asyncio.run(play())
