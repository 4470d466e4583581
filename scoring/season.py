"""A season made of nights: their points added up, averaged, or turned into points for places.

>>> weeks = [Week(1, day, [Card(7, points, 1, 1)]) for day, points in enumerate([54, 61, 40])]
>>> rules = SeasonRules(best_nights=2)
>>> tally = add_up([subtotals(weeks, rules)], len(weeks), rules)[7]
>>> tally.nights, tally.night_points, tally.night_average
(3, 115, 57.5)
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from operator import itemgetter
from typing import NamedTuple

from scoring.ranking import NIGHT_METRICS, NIGHT_POINTS, NIGHTS, PLACE_POINTS

# Sorts a player's nights, the best last. Its first three are the first metric, points and
# place points.
Merit = tuple[float, ...]
# A player's highest points, the first night that had them, and the stand-in if one played it.
BestNight = tuple[float, int, int | None]


class Card(NamedTuple):
    """One player's night, as it counts in a season."""

    player: int  # whose season it counts in
    points: float
    rank: int
    sharing: int  # how many have that rank
    lone_marches: int | None = None  # None if they weren't recorded
    stand_in: int | None = None  # who played it, if that was someone else
    adjustment: float = 0  # the part of `points` that the organiser added


class Week(NamedTuple):
    """A finished night."""

    night: int
    day: int
    cards: Sequence[Card]
    has_games: bool = False


class SeasonRules(NamedTuple):
    metric: str = NIGHT_POINTS  # what a player's nights are compared by
    places: Sequence[int] = ()
    attendance_points: int = 0
    best_nights: int | None = None
    drop_worst: int | None = None

    def place_points(self, card: Card) -> float:
        """The mean of the places that a card's rank covers, plus the points for attending."""
        covered = self.places[card.rank - 1 : card.rank - 1 + card.sharing]
        return sum(covered) / card.sharing + self.attendance_points

    def merit(self, week: Week, card: Card) -> Merit:
        """A night's worth to a player. Of two equal nights the earlier is better."""
        placed = self.place_points(card)
        worth = placed if self.metric == PLACE_POINTS else card.points
        return 1 if self.metric == NIGHTS else worth, card.points, placed, -week.day, -week.night

    def deciding(self, merits: list[Merit]) -> list[Merit]:
        """Those of a player's nights that could decide which are kept, whatever others follow."""
        if self.drop_worst:
            return sorted(merits)[: self.drop_worst + 1]
        return sorted(merits)[-self.best_nights :] if self.best_nights else []


class Subtotal(NamedTuple):
    """A player's part in a run of nights, with none dropped yet. Its size has a bound."""

    nights: int
    points: float
    place_points: float
    more_lone_marches: int | None
    best: BestNight | None
    deciding: list[Merit]


class Tally(NamedTuple):
    """A player's nights, added up. Its points are those of the nights that are kept."""

    nights: int = 0
    night_points: float = 0
    night_average: float | None = None
    place_points: float = 0
    # To add to the lone marches of the player's games. None if no night says anything more.
    more_lone_marches: int | None = None
    best: BestNight | None = None
    # The merit of the worst night that is kept. None if all are.
    worst_kept: Merit | None = None

    def figures(self) -> dict[str, float | None]:
        return {name: getattr(self, name) for name in NIGHT_METRICS}

    def drops(self, merit: Merit) -> bool:
        return self.worst_kept is not None and merit < tuple(self.worst_kept)


def nights_kept(held: int, best_nights: int | None, drop_worst: int | None) -> int:
    """How many of a player's nights count, when so many have been held."""
    return max(held - drop_worst, 1) if drop_worst else best_nights or held


def subtotals(weeks: Sequence[Week], rules: SeasonRules) -> dict[int, Subtotal]:
    """Each player's subtotal. A stand-in has one, with no nights, if their lone marches moved."""
    merits: dict[int, list[Merit]] = defaultdict(list)
    best: dict[int, BestNight] = {}
    for week in weeks:
        for card in week.cards:
            merits[card.player].append(rules.merit(week, card))
            if card.player not in best or card.points > best[card.player][0]:
                best[card.player] = card.points, week.night, card.stand_in
    lone_marches = _more_lone_marches(weeks)
    return {
        who: Subtotal(
            len(merits[who]),
            fsum(merit[1] for merit in merits[who]),
            fsum(merit[2] for merit in merits[who]),
            lone_marches.get(who),
            best.get(who),
            rules.deciding(merits[who]),
        )
        for who in dict.fromkeys([*merits, *lone_marches])
    }


def add_up(
    parts: Iterable[Mapping[int, Subtotal]], held: int, rules: SeasonRules
) -> dict[int, Tally]:
    """Each player's tally, from the subtotals of `held` nights in all, given oldest first."""
    by_player: dict[int, list[Subtotal]] = defaultdict(list)
    for part in parts:
        for who, subtotal in part.items():
            by_player[who].append(subtotal)
    most = nights_kept(held, rules.best_nights, rules.drop_worst)
    return {who: _tally(each, most, rules) for who, each in by_player.items()}


def _tally(parts: list[Subtotal], most: int, rules: SeasonRules) -> Tally:
    nights, worst_kept = sum(part.nights for part in parts), None
    points, placed = [part.points for part in parts], [part.place_points for part in parts]
    if nights > most:
        merits = sorted(tuple(merit) for part in parts for merit in part.deciding)
        if rules.drop_worst:
            worst_kept, dropped = merits[nights - most], merits[: nights - most]
            points += [-merit[1] for merit in dropped]
            placed += [-merit[2] for merit in dropped]
        else:
            worst_kept, kept = merits[-most], merits[-most:]
            points, placed = [merit[1] for merit in kept], [merit[2] for merit in kept]
    counts = [part.more_lone_marches for part in parts if part.more_lone_marches is not None]
    return Tally(
        nights,
        tidy(fsum(points)),
        tidy(fsum(points) / min(nights, most)) if nights else None,
        tidy(fsum(placed)),
        sum(counts) if counts else None,
        max((part.best for part in parts if part.best), key=itemgetter(0), default=None),
        worst_kept,
    )


def tidy(points: float) -> float:
    """Points rounded so that an error in the last digit never breaks a tie, and whole if so."""
    rounded = round(points, 9)
    return int(rounded) if rounded == int(rounded) else rounded


def _more_lone_marches(weeks: Iterable[Week]) -> Counter[int]:
    """The lone marches that no game holds, and those that pass from a stand-in to a member."""
    more: Counter[int] = Counter()
    for week in weeks:
        for card in week.cards:
            if card.lone_marches is None:
                continue
            if card.stand_in or not week.has_games:
                more[card.player] += card.lone_marches
            if card.stand_in and week.has_games:
                more[card.stand_in] -= card.lone_marches
    return more
