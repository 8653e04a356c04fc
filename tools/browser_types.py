"""Write the types that `tsc` holds the pages' scripts to: `python -m tools.browser_types`.

They are the games' own views and `boot` data, so a field renamed in Python fails the scripts that
still use it. A script imports them from `#types/GAME` or `#types/parlour`.
"""

import json
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import get_args, get_type_hints

from typing_extensions import is_typeddict

from sobremesa.bases.conversion import Working
from sobremesa.bases.sheets import Example
from sobremesa.engine.rules import GameView
from sobremesa.engine.standings import Roll, Standing
from sobremesa.registry import all_games
from sobremesa.tables.challenges import Diary
from sobremesa.tables.forgetting import Traces
from sobremesa.web.challenge_routes import ChallengeBoot
from sobremesa.web.network_routes import Network
from sobremesa.web.openapi import add_schema
from sobremesa.web.pages import PageBoot
from sobremesa.web.parlour_routes import FrontBoot
from sobremesa.web.restoring import Offer
from sobremesa.web.settings_routes import SettingsBoot, StoredTable

FOLDER = Path("build/types")
GENERATOR = [
    "node_modules/.bin/openapi-typescript",
    "--root-types",
    "--root-types-no-schema-prefix",
]


def with_bases(kinds: Iterable[type]) -> Iterator[type]:
    """Yield typed dictionaries, and those that they hold or extend."""
    for kind in filter(is_typeddict, kinds):
        yield kind
        inside = [
            each for hint in get_type_hints(kind).values() for each in (hint, *get_args(hint))
        ]
        yield from with_bases([*kind.__orig_bases__, *inside])


def main() -> None:
    """Write a declaration file for the parlour, and one for each game."""
    areas = {game.name: game.rules.views + game.pages.types for game in all_games()}
    areas["parlour"] = (GameView, PageBoot, FrontBoot, Network, Offer, Working, Example)
    areas["parlour"] += (SettingsBoot, StoredTable, Traces)
    areas["parlour"] += (ChallengeBoot, Diary, Roll, Standing)
    for area, kinds in areas.items():
        schemas: dict[str, object] = {}
        for kind in with_bases(kinds):
            add_schema(schemas, kind)
        about = {"title": area, "version": ""}
        document = {"openapi": "3.1.0", "info": about, "components": {"schemas": schemas}}
        command = [*GENERATOR, "--output", FOLDER / f"{area}.d.ts"]
        subprocess.run(command, input=json.dumps(document), text=True, check=True)


if __name__ == "__main__":
    main()
