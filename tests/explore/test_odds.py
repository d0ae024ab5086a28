from collections import Counter
from itertools import product
from math import sqrt
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crossguard.dice.distribution import chance_of
from crossguard.dice.open_distribution import open_totals
from crossguard.dice.slices import finish
from crossguard.dice.throws import Answer, Cup, NeedChoice, Side, Throw, follow
from crossguard.errors import Refusal
from crossguard.explore import odds, replacements, rules
from crossguard.explore.exchange import Bout, Start, resolve
from crossguard.explore.fighter import NOVICE_SAVES, Fighter
from crossguard.explore.manoeuvre import KEEP, REPLACE, Contest, contest
from crossguard.explore.rules import AttackResult, KillResult, ManoeuvreResult, Settings, TopFaces
from tests.bench import odds_peer as peer

SETTINGS = [Settings(die=die, top_faces=tops) for die in (6, 10) for tops in TopFaces]
KEEPS = [Answer("top_face", KEEP)]
figures = st.integers(-999, 999)


def assert_frequencies(chances, seen, rolls):
    for result, chance in chances.items():
        assert abs(seen[result] - rolls * chance) <= 4 * sqrt(rolls * chance * (1 - chance)) + 1, result


def every_contest(lead, settings, throws=(), answers=KEEPS, floor=1e-5):
    """Feeds the real contest every face that it asks for: the chance of each result, and of those cut off."""
    found, pending = Counter(), [(list(throws), 1.0)]
    while pending:
        throws, chance = pending.pop()
        end, need = follow(
            contest(Cup(throws, answers), {Side.ATTACKER: lead, Side.DEFENDER: 0}, 1, settings)
        )
        if need is None or chance < floor:
            found[end.result] += chance
        else:
            faces = range(1, need.sides + 1)
            pending += [([*throws, Throw(need.purpose, need.sides, f)], chance / need.sides) for f in faces]
    return found, found.pop(None, 0)


@pytest.mark.parametrize(("lead", "dice", "sides"), [(0, 1, 6), (-30, 2, 6), (3, 2, 10), (45, 1, 10)])
def test_open_manoeuvres_match_every_pair_of_totals(lead, dice, sides):
    found = Counter()
    for (attack, p), (resist, q) in product(open_totals(dice, sides).items(), open_totals(1, sides).items()):
        found[rules.manoeuvre_result(lead + attack - resist)] += p * q
    settings = Settings(die=sides, top_faces=TopFaces.ALWAYS)
    assert odds.manoeuvre_odds(lead, dice, settings) == pytest.approx(dict(found), abs=1e-10)


@pytest.mark.parametrize("settings", [Settings(die=6), Settings(die=10)])
@pytest.mark.parametrize("lead", [-4, 0, 3])
def test_chosen_manoeuvres_match_every_throw(lead, settings):
    found, cut_off = every_contest(lead, settings, floor=1e-6)
    assert cut_off < 0.002
    for result, chance in odds.manoeuvre_odds(lead, 1, settings).items():
        assert found[result] - 1e-9 <= chance <= found[result] + cut_off + 1e-9


@pytest.mark.parametrize(
    ("lead", "faces"), [(0, (6, 2)), (0, (6, 5)), (0, (3, 6)), (0, (6, 6, 6, 4)), (2, (4, 6))]
)
def test_keep_or_replace_matches_every_throw(lead, faces):
    purposes = ("manoeuvre", "resist", "manoeuvre", "manoeuvre")
    throws = [Throw(purpose, 6, face) for purpose, face in zip(purposes, faces, strict=False)]
    if len(faces) > 2:  # The defender, now behind, replaces too.
        throws += [Throw("resist", 6, 3), Throw("resist", 6, 5)]
    now, need = follow(contest(Cup(throws), {Side.ATTACKER: lead, Side.DEFENDER: 0}, 1, Settings()))
    assert isinstance(need, NeedChoice)
    assert odds.asked_side(now) is need.side
    for answer in (KEEP, REPLACE):
        found, cut_off = every_contest(lead, Settings(), throws, [Answer("top_face", answer), *KEEPS])
        for result, chance in odds.top_face_odds(now, answer == REPLACE, Settings()).items():
            assert found[result] - 1e-9 <= chance <= found[result] + cut_off + 1e-9
            assert (chance == 0) == (found[result] == 0)


@pytest.mark.parametrize(("lead", "dice", "sides"), [(0, 1, 6), (-7, 2, 6), (4, 1, 10), (-25, 2, 10)])
def test_manoeuvres_match_icepool(lead, dice, sides):
    always = odds.manoeuvre_odds(lead, dice, Settings(die=sides, top_faces=TopFaces.ALWAYS))
    assert always == pytest.approx(peer.always(lead, dice, peer.open_die(sides, 8, 65)), abs=2e-8)
    choose = odds.manoeuvre_odds(lead, dice, Settings(die=sides))
    assert choose == pytest.approx(peer.choose(lead, dice, sides, 9), abs=1e-4)


@pytest.mark.parametrize("dice", [2, 3, 4])
def test_kill_rolls_match_icepool(dice):
    saves = (11, 17, 22, 28, 33)
    theirs = peer.kill(dice, 2, saves, peer.open_die(10, 8, 31))
    assert odds.kill_odds(dice, 2, saves) == pytest.approx(theirs, abs=1e-9)


@pytest.mark.parametrize("settings", SETTINGS)
def test_a_curve_is_its_points(settings):
    leads = [-40, -6, 0, 1, 9]
    for lead, point in zip(leads, odds.manoeuvre_curve(leads, 2, settings), strict=True):
        assert point == pytest.approx(odds.manoeuvre_odds(lead, 2, settings), abs=1e-9)


@pytest.mark.parametrize("settings", SETTINGS[:2])
@pytest.mark.parametrize("option", rules.OPTIONS[AttackResult.GREAT_OPENING], ids=lambda option: option.name)
def test_options_match_the_roller(option, settings):
    pair = Fighter("A", kill=4, melee=3), Fighter("B", melee=5)
    bout = Bout(*pair, settings, Start.MARGIN, attacker_modifier=1, defender_modifier=2)
    answers = [Answer("option", option.name), Answer("mark", "tripped"), *KEEPS]
    random, rolls = Random(3), 3000
    outcomes = [resolve(bout, Cup([Throw("margin", 0, 20)], answers, random))[0] for _ in range(rolls)]
    seen = Counter(o.kill for o in outcomes) + Counter(o.contest.result for o in outcomes if o.contest)
    manoeuvre, kill = odds.option_odds(bout, option)
    assert (bool(manoeuvre), bool(kill)) == (option.manoeuvre_dice > 0, option.kill_dice > 0)
    assert_frequencies((manoeuvre or {}) | (kill or {}), seen, rolls)


def test_attacks_match_the_roller():
    bout, random, rolls = Bout(Fighter("A", attack=9), Fighter("B", parry=4)), Random(5), 4000
    seen = Counter(resolve(bout, Cup(random=random))[0].attack for _ in range(rolls))
    assert_frequencies(odds.attack_odds(bout.score_needed), seen, rolls)


@given(st.integers(2, 4), figures, st.lists(figures, min_size=5, max_size=5).map(sorted).map(tuple))
def test_a_kill_result_has_a_chance_just_if_some_total_gives_it(dice, kill, saves):
    possible = {rules.kill_result(total + kill, saves) for total in range(dice, 2100)}
    chances = odds.kill_odds(dice, kill, saves)
    assert {result for result, chance in chances.items() if chance} == possible
    assert (max(chances.values()) == 1) == (len(possible) == 1)
    assert sum(chances.values()) == pytest.approx(1)


def test_only_a_sure_attack_is_certain():
    assert odds.attack_odds(2)[AttackResult.MISS] == 0
    assert odds.attack_odds(-18)[AttackResult.GREAT_OPENING] == 1
    hopeless = odds.attack_odds(2009)
    assert hopeless[AttackResult.GREAT_OPENING] > 0
    assert 1 - 1e-9 < hopeless[AttackResult.MISS] < 1
    assert odds.kill_odds(2, 999, NOVICE_SAVES)[KillResult.KILLED] == 1


@pytest.mark.parametrize("settings", SETTINGS)
@pytest.mark.parametrize("lead", [-1998, -60, 60, 1998])
def test_no_manoeuvre_is_certain(lead, settings):
    chances = odds.manoeuvre_odds(lead, 1, settings)
    assert all(0 < chance < 1 for chance in chances.values())
    assert 0 < chance_of(chances, odds.WINS) < 1
    assert chances[ManoeuvreResult.GREAT_SUCCESS if lead > 0 else ManoeuvreResult.GREAT_FAILURE] > 1 - 1e-6


@pytest.mark.parametrize("sides", [6, 10])
@pytest.mark.parametrize("lead", [-999, 0, 999])
def test_chosen_replacements_carry_their_tail(lead, sides):
    ends = finish(replacements.play_out(replacements.opening_throws(lead, 2, sides), sides))
    assert 0 < 1 - sum(ends.values()) < 1e-9


def test_questions_without_an_answer_are_refused():
    with pytest.raises(Refusal, match="both fighters"):
        odds.option_odds(Bout(None, Fighter("B")), rules.KILL_ROLLS[0])
    with pytest.raises(Refusal, match="keep or replace"):
        odds.top_face_odds(Contest(5, 3), True, Settings())
