"""The same odds in icepool, with the rules written afresh: an independent check, and the benchmark's peer.

It uses what icepool's manual advises for speed: merge equal outcomes early, prefer arithmetic on dice to
mapping every face, and work out each distinct case only once within a question.
"""

import icepool
from icepool import Die

MISS, SUCCESS, CRITICAL = range(3)


def d(sides):
    """icepool's own dice remember their sums from one question to the next."""
    return Die(range(1, sides + 1))


def expression(dice):
    return sum((count @ d(sides) for count, sides in dice.terms), Die([dice.flat]))


def skill_roll(skill):
    def read(roll):
        if roll >= 96 or roll > max(skill, 5):
            return MISS, 0
        return (CRITICAL, 0) if roll <= skill // 10 else (SUCCESS, roll + max(0, skill - 100))

    return d(100).map(read)


def grades(blow, attack_roll, defence_roll):
    attacker_wins_ties = blow.settings.ties == "attacker"

    def grade(attack, defence):
        if defence[0] == MISS:
            return attack[0], "none"
        if defence[0] == CRITICAL:
            return attack[0], "critical"
        beaten = attack > defence or (attack == defence and attacker_wins_ties)
        return attack[0], "partial" if beaten else "success"

    return icepool.map(grade, attack_roll, defence_roll)


def wounds_by_grade(blow):
    attack, guard = blow.attack, blow.guard
    weapon, bonus = expression(attack.weapon).clip(min_outcome=0), expression(attack.bonus)
    armour = d(20).map(lambda roll: next(at.armour for at in guard.locations if roll <= at.up_to))
    sums, known = {}, {}

    def wound(level, grade):
        least, blocked = guard.defence == "dodge" and grade == "partial", 0
        if level == MISS or (guard.defence == "dodge" and grade in ("success", "critical")):
            return Die([0])
        if guard.defence == "parry" and grade != "none":
            if grade == "critical" and not blow.settings.alternative_parry:
                return Die([0])
            blocked = guard.ap if grade == "partial" else 2 * guard.ap
        if (level, least) not in sums:
            sums[level, least] = (weapon.min_outcome() if least else weapon) * level + bonus
        if (level, least, blocked) not in known:
            through = sums[level, least] - blocked - (0 if blow.precise else armour)
            known[level, least, blocked] = through.clip(min_outcome=0)
        return known[level, least, blocked]

    return wound


def wound(blow):
    met = grades(blow, skill_roll(blow.attack.skill), skill_roll(blow.guard.skill))
    return met.map(wounds_by_grade(blow), star=True)


def wound_map(blow, attack_skills, defence_skills):
    rolls = {skill: skill_roll(skill) for skill in {*attack_skills, *defence_skills}}
    wounds, means = wounds_by_grade(blow), {}

    def mean(met):
        for case in met:
            if case not in means:
                means[case] = float(wounds(*case).mean())
        return sum(means[case] * ways for case, ways in met.items()) / met.denominator()

    return [[mean(grades(blow, rolls[a], rolls[b])) for b in defence_skills] for a in attack_skills]


def open_die(sides, depth, cap):
    """`Again` doubles its outcomes at every depth; capping them between depths is many times quicker."""
    die = d(sides)
    for _ in range(depth):
        die = d(sides).map({sides: (die + die).clip(max_outcome=cap)})
    return die


def chances(die):
    return {outcome: ways / die.denominator() for outcome, ways in die.items()}


def kill(dice, bonus, saves, die):
    def result(total):
        return "killed" if total >= saves[-1] else f"wound_{sum(total >= save for save in saves)}"

    return chances((dice @ die + bonus).map(result))


def manoeuvre_result(margin):
    if margin > 0:
        return "great_success" if margin >= 5 else "success"
    return "great_failure" if margin <= -5 else "failure"


def always(lead, dice, die):
    return chances((lead + dice @ die - die).map(manoeuvre_result))


def choose(lead, dice, sides, steps):
    face = d(sides).map(lambda face: icepool.vectorize(face, int(face == sides)))
    two = 2 @ face

    def replace(margin, mine, theirs):
        if margin <= 0 and mine:
            return two.map(lambda new: (margin - sides + new[0], mine - 1 + new[1], theirs), star=False)
        if margin > 0 and theirs:
            return two.map(lambda new: (margin + sides - new[0], mine, theirs - 1 + new[1]), star=False)
        return max(-5, min(5, margin)), 0, 0

    start = icepool.map(
        lambda mine, theirs: (lead + mine[0] - theirs[0], mine[1], theirs[1]), dice @ face, face
    )
    return chances(start.map(replace, star=True, repeat=steps).marginals[0].map(manoeuvre_result))
