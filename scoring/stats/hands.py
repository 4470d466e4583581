"""What one hand adds to each seat's counters. A fact that the card left out adds nothing."""

from collections.abc import Iterator
from functools import lru_cache

from scoring.farmer import FARMERS_HAND
from scoring.hands import ADJUSTMENT, EUCHRED, MADE, MARCH, PENALTY, PLAYED, Facts, Farmer
from scoring.options import STICK_THE_DEALER
from scoring.rules import Rules

Names = Iterator[str]


@lru_cache(maxsize=8192)
def count_hand(
    rules: Rules, kind: str, dealer: int | None, farmer: Farmer | None, facts: Facts
) -> tuple[tuple[str, ...], ...]:
    """For each seat, the names of the counters that the hand raises by one."""

    def names(seat: int) -> Names:
        if kind != ADJUSTMENT and rules.get(FARMERS_HAND) != "off":
            yield from _farmer(rules, seat, kind, farmer, facts)
        if kind in (PLAYED, PENALTY):
            yield from _hand(rules, seat, dealer, facts)
            yield from _stuck(rules, seat, dealer, facts)
            if seat == facts.maker:
                yield from _call(rules, seat, dealer, facts)
                yield from _loner(rules, facts)

    return tuple(tuple(names(seat)) for seat in range(rules.seats))


@lru_cache(maxsize=8192)
def net_points(rules: Rules, maker: int, facts: Facts) -> int:
    """What the maker's side gained in a hand, less the most that a defending side did."""
    makers = {rules.side_of(seat) for seat in (maker, *facts.maker_seats)}
    defenders = (_gain(rules, side, facts) for side in range(rules.sides) if side not in makers)
    return _gain(rules, rules.side_of(maker), facts) - max(defenders)


def _gain(rules: Rules, side: int, facts: Facts) -> int:
    return -facts.points[side] if rules.low_wins else facts.points[side]


def _those(**happened: object) -> Names:
    return (name for name, value in happened.items() if value)


def _hand(rules: Rules, seat: int, dealer: int | None, facts: Facts) -> Names:
    yield "hands"
    if facts.maker is not None:
        yield "hands_with_caller"
        if dealer is not None:
            yield f"hands:seat:{(seat - dealer) % rules.seats}"
    # Bare points give away the hands that were made and hide the euchres, except in bid games.
    unbiased = facts.maker is not None or facts.result == EUCHRED or "bid" in rules.fields
    if unbiased and facts.result and facts.maker_seats:
        euchred = facts.result == EUCHRED
        if seat in facts.maker_seats:
            yield from _those(side_calls=True, side_euchred=euchred)
        elif not _dropped_out(rules, seat, facts):
            yield from _those(defences=True, euchres=euchred)


def _dropped_out(rules: Rules, seat: int, facts: Facts) -> bool:
    return facts.tricks_by_side is not None and facts.tricks_by_side[rules.side_of(seat)] is None


def _call(rules: Rules, maker: int, dealer: int | None, facts: Facts) -> Names:
    """The counters of the maker's call. It is "judged" when its result is known."""
    judged, made = facts.result is not None, facts.result in (MADE, MARCH)
    yield from _those(calls=True, judged=judged, made=made)
    seat = None if dealer is None else (maker - dealer) % rules.seats
    splits = {"seat": seat, "round": facts.round, "trump": facts.trump, "bid": facts.bid}
    outcome = "made" if made else "failed" if judged else "unjudged"
    yield from (f"{outcome}:{by}:{value}" for by, value in splits.items() if value is not None)
    # A bid that was made, with no count of tricks, may have been a march.
    in_doubt = "bid" in rules.fields and facts.result == MADE and facts.tricks is None
    yield from _those(marches=facts.result == MARCH, calls_with_tricks=judged and not in_doubt)


def _loner(rules: Rules, facts: Facts) -> Names:
    if facts.alone is None:
        yield "calls_maybe_alone"
    elif rules.seats > rules.sides or rules.has_loners:
        yield "calls_with_choice"
    if facts.alone:
        marched = facts.result == MARCH
        yield from _those(
            loners=True, loners_judged=facts.result, loners_marched=marched, lone_marches=marched
        )


def _stuck(rules: Rules, seat: int, dealer: int | None, facts: Facts) -> Names:
    if facts.stuck is None:
        yield from _those(calls_maybe_stuck=seat == facts.maker)
    elif seat == (facts.maker if facts.stuck else dealer) and rules.get(STICK_THE_DEALER):
        yield from _those(deals=True, calls_as_dealer=seat == facts.maker)
        if facts.stuck:
            made = facts.result in (MADE, MARCH)
            yield from _those(stuck=True, stuck_judged=facts.result, stuck_made=made)


def _farmer(rules: Rules, seat: int, kind: str, farmer: Farmer | None, facts: Facts) -> Names:
    yield "farmer_deals"
    if farmer and farmer.seat == seat:
        yield "farmers_hands"
        if kind in (PLAYED, PENALTY):
            won = _gain(rules, rules.side_of(seat), facts) > 0
            yield from _those(farmer_swaps=True, farmer_swaps_won=won)
