"""For `asyncio`, which brings sockets, TLS and logging with it. Pyodide imports it; the app never awaits."""

from typing import NoReturn


def get_event_loop() -> NoReturn:
    raise RuntimeError("The shipped library has no event loop.")
