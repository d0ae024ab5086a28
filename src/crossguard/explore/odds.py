"""Exact odds of an Explore exchange, from the rules that resolve it."""

from collections import defaultdict
from functools import cache
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from crossguard.dice.distribution import TINY, chance_of, shares
from crossguard.dice.open import REPLACED_BY
from crossguard.dice.open_distribution import FAR, bands, first_throws, open_totals, results
from crossguard.dice.slices import Job, Sliced
from crossguard.dice.throws import Side
from crossguard.errors import Refusal
from crossguard.explore import rules
from crossguard.explore.exchange import Bout
from crossguard.explore.fighter import Fighter
from crossguard.explore.manoeuvre import Contest
from crossguard.explore.rules import AttackResult, KillResult, ManoeuvreResult, Option, Settings, TopFaces

WINS = tuple(rules.MARKS)
"""The results in which the attacker's manoeuvre works."""

_WORTH_PLAYING = tuple(10.0**-power for power in range(1, 14))
"""A position less likely than the last of these is dropped. All such together stay below 1e-10."""
_POSITIONS_IN_A_SLICE = 100
# A position (margin, attacker's top faces, defender's) is packed in one number, so a throw is one addition.
_TOPS = 64


class OptionOdds(NamedTuple):
    """None for a roll that the option does not make."""

    manoeuvre: dict[ManoeuvreResult, float] | None
    kill: dict[KillResult, float] | None
    """These add up to the chance that the kill roll is made."""


def pair(bout: Bout) -> tuple[Fighter, Fighter]:
    """The attacker and the defender, after modifiers."""
    attacker, defender = bout.fighter(Side.ATTACKER), bout.fighter(Side.DEFENDER)
    if attacker is None or defender is None:
        raise Refusal("Odds need both fighters' figures.")
    return attacker, defender


def attack_odds(needed: int) -> dict[AttackResult, float]:
    """The chance of each result of an attack whose dice must reach `needed`."""
    rolls = open_totals(rules.ATTACK_DICE, rules.DIE)
    possible = bands(lambda roll: rules.attack_result(roll - needed), range(rolls.least, FAR))
    return results(rolls.between, possible, AttackResult)


def kill_odds(dice: int, kill: int, saves: tuple[int, ...]) -> dict[KillResult, float]:
    """The chance of each result of a kill roll."""
    rolls = open_totals(dice, rules.DIE)
    possible = bands(lambda roll: rules.kill_result(roll + kill, saves), range(rolls.least, FAR))
    return results(rolls.between, possible, KillResult)


@Sliced
def manoeuvre_odds(lead: int, dice: int, settings: Settings) -> Job[dict[ManoeuvreResult, float]]:
    """The chance of each result, where the attacker's Melee is higher by `lead`.

    Where replacing a top face is a choice, the side ahead keeps.
    """
    if settings.top_faces is TopFaces.ALWAYS:
        return (yield from _always_replaced(lead, dice, settings.die))
    positions: dict[int, float] = defaultdict(float)
    for (attack, attacker_tops), chance in first_throws(dice, settings.die).items():
        for (resist, defender_tops), other in first_throws(rules.DEFENDER_DICE, settings.die).items():
            positions[_packed(lead + attack - resist, attacker_tops, defender_tops)] += chance * other
    ends = yield from _play_out(positions, settings.die)
    # Before the roll, a run of top faces can make up any gap, and overshoot it.
    return shares({result: chance or TINY for result, chance in ends.items()})


@Sliced
def top_face_odds(contest: Contest, replace: bool, settings: Settings) -> Job[dict[ManoeuvreResult, float]]:
    """The chance of each result if the side that is asked keeps, or replaces once and then keeps."""
    side, margin = asked_side(contest), contest.margin or 0
    if not replace:
        return {result: float(result is rules.manoeuvre_result(margin)) for result in ManoeuvreResult}
    now = _packed(margin, contest.attacker_tops, contest.defender_tops)
    positions = {now + move: chance for move, chance in _replacements(side, settings.die)}
    return shares((yield from _play_out(positions, settings.die)))


def asked_side(contest: Contest) -> Side:
    """Who has to keep or replace."""
    margin, tops = contest.margin, (contest.attacker_tops, contest.defender_tops)
    step = None if margin is None else rules.next_replacement(margin, *tops)
    if step is None or not step.asked:
        raise Refusal("Nobody has a top face to keep or replace.")
    return step.side


@Sliced
def option_odds(bout: Bout, option: Option) -> Job[OptionOdds]:
    """What comes of taking one of the options that a hit allows."""
    attacker, defender = pair(bout)
    manoeuvre, kill, follows = None, None, 1.0
    if option.manoeuvre_dice:
        lead = attacker.melee - defender.melee
        manoeuvre = yield from manoeuvre_odds.job(lead, option.manoeuvre_dice, bout.settings)
        follows = chance_of(manoeuvre, filter(rules.kill_roll_follows, manoeuvre))
        yield
    if option.kill_dice:
        rolled = kill_odds(option.kill_dice, attacker.kill, defender.saves)
        kill = {result: follows * chance for result, chance in rolled.items()}
    return OptionOdds(manoeuvre, kill)


def _always_replaced(lead: int, dice: int, sides: int) -> Job[dict[ManoeuvreResult, float]]:
    attack = open_totals(dice, sides)
    yield
    resist = open_totals(rules.DEFENDER_DICE, sides)
    yield
    reaches = list(accumulate(reversed(attack.chances)))[::-1]

    def at_least(margin: int) -> float:
        place = margin - lead + resist.least - attack.least  # What the attack must reach against the least.
        sure = max(0, -place)
        close: float = sum(map(mul, resist.chances[sure:], reaches[place + sure :]))
        return reaches[0] * sum(resist.chances[:sure]) + close

    possible = bands(rules.manoeuvre_result, range(-FAR, FAR))
    return results(lambda band: max(0, at_least(band.start) - at_least(band.stop)), possible, ManoeuvreResult)


def _packed(margin: int, attacker_tops: int, defender_tops: int) -> int:
    return (margin * _TOPS + attacker_tops) * _TOPS + defender_tops


@cache
def _replacements(side: Side, sides: int) -> list[tuple[int, float]]:
    """How replacing one top face can move the position, and how likely each move is."""
    changes = [(total - sides, tops - 1, p) for (total, tops), p in first_throws(REPLACED_BY, sides).items()]
    if side is Side.ATTACKER:
        return [(_packed(gain, tops, 0), chance) for gain, tops, chance in changes]
    return [(_packed(-gain, 0, tops), chance) for gain, tops, chance in changes]


def _play_out(start: dict[int, float], sides: int) -> Job[dict[ManoeuvreResult, float]]:
    """Make every forced replacement. The side ahead keeps."""
    moves = {side: _replacements(side, sides) for side in Side}
    chances = defaultdict(float, start)
    forced: dict[int, list[tuple[int, float]]] = {}
    over: dict[int, int] = {}
    played = 0
    # Likely positions go first, so that unlikely ones gather their chances and are played fewer times.
    floors = list(_WORTH_PLAYING)
    while floors:
        floor = floors[0]
        due = [at for at, chance in chances.items() if chance >= floor and at not in over]
        if not due:
            del floors[0]
        for position in due:
            if position not in forced:
                margin, tops = divmod(position, _TOPS * _TOPS)
                step = rules.next_replacement(margin, *divmod(tops, _TOPS))
                if step is None or step.asked:
                    over[position] = margin
                    continue
                forced[position] = moves[step.side]
            chance = chances.pop(position)
            for move, likelihood in forced[position]:
                chances[position + move] += chance * likelihood
            played += 1
            if not played % _POSITIONS_IN_A_SLICE:
                yield
        yield
    ends = dict.fromkeys(ManoeuvreResult, 0.0)
    for position, margin in over.items():
        ends[rules.manoeuvre_result(margin)] += chances[position]
    return ends
