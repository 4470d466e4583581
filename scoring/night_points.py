"""What a night's byes are worth to each player."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor


def bye_worth(earned: Sequence[Fraction], fixed: int | None, *, whole: bool = False) -> Fraction:
    """Return the `fixed` number, or else the average that the player's games have `earned`.

    With `whole` the average is rounded to the nearest point, and a half goes up.
    """
    if fixed is not None:
        return Fraction(fixed)
    average = sum(earned, Fraction()) / len(earned) if earned else Fraction()
    return Fraction(floor(average + Fraction(1, 2))) if whole else average
