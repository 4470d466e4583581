"""Putting the seating right in a game whose hands have an auction."""

import pytest

from scoring import read_game, replay
from scoring.hands import Bid
from scoring.reseat import reseated

SWAPPED, ROTATED = [0, 3, 2, 1], [1, 2, 3, 0]


@pytest.mark.parametrize(
    ("maker", "bids", "order", "after"),
    [
        (1, [4, None, None, None], SWAPPED, (None, None, Bid(4), None)),
        (2, [3, 4, None, None], ROTATED, (Bid(3), Bid(4), None, None)),
        (2, [3, 4, None, None], SWAPPED, (Bid(3), Bid(4), None, None)),
        (3, [3, None, 4, None], SWAPPED, None),
    ],
    ids=["moves", "turns with the table", "keeps its turn", "is left out"],
)
def test_an_auction_never_stops_the_seating_from_being_put_right(maker, bids, order, after):
    auction = [bid and {"bid": bid} for bid in bids]
    hand = {"maker": maker, "bid": 4, "tricks": 5, "auction": auction}
    game = read_game({"variant": "bid", "first_dealer": 0, "hands": [hand]})
    [line] = replay(reseated(game, order)).lines
    assert (line.hand.auction, order[line.facts.maker]) == (after, maker)
    assert line.scores[line.facts.maker_side] == 5
