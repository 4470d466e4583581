"""Shares out prize money, in whole cents, so that every cent is accounted for."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from scoring.exceptions import RuleError
from scoring.phrases import gettext_noop

Who = TypeVar("Who", bound=Hashable)

SHARE, BREAK = TIES = ("share", "break")
NIGHT_PRIZES = ("lone_marches", "last")
SEASON_PRIZES = ("best_night", "lone_marches", "last")
MOST_CENTS = 100_000_000
MOST_PLACES = 50


@dataclass(frozen=True)
class Purse:
    """The rules for sharing out money. `season_share` and `payouts` are percents."""

    fee: int = 0
    costs: int = 0
    season_share: int = 0
    payouts: Sequence[float] = ()
    amounts: Sequence[int] = ()
    prizes: Mapping[str, int] = field(default_factory=dict)
    round_to: int = 1
    ties: str = SHARE
    published: bool = False


class Standing(NamedTuple, Generic[Who]):
    """A player in the standings. `rank` comes after the tie-breaks, and `points` before them."""

    who: Who
    rank: int
    points: Fraction | float | None


class Payout(NamedTuple, Generic[Who]):
    """One envelope. `place` is the first of the places that `shared_by` players pool."""

    who: Who
    amount: int
    place: int | None
    shared_by: int
    prizes: Sequence[str]


@dataclass(frozen=True)
class Settlement(Generic[Who]):
    """Where the money goes: `collected` is always `costs` + `paid_out` + `left_over`."""

    collected: int
    costs: int
    payouts: Sequence[Payout[Who]]
    # The costs that the money didn't cover, and whether fixed sums were cut to fit it.
    costs_unmet: int
    scaled_down: bool

    @property
    def paid_out(self) -> int:
        return sum(each.amount for each in self.payouts)

    @property
    def left_over(self) -> int:
        return self.collected - self.costs - self.paid_out


def share_out(
    purse: Purse,
    collected: int,
    standings: Sequence[Standing[Who]],
    winners: Mapping[str, Collection[Who]],
) -> Settlement[Who]:
    """Share out `collected`. `standings` are best first, and `winners` are by kind of prize."""
    costs = min(purse.costs, collected)
    left = collected - costs
    left -= left * purse.season_share // 100
    prizes = _within(left, list(purse.prizes.values()))
    pool = max(left - sum(purse.prizes.values()), 0)
    fixed = purse.amounts[: len(standings)]
    places = _within(pool, fixed) or [pool * _exact(each) / 100 for each in purse.payouts]

    owed: dict[Who, Fraction] = defaultdict(Fraction)
    placed: dict[Who, tuple[int | None, int]] = {}
    above = 0
    for level in level_groups(purse, standings):
        if pooled := sum(places[above : above + len(level)], Fraction()):
            owed |= dict.fromkeys(level, pooled / len(level))
            placed |= dict.fromkeys(level, (above + 1, len(level)))
        above += len(level)
    won = defaultdict(list)
    for kind, worth in zip(purse.prizes, prizes, strict=True):
        for who in winners.get(kind, ()) if worth else ():
            owed[who] += worth / len(winners[kind])
            won[who].append(kind)

    payouts = [
        Payout(who, amount, *placed.get(who, (None, 1)), won[who])
        for who, _rank, _points in standings
        if (amount := owed[who] // purse.round_to * purse.round_to)
    ]
    scaled_down = sum(purse.prizes.values()) > left or sum(fixed) > pool
    return Settlement(collected, costs, payouts, purse.costs - costs, scaled_down)


def level_groups(purse: Purse, standings: Sequence[Standing[Who]]) -> list[list[Who]]:
    """The players who pool their places, best first."""
    groups = defaultdict(list)
    for each in standings:
        groups[each.rank if purse.ties == BREAK else each.points].append(each.who)
    return list(groups.values())


def last_place(purse: Purse, standings: Sequence[Standing[Who]]) -> list[Who]:
    """Those who share last place. There are none where all are level."""
    groups = level_groups(purse, standings)
    return groups[-1] if len(groups) > 1 else []


def _within(money: int, sums: Sequence[int]) -> list[Fraction]:
    scale = Fraction(money, sum(sums)) if sum(sums) > money else Fraction(1)
    return [each * scale for each in sums]


def _exact(percent: float) -> Fraction:
    """33.3 as it was written, and not as the nearest float."""
    return Fraction(str(percent))


def read_purse(data: Any, prizes: Collection[str] = NIGHT_PRIZES) -> Purse:
    """Check a purse's JSON, which may offer these kinds of `prizes`."""
    if not isinstance(data, Mapping) or not data.keys() <= {each.name for each in fields(Purse)}:
        raise _refusal(gettext_noop("This is not a purse."))
    purse = Purse(**data)
    if not isinstance(purse.prizes, Mapping) or not purse.prizes.keys() <= set(prizes):
        said = gettext_noop("A prize is one of: %(kinds)s.")
        raise _refusal(said, kinds=", ".join(prizes))
    for listed in (purse.payouts, purse.amounts):
        if not isinstance(listed, list | tuple) or listed[MOST_PLACES:]:
            said = gettext_noop("List at most %(most)s places.")
            raise _refusal(said, most=MOST_PLACES)
    sums = [purse.fee, purse.costs, purse.round_to, *purse.amounts, *purse.prizes.values()]
    if not all(type(each) is int and 0 <= each <= MOST_CENTS for each in sums):
        said = gettext_noop("An amount is whole cents, from 0 to %(most)s.")
        raise _refusal(said, most=MOST_CENTS)
    if not purse.round_to:
        raise _refusal(gettext_noop("Amounts are rounded to one cent or more."))
    _check_percents(purse)
    if purse.ties not in TIES or type(purse.published) is not bool:
        raise _refusal(gettext_noop("This is not a purse."))
    return purse


def read_season_purse(data: Any) -> Purse:
    """Check the JSON of a season's purse, which shares out the pot that its nights left."""
    purse = read_purse(data, SEASON_PRIZES)
    if data.keys() & {"fee", "season_share"}:
        raise _refusal(gettext_noop("This is not a purse."))
    return purse


def _check_percents(purse: Purse) -> None:
    out_of_range = gettext_noop("A share is a percentage, from 0 to 100.")
    if type(purse.season_share) is not int or not 0 <= purse.season_share <= 100:
        raise _refusal(out_of_range)
    if not all(type(each) in (int, float) and 0 <= each <= 100 for each in purse.payouts):
        raise _refusal(out_of_range)
    if sum(map(_exact, purse.payouts)) > 100:
        raise _refusal(gettext_noop("The places' shares add up to more than 100."))
    if purse.payouts and purse.amounts:
        raise _refusal(gettext_noop("Give the places shares or fixed sums, not both."))


def _refusal(template: str, **values: object) -> RuleError:
    return RuleError("invalid", "purse", template, expected=None, **values)
