"""What a hand's form offers at one table. Each candidate is put to `scoring`."""

from dataclasses import dataclass
from functools import lru_cache

import scoring
from scoring import Hand, Rules
from scoring.hands import ADJUSTMENT, PASSED, REASONS, REDEAL, TRUMPS, UPCARDS, Farmer
from scoring.validate import judge


@dataclass(frozen=True)
class HandChoices:
    bids: list[int]
    calls: list[str]
    trumps: list[str]
    upcards: list[str]
    redeals: list[str]
    passes: bool
    adjustments: bool
    alone: bool
    lone_defender: bool
    conceded: bool
    farmer: bool
    dropping_out: bool


@lru_cache(maxsize=128)
def hand_choices(rules: Rules) -> HandChoices:
    def legal(hand: Hand) -> bool:
        try:
            judge(rules, hand, None)
        except scoring.RuleError:
            return False
        return True

    played = [outcome.as_hand() for outcome in scoring.legal_outcomes(rules)]
    plain = [hand for hand in played if hand.call is None]
    some = next(hand for hand in plain if hand.maker is not None)
    farmer = Farmer(0)
    all_dropped = tuple(rules.tricks if side == 0 else None for side in range(rules.sides))
    return HandChoices(
        bids=sorted({hand.bid for hand in plain if hand.bid}),
        calls=list(dict.fromkeys(hand.call for hand in played if hand.call)),
        trumps=[trump for trump in TRUMPS if legal(some._replace(trump=trump))],
        upcards=[card for card in UPCARDS if legal(some._replace(upcard=card))],
        redeals=[reason for reason in REASONS if legal(Hand(REDEAL, reason=reason))],
        passes=legal(Hand(PASSED)),
        adjustments=legal(Hand(ADJUSTMENT, points=(1,) * rules.sides)),
        alone=any(hand.alone for hand in plain),
        lone_defender=any(hand.lone_defender is not None for hand in played),
        conceded=legal(Hand(maker=some.maker, bid=some.bid, conceded=True)),
        farmer=legal(some._replace(farmer=farmer))
        or legal(Hand(REDEAL, reason="farmer", farmer=farmer)),
        dropping_out=legal(Hand(maker=0, bid=some.bid, tricks_by_side=all_dropped)),
    )
