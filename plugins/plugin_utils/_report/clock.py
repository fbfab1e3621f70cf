"""The times in a report, which are UTC and written as verdicts write theirs."""

from __future__ import annotations

import calendar
import time

_FORMAT = "%Y-%m-%dT%H:%M:%SZ"


def stamp(seconds: float | None = None) -> str:
    return time.strftime(_FORMAT, time.gmtime(seconds))


def seconds_of(text: object) -> int | None:
    try:
        return calendar.timegm(time.strptime(str(text), _FORMAT))
    except ValueError:
        return None


def age(times: list[str | None]) -> str:
    """Of the oldest. A node's clock may run ahead of the controller's."""
    known = [seconds for seconds in map(seconds_of, set(times)) if seconds is not None]
    if not known:
        return "-"
    minutes = max(0, int(time.time()) - min(known)) // 60
    return f"{minutes // 1440} d" if minutes >= 2880 else f"{minutes // 60} h" if minutes >= 120 else f"{minutes} min"
