"""Our odds against icepool's, question by question. tests/bench/odds.py runs this inside Pyodide."""

from statistics import median
from time import perf_counter

from crossguard.d100.body import HUMAN
from crossguard.d100.exchange import Attack, Blow, Guard
from crossguard.d100.odds import blow_odds, wound_map
from crossguard.d100.rules import Defence
from crossguard.dice import open_distribution
from crossguard.dice.notation import parse
from crossguard.explore import odds as explore
from crossguard.explore import replacements
from crossguard.explore.exchange import Bout
from crossguard.explore.fighter import Fighter
from crossguard.explore.rules import OPTIONS, AttackResult, Settings, TopFaces
from tests.bench import odds_peer as peer

AGREEMENT = 1e-9
ROUNDS = 7
SECONDS_A_QUESTION = 2
"""No further round starts after this long."""
SKILLS = range(10, 121, 10)
NOVICE = Fighter("Novice", 4, 7, 4, 4)
VETERAN = Fighter("Veteran", 9, 12, 9, 9, (11, 17, 22, 28, 33))


def blow_of(weapon, bonus, defence=Defence.PARRY):
    locations = tuple(at._replace(armour=ap) for at, ap in zip(HUMAN, (1, 1, 3, 5, 2, 2, 6), strict=True))
    return Blow(Attack(65, parse(weapon), parse(bonus)), Guard(defence, 60, 4, locations))


def blow_question(weapon, bonus):
    blow = blow_of(weapon, bonus)

    def ours():
        odds = blow_odds(blow)
        return [odds.wounded, odds.mean_wound]

    def theirs():
        wound = peer.wound(blow)
        return [float(wound.probability(">", 0)), float(wound.mean())]

    return f"d100 blow, {weapon} + {bonus}", ours, theirs


def map_question(weapon, bonus):
    blows = [blow_of(weapon, bonus, defence) for defence in (Defence.PARRY, Defence.DODGE)]

    def using(solve):
        return lambda: [mean for blow in blows for row in solve(blow, SKILLS, SKILLS) for mean in row]

    return f"d100 map, {weapon} + {bonus}", using(wound_map), using(peer.wound_map)


def opening_question(opening, bout, depth, cap=None):
    """icepool stops at a set depth and cap: for a manoeuvre these are about the least that still agree."""
    attacker, defender, settings = bout.attacker, bout.defender, bout.settings

    def ours():
        answers = [explore.option_odds(bout, option) for option in OPTIONS[opening]]
        return [chances[key] for odds in answers for chances in odds if chances for key in sorted(chances)]

    def theirs():
        found, lead = [], attacker.melee - defender.melee
        d10 = peer.open_die(10, 6, defender.saves[-1] - attacker.kill)
        die = cap and peer.open_die(settings.die, depth, cap)
        for _, dice, kill_dice in OPTIONS[opening]:
            follows = 1
            if dice:
                ends = peer.always(lead, dice, die) if cap else peer.choose(lead, dice, settings.die, depth)
                found += [ends[key] for key in sorted(ends)]
                follows -= ends["great_failure"]
            if kill_dice:
                kills = peer.kill(kill_dice, attacker.kill, defender.saves, d10)
                found += [follows * kills.get(key, 0) for key in sorted(explore.KillResult)]
        return found

    return f"Explore {opening.replace('_', ' ')}, d{settings.die}, {settings.top_faces}", ours, theirs


def questions():
    dice = [("1d3", "0"), ("1d8+1", "1d3"), ("2d8", "5d10"), ("30d100", "5d10")]
    always = Settings(top_faces=TopFaces.ALWAYS)
    return [
        *(blow_question(*pair) for pair in dice),
        opening_question(AttackResult.OPENING, Bout(NOVICE, NOVICE), 17),
        opening_question(AttackResult.GREAT_OPENING, Bout(VETERAN, NOVICE), 18),
        opening_question(AttackResult.OPENING, Bout(NOVICE, NOVICE, always), 8, 42),
        opening_question(AttackResult.GREAT_OPENING, Bout(VETERAN, NOVICE, always._replace(die=10)), 7, 51),
        *(map_question(*pair) for pair in dice),
    ]


def forget():
    for cached in (open_distribution.open_totals, open_distribution.first_throws, replacements.moves):
        cached.cache_clear()


def timed(question):
    forget()
    start = perf_counter()
    answer = question()
    return 1000 * (perf_counter() - start), answer


def race():
    rows = []
    for name, ours, theirs in questions():
        times, deadline = [], perf_counter() + SECONDS_A_QUESTION
        while len(times) < ROUNDS and perf_counter() < deadline:
            (our_ms, our_answer), (their_ms, their_answer) = timed(ours), timed(theirs)
            gap = max(abs(a - b) for a, b in zip(our_answer, their_answer, strict=True))
            assert gap < AGREEMENT, f"{name}: the answers differ by {gap}"
            times.append((our_ms, their_ms))
        rows.append((name, *map(median, zip(*times, strict=True))))
    return rows
