"""Sobremesa, on a computer whose clock is `DAYS_LATER` days ahead."""

import os
import runpy
import time

if __name__ == "__main__":
    today, ahead = time.time, 86400 * int(os.environ["DAYS_LATER"])
    time.time = lambda: today() + ahead
    runpy.run_module("sobremesa", run_name="__main__")
