"""Where the rules get their faces and choices.

An exchange under way is just the throws and answers so far. The rules replay them from a `Cup`, which
rolls what the app may roll and otherwise stops with what it needs next.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from crossguard.dice.notation import Dice
from crossguard.errors import Refusal
from crossguard.limits import FIGURE, Between

TOTAL = 0
"""The `sides` of a throw that was given as one number: a typed total, or someone else's call."""

SKIP = "skip"
"""The answer that declines an optional number."""


class Side(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"

    @property
    def other(self) -> "Side":
        return Side.DEFENDER if self is Side.ATTACKER else Side.ATTACKER


class Throw(NamedTuple):
    purpose: str
    sides: int
    face: int
    typed: bool = False

    def check(self) -> None:
        if self.sides != TOTAL and not 1 <= self.face <= self.sides:
            raise Refusal(f"A d{self.sides} has no face {self.face}.")


class Answer(NamedTuple):
    question: str
    choice: str


class Fallen(NamedTuple):
    """A throw that the rules used."""

    side: Side
    throw: Throw
    replaces: int | None = None
    """For half of a split open die: its parent's place among the throws of the same purpose."""
    fresh: bool = False
    """Rolled by the app just now, rather than replayed."""


class NeedDie(NamedTuple):
    side: Side
    purpose: str
    sides: int
    total: Between | None = None
    """What a total may be, if one may be typed in place of the faces."""


class NeedNumber(NamedTuple):
    side: Side
    purpose: str
    total: Between
    optional: bool = False


class NeedChoice(NamedTuple):
    side: Side
    purpose: str
    options: tuple[str, ...]


Need: TypeAlias = NeedDie | NeedNumber | NeedChoice


class Waiting(Exception):
    def __init__(self, need: Need) -> None:
        super().__init__(need)
        self.need = need


class Cup:
    """Hands out the given throws by purpose, so a corrected exchange finds its dice again."""

    def __init__(
        self,
        throws: Iterable[Throw] = (),
        answers: Iterable[Answer] = (),
        random: Random | None = None,
        real_dice: Collection[Side] = (),
    ) -> None:
        self.throws = list(throws)
        self.fallen: list[Fallen] = []
        self.unused = list(self.throws)
        self.unasked = list(answers)
        self._random = random
        self._real_dice = real_dice

    def die(
        self, side: Side, purpose: str, sides: int, total: Between | None = None, replaces: int | None = None
    ) -> int:
        throw = self._take(purpose, sides, Between(1, sides))
        fresh = throw is None
        if throw is None:
            if self._random is None or side in self._real_dice:
                raise Waiting(NeedDie(side, purpose, sides, total))
            throw = Throw(purpose, sides, self._random.randint(1, sides))
            self.throws.append(throw)
        self.fallen.append(Fallen(side, throw, replaces, fresh))
        return throw.face

    def total(self, side: Side, purpose: str, bounds: Between) -> int | None:
        """The total given for this purpose, if there is one."""
        throw = self._take(purpose, TOTAL, bounds)
        if throw is None:
            return None
        self.fallen.append(Fallen(side, throw))
        return throw.face

    def roll(self, side: Side, purpose: str, dice: Dice) -> int:
        bounds = Between(dice.least, dice.most)
        total = self.total(side, purpose, bounds)
        if total is not None:
            return total
        return dice.total([self.die(side, purpose, abs(sides), bounds) for sides in dice.each])

    def number(self, side: Side, purpose: str, bounds: Between = FIGURE) -> int:
        """A number that someone calls out."""
        total = self.total(side, purpose, bounds)
        if total is None:
            raise Waiting(NeedNumber(side, purpose, bounds))
        return total

    def optional_number(self, side: Side, purpose: str, bounds: Between = FIGURE) -> int | None:
        total = self.total(side, purpose, bounds)
        if total is None:
            if Answer(purpose, SKIP) not in self.unasked:
                raise Waiting(NeedNumber(side, purpose, bounds, optional=True))
            self.unasked.remove(Answer(purpose, SKIP))
        return total

    def choose(self, side: Side, question: str, options: Sequence[str]) -> int:
        """The place of the chosen option. A choice of one is not asked."""
        if len(options) == 1:
            return 0
        for answer in self.unasked:
            if answer.question == question and answer.choice in options:
                self.unasked.remove(answer)
                return options.index(answer.choice)
        raise Waiting(NeedChoice(side, question, tuple(options)))

    def _take(self, purpose: str, sides: int, bounds: Between) -> Throw | None:
        for place, throw in enumerate(self.unused):
            if (
                throw.purpose == purpose
                and throw.sides == sides
                and bounds.least <= throw.face <= bounds.most
            ):
                return self.unused.pop(place)
        return None


def faces(purpose: str, dice: Dice, shown: Sequence[int]) -> list[Throw]:
    """Throws for an expression whose faces are already known, in written order."""
    return [
        Throw(purpose, abs(sides), face, typed=True) for sides, face in zip(dice.each, shown, strict=True)
    ]


Outcome = TypeVar("Outcome")


def follow(steps: Iterator[Outcome]) -> tuple[Outcome, Need | None]:
    """Run an exchange as far as its cup allows: the outcome so far, and what is needed to go on."""
    outcome = next(steps)
    try:
        for outcome in steps:  # noqa: B007 - the last one is wanted
            pass
    except Waiting as waiting:
        return outcome, waiting.need
    return outcome, None
