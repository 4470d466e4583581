"""A game as it is stored: its rules and what was said. Every score is derived from this."""

from dataclasses import dataclass
from typing import NamedTuple

from scoring.exceptions import RuleError
from scoring.hands import Hand, Points
from scoring.phrases import gettext_noop
from scoring.rules import Rules

MOST_HANDS = 1000


class Substitution(NamedTuple):
    """Another player takes this seat, from the hand with this number on."""

    seat: int
    from_hand: int


@dataclass(frozen=True)
class Game:
    rules: Rules
    hands: tuple[Hand, ...] = ()
    first_dealer: int | None = None
    start: Points | None = None
    time_called: bool = False
    # A game that is only a final score has these in place of hands.
    final: Points | None = None
    winner: int | None = None
    lone_marches: tuple[int, ...] | None = None
    # A knock-out game plays on, a hand at a time, until one side leads.
    no_ties: bool = False
    # Who deals the next hand, where the table chose someone out of turn.
    chosen_dealer: int | None = None
    # The final score is kept whether or not the rules can reach it.
    unchecked: bool = False
    substitutions: tuple[Substitution, ...] = ()

    @property
    def has_score(self) -> bool:
        """False for a game of which only the winner is known."""
        return self.winner is None or self.final is not None


def too_many_hands() -> RuleError:
    return RuleError(
        "too_many_hands",
        "hands",
        gettext_noop("A game holds %(most)s hands at most."),
        most=MOST_HANDS,
    )
