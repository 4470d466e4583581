"""What a night's byes are worth to each player."""

from collections.abc import Sequence
from fractions import Fraction


def bye_worth(earned: Sequence[Fraction], fixed: int | None) -> Fraction:
    """Return the `fixed` number, or else the average that the player's games have `earned`."""
    if fixed is not None:
        return Fraction(fixed)
    return sum(earned, Fraction()) / len(earned) if earned else Fraction()
