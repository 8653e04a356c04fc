"""Put the `sobremesa` command on the user's PATH (`add`), or take it off (`remove`).

The installer runs this, since NSIS itself would lose a PATH of over 1,024 characters.
"""

import sys
import winreg
from pathlib import Path

OURS = str(Path(__file__).with_name("bin"))

if __name__ == "__main__":
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            path, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            path, kind = "", winreg.REG_EXPAND_SZ
        folders = [each for each in path.split(";") if path and each.lower() != OURS.lower()]
        if sys.argv[1] == "add":
            folders.append(OURS)
        winreg.SetValueEx(key, "Path", 0, kind, ";".join(folders))
