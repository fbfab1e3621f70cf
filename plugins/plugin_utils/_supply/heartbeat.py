"""Saying what a long piece of work is doing, and for how long."""

from __future__ import annotations

import contextlib
import contextvars
import threading
import time
from collections.abc import Callable, Iterator

from ansible.utils.display import Display

_INTERVAL_SECONDS = 30.0


def show_activity(host: str, started: float, activity: str) -> None:
    Display().display(f"{host}: {(time.monotonic() - started) / 60:.1f} min: {activity}")


@contextlib.contextmanager
def heartbeat(host: str, activity: Callable[[], str], also: Callable[[], None] = lambda: None) -> Iterator[None]:
    started, ended = time.monotonic(), threading.Event()

    def beat() -> None:
        while not ended.wait(_INTERVAL_SECONDS):
            show_activity(host, started, activity())
            also()

    # Ansible keeps the task that is running in context variables.
    thread = threading.Thread(target=contextvars.copy_context().run, args=(beat,))
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()
