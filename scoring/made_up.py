"""Plausible made-up games, for the demo league and for benchmarks.

A skill is 0 for an average player; most lie between -1 and 1. The frequencies are guesses at
club play, not measurements.
"""

from collections.abc import Sequence
from random import Random

from scoring.game import Game
from scoring.hands import PASSED, PENALTY, REDEAL, SUITS, Bid, Farmer, Hand
from scoring.options import HANDS, STICK_THE_DEALER
from scoring.rules import Rules
from scoring.score_sheet import Sheet
from scoring.trump import NO_TRUMP, TRUMPS_BY_OPTION
from scoring.variants.bid import BidEuchre

# Sets can keep both sides from the target, so a game with no limit on hands gets one here.
LONGEST_GAME = 200


def made_up_game(rules: Rules, rng: Random, skills: Sequence[float] = ()) -> Game:
    """A finished game. `skills` has one number for each seat; without it, all are average."""
    sheet = made_up_sheet(rules, rng, skills)
    hands = tuple(line.hand for line in sheet.lines)
    return Game(rules, hands, sheet.lines[0].dealer, time_called=not sheet.over)


def made_up_sheet(rules: Rules, rng: Random, skills: Sequence[float] = ()) -> Sheet:
    """The same game, scored. Its first line has the first dealer."""
    sheet = Sheet(rules, rng.randrange(rules.variant.seats))
    while not sheet.over and (rules[HANDS] or len(sheet.lines) < LONGEST_GAME):
        sheet.add(made_up_hand(sheet, rng, skills))
    return sheet


def made_up_hand(sheet: Sheet, rng: Random, skills: Sequence[float] = ()) -> Hand:
    """A next hand for a sheet that knows its dealer."""
    rules, dealer, luck = sheet.rules, sheet.next_dealer or 0, rng.random()
    variant = rules.variant
    if luck < 0.01:
        return Hand(REDEAL, reason="misdeal")
    if luck < 0.013:
        return Hand(PENALTY, offender=rng.randrange(variant.seats))
    if isinstance(variant, BidEuchre):
        return _bid_hand(variant, rules, dealer, rng, skills)
    farming = rules.as_dict().get("farmers_hand", "off") if luck < 0.03 else "off"
    if farming == "off":
        return _upcard_hand(rules, dealer, rng, skills)
    farmer = Farmer((dealer + rng.randrange(1, variant.seats)) % variant.seats, nines=3)
    if farming == "redeal":
        return Hand(REDEAL, reason="farmer", farmer=farmer)
    return _upcard_hand(rules, dealer, rng, skills)._replace(farmer=farmer)


def _upcard_hand(rules: Rules, dealer: int, rng: Random, skills: Sequence[float]) -> Hand:
    seats, options = rules.variant.seats, rules.as_dict()
    made_in, maker = _caller(seats, dealer, rng)
    stuck = made_in == 2 and maker == dealer
    if stuck and not rules[STICK_THE_DEALER] and rng.random() < 0.6:
        return Hand(PASSED)
    may_go_alone = options.get("going_alone", False)
    alone = may_go_alone and not stuck and rng.random() < 0.1
    if options.get("canadian_loner") and made_in == 1 and maker == (dealer + 2) % seats:
        alone, made_in = (True, 1) if may_go_alone else (False, 2)
    usual = 2.8 if stuck else 4.1 if alone else 3.45
    tricks = _within(rng.gauss(usual + 0.25 * _edge(rules, maker, skills), 1.05), 0, 5)
    taken = None
    if options.get("euchre_goes_to") == "most_tricks" and tricks < 3:
        left = rng.randint(1, 4 - tricks)
        from_maker = (tricks, left, 5 - tricks - left)
        taken = tuple(from_maker[(seat - maker) % seats] for seat in range(seats))
    return Hand(
        maker=maker,
        alone=alone or None,
        trump=rng.choice(SUITS),
        round=made_in,
        tricks=tricks,
        tricks_by_seat=taken,
    )


def _caller(seats: int, dealer: int, rng: Random) -> tuple[int, int]:
    """The round and the seat of the call. It falls to the dealer if nobody else speaks."""
    for turn in range(1, 2 * seats):
        keenness = 0.45 if turn == seats else 0.17 if turn < seats else 0.36
        if rng.random() < keenness:
            return 1 if turn <= seats else 2, (dealer + turn) % seats
    return 2, dealer


def _bid_hand(
    variant: BidEuchre, rules: Rules, dealer: int, rng: Random, skills: Sequence[float]
) -> Hand:
    spread = variant.tricks / 6
    maker, bid = dealer, 0
    for turn in range(1, variant.seats + 1):
        worth = min(
            round(rng.gauss(variant.least_bid - 0.3 * spread, 0.8 * spread)), variant.tricks
        )
        if worth >= variant.least_bid and worth > bid:
            maker, bid = (dealer + turn) % variant.seats, worth
    stuck = not bid
    if stuck and not rules[STICK_THE_DEALER]:
        return Hand(PASSED)
    bid = bid or variant.least_bid
    alone = not stuck and rng.random() < 0.05 and Bid(bid, alone=True) in rules.contracts
    margin = (0.1 if stuck or alone else 0.5) + 0.2 * _edge(rules, maker, skills)
    return Hand(
        maker=maker,
        alone=alone or None,
        stuck=stuck or None,
        bid=bid,
        trump=rng.choice(TRUMPS_BY_OPTION[rules[NO_TRUMP]]),
        tricks=_within(rng.gauss(bid + margin * spread, 0.95 * spread), 0, variant.tricks),
    )


def _edge(rules: Rules, maker: int, skills: Sequence[float]) -> float:
    """How much better the makers are than the defenders, on average."""
    if not skills:
        return 0
    makers = [skills[seat] for seat in rules.variant.seats_of(rules.variant.side_of(maker))]
    return sum(makers) / len(makers) - (sum(skills) - sum(makers)) / (len(skills) - len(makers))


def _within(tricks: float, least: int, most: int) -> int:
    return max(least, min(most, round(tricks)))
