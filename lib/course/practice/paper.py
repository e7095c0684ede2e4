"""A worked solution that a calculator can follow: each step uses what is printed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from lib._support.languages import Text
from lib._support.types import Floats
from lib.course.practice.fields import digits_asked
from lib.course.practice.writing import num
from lib.course.quizzes.questions import Number

LEAST_DIGITS, MOST_DIGITS = 3, 5

Worked = tuple[ArrayLike, list[Text | str]]
"""The value that a solution reaches for each field, and its passages."""


@dataclass(frozen=True)
class Paper:
    """The decimals of values that later steps use, and those of final results."""

    digits: int
    result_digits: int

    def __call__(self, values: ArrayLike) -> Floats:
        """The values as they are written down."""
        return np.vectorize(lambda value: float(self.num(value)))(values)

    def num(self, value: ArrayLike) -> str:
        """A value that a later step uses."""
        return num(np.asarray(value).item(), self.digits)

    def column(self, values: Floats) -> list[str]:
        """The same for a table."""
        return [self.num(value) for value in values]

    def result(self, value: float) -> str:
        """A value that no later step uses."""
        return num(value, self.result_digits)


def on_paper(
    work: Callable[[Paper], Worked], numbers: Sequence[Number]
) -> list[Text | str]:
    """The solution with the fewest decimals that lead to the fields' true values.

    If none do, it has the most, and its last digits are off within the tolerance.
    """
    shown = max(LEAST_DIGITS, digits_asked(numbers))
    exact = [num(number.value, shown) for number in numbers]
    for digits in range(shown, max(shown, MOST_DIGITS) + 1):
        reached, passages = work(Paper(digits, shown))
        if [num(value, shown) for value in np.ravel(reached)] == exact:
            break
    return passages
