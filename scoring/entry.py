"""The data with which a phone enters and scores hands offline, knowing no rules of its own.

Nothing here decides what is legal or what it scores: sample hands are put to `judge`. Their maker
is seat 0, and points are listed by a side's role in the hand, so the tables hold for any maker.
The JSON is described as `Entry` in the phone's `types.d.ts`.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Any

from scoring.exceptions import RuleError
from scoring.hands import (
    ADJUSTMENT,
    JOKER,
    LONGEST_NOTE,
    PASSED,
    PENALTY,
    REASONS,
    REDEAL,
    RESULTS,
    TRUMPS,
    Facts,
    Farmer,
    Hand,
)
from scoring.parse import LARGEST_NUMBER
from scoring.rules import Rules
from scoring.score_sheet import Sheet
from scoring.validate import judge

Json = dict[str, Any]

# The fields that name a seat whose side scores in its own way. Every other side is "others".
ROLES = ("maker", "partner", "lone_defender")


@lru_cache(maxsize=128)
def entry_for(rules: Rules) -> Json:
    """The steps of entry, the points of each contract, the next dealer and the ending."""
    contracts = _contracts(rules)
    played = _taking(rules, contracts[0], rules.tricks)
    redeals = [Hand(REDEAL, reason=reason) for reason in REASONS]
    unplayed = [Hand(PASSED), Hand(ADJUSTMENT, points=(1,) * rules.sides), *redeals]
    legal = [played, Hand(PENALTY, offender=0), *(each for each in unplayed if _facts(rules, each))]
    bidding = [_bidding(rules, contract) for contract in contracts]
    distinct = [each for index, each in enumerate(bidding) if each not in bidding[:index]]
    return {
        "seats": rules.seats,
        "sides": rules.sides,
        "tricks": rules.tricks,
        "steps": rules.steps,
        "by_side": _by_side_field(rules),
        "ending": rules.ending._asdict(),
        "kinds": {hand.kind: _kind(rules, hand) for hand in legal},
        "redeals": [hand.reason for hand in legal if hand.reason],
        "farmers": [_farmers(rules, played, dealer) for dealer in (*range(rules.seats), None)],
        "limits": {"points": LARGEST_NUMBER, "note": LONGEST_NOTE},
        "bidding": distinct,
        "contracts": [
            _contract_table(rules, contract) | {"bidding": distinct.index(allowed)}
            for contract, allowed in zip(contracts, bidding, strict=True)
        ],
    }


def _facts(rules: Rules, hand: Hand, dealer: int | None = None) -> Facts | None:
    try:
        return judge(rules, hand, dealer)
    except RuleError:
        return None


def _kind(rules: Rules, hand: Hand) -> Json:
    """How many seats the deal moves after such a hand, and whether it is one of `hands`."""
    sheet = Sheet(rules, first_dealer=0)
    sheet.add(hand)
    return {"deal": sheet.next_dealer, "scored": hand.is_scored}


def _farmers(rules: Rules, played: Hand, dealer: int | None) -> list[int]:
    hands = (played._replace(maker=dealer or 0), Hand(REDEAL, reason="farmer"))
    return [
        seat
        for seat in range(rules.seats)
        if any(_facts(rules, hand._replace(farmer=Farmer(seat)), dealer) for hand in hands)
    ]


def _contracts(rules: Rules) -> list[Hand]:
    """Every legal start of a played hand: all that it says before its tricks."""
    candidates = [
        Hand(maker=0, bid=contract.bid, call=contract.call)._replace(
            alone=True if contract.alone and not contract.call else None,
            partner=partner,
            lone_defender=defender,
            conceded=conceded,
        )
        for conceded, defender, partner, contract in product(
            (None, True), (None, rules.seats - 1), (None, 1), rules.contracts
        )
    ]
    return [
        hand for hand in (*candidates, Hand()) if _facts(rules, _taking(rules, hand, rules.tricks))
    ]


def _by_side_field(rules: Rules) -> str | None:
    """The field that counts each side's tricks, where the makers' count doesn't settle them."""
    fields = [name for name in ("tricks_by_seat", "tricks_by_side") if name in rules.fields]
    return fields[0] if fields and rules.sides > 2 else None


def _taking(rules: Rules, contract: Hand, tricks: int, second: int | None = 0) -> Hand:
    """The hand in which side 0 takes `tricks`, side 1 takes `second` and side 2 the rest."""
    field = _by_side_field(rules)
    if field is None:
        return contract._replace(tricks=tricks)
    rest = rules.tricks - tricks - (second or 0)
    counts: Json = {field: (tricks, second, rest, *[0] * (rules.sides - 3))}
    return contract._replace(**counts)


def _sides_by_role(rules: Rules, hand: Hand) -> dict[str, int]:
    """One side for each role that the hand has. A side with two roles keeps the first."""
    sides: dict[str, int] = {}
    for role in (*ROLES, "offender"):
        seat = getattr(hand, role)
        if seat is not None and rules.side_of(seat) not in sides.values():
            sides[role] = rules.side_of(seat)
    others = [side for side in range(rules.sides) if side not in sides.values()]
    return sides | ({"others": others[0]} if others else {})


def _score(rules: Rules, hand: Hand) -> Json | None:
    """A hand's result and its points by role, or None if it is refused."""
    facts = _facts(rules, hand)
    if facts is None:
        return None
    points = {role: facts.points[side] for role, side in _sides_by_role(rules, hand).items()}
    return {"result": facts.result, "points": points}


def _contract_table(rules: Rules, contract: Hand) -> Json:
    every_trick = judge(rules, _taking(rules, contract, rules.tricks), None)
    may_drop = rules.variant.may_drop_out
    dropped = may_drop and _facts(rules, _taking(rules, contract, rules.tricks, None))
    table = {
        "hand": {
            name: value
            for name, value in contract.as_dict().items()
            if name not in ("kind", *ROLES)
        },
        "roles": [role for role in ROLES if getattr(contract, role) is not None],
        "alone": every_trick.alone or None,
        **_by_tricks(rules, contract),
        "dropped": dropped.points[1] if dropped else None,
        "without_tricks": _score(rules, contract),
        "by_result": [each for each in RESULTS if _facts(rules, contract._replace(result=each))],
        "reneges": dict(_reneges(rules, contract)),
    }
    return {name: value for name, value in table.items() if value is not None}


def _by_tricks(rules: Rules, contract: Hand) -> Json:
    """Results, and points by role, for each count of the makers' tricks."""
    counts = range(rules.tricks + 1) if contract.maker is not None else [0]
    scores = [_score(rules, _taking(rules, contract, tricks)) for tricks in counts]
    points = {
        role: [score and score["points"][role] for score in scores]
        for role in _sides_by_role(rules, contract)
    }
    if _by_side_field(rules):
        points["others"] = [
            score and _by_own_tricks(rules, contract, tricks) for tricks, score in enumerate(scores)
        ]
    return {"results": [score and score["result"] for score in scores], "points": points}


def _by_own_tricks(rules: Rules, contract: Hand, tricks: int) -> int | list[int]:
    """A defending side's points by its own tricks, or one number if they make no difference."""
    left = rules.tricks - tricks
    points = [0] * (left + 1)
    for own in range(left // 2 + 1):
        scored = judge(rules, _taking(rules, contract, tricks, own), None).points
        points[own], points[left - own] = scored[1], scored[2]
    return points[0] if len(set(points)) == 1 else points


def _reneges(rules: Rules, contract: Hand) -> Iterator[tuple[str, Json]]:
    """What a renege scores under this contract, by the role of the side that reneged."""
    for role, side in _sides_by_role(rules, contract).items():
        if score := _score(rules, contract._replace(kind=PENALTY, offender=side)):
            yield role, score


def _bidding(rules: Rules, contract: Hand) -> list[Json]:
    """The legal mixes of round, upcard and stuck dealer, each with its trumps and its `turns`.

    A turn is how many seats left of the dealer the maker sits, or None if the dealer is unknown.
    """
    played, allowed = _taking(rules, contract, rules.tricks), []
    rounds = (None, 1, 2) if "round" in rules.fields else (None,)
    upcards = (None, JOKER) if "upcard" in rules.fields else (None,)
    for made_in, upcard, stuck in product(rounds, upcards, (None, True)):
        hand = played._replace(round=made_in, upcard=upcard, stuck=stuck)
        dealers: dict[int | None, int | None] = {t: -t % rules.seats for t in range(rules.seats)}
        if not stuck:
            dealers[None] = None
        turns = {turn: seat for turn, seat in dealers.items() if _facts(rules, hand, seat)}
        if turns:
            dealer = next(iter(turns.values()))
            trumps = [each for each in TRUMPS if _facts(rules, hand._replace(trump=each), dealer)]
            said = {"round": made_in, "upcard": upcard, "stuck": stuck}
            given = {name: value for name, value in said.items() if value}
            allowed.append(given | {"turns": list(turns), "trumps": trumps})
    return allowed
