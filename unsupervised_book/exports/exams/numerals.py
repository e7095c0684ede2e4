"""Numbers as a lecturer writes them, and as a key or Moodle needs them."""

import math
import re
from decimal import Decimal

from lib.course.quizzes.questions import Number

USUAL_DECIMALS = 2
NUMERAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,2})?", re.IGNORECASE)
THOUSANDS = re.compile(r"([-+]?[1-9]\d{0,2})([.,])(\d{3})")
DECIMAL_COMMA = re.compile(r"(value|tolerance|points): *['\"]?[-−]?\d+,\d")


def read_numeral(written: str, file: str) -> float:
    """A number with a decimal point or comma; a ValueError says what to write instead.

    ``1.414`` is a decimal, unless the rest of the ``file`` suggests that it is 1414.
    """
    plain = written.replace("−", "-")
    if parts := THOUSANDS.fullmatch(plain):
        whole, mark, rest = parts.groups()
        ungrouped = re.search(rf"(?<![\d.,]){whole.lstrip('+-')}( |\\,)?{rest}\b", file)
        if mark == "," or rest.endswith("0") or ungrouped or DECIMAL_COMMA.search(file):
            small = f"{whole}.{rest}"
            small = numeral(float(small)) if rest.endswith("0") else f"{small}0"
            raise ValueError(
                f"Write a number that has one reading. Is {written} meant as "
                f"{whole}{rest} or as {small}?"
            )
    plain = plain.replace(",", ".")
    if not NUMERAL.fullmatch(plain):
        raise ValueError(f"Write a number like 1250.5, not {written}.")
    if abs(Decimal(numeral(float(plain))) - Decimal(plain)) > Number.tolerance:
        raise ValueError(f"{written} cannot be marked exactly. Keep to 15 digits.")
    return float(plain)


def numeral(value: float) -> str:
    """With every digit, and without an exponent."""
    return f"{Decimal(str(float(value) + 0.0)).normalize():f}"


def fitting_tolerance(value: float) -> float:
    """It accepts two decimals; below 0.1, two significant digits."""
    leading_zeros = max(0, -1 - Decimal(str(value)).adjusted()) if value else 0
    return float(Decimal(str(Number.tolerance)).scaleb(-leading_zeros))


def decimals_needed(value: float, tolerance: float) -> int:
    """How many to ask for, so that whoever gives them is right."""
    if abs(round(value, USUAL_DECIMALS) - value) <= tolerance:
        return USUAL_DECIMALS
    if tolerance:
        return math.ceil(round(-math.log10(2 * tolerance), 9))
    return len(numeral(value).partition(".")[2])


def key_entry(number: Number) -> tuple[str, str]:
    """The value and its tolerance, which a plain whole number does without."""
    decimals = 4 if number.tolerance >= 0.0005 else 100
    value, tolerance = (
        numeral(round(each, decimals)) for each in (number.value, number.tolerance)
    )
    is_whole = float(number.value).is_integer() and number.tolerance <= Number.tolerance
    return value.replace("-", "−"), "" if is_whole or tolerance == "0" else tolerance
