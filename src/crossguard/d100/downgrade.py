"""The official rule that the house rule answers. It is here for comparison, and for damage alone."""

from crossguard.d100.exchange import Blow
from crossguard.d100.odds import ByOrder, Ruling, sides
from crossguard.d100.rules import HITS, Defence, Grade, Result, Strike
from crossguard.dice.notation import Dice

_STEPS = (Result.FUMBLE, Result.FAILURE, Result.SUCCESS, Result.CRITICAL)
_AP_TIMES = {Result.SUCCESS: 1, Result.CRITICAL: 2}


def downgraded(attack: Result, defence: Result, attack_lead: int) -> tuple[Result, Result]:
    """Where both succeed alike, the lower score drops one step."""
    if attack is not defence or attack not in HITS or not attack_lead:
        return attack, defence
    lower = _STEPS[_STEPS.index(attack) - 1]
    return (attack, lower) if attack_lead > 0 else (lower, defence)


@ByOrder
def downgrade_rule(blow: Blow, attack: Result, defence: Result, lead: int) -> Ruling:
    """A rule for `blow_odds`. The blow's settings do not apply."""
    attacker, guard = sides(blow)
    grade = Grade.NONE
    if guard.defence is not Defence.NONE:
        attack, defence = downgraded(attack, defence, lead)
        grade = Grade(defence.value)
    dodged = guard.defence is Defence.DODGE
    if attack not in HITS or (dodged and _STEPS.index(defence) > _STEPS.index(attack)):
        return Ruling(grade, None)
    if dodged and defence is attack:
        return Ruling(grade, Strike(least=True))
    blocked = guard.ap * _AP_TIMES.get(defence, 0) if guard.defence is Defence.PARRY else 0
    weapon = Dice(flat=attacker.weapon.most) if attack is Result.CRITICAL else None
    return Ruling(grade, Strike(blocked=blocked), weapon=weapon)
