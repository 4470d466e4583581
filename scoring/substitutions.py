"""Who sat for each hand of a game in which seats changed hands.

`starters` are the players who began, in seat order. `substitutes` has one player for each of the
game's substitutions.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import TypeVar

from scoring.exceptions import RuleError
from scoring.game import MOST_HANDS, Game, Substitution
from scoring.phrases import gettext_noop

T = TypeVar("T", bound=Hashable)
Substitutions = tuple[Substitution, ...]


def seated_at(
    game: Game, number: int, starters: Sequence[T], substitutes: Sequence[T]
) -> tuple[T, ...]:
    """The player in each seat for the hand with this number."""
    seated = list(starters)
    changes = zip(game.substitutions, substitutes, strict=True)
    for change, player in sorted(changes, key=lambda each: each[0].from_hand):
        if change.from_hand <= number:
            seated[change.seat] = player
    return tuple(seated)


def played_most(game: Game, starters: Sequence[T], substitutes: Sequence[T]) -> tuple[T, ...]:
    """For each seat, the player who sat for most scored hands, or the later one on a tie."""
    if not game.substitutions:
        return tuple(starters)
    tables = [
        seated_at(game, number, starters, substitutes)
        for number, hand in enumerate(game.hands, start=1)
        if hand.is_scored
    ]
    if not tables:
        return seated_at(game, len(game.hands) + 1, starters, substitutes)
    # Of equal counts, most_common gives the one met first, hence the reversal.
    return tuple(Counter(reversed(seat)).most_common(1)[0][0] for seat in zip(*tables, strict=True))


def after_removing(substitutions: Substitutions, number: int) -> Substitutions:
    """The substitutions once this hand is removed. Every other hand keeps its players."""
    return _shifted(substitutions, number, -1)


def after_inserting(substitutions: Substitutions, number: int) -> Substitutions:
    """The substitutions once a hand is inserted, with the players of the hand that it displaces."""
    return _shifted(substitutions, number, 1)


def within(substitutions: Substitutions, hand_count: int) -> Substitutions:
    """The substitutions of a game cut short: those past its end apply from its next hand."""
    return tuple(
        each._replace(from_hand=min(each.from_hand, hand_count + 1)) for each in substitutions
    )


def check_substitutions(game: Game, *, may_wait: bool = False) -> None:
    """Refuse a substitution that has no place in the game.

    One that `may_wait` can start after the next hand, as it does once the hand before it is undone.
    """
    last = MOST_HANDS + 1 if may_wait else len(game.hands) + 1
    for seat, from_hand in game.substitutions:
        game.rules.check_seat("seat", seat)
        if game.final is not None or not game.has_score:
            raise RuleError(
                "bad_substitution",
                "substitutions",
                gettext_noop("A substitute needs a game that is scored hand by hand."),
            )
        if not 1 <= from_hand <= last:
            raise RuleError(
                "bad_substitution",
                "from_hand",
                gettext_noop("A substitute can start at any hand up to %(next)s, not %(said)s."),
                next=len(game.hands) + 1,
                said=from_hand,
            )


def _shifted(substitutions: Substitutions, number: int, by: int) -> Substitutions:
    return tuple(
        each._replace(from_hand=each.from_hand + by) if each.from_hand > number else each
        for each in substitutions
    )
