"""What a hand's form offers at one table. `scoring` decides what is legal."""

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
    no_maker: bool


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
    return HandChoices(
        bids=sorted({hand.bid for hand in plain if hand.bid}),
        calls=[call.name for call in rules.special_calls],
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
        dropping_out=rules.variant.may_drop_out,
        no_maker=not rules.variant.needs_maker,
    )
