"""Writing files, whatever the game: CSV, PDF sheets, and saving one whole."""

from sobremesa.registry import played_games

# Programs import a game's own readers and writers from here too, as its docs have promised.
__path__.extend(str(game.folder / "files") for game in played_games())
