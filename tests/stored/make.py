"""Write a data folder in today's format: `python -m tests.stored.make tests/stored/format-N`.

Every kind of game is in it twice, finished and unfinished, and every kind of event at least once.
`expected.json` has what was shown.
"""

import json
import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from sobremesa.registry import all_games, find_game, played_games
from sobremesa.store.database import Database
from sobremesa.tables.history import statistics
from sobremesa.tables.local import local_parlour
from tests.conformance.playing import cases, play
from tests.stored.incidents import play_incidents
from tests.stored.term import play_term

GAMES = [game.name for game in played_games()]


def under_way(snapshot):
    return snapshot.row.seq > 4 and snapshot.state.status == "playing"


def absent_events(connection):
    kept = "SELECT code, events FROM log UNION ALL SELECT code, events FROM checkpoints"
    rows = connection.exec_driver_sql(f"SELECT game, events FROM ({kept}) JOIN tables USING (code)")
    stored = {
        type(event) for game, text in rows for event in find_game(game).rules.read_events(text)
    }
    return {kind for game in all_games() for kind in game.rules.events} - stored


def main(target):
    kinds = {
        (module, str(each.get("mode"))): (game, module, each)
        for game, module, each in cases()[::-1]
        if game in GAMES
    }
    target.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as name:
        folder, tables = Path(name), []
        for index, (game, module, options) in enumerate(kinds.values()):
            for unfinished in (False, True):
                until = under_way if unfinished else lambda _snapshot: False
                played = play(folder, game, module, options, 2 * index + unfinished, until)
                assert (played.record is None) == unfinished, (game, options)
                view = played.last.view(played.last.seating.opener)
                tables.append({"moves": module, "view": view, "record": played.record})
        for module, view in play_incidents(folder):
            tables.append({"moves": module, "view": view, "record": None})
        tables += [{"moves": None, "view": view, "record": None} for view in play_term(folder)]
        with local_parlour(folder) as parlour:
            assert not (absent := parlour.read(absent_events)), absent
            totals = {game: parlour.read(partial(statistics, game=game)) for game in GAMES}
        with closing(Database(folder)) as database, database.alone() as connection:
            connection.exec_driver_sql("VACUUM")
        (target / "sobremesa.db").write_bytes((folder / "sobremesa.db").read_bytes())
    expected = json.dumps({"tables": tables, "statistics": totals}, ensure_ascii=False)
    (target / "expected.json").write_text(expected + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
