"""Open dice: a top face is thrown away and replaced by two more open dice."""

from typing import NamedTuple

from crossguard.dice.throws import Cup, Side
from crossguard.limits import LARGEST_NUMBER, Between

REPLACED_BY = 2


class OpenDice(NamedTuple):
    """Faces as thrown: the starting dice, then each replacing pair. Top faces are replaced oldest first."""

    sides: int
    faces: tuple[int, ...]
    replaced: int = 0

    @property
    def total(self) -> int:
        """A top face that still stands counts in full."""
        return sum(self.faces) - self.replaced * self.sides

    @property
    def standing_tops(self) -> int:
        return self.faces.count(self.sides) - self.replaced


def throw(
    cup: Cup, side: Side, purpose: str, count: int, sides: int, total: Between | None = None
) -> OpenDice:
    """The starting dice, with any top faces left standing."""
    return OpenDice(sides, tuple(cup.die(side, purpose, sides, total) for _ in range(count)))


def replace_one(cup: Cup, side: Side, purpose: str, dice: OpenDice, total: Between | None = None) -> OpenDice:
    top = [place for place, face in enumerate(dice.faces) if face == dice.sides][dice.replaced]
    pair = tuple(cup.die(side, purpose, dice.sides, total, replaces=top) for _ in range(REPLACED_BY))
    return OpenDice(dice.sides, dice.faces + pair, dice.replaced + 1)


def roll_open(cup: Cup, side: Side, purpose: str, count: int, sides: int) -> int:
    """The total of open dice, every top face replaced."""
    bounds = Between(count, LARGEST_NUMBER)
    total = cup.total(side, purpose, bounds)
    if total is not None:
        return total
    dice = throw(cup, side, purpose, count, sides, bounds)
    while dice.standing_tops:
        dice = replace_one(cup, side, purpose, dice, bounds)
    return dice.total
