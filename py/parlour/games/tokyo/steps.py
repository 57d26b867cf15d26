"""Running one piece of `Work` inside another."""

from collections.abc import Callable, Generator
from typing import TypeVar

from parlour.core.work import Work

T = TypeVar("T")
U = TypeVar("U")


def relayed(work: Work[T], retold: Callable[[T], U]) -> Generator[U | None, None, T]:
    """The same work and result, with each answer so far retold."""
    while True:
        try:
            answer = next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        yield None if answer is None else retold(answer)


def quietly(work: Work[T]) -> Generator[None, None, T]:
    """The same work and result, keeping its answers so far to itself."""
    return relayed(work, lambda _: None)
