"""Where the data folder is. This module stays light: the terminal imports it before its menu."""

import os
from pathlib import Path

DATABASE = "sobremesa.db"
LOG, LOG_INDEX = f"{DATABASE}-wal", f"{DATABASE}-shm"  # SQLite's own, beside it.


def data_folder() -> Path:
    """Return `SOBREMESA_DATA`, or else the user's data directory."""
    if chosen := os.environ.get("SOBREMESA_DATA"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("sobremesa", appauthor=False)
