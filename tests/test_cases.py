"""Every case in tests/cases/*.json. To add a ruling, add a line there."""

import json
from pathlib import Path

import pytest

from tests.kinds import run_case

CASES = [
    pytest.param(case, id=f"{path.stem}: {case['kind']}: {case['name']}")
    for path in sorted((Path(__file__).parent / "cases").glob("*.json"))
    for case in json.loads(path.read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    run_case(case)


@pytest.mark.parametrize(
    "case",
    [
        {"kind": "d100.unheard_of", "given": {}, "expect": {"wound": 1}},
        {"kind": "notation", "given": {"text": "2d6"}, "expect": {"most": 13}},
    ],
)
def test_an_unknown_kind_or_a_wrong_answer_fails(case):
    with pytest.raises(AssertionError):
        run_case(case)
