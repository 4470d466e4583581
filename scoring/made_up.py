"""Plausible made-up games, for the demo league and for benchmarks.

A skill is 0 for an average player; most lie between -1 and 1. The frequencies are guesses at
club play, not measurements.
"""

from collections.abc import Sequence
from random import Random

from scoring.game import Game
from scoring.hands import PASSED, PENALTY, PLAYED, REDEAL, SUITS, Contract, Farmer, Hand
from scoring.options import HANDS, STICK_THE_DEALER
from scoring.rules import Rules
from scoring.score_sheet import Sheet
from scoring.trump import allowed_trumps

# Sets can keep both sides from the target, so a game with no limit on hands gets one here.
LONGEST_GAME = 200


def made_up_game(rules: Rules, rng: Random, skills: Sequence[float] = ()) -> Game:
    """A finished game. `skills` has one number for each seat; without it, all are average."""
    sheet = made_up_sheet(rules, rng, skills)
    hands = tuple(line.hand for line in sheet.lines)
    return Game(rules, hands, sheet.lines[0].dealer, time_called=not sheet.over)


def made_up_sheet(rules: Rules, rng: Random, skills: Sequence[float] = ()) -> Sheet:
    """A finished game's sheet. Its first line has the first dealer."""
    sheet = Sheet(rules, rng.randrange(rules.seats))
    while not sheet.over and (rules[HANDS] or len(sheet.lines) < LONGEST_GAME):
        sheet.add(made_up_hand(sheet, rng, skills))
    return sheet


def made_up_hand(sheet: Sheet, rng: Random, skills: Sequence[float] = ()) -> Hand:
    """A next hand for a sheet that knows its dealer."""
    rules, dealer, luck = sheet.rules, sheet.next_dealer or 0, rng.random()
    if luck < 0.01:
        return Hand(REDEAL, reason="misdeal")
    if luck < 0.013:
        return Hand(PENALTY, offender=rng.randrange(rules.seats))
    farming = rules.as_dict().get("farmers_hand", "off") if luck < 0.03 else "off"
    farmer = None
    if farming != "off":
        farmer = Farmer((dealer + rng.randrange(1, rules.seats)) % rules.seats, nines=3)
    if farming == "redeal":
        return Hand(REDEAL, reason="farmer", farmer=farmer)
    if rules.special_calls and luck > 0.9:
        hand = _special_call(rules, rng)
    else:
        hand = (_bid_hand if "bid" in rules.fields else _upcard_hand)(rules, dealer, rng, skills)
    if hand.kind == PLAYED:
        hand = _with_other_sides(rules, hand, rng)
    return hand._replace(farmer=farmer) if farmer else hand


def _special_call(rules: Rules, rng: Random) -> Hand:
    short = rng.choice((0, 0, 0, 1, 2))
    return Hand(
        maker=rng.randrange(rules.seats),
        call=rng.choice(rules.special_calls).name,
        trump=rng.choice(SUITS),
        tricks=rules.tricks - short,
    )


def _upcard_hand(rules: Rules, dealer: int, rng: Random, skills: Sequence[float]) -> Hand:
    made_in, maker = _caller(rules.seats, dealer, rng)
    stuck = made_in == 2 and maker == dealer
    if stuck and not rules[STICK_THE_DEALER] and rng.random() < 0.6:
        return Hand(PASSED)
    may_go_alone = Contract(alone=True) in rules.contracts
    alone = may_go_alone and not stuck and rng.random() < 0.1
    ordered_up_partner = made_in == 1 and maker != dealer and maker in rules.maker_seats(dealer)
    if ordered_up_partner and rules.as_dict().get("canadian_loner"):
        alone, made_in = (True, 1) if may_go_alone else (False, 2)
    usual = 2.8 if stuck else 4.1 if alone else 3.45
    tricks = _tricks(rules, rng.gauss(usual + 0.25 * _edge(rules, maker, skills), 1.05))
    return Hand(
        maker=maker, alone=alone or None, trump=rng.choice(SUITS), round=made_in, tricks=tricks
    )


def _caller(seats: int, dealer: int, rng: Random) -> tuple[int, int]:
    """The round and the seat of the call. It falls to the dealer if nobody else speaks."""
    for turn in range(1, 2 * seats):
        keenness = 0.45 if turn == seats else 0.17 if turn < seats else 0.36
        if rng.random() < keenness:
            return 1 if turn <= seats else 2, (dealer + turn) % seats
    return 2, dealer


def _bid_hand(rules: Rules, dealer: int, rng: Random, skills: Sequence[float]) -> Hand:
    contracts, spread = rules.contracts, rules.tricks / 6
    bids = [each.bid for each in contracts if each.bid]
    least = min(bid for bid in bids if not rules.variant.is_stuck_bid(rules, bid))
    usual = max(least, rules.tricks // rules.sides) - 0.3 * spread
    maker, bid = dealer, 0
    for turn in range(1, rules.seats + 1):
        worth = _tricks(rules, rng.gauss(usual, 0.8 * spread))
        if worth >= least and worth > bid:
            maker, bid = (dealer + turn) % rules.seats, worth
    stuck = not bid
    if stuck and not rules[STICK_THE_DEALER]:
        return Hand(PASSED)
    bid = bid or min(bids)
    alone = not stuck and rng.random() < 0.05 and Contract(bid, alone=True) in contracts
    margin = (0.1 if stuck or alone else 0.5) + 0.2 * _edge(rules, maker, skills)
    trump = rng.choice(allowed_trumps(rules))
    hand = Hand(maker=maker, alone=alone or None, stuck=stuck or None, bid=bid, trump=trump)
    if "conceded" in rules.fields and rng.random() < 0.1:
        return hand._replace(conceded=True)
    return hand._replace(tricks=_tricks(rules, rng.gauss(bid + margin * spread, 0.95 * spread)))


def _with_other_sides(rules: Rules, hand: Hand, rng: Random) -> Hand:
    """The hand with a called partner, or with each side's tricks, where the rules ask for them."""
    others = [side for side in range(rules.sides) if side != rules.side_of(hand.maker or 0)]
    if "partner" in rules.fields and not (hand.alone or hand.call):
        return hand._replace(partner=rng.choice(others))
    if hand.tricks is None:
        return hand
    if "tricks_by_side" in rules.fields:
        taken = _share_tricks(rules, hand, others, rng)
        if rules.variant.may_drop_out:  # Most who would take no trick see it coming.
            for side in others:
                if not taken[side] and rng.random() < 0.95:
                    del taken[side]
        return hand._replace(tricks=None, tricks_by_side=tuple(map(taken.get, range(rules.sides))))
    if "tricks_by_seat" in rules.fields and rules.as_dict().get("euchre_goes_to") == "most_tricks":
        taken = _share_tricks(rules, hand, others, rng)
        return hand._replace(tricks_by_seat=tuple(taken[seat] for seat in range(rules.seats)))
    return hand


def _share_tricks(rules: Rules, hand: Hand, defenders: list[int], rng: Random) -> dict[int, int]:
    """The tricks of the makers' side and of each side that defends."""
    winners = rng.choices(defenders, k=rules.tricks - (hand.tricks or 0))
    taken = {side: winners.count(side) for side in defenders}
    return taken | {rules.side_of(hand.maker or 0): hand.tricks or 0}


def _edge(rules: Rules, maker: int, skills: Sequence[float]) -> float:
    """How much better the makers are than the defenders, on average."""
    if not skills:
        return 0
    makers = [skills[seat] for seat in rules.seats_of(rules.side_of(maker))]
    return sum(makers) / len(makers) - (sum(skills) - sum(makers)) / (len(skills) - len(makers))


def _tricks(rules: Rules, about: float) -> int:
    return max(0, min(rules.tricks, round(about)))
