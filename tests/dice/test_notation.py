import pytest
from hypothesis import given
from hypothesis import strategies as st

from crossguard.dice.notation import Dice, parse, parse_bonus
from crossguard.errors import Refusal

terms = st.tuples(st.integers(-5, 5).filter(bool), st.integers(1, 100))
expressions = st.builds(Dice, st.lists(terms, max_size=6).map(tuple), st.integers(-3000, 3000))


@given(expressions)
def test_an_expression_reads_back_as_itself(dice):
    assert parse(str(dice)) == dice


@given(expressions, st.sampled_from("-−–—‐"), st.sampled_from(["", " ", "\u00a0", "\t "]))
def test_case_spaces_and_dashes_do_not_matter(dice, minus, space):
    typed = str(dice).upper().replace("+", f"{space}+{space}").replace("-", space + minus + space)
    assert parse(f"\ufeff{space}{typed}\r\n") == dice


@given(expressions, st.randoms(use_true_random=False))
def test_every_total_lies_between_least_and_most(dice, random):
    assert dice.least <= dice.total([random.randint(1, abs(sides)) for sides in dice.each]) <= dice.most
    assert dice.total([abs(sides) if sides > 0 else 1 for sides in dice.each]) == dice.most


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2d", "number of sides"),
        ("1d6+", "after it"),
        ("1d6++1", "after it"),
        ("1 2d6", "not dice"),
        ("1d6²", "not dice"),
        ("1.5", "not dice"),
        ("31d6", "30 dice"),
        ("20d6+11d4", "30 dice"),
        ("1d120", "100 sides"),
        ("1000", "999"),
        pytest.param("9" * 5000, "999", id="5000 digits"),
        pytest.param("1+" * 100_000 + "1", "too long", id="100,000 terms"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse(text)


def test_an_empty_bonus_is_nothing():
    assert parse_bonus("  ") == parse("0")
