"""Seeded makers of random rules, hands and games, as JSON bodies. Each takes a `random.Random`.

Hands are built to be legal, not tried until one passes, so a refusal of one is a fault.
They seek variety; for games that look real, see `scoring.made_up`.
"""

from functools import lru_cache

from scoring import VARIANTS, Sheet, read_hand, rules_for
from scoring.auction import rank
from scoring.game_end import by_best_score
from scoring.hands import SUITS, Contract
from scoring.outcomes import facts_of, needs_split
from scoring.trump import allowed_trumps

CALL_NAMES = ("Moon", "Partner's best", "Pepper", "Grand chelem à 100 %")
# Sets can keep both sides from the target for ever, so time is called after this many hands.
LONGEST_GAME = 40


def random_rules(rng, variant=None):
    """Rules for a short game, with about half of the options away from their defaults."""
    variant = VARIANTS[variant or rng.choice(list(VARIANTS))]
    options = {
        option.name: _special_calls(rng) if option.kind == "calls" else rng.choice(option.values)
        for option in variant.options
        if option.name not in ("target", "hands")
        and rng.random() < (0.4 if option.nullable else 0.7)
    }
    _make_consistent(rng, variant, options)
    target, hands = rng.randint(1, 3 * options.get("tricks", variant.tricks)), rng.randint(1, 8)
    length = [{}, {"target": target}, {"hands": hands}, {"target": target, "hands": hands}]
    return rules_for(variant.name, options | rng.choice(length))


def _special_calls(rng):
    return [
        {"name": name, "wins": rng.randint(1, 16)}
        | _some(
            rng, 0.5, loses=rng.randint(0, 9), others=rng.randint(0, 7), alone=rng.random() < 0.5
        )
        for name in rng.sample(CALL_NAMES, rng.randint(0, 2))
    ]


def _make_consistent(rng, variant, options):
    """Mend the options that were drawn so that none contradicts another."""
    defaults = {option.name: option.default for option in variant.options}
    values = defaults | options
    if {"seats", "sides"} <= values.keys() and values["seats"] % values["sides"]:
        options["sides"] = rng.choice([n for n in range(2, 9) if values["seats"] % n == 0])
    tricks = values.get("tricks", variant.tricks)
    if (values.get("least_bid") or 0) > tricks:
        values["least_bid"] = options["least_bid"] = rng.randint(1, tricks)
    if options.pop("stuck_bid", None) and values["least_bid"] > 1:
        options |= {"stuck_bid": rng.randrange(1, values["least_bid"]), "stick_the_dealer": True}
    if "lose_at" in options:
        options["lose_at"] = -rng.randint(1, 3 * tricks)


def random_hand(rng, sheet):
    """The body of a legal next hand of any kind, which may leave things out as score cards do."""
    rules = sheet.rules
    dealer, said_of_dealer = _dealer(rng, sheet)
    kinds = (
        ["played"] * 12 + ["redeal", "penalty"] + ["adjustment"] * rules.as_dict()["adjustments"]
    )
    kind = rng.choice(kinds if rules.as_dict()["stick_the_dealer"] else [*kinds, "passed"])
    body = _KINDS[kind](rng, rules, dealer)
    if kind != "played" or rng.random() < 0.2:
        body["kind"] = kind
    swaps = rules.as_dict().get("farmers_hand") == "swap"
    if swaps and kind not in ("redeal", "adjustment") and rng.random() < 0.2:
        body["farmer"] = _farmer(rng, rules, dealer)
    return body | said_of_dealer


def random_game(rng, rules=None, *, finished=True):
    """The body of a game of hands, without players. Unless `finished`, it stops before its end."""
    rules = rules or random_rules(rng)
    body = {"variant": rules.variant.name, "rules": rules.as_dict(), "hands": []}
    if rng.random() < 0.8:
        body["first_dealer"] = rng.randrange(rules.seats)
    if rng.random() < 0.15:
        below = rules.as_dict()["target"] or 5
        body["start"] = [rng.randrange(below) + rules.low_wins for _ in range(rules.sides)]
    sheet = Sheet(rules, body.get("first_dealer"), tuple(body.get("start", ())) or None)
    most = LONGEST_GAME if finished and rng.random() < 0.9 else rng.randint(1, 6)
    while not sheet.over and len(sheet.lines) < most:
        body["hands"].append(random_hand(rng, sheet))
        sheet.add(read_hand(body["hands"][-1]))
    if finished and not sheet.over:
        body["time_called"] = True
    if sheet.over and not finished:
        body["hands"].pop()
    return body


def random_final(rng, rules=None):
    """The body of a game that is only a final score."""
    rules = rules or random_rules(rng)
    body = {"variant": rules.variant.name, "rules": rules.as_dict()}
    sheet = Sheet(rules)
    while not sheet.over and len(sheet.lines) < LONGEST_GAME:
        hand = read_hand(random_hand(rng, sheet))
        # Points alone can hide who bid, and with it the end of the game.
        if hand.has_outcome or hand.kind not in ("played", "adjustment"):
            sheet.add(hand)
    if not sheet.over:
        body["time_called"] = True
    elif sheet.winner is not None and sheet.results != by_best_score(rules, sheet.scores):
        body["winner"] = sheet.winner
    return body | {"final": list(sheet.scores)}


def _dealer(rng, sheet):
    """Who deals, if that is known, and what the hand says about it."""
    in_turn, anyone = sheet.next_dealer, rng.randrange(sheet.rules.seats)
    if rng.random() < 0.8:
        return in_turn, {}
    if in_turn is None:
        return anyone, {"dealer": anyone}
    if anyone != in_turn and rng.random() < 0.3:
        return anyone, {"dealer": anyone, "dealer_override": True}
    return in_turn, {"dealer": in_turn}


@lru_cache(maxsize=16)
def _outcomes(rules):
    return list(rules.variant.outcomes(rules))


def _outcome(rng, rules, dealer):
    """One way for a hand to go when this seat deals, with the defenders' tricks shared out."""
    outcome = rng.choice(_outcomes(rules))
    while rules.variant.is_stuck_bid(rules, outcome.bid) and outcome.maker != dealer:
        outcome = rng.choice(_outcomes(rules))
    if not needs_split(rules, outcome):
        return outcome
    makers = None if outcome.maker is None else rules.side_of(outcome.maker)
    takers = rng.choices(
        [s for s in range(rules.sides) if s != makers], k=rules.tricks - outcome.tricks
    )
    counts = [
        outcome.tricks if side == makers else takers.count(side) for side in range(rules.sides)
    ]
    if rules.variant.may_drop_out:
        counts = [
            n if n or side == makers else rng.choice([0, None]) for side, n in enumerate(counts)
        ]
    return outcome._replace(tricks_by_side=tuple(counts))


def _played(rng, rules, dealer):
    # The better of two draws, or bidders would be set nearly every time.
    draws = [_outcome(rng, rules, dealer) for _ in range(2)]
    outcome = max(draws, key=lambda each: facts_of(rules, each).result != "euchred")
    facts, options = facts_of(rules, outcome), rules.as_dict()
    if outcome.maker is None:
        return {"tricks_by_side": list(outcome.tricks_by_side)}
    if rng.random() < 0.15:
        return {"points": list(facts.points)} | _some(rng, 0.5, maker=outcome.maker)
    body = _call(rng, rules, dealer, outcome) | _some(rng, 0.3, points=list(facts.points))
    if outcome.conceded:
        body["conceded"] = True
    said = {"tricks": outcome.tricks} if outcome.tricks_counted else {}
    euchred = facts.result == "euchred"
    if "result" in rules.fields and not (euchred and options.get("super_euchre_points")):
        said = rng.choice([said, {"result": facts.result}, said | {"result": facts.result}])
    needed = options.get("euchre_goes_to") == "most_tricks" and euchred
    if outcome.tricks_by_seat and (needed or rng.random() < 0.3):
        said = rng.choice([said, {}]) | {"tricks_by_seat": list(outcome.tricks_by_seat)}
    if outcome.tricks_by_side:
        said = rng.choice([said, {}]) | {"tricks_by_side": list(outcome.tricks_by_side)}
    return body | said


def _adjustment(rng, rules, dealer):
    points = [rng.randint(-3, 3) for _ in range(rules.sides)]
    return {"points": points} | _some(rng, 0.5, note="Table talk")


def _passed(rng, rules, dealer):
    if "auction" in rules.fields:
        return _some(rng, 0.5, auction=[None] * rules.seats)
    return _some(rng, 0.5, upcard=rng.choice(SUITS))


def _redeal(rng, rules, dealer):
    if rules.as_dict().get("farmers_hand") == "redeal" and rng.random() < 0.6:
        return {"reason": "farmer"} | _some(rng, 0.7, farmer=_farmer(rng, rules, dealer))
    return {"reason": rng.choice(["misdeal", "ace_no_face"])}


def _penalty(rng, rules, dealer):
    body = {"offender": rng.randrange(rules.seats)}
    outcome = _outcome(rng, rules, dealer)
    if outcome.maker is None or rng.random() < 0.5:
        return body
    return body | _call(rng, rules, dealer, outcome)


def _call(rng, rules, dealer, outcome):
    """Who called, and some of how."""
    body = {"maker": outcome.maker}
    if outcome.call is None and (outcome.alone or rng.random() < 0.2):
        body["alone"] = outcome.alone
    for field in ("lone_defender", "partner", "call"):
        if getattr(outcome, field) is not None:
            body[field] = getattr(outcome, field)
    how = _bidding if "bid" in rules.fields else _naming_trump
    said, last_word = how(rng, rules, dealer, outcome)
    stuck = last_word and outcome.maker == dealer and rules.as_dict()["stick_the_dealer"]
    return body | said | (_some(rng, 0.3, stuck=stuck) if dealer is not None else {})


def _naming_trump(rng, rules, dealer, outcome):
    trump, options = rng.choice(allowed_trumps(rules)), rules.as_dict()
    if options.get("benny") and outcome.maker == dealer and rng.random() < 0.3:
        return {"upcard": "joker"} | _some(rng, 0.5, trump=rng.choice(SUITS), round=1), False
    partner = outcome.maker in rules.maker_seats(dealer) - {dealer}
    may_not_order = options.get("canadian_loner") and partner and not outcome.alone
    made_in = 2 if may_not_order or trump not in SUITS else rng.choice([1, 2])
    upcard = trump if made_in == 1 else rng.choice([suit for suit in SUITS if suit != trump])
    return _some(rng, 0.5, trump=trump, upcard=upcard, round=made_in), made_in == 2


def _bidding(rng, rules, dealer, outcome):
    seats, contract = rules.seats, Contract(outcome.bid, outcome.alone, outcome.call)
    turn = rng.randrange(seats) if dealer is None else (outcome.maker - dealer - 1) % seats
    usual = [each for each in rules.contracts if not rules.variant.is_stuck_bid(rules, each.bid)]
    lower = [each for each in usual if rank(rules, each) < rank(rules, contract)]
    if turn == seats - 1 and rules.as_dict()["dealer_may_match"] and contract in usual:
        lower.append(contract)
    earlier = rng.sample(lower, rng.randint(0, min(turn, len(lower))))
    earlier.sort(key=lambda each: rank(rules, each))
    bids = dict(zip(sorted(rng.sample(range(turn), len(earlier))), earlier, strict=True))
    bids[turn] = contract
    auction = [_bid(bids[each]) if each in bids else None for each in range(seats)]
    said = _some(rng, 0.5, auction=auction, trump=rng.choice(allowed_trumps(rules)))
    return said | ({} if outcome.call else {"bid": outcome.bid}), not earlier


def _bid(contract):
    return (
        {"call": contract.call} if contract.call else {"bid": contract.bid, "alone": contract.alone}
    )


def _farmer(rng, rules, dealer):
    options = rules.as_dict()
    seats = [s for s in range(rules.seats) if s != dealer or options["dealer_may_farm"]]
    nines = rng.randint(3 if options["farmers_cards"] == "three_nines" else 1, 4)
    return {"seat": rng.choice(seats)} | _some(rng, 0.5, nines=nines)


def _some(rng, chance, **fields):
    return {name: value for name, value in fields.items() if rng.random() < chance}


_KINDS = {
    "played": _played,
    "passed": _passed,
    "redeal": _redeal,
    "penalty": _penalty,
    "adjustment": _adjustment,
}
