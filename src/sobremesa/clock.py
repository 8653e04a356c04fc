"""The time that timers and stopwatches keep, which setting the computer's clock does not move."""

import sys
import time
from datetime import date
from functools import partial

# Each of these goes on counting while the computer sleeps, so that a sleep can be noticed.
if sys.platform == "linux":
    _steady = partial(time.clock_gettime, time.CLOCK_BOOTTIME)
elif sys.platform == "darwin":
    _steady = partial(time.clock_gettime, time.CLOCK_MONOTONIC)
else:
    _steady = time.monotonic

_ZERO = time.time() - _steady()


def now() -> float:
    """Return Unix seconds, by the computer's clock as it was set when this process started."""
    return _ZERO + _steady()


def dated(moment: float) -> float:
    """Turn a reading of `now` into a date, by the computer's clock as it is set now."""
    return moment + round(time.time() - now())


def day_of(timestamp: float) -> date:
    """Return the day on which a timestamp falls, in the computer's time zone."""
    return date(*time.localtime(timestamp)[:3])


def today(moment: float) -> date:
    """Return the day of a fresh reading of `now`, by the computer's clock as it is set."""
    return day_of(dated(moment))
