"""Odds of the back and forth of top faces in a manoeuvre. Throughout, the side ahead keeps."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from operator import mul
from typing import NamedTuple, TypeAlias

from crossguard.dice.open import REPLACED_BY
from crossguard.dice.open_distribution import first_throws
from crossguard.dice.slices import Job
from crossguard.dice.throws import Side
from crossguard.explore import rules
from crossguard.explore.rules import ManoeuvreResult

Positions: TypeAlias = Mapping[int, float]
"""The chance of each position: a margin and each side's top faces, packed so that a throw is one addition."""

_TOPS = 64
_WORTH_PLAYING = tuple(10.0**-power for power in range(1, 14))
"""A position less likely than the last of these is dropped. All such together stay below 1e-9."""
_PLAYS_IN_A_SLICE = 100


class _Game(NamedTuple):
    plays: list[tuple[int, Positions]]
    """Each forced replacement in the order made: the position, and the moves from it."""
    ends: dict[int, ManoeuvreResult]
    chances: Positions


def position(margin: int, attacker_tops: int, defender_tops: int) -> int:
    return (margin * _TOPS + attacker_tops) * _TOPS + defender_tops


def opening_throws(lead: int, dice: int, sides: int) -> Positions:
    positions: dict[int, float] = defaultdict(float)
    for (attack, attacker_tops), chance in first_throws(dice, sides).items():
        for (resist, defender_tops), other in first_throws(rules.DEFENDER_DICE, sides).items():
            positions[position(lead + attack - resist, attacker_tops, defender_tops)] += chance * other
    return positions


@cache
def moves(side: Side, sides: int) -> Positions:
    """What replacing one top face can add to the position."""
    changes = [(total - sides, tops - 1, p) for (total, tops), p in first_throws(REPLACED_BY, sides).items()]
    if side is Side.ATTACKER:
        return {position(gain, tops, 0): chance for gain, tops, chance in changes}
    return {position(-gain, 0, tops): chance for gain, tops, chance in changes}


def play_out(start: Positions, sides: int) -> Job[dict[ManoeuvreResult, float]]:
    game = yield from _play(start, sides)
    results = dict.fromkeys(ManoeuvreResult, 0.0)
    for end, result in game.ends.items():
        results[result] += game.chances[end]
    return results


def play_out_each(starts: Sequence[Positions], sides: int) -> Job[list[dict[ManoeuvreResult, float]]]:
    """As `play_out` for each start. They meet the same positions, so one game, read backwards, serves all."""
    together: dict[int, float] = defaultdict(float)
    for start in starts:
        for at, chance in start.items():
            together[at] += chance
    game = yield from _play(together, sides)
    certain = {end: [float(result is end) for result in ManoeuvreResult] for end in ManoeuvreResult}
    prospects = {at: certain[result] for at, result in game.ends.items()}
    dropped = [0.0] * len(ManoeuvreResult)

    def prospect(at: int, onward: Positions) -> list[float]:
        columns = zip(*[prospects.get(at + move, dropped) for move in onward], strict=True)
        return [sum(map(mul, onward.values(), column)) for column in columns]

    for count, (at, onward) in enumerate(reversed(game.plays)):
        prospects[at] = prospect(at, onward)
        if not count % _PLAYS_IN_A_SLICE:
            yield
    return [dict(zip(ManoeuvreResult, prospect(0, start), strict=True)) for start in starts]


def _play(start: Positions, sides: int) -> Job[_Game]:
    chances = defaultdict(float, start)
    plays: list[tuple[int, Positions]] = []
    ends: dict[int, ManoeuvreResult] = {}
    forced: dict[int, Positions] = {}
    # Likely positions go first, so that unlikely ones gather their chances and are played fewer times.
    for floor in _WORTH_PLAYING:
        while due := [at for at, chance in chances.items() if chance >= floor and at not in ends]:
            for at in due:
                if at not in forced:
                    margin, tops = divmod(at, _TOPS * _TOPS)
                    step = rules.next_replacement(margin, *divmod(tops, _TOPS))
                    if step is None or step.asked:
                        ends[at] = rules.manoeuvre_result(margin)
                        continue
                    forced[at] = moves(step.side, sides)
                chance = chances.pop(at)
                for move, likelihood in forced[at].items():
                    chances[at + move] += chance * likelihood
                plays.append((at, forced[at]))
                if not len(plays) % _PLAYS_IN_A_SLICE:
                    yield
            yield
    return _Game(plays, ends, chances)
