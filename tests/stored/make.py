"""Write a data folder in today's format: `python -m tests.stored.make tests/stored/format-N`.

Every kind of game is in it twice, finished and unfinished. `expected.json` has what was shown.
"""

import json
import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from sobremesa.games.registry import GAMES
from sobremesa.store.database import Database
from sobremesa.tables.local import local_parlour
from sobremesa.tables.statistics import statistics
from tests.conformance.playing import CASES, play


def under_way(snapshot):
    return snapshot.row.seq > 4 and snapshot.state.status == "playing"


def main(target):
    kinds = {
        (module, str(each.get("mode"))): (game, module, each) for game, module, each in CASES[::-1]
    }
    target.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as name:
        folder, tables = Path(name), []
        for index, (game, module, options) in enumerate(kinds.values()):
            for unfinished in (False, True):
                until = under_way if unfinished else lambda _snapshot: False
                played = play(folder, game, module, options, 2 * index + unfinished, until)
                assert (played.record is None) == unfinished, (game, options)
                view = played.last.view(played.last.game.creator)
                tables.append({"moves": module, "view": view, "record": played.record})
        with local_parlour(folder) as parlour:
            totals = {game: parlour.read(partial(statistics, game=game)) for game in GAMES}
        with closing(Database(folder)) as database, database.alone() as connection:
            connection.exec_driver_sql("VACUUM")
        (target / "sobremesa.db").write_bytes((folder / "sobremesa.db").read_bytes())
    expected = json.dumps({"tables": tables, "statistics": totals}, ensure_ascii=False)
    (target / "expected.json").write_text(expected + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
