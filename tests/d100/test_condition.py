import pytest

from crossguard.d100 import body, condition
from crossguard.d100.body import Stake
from crossguard.d100.condition import Condition, next_round, wounded
from crossguard.d100.fighter import Fighter, Weapon

LEG, CHEST, HEAD = 0, 3, 6
# 5 points a leg, 7 in the chest and 2 actions; CON + POW is 21.
FIGHTER = Fighter("Test", (Weapon("Club", 50),), CON=12, SIZ=13, DEX=10, POW=9)


@pytest.mark.parametrize(
    ("place", "wound", "due", "bleeding"),
    [
        (LEG, 5, (), None),
        (LEG, 10, (), None),
        (LEG, 11, (Stake.CONSCIOUSNESS,), 21),
        (CHEST, 7, (), None),
        (CHEST, 8, (Stake.CONSCIOUSNESS,), None),
        (CHEST, 15, (Stake.DEATH, Stake.CONSCIOUSNESS), 11),
    ],
)
def test_what_each_wound_state_brings_now_and_each_round(place, wound, due, bleeding):
    hurt = wounded(FIGHTER, Condition(), place, wound)
    assert (hurt.due, hurt.bleeding) == (due, bleeding)
    assert next_round(FIGHTER, hurt._replace(due=())).due == due


@pytest.mark.parametrize(
    ("acted", "lost", "carried"), [(0, 1, 0), (0, 3, 1), (1, 4, 3), (2, 1, 1), (5, 2, 2)]
)
def test_lost_actions_carry_into_later_rounds_and_cost_no_reactions(acted, lost, carried):
    after = next_round(FIGHTER, Condition(acted=acted, reacted=2, lost_actions=lost))
    assert after.lost_actions == carried
    assert condition.reactions_left(FIGHTER, after) == 2


def test_a_bleeding_clock_never_restarts_and_kills_when_it_runs_out():
    hurt = wounded(FIGHTER, Condition(), HEAD, 11)
    for _ in range(10):
        hurt = next_round(FIGHTER, hurt)
    hurt = wounded(FIGHTER, hurt, HEAD, 1)
    assert (hurt.bleeding, hurt.dead) == (1, False)
    assert next_round(FIGHTER, hurt).dead


def test_healing_ends_the_tests_and_the_bleeding():
    healed = condition.with_wounds_at(FIGHTER, wounded(FIGHTER, Condition(), CHEST, 15), CHEST, 7)
    assert (healed.due, healed.bleeding) == ((), None)


def test_the_unconscious_neither_act_nor_react_but_may_still_die():
    out = condition.tested(wounded(FIGHTER, Condition(), CHEST, 15), Stake.CONSCIOUSNESS, passed=False)
    assert condition.actions_left(FIGHTER, out) == condition.reactions_left(FIGHTER, out) == 0
    assert next_round(FIGHTER, out).due == (Stake.DEATH,)


def test_untracked_hit_points_record_the_wound_and_nothing_more():
    assert wounded(FIGHTER._replace(CON=None), Condition(), LEG, 40) == Condition(
        wounds=(40, 0, 0, 0, 0, 0, 0)
    )


@pytest.mark.parametrize(
    ("total", "bonus"),
    [
        (5, "-1d8"),
        (6, "-1d6"),
        (25, "0"),
        (50, "1d10"),
        (51, "1d12"),
        (100, "2d12"),
        (101, "3d10"),
        (400, "5d10"),
    ],
)
def test_the_damage_bonus_at_the_edges_of_its_table(total, bonus):
    assert str(body.damage_bonus(total, 0)) == bonus


@pytest.mark.parametrize("plan", body.PLANS.values(), ids=body.PLANS)
def test_each_face_of_the_d20_strikes_the_location_that_lists_it(plan):
    assert all(face in body.span(plan, body.locate(plan, face)) for face in range(1, 21))


def test_a_new_wound_leaves_a_clock_that_was_set_by_hand():
    assert wounded(FIGHTER, Condition(bleeding=5), LEG, 1).bleeding == 5
