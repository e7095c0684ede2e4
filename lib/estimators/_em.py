"""What the three EM estimators share: they stop a loop, and keep its history."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from lib._support.types import Floats

State = tuple[Any, ...]  # what a loop yields: the parameters, then their ℓ


class Run(NamedTuple):
    """Every state of a loop, the start first, and whether the loop came to rest."""

    states: list[State]
    converged: bool

    @property
    def log_likelihood(self) -> float:
        """That of the last state."""
        return self.states[-1][-1]

    def histories(self) -> list[Floats]:
        """An array for each part of the state, with a row for each iteration."""
        return [np.array(part) for part in zip(*self.states, strict=True)]


def follow(
    loop: Iterator[State],
    has_settled: Callable[[State, State], bool],
    max_iter: int,
) -> Run:
    """Follow a loop until ``has_settled(old, new)``, or for ``max_iter`` M-steps."""
    states = [next(loop)]
    for state in loop:
        states.append(state)
        if has_settled(*states[-2:]):
            break
        if len(states) > max_iter:
            return Run(states, converged=False)
    return Run(states, converged=True)


def first_of_the_best(scores: list[float], margin: float) -> int:
    """The first score that lies within ``margin`` of the highest."""
    return int(np.argmax(np.array(scores) >= max(scores) - margin))


def largest_change(old: State, new: State) -> float:
    """The farthest that a parameter has moved."""
    return float(np.abs(np.hstack(new[:-1]) - np.hstack(old[:-1])).max())
