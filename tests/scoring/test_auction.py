import pytest

from tests.scoring.table import facts, play, refusal


def call(said):
    """ "4" is a bid of four, "4a" the same alone, and "-" a pass."""
    return None if said == "-" else {"bid": int(said.rstrip("a")), "alone": said.endswith("a")}


def hand(auction, maker, contract):
    """Ana deals, so Bo, Cy and Di speak before her."""
    return {
        "auction": [call(each) for each in auction.split()],
        "maker": maker,
        "tricks": 6,
        **call(contract),
    }


@pytest.mark.parametrize(
    ("auction", "maker", "contract"),
    [
        ("3 - - -", 1, "3"),
        ("3 4 5 6", 0, "6"),
        ("4 4a - -", 2, "4a"),
        ("4a - 5 -", 3, "5"),
        ("- 4 - 4", 0, "4"),
        ("- 4a - 4a", 0, "4a"),
    ],
)
def test_a_legal_auction_gives_the_contract_to_the_top_bidder(auction, maker, contract):
    assert facts(hand(auction, maker, contract), variant="bid").maker == maker


@pytest.mark.parametrize(
    ("rules", "auction", "maker", "contract", "sentence"),
    [
        ({}, "4 4 - -", 2, "4", "Cy bid 4, which doesn't outrank 4."),
        ({}, "5 - 4a -", 1, "5", "Di bid 4 alone, which doesn't outrank 5."),
        ({}, "4a - - 4", 0, "4", "Ana bid 4, which doesn't outrank 4 alone."),
        ({"dealer_may_match": False}, "4 - - 4", 0, "4", "Ana bid 4, which doesn't outrank 4."),
        ({}, "2 4 - -", 2, "4", "Bo can't bid 2 at this table."),
        ({"lone_bids": "all_tricks"}, "3a 4 - -", 2, "4", "Bo can't bid 3 alone at this table."),
        ({}, "3 4 - -", 1, "4", "Cy won the auction with 4, and the hand must say so."),
        ({}, "3 4 - -", 2, "5", "Cy won the auction with 4, and the hand must say so."),
        ({}, "3 4a - -", 2, "4", "Cy won the auction with 4 alone, and the hand must say so."),
        ({}, "4 - - 4", 1, "4", "Ana won the auction with 4, and the hand must say so."),
        ({}, "- - - -", 1, "4", "Everyone passed in this auction, so nobody played."),
        ({}, "4 - -", 1, "4", "An auction has 4 turns, starting left of the dealer."),
        ({}, "4 - - - -", 1, "4", "An auction has 4 turns, starting left of the dealer."),
        ({"first_dealer": None}, "4 3 - -", 1, "4", "Bidder 2 bid 3, which doesn't outrank 4."),
    ],
)
def test_any_other_auction_is_refused(rules, auction, maker, contract, sentence):
    said = hand(auction, maker, contract)
    assert refusal(said, variant="bid", **rules) == ("bad_auction", "auction", sentence)


def test_with_no_dealer_known_any_seat_may_have_won_the_auction():
    assert facts(hand("4 - - -", 3, "4"), variant="bid", first_dealer=None).maker == 3


def test_a_passed_hand_has_four_passes():
    assert play({"kind": "passed", "auction": [None] * 4}, variant="bid").scores == (0, 0)
    assert refusal({"kind": "passed", "auction": [None, call("3"), None, None]}, variant="bid") == (
        "bad_auction",
        "auction",
        "Cy won the auction with 3, and the hand must say so.",
    )


@pytest.mark.parametrize(
    ("auction", "sticks", "stuck"),
    [("- - - 4", True, True), ("3 - - 4", True, False), ("- - - 4", False, False)],
)
def test_a_dealer_who_must_follow_three_passes_is_stuck(auction, sticks, stuck):
    said, table = hand(auction, 0, "4"), {"variant": "bid", "stick_the_dealer": sticks}
    assert facts(said, **table).stuck is stuck
    assert refusal(said | {"stuck": not stuck}, **table)[:2] == ("bad_stuck", "stuck")
