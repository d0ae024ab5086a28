"""Chances of whole numbers.

Every chance that the odds hand out is 0.0 only if impossible and 1.0 only if certain, however small the
difference from those may be.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, repeat
from operator import mul, sub, truediv
from typing import NamedTuple, TypeVar

from crossguard.dice.notation import Dice
from crossguard.dice.slices import Job, Sliced, each

Key = TypeVar("Key")

TINY = 1e-150
"""Stands for a chance that is too small to carry. A product of two is still above zero."""
_NEARLY_CERTAIN = 1 - 2**-53


def share(part: float, rest: float) -> float:
    """The chance of `part` against `rest`. It is 1.0 only if there is no rest."""
    return min(part / (part + rest), _NEARLY_CERTAIN) if rest else 1.0


def shares(weights: Mapping[Key, float]) -> dict[Key, float]:
    """Weights as chances."""
    return {key: chance_of(weights, (key,)) for key in weights}


def chance_of(chances: Mapping[Key, float], wanted: Iterable[Key]) -> float:
    """The chance of any of the wanted results. A plain sum could round up to a false certainty."""
    keys = set(wanted)
    part = sum(chance for key, chance in chances.items() if key in keys)
    return share(part, sum(chance for key, chance in chances.items() if key not in keys))


class Distribution(NamedTuple):
    """The chance of `least`, of `least + 1`, and so on."""

    least: int
    chances: Sequence[float]

    @property
    def values(self) -> range:
        return range(self.least, self.least + len(self.chances))

    @property
    def mean(self) -> float:
        return float(sum(map(mul, self.values, self.chances)))

    def items(self) -> Iterator[tuple[int, float]]:
        return zip(self.values, self.chances, strict=True)

    def at_least(self, value: int) -> float:
        place = max(0, value - self.least)
        return share(sum(self.chances[place:]), sum(self.chances[:place]))

    def between(self, values: range) -> float:
        return sum(self.chances[max(0, values.start - self.least) : max(0, values.stop - self.least)])


class Ways(NamedTuple):
    """How many throws give `least`, `least + 1`, and so on. Whole numbers keep the rarest totals exact."""

    least: int = 0
    counts: Sequence[int] = (1,)

    @property
    def values(self) -> range:
        return range(self.least, self.least + len(self.counts))

    def plus_one_of(self, faces: range) -> "Ways":
        """With one more die. Each new count is a window of the old ones, so running sums give them all."""
        sums = [*repeat(0, len(faces)), *accumulate([*self.counts, *repeat(0, len(faces) - 1)])]
        return Ways(self.least + faces.start, list(map(sub, sums[len(faces) :], sums)))

    def plus(self, dice: Dice) -> Job["Ways"]:
        ways = Ways(self.least + dice.flat, self.counts)
        for sides in dice.each:
            ways = ways.plus_one_of(range(1, sides + 1) if sides > 0 else range(sides, 0))
            yield
        return ways

    def moved_to(self, values: Sequence[int]) -> "Ways":
        """With each value replaced by its counterpart."""
        least = min(values)
        counts = [0] * (max(values) - least + 1)
        for value, count in zip(values, self.counts, strict=True):
            counts[value - least] += count
        return Ways(least, counts)

    def distribution(self) -> Job[Distribution]:
        return Distribution(self.least, (yield from each(truediv, self.counts, sum(self.counts))))


@Sliced
def totals(dice: Dice) -> Job[Distribution]:
    """The chance of each total of a dice expression."""
    ways = yield from Ways().plus(dice)
    return (yield from ways.distribution())
