"""Rolls that are not attacks: a skill test, a Resilience test, or plain dice."""

from collections.abc import Iterator
from typing import NamedTuple

from crossguard.d100 import rules
from crossguard.d100.body import Stake
from crossguard.d100.rules import Result
from crossguard.dice.notation import Dice
from crossguard.dice.open import roll_open
from crossguard.dice.throws import Cup, Need, Side, follow
from crossguard.errors import Refusal


class Check(NamedTuple):
    """A d100 test if it has a skill, and otherwise a roll of its dice."""

    label: str
    skill: int | None = None
    stake: Stake | None = None
    dice: Dice = Dice()
    open: bool = False

    def check(self) -> None:
        terms = self.dice.terms
        if self.open and (len(terms) != 1 or terms[0][0] < 0 or terms[0][1] < 4):
            raise Refusal("Open dice are all of one size, with 4 sides or more, as in 2d10+4.")


class Outcome(NamedTuple):
    total: int | None = None
    result: Result | None = None


def resolve(check: Check, cup: Cup) -> tuple[Outcome, Need | None]:
    return follow(_steps(check, cup))


def _steps(check: Check, cup: Cup) -> Iterator[Outcome]:
    yield Outcome()
    if check.skill is not None:
        roll = cup.die(Side.ATTACKER, "test", 100)
        yield Outcome(roll, rules.result(check.skill, roll))
    elif check.open:
        yield Outcome(check.dice.flat + roll_open(cup, Side.ATTACKER, "dice", *check.dice.terms[0]))
    else:
        yield Outcome(cup.roll(Side.ATTACKER, "dice", check.dice))
