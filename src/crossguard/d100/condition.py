"""What a fight has done to a d100 fighter, and how it changes from round to round."""

from typing import NamedTuple

from crossguard.d100 import body
from crossguard.d100.body import Injury, Stake
from crossguard.d100.fighter import Fighter
from crossguard.limits import Count, Figure


class Condition(NamedTuple):
    wounds: tuple[Count, ...] = ()
    """Hit points lost, by location; locations past its end are unhurt."""
    acted: Count = 0
    reacted: Count = 0
    lost_actions: Count = 0
    overextended: bool = False
    unconscious: bool = False
    dead: bool = False
    due: tuple[Stake, ...] = ()
    """Resilience tests still to roll."""
    bleeding: Count | None = None
    """Rounds left to live."""
    attack_modifier: Figure = 0
    defence_modifier: Figure = 0

    @property
    def down(self) -> bool:
        return self.unconscious or self.dead

    def wound_at(self, place: int) -> int:
        return self.wounds[place] if place < len(self.wounds) else 0


def actions_left(fighter: Fighter, condition: Condition) -> int:
    return 0 if condition.down else max(0, fighter.actions - condition.acted - condition.lost_actions)


def reactions_left(fighter: Fighter, condition: Condition) -> int:
    return 0 if condition.down else max(0, fighter.actions - condition.reacted)


def injuries(fighter: Fighter, condition: Condition) -> list[Injury]:
    """Each location's state. One whose hit points are not tracked stays fine."""
    return [
        Injury.FINE if full is None else body.injury(full, full - condition.wound_at(place))
        for place, full in enumerate(fighter.hit_points)
    ]


def _still_at_stake(condition: Condition, stakes: set[Stake]) -> tuple[Stake, ...]:
    if condition.dead:
        return ()
    spared = {Stake.CONSCIOUSNESS} if condition.unconscious else set()
    return tuple(stake for stake in Stake if stake in stakes - spared)


def _recurring_tests(fighter: Fighter, condition: Condition) -> set[Stake]:
    states = zip(fighter.locations, injuries(fighter, condition), strict=True)
    return {stake for location, state in states for stake in body.resilience_tests(location.part, state)}


def with_wounds_at(fighter: Fighter, condition: Condition, place: int, points: int) -> Condition:
    """Set a location's lost points. Healing ends the tests and bleeding that no wound still causes."""
    wounds = [condition.wound_at(at) for at in range(len(fighter.locations))]
    heals, wounds[place] = points < wounds[place], max(0, points)
    condition = condition._replace(wounds=tuple(wounds) if any(wounds) else ())
    if not heals:
        return condition
    return condition._replace(
        due=_still_at_stake(condition, set(condition.due) & _recurring_tests(fighter, condition)),
        bleeding=condition.bleeding if Injury.MAJOR in injuries(fighter, condition) else None,
    )


def wounded(
    fighter: Fighter, condition: Condition, place: int, wound: int, lost_actions: int = 0
) -> Condition:
    """Take a new wound, with all that the location's state brings."""
    condition = with_wounds_at(fighter, condition, place, condition.wound_at(place) + wound)
    part, state = fighter.locations[place].part, injuries(fighter, condition)[place]
    bleeding = condition.bleeding
    if state is Injury.MAJOR and fighter.CON is not None and fighter.POW is not None:
        rounds = body.rounds_to_bleed(part, fighter.CON, fighter.POW)
        bleeding = min(rounds, bleeding or rounds)
    return condition._replace(
        lost_actions=condition.lost_actions + lost_actions,
        due=_still_at_stake(condition, {*condition.due, *body.resilience_tests(part, state)}),
        bleeding=bleeding,
    )


def settled(condition: Condition) -> Condition:
    """Drop the tests that being down has made pointless."""
    return condition._replace(due=_still_at_stake(condition, set(condition.due)))


def tested(condition: Condition, stake: Stake, passed: bool) -> Condition:
    """The condition after a Resilience test."""
    condition = condition._replace(due=tuple(due for due in condition.due if due is not stake))
    if passed:
        return condition
    failed = condition._replace(dead=True) if stake is Stake.DEATH else condition._replace(unconscious=True)
    return settled(failed)


def next_round(fighter: Fighter, condition: Condition) -> Condition:
    """Refill actions and reactions, carry lost actions over, run the bleeding clock and call for tests."""
    unused = max(0, fighter.actions - condition.acted)
    condition = condition._replace(acted=0, reacted=0, lost_actions=max(0, condition.lost_actions - unused))
    if condition.bleeding is not None and not condition.dead:
        left = condition.bleeding - 1
        condition = condition._replace(bleeding=left if left > 0 else None, dead=left <= 0)
    return condition._replace(due=_still_at_stake(condition, _recurring_tests(fighter, condition)))


def rested(condition: Condition) -> Condition:
    """After a fight: wounds and their dangers stay, and what belongs to rounds goes."""
    return condition._replace(acted=0, reacted=0, lost_actions=0, overextended=False)


def healed(condition: Condition) -> Condition:
    return condition._replace(wounds=(), lost_actions=0, unconscious=False, dead=False, due=(), bleeding=None)
