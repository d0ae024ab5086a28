"""Frozen samples of each save format."""

import json

from crossguard.dice.notation import Dice
from crossguard.table import log
from crossguard.table.records import Game

# These differ between a save and its restored backup: a restored log is a new book, with no steps of undo.
_LOCAL_KEYS = ("now/history/", "now/length/", "now/log/")


def _every_field(value):
    if isinstance(value, Dice):
        return str(value)
    if hasattr(value, "_asdict"):
        return {name: _every_field(item) for name, item in value._asdict().items() if name != "step"}
    return [_every_field(item) for item in value] if isinstance(value, tuple) else value


def spelled_out(page):
    """What a save means, defaults included: records leave those out, so a changed default would change it."""
    store, game = page.table.store, page.table.game
    meaning = {
        key: _every_field(store.value(key)) for key in store.keys("now/") if not key.startswith(_LOCAL_KEYS)
    }
    for each in Game:
        page.send("game", game=each)
        archive = log.current(page.table).archive
        meaning[f"log of {each}"] = [
            _every_field(archive),
            [page.log(place) for place in range(len(archive) + 1)],
        ]
    page.send("game", game=game)
    return json.loads(json.dumps(meaning))
