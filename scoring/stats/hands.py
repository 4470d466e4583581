"""What one hand adds to each seat's tally. A fact that the card left out adds nothing."""

from collections import Counter
from functools import lru_cache

from scoring.farmer import FARMERS_HAND
from scoring.hands import EUCHRED, MADE, MARCH, PENALTY, PLAYED, Facts, Farmer, Points
from scoring.options import STICK_THE_DEALER
from scoring.rules import Rules
from scoring.stats.lanes import TALLY
from scoring.variant import Variant

Counts = Counter[str]


@lru_cache(maxsize=16384)
def tally_hand(
    rules: Rules, kind: str, dealer: int | None, farmer: Farmer | None, facts: Facts
) -> tuple[int, ...]:
    """One packed tally a seat."""
    variant = rules.variant
    seats: list[Counts] = [Counter() for _ in range(variant.seats)]
    if FARMERS_HAND in variant.options and rules[FARMERS_HAND] != "off":
        _count_farmer(variant, seats, kind, farmer, facts)
    if kind in (PLAYED, PENALTY):
        for seat, counts in enumerate(seats):
            _count_hand(variant, counts, seat, dealer, facts)
        if facts.maker is not None:
            _count_call(variant, seats[facts.maker], facts.maker, dealer, facts)
        _count_stuck(rules, seats, dealer, facts)
    return tuple(map(TALLY.pack, seats))


def best_other(points: Points, side: int) -> int:
    """What stands against a side. With three sides, that is the better of the two others."""
    return max(points[:side] + points[side + 1 :])


def _count_hand(
    variant: Variant, counts: Counts, seat: int, dealer: int | None, facts: Facts
) -> None:
    counts["hands"] = 1
    if facts.maker is not None:
        counts["hands_with_caller"] = 1
        if dealer is not None:
            counts[f"hands:seat:{(seat - dealer) % variant.seats}"] = 1
    # Bare points give away the hands that were made and hide the euchres, except in bid games.
    telling = facts.maker is not None or facts.result == EUCHRED or "bid" in variant.fields
    if telling and facts.result and facts.makers is not None:
        making = variant.side_of(seat) == facts.makers
        counts["side_calls" if making else "defences"] = 1
        counts["side_euchred" if making else "euchres"] = facts.result == EUCHRED


def _count_call(
    variant: Variant, counts: Counts, maker: int, dealer: int | None, facts: Facts
) -> None:
    side, judged = variant.side_of(maker), facts.result is not None
    seat = None if dealer is None else (maker - dealer) % variant.seats
    splits = {"seat": seat, "round": facts.round, "trump": facts.trump, "bid": facts.bid}
    for ending in ["", *(f":{by}:{value}" for by, value in splits.items() if value is not None)]:
        counts[f"calls{ending}"] = 1
        counts[f"judged{ending}"] = judged
        counts[f"made{ending}"] = facts.result in (MADE, MARCH)
    counts["call_points"] = facts.points[side] - best_other(facts.points, side)
    counts["marches"] = facts.result == MARCH
    # A bid that was made, with no count of tricks, may have been a march.
    in_doubt = "bid" in variant.fields and facts.result == MADE and facts.tricks is None
    counts["calls_with_tricks"] = judged and not in_doubt
    if facts.alone is None:
        counts["calls_maybe_alone"] = 1
    elif variant.seats > variant.sides:
        counts["calls_with_choice"] = 1
    if facts.alone:
        counts["loners"], counts["loners_judged"] = 1, judged
        counts["loners_marched"] = counts["lone_marches"] = facts.result == MARCH


def _count_stuck(rules: Rules, seats: list[Counts], dealer: int | None, facts: Facts) -> None:
    if facts.stuck is None:
        if facts.maker is not None:
            seats[facts.maker]["calls_maybe_stuck"] = 1
        return
    dealer = facts.maker if facts.stuck else dealer
    if dealer is not None and rules[STICK_THE_DEALER]:
        counts = seats[dealer]
        counts["deals"], counts["calls_as_dealer"] = 1, dealer == facts.maker
        if facts.stuck:
            counts["stuck"], counts["stuck_judged"] = 1, facts.result is not None
            counts["stuck_made"] = facts.result in (MADE, MARCH)


def _count_farmer(
    variant: Variant, seats: list[Counts], kind: str, farmer: Farmer | None, facts: Facts
) -> None:
    for counts in seats:
        counts["farmer_deals"] = 1
    if farmer:
        counts = seats[farmer.seat]
        counts["farmers_hands"] = 1
        if kind in (PLAYED, PENALTY):
            counts["farmer_swaps"] = 1
            counts["farmer_swaps_won"] = facts.points[variant.side_of(farmer.seat)] > 0
