"""For `_colorize`, which builds several dataclasses so that `traceback` can colour a terminal."""

from types import SimpleNamespace


class _Plain:
    def __getattr__(self, _part: str) -> str:
        return ""


def can_colorize(**_options: object) -> bool:
    return False


def get_theme(**_options: object) -> SimpleNamespace:
    return SimpleNamespace(traceback=_Plain())
