"""Seeded makers of random rules, hands and games, as JSON bodies. Each takes a `random.Random`.

Hands are built to be legal, not tried until one passes, so a refusal of one is a fault.
They seek variety; for games that look real, see `scoring.made_up`.
"""

from scoring import VARIANTS, Sheet, legal_outcomes, read_hand, rules_for
from scoring.hands import SUITS, Bid
from scoring.variants.bid import TRUMPS_BY_OPTION

# Sets can keep both sides from the target for ever, so time is called after this many hands.
LONGEST_GAME = 40


def random_rules(rng, variant=None):
    """Rules for a short game, with about half of the options away from their defaults."""
    variant = VARIANTS[variant or rng.choice(list(VARIANTS))]
    options = {
        option.name: rng.choice(option.values)
        for option in variant.options
        if option.name not in ("target", "hands") and rng.random() < 0.7
    }
    target, hands = rng.randint(1, 3 * variant.tricks), rng.randint(1, 8)
    length = [{}, {"target": target}, {"hands": hands}, {"target": target, "hands": hands}]
    return rules_for(variant.name, options | rng.choice(length))


def random_hand(rng, sheet):
    """The body of a legal next hand of any kind, which may leave things out as score cards do."""
    rules = sheet.rules
    dealer, said_of_dealer = _dealer(rng, sheet)
    kinds = ["played"] * 12 + ["redeal", "penalty"]
    kind = rng.choice(kinds if rules.as_dict()["stick_the_dealer"] else [*kinds, "passed"])
    body = _KINDS[kind](rng, rules, dealer)
    if kind != "played" or rng.random() < 0.2:
        body["kind"] = kind
    swaps = rules.as_dict().get("farmers_hand") == "swap"
    if swaps and kind != "redeal" and rng.random() < 0.2:
        body["farmer"] = _farmer(rng, rules, dealer)
    return body | said_of_dealer


def random_game(rng, rules=None, *, finished=True):
    """The body of a game of hands, without players. Unless `finished`, it stops before its end."""
    rules = rules or random_rules(rng)
    body = {"variant": rules.variant.name, "rules": rules.as_dict(), "hands": []}
    if rng.random() < 0.8:
        body["first_dealer"] = rng.randrange(rules.variant.seats)
    if rng.random() < 0.15:
        below = rules.as_dict()["target"] or 5
        body["start"] = [rng.randrange(below) for _ in range(rules.variant.sides)]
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
        if hand.has_outcome or hand.kind != "played":
            sheet.add(hand)
    if not sheet.over:
        body["time_called"] = True
    elif sheet.winner is not None and sheet.scores[sheet.winner] <= sorted(sheet.scores)[-2]:
        body["winner"] = sheet.winner
    return body | {"final": list(sheet.scores)}


def _dealer(rng, sheet):
    """Who deals, if that is known, and what the hand says about it."""
    in_turn, anyone = sheet.next_dealer, rng.randrange(sheet.rules.variant.seats)
    if rng.random() < 0.8:
        return in_turn, {}
    if in_turn is None:
        return anyone, {"dealer": anyone}
    if anyone != in_turn and rng.random() < 0.3:
        return anyone, {"dealer": anyone, "dealer_override": True}
    return in_turn, {"dealer": in_turn}


def _played(rng, rules, dealer):
    outcomes = legal_outcomes(rules)
    # The better of two draws, or bidders would be set nearly every time.
    outcome = max(
        rng.choices(list(outcomes), k=2), key=lambda each: outcomes[each].result != "euchred"
    )
    facts = outcomes[outcome]
    if rng.random() < 0.15:
        return {"points": list(facts.points)} | _some(rng, 0.5, maker=outcome.maker)
    body = _call(rng, rules, dealer, outcome) | _some(rng, 0.3, points=list(facts.points))
    said = {"tricks": outcome.tricks}
    if "result" in rules.variant.fields:
        said = rng.choice([said, {"result": facts.result}, said | {"result": facts.result}])
    needed = rules.as_dict().get("euchre_goes_to") == "most_tricks" and facts.result == "euchred"
    if outcome.tricks_by_seat and (needed or rng.random() < 0.3):
        said = rng.choice([said, {}]) | {"tricks_by_seat": list(outcome.tricks_by_seat)}
    return body | said


def _passed(rng, rules, dealer):
    if "auction" in rules.variant.fields:
        return _some(rng, 0.5, auction=[None] * 4)
    return _some(rng, 0.5, upcard=rng.choice(SUITS))


def _redeal(rng, rules, dealer):
    if rules.as_dict().get("farmers_hand") == "redeal" and rng.random() < 0.6:
        return {"reason": "farmer"} | _some(rng, 0.7, farmer=_farmer(rng, rules, dealer))
    return {"reason": rng.choice(["misdeal", "ace_no_face"])}


def _penalty(rng, rules, dealer):
    body = {"offender": rng.randrange(rules.variant.seats)}
    if rng.random() < 0.5:
        return body
    return body | _call(rng, rules, dealer, rng.choice(list(legal_outcomes(rules))))


def _call(rng, rules, dealer, outcome):
    """Who called, and some of how."""
    body = {"maker": outcome.maker}
    if outcome.alone or rng.random() < 0.2:
        body["alone"] = outcome.alone
    if outcome.lone_defender is not None:
        body["lone_defender"] = outcome.lone_defender
    how = _naming_trump if outcome.bid is None else _bidding
    said, last_word = how(rng, rules, dealer, outcome)
    stuck = last_word and outcome.maker == dealer and rules.as_dict()["stick_the_dealer"]
    return body | said | (_some(rng, 0.3, stuck=stuck) if dealer is not None else {})


def _naming_trump(rng, rules, dealer, outcome):
    trump, other = rng.sample(SUITS, 2)
    partner = dealer is not None and outcome.maker == (dealer + 2) % 4
    may_not_order = rules.as_dict().get("canadian_loner") and partner and not outcome.alone
    made_in = 2 if may_not_order else rng.choice([1, 2])
    upcard = trump if made_in == 1 else other
    return _some(rng, 0.5, trump=trump, upcard=upcard, round=made_in), made_in == 2


def _bidding(rng, rules, dealer, outcome):
    options, contract = rules.as_dict(), Bid(outcome.bid, outcome.alone)
    turn = rng.randrange(4) if dealer is None else (outcome.maker - dealer - 1) % 4
    lower = [each for each in rules.variant.bids(rules) if each < contract]
    if turn == 3 and options["dealer_may_match"]:
        lower.append(contract)
    earlier = sorted(rng.sample(lower, rng.randint(0, min(turn, len(lower)))))
    calls = dict(zip(sorted(rng.sample(range(turn), len(earlier))), earlier, strict=True))
    calls[turn] = contract
    auction = [calls[each]._asdict() if each in calls else None for each in range(4)]
    trump = rng.choice(TRUMPS_BY_OPTION[options["no_trump"]])
    return {"bid": outcome.bid} | _some(rng, 0.5, auction=auction, trump=trump), not earlier


def _farmer(rng, rules, dealer):
    options = rules.as_dict()
    seats = [s for s in range(rules.variant.seats) if s != dealer or options["dealer_may_farm"]]
    nines = rng.randint(3 if options["farmers_cards"] == "three_nines" else 1, 4)
    return {"seat": rng.choice(seats)} | _some(rng, 0.5, nines=nines)


def _some(rng, chance, **fields):
    return {name: value for name, value in fields.items() if rng.random() < chance}


_KINDS = {"played": _played, "passed": _passed, "redeal": _redeal, "penalty": _penalty}
