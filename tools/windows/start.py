"""What the launchers run. They put `browser`, `menu` or `command` before their arguments."""

import os
import sys
from pathlib import Path

if __name__ == "__main__":  # Workers import this file again.
    program, (mode, *arguments) = Path(__file__).parent, sys.argv[1:]
    # Workers and bots start from this. One of the wrong kind would open a console of its own.
    python = program / ("pythonw.exe" if mode == "browser" else "python.exe")
    sys.executable = sys._base_executable = str(python)
    if (program / "portable").exists():
        os.environ.setdefault("SOBREMESA_DATA", str(program.parent / "Datos"))

    if mode == "browser":
        from sobremesa.desktop import launcher

        sys.exit(launcher.close() if arguments == ["--close"] else launcher.main())
    else:
        from sobremesa.commands import main

        main(arguments if mode == "command" else ["menu"])
