"""What each tap does. An action changes the table, and says which changes make one step of undo."""

from crossguard.actions import editing, fighting, rolling
from crossguard.actions.tap import Action

_ACTIONS = rolling.ACTIONS | fighting.ACTIONS | editing.ACTIONS


def find(name: str) -> Action:
    if name in _ACTIONS:
        return _ACTIONS[name]
    from crossguard.actions import importing

    return importing.ACTIONS[name]
