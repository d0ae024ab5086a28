"""For `pyodide.webloop`, the event loop that Pyodide would set up at boot."""


def _initialize_event_loop() -> None:
    pass
