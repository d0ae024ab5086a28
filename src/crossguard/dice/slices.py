"""Long calculations that can be paused, so that a roll never waits for the odds."""

from collections.abc import Callable, Generator, Sequence
from functools import update_wrapper
from typing import Generic, ParamSpec, TypeAlias, TypeVar, cast

T = TypeVar("T")
Given = ParamSpec("Given")
Job: TypeAlias = Generator[None, None, T]
"""Work that yields wherever it can be paused, and returns its answer."""

_CALLS_IN_A_SLICE = 2000


def finish(job: Job[T]) -> T:
    try:
        while True:
            next(job)
    except StopIteration as stop:
        return cast("T", stop.value)


class Sliced(Generic[Given, T]):
    """Makes a job a plain function. The pausable form stays at hand as `.job`."""

    def __init__(self, job: Callable[Given, Job[T]]) -> None:
        self.job = job
        update_wrapper(self, job)

    def __call__(self, *given: Given.args, **named: Given.kwargs) -> T:
        return finish(self.job(*given, **named))


def each(rule: Callable[..., T], values: Sequence[int], *more: object) -> Job[list[T]]:
    """`rule(value, *more)` for every value."""
    found: list[T] = []
    for start in range(0, len(values), _CALLS_IN_A_SLICE):
        some = values[start : start + _CALLS_IN_A_SLICE]
        found += map(rule, some, *([same] * len(some) for same in more))
        yield
    return found
