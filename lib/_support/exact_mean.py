"""A mean that keeps its digits, also of many large values such as Unix times."""

from collections.abc import Callable
from functools import wraps

from lib._support.blocks import in_fast_order
from lib._support.types import Floats


def corrects_rounding(mean: Callable[[Floats], Floats]) -> Callable[[Floats], Floats]:
    """Add the mean of the residuals, which is 0 on paper.

    Equal values then have exactly their own mean, so a constant column adds nothing
    to any distance.
    """

    @wraps(mean)
    def corrected(C: Floats) -> Floats:
        C = in_fast_order(C)
        rough = mean(C)
        return rough + mean(C - rough)

    return corrected
