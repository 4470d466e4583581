"""The fairness of any chart, counted from its rounds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scoring.seating.history import History, check_played
from scoring.seating.rounds import Player, Round, most_rounds_without_repeat


@dataclass(frozen=True)
class Fairness:
    """A chart's counts.

    `most_` and `fewest_` are over pairs or players; `repeated_` counts pairs.
    """

    most_partnered: int
    fewest_partnered: int
    repeated_partners: int
    most_opposed: int
    fewest_opposed: int
    repeated_opponents: int
    never_met: int
    most_byes: int
    fewest_byes: int
    most_three_handed: int
    fewest_three_handed: int
    more_rounds_than_partners: bool
    # Each pair are partners once and opponents exactly twice.
    whist: bool


def fairness(rounds: Sequence[Round[Player]]) -> Fairness:
    """Measure rounds from anywhere, over everyone who appears in them."""
    check_played(rounds)
    players = list(dict.fromkeys(player for each in rounds for player in each.players))
    history = History.of(rounds, players)
    partnered, opposed = _pairs(history.partners), _pairs(history.opponents)
    return Fairness(
        most_partnered=max(partnered, default=0),
        fewest_partnered=min(partnered, default=0),
        repeated_partners=sum(times > 1 for times in partnered),
        most_opposed=max(opposed, default=0),
        fewest_opposed=min(opposed, default=0),
        repeated_opponents=sum(times > 1 for times in opposed),
        never_met=sum(not (a or b) for a, b in zip(partnered, opposed, strict=True)),
        most_byes=max(history.byes, default=0),
        fewest_byes=min(history.byes, default=0),
        most_three_handed=max(history.threes, default=0),
        fewest_three_handed=min(history.threes, default=0),
        more_rounds_than_partners=len(rounds) > most_rounds_without_repeat(len(players)) > 0,
        whist=set(partnered) == {1} and set(opposed) == {2},
    )


class Faults(NamedTuple):
    """Counts that compare two charts, the most important first. Lower is fairer."""

    partner_repeats: int
    most_opposed: int
    opponent_repeats: int
    met_both_ways: int


def faults(history: History) -> Faults:
    partnered, opposed = _pairs(history.partners), _pairs(history.opponents)
    both = sum(a * b for a, b in zip(partnered, opposed, strict=True))
    return Faults(_repeats(partnered), max(opposed), _repeats(opposed), both)


def fewest_repeats(players: int, meetings: int) -> int:
    """The repeats left when `meetings` are spread over all pairs as evenly as can be."""
    pairs = players * (players - 1) // 2
    each, extra = divmod(meetings, pairs)
    return pairs * each * (each - 1) // 2 + extra * each


def _pairs(counts: list[list[int]]) -> list[int]:
    return [times for place, row in enumerate(counts) for times in row[:place]]


def _repeats(counts: list[int]) -> int:
    # A third meeting is worse than a second, so n meetings count as n(n - 1) / 2.
    return sum(pairs * times * (times - 1) // 2 for times, pairs in Counter(counts).items())
