"""The examples in the manual run as written."""

import doctest
from pathlib import Path


def test_the_python_api_examples():
    page = Path(__file__).parents[1] / "docs" / "python-api.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed
