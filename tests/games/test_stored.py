"""A game read from its columns' text is the game that was stored."""

import json
from random import Random
from uuid import uuid4

import pytest

import scoring
from euchre_league.games import stored
from scoring.hands import Bid, Farmer, Hand
from scoring.made_up import made_up_game

NESTED = (
    Hand(maker=1, bid=4, tricks=4, auction=(Bid(4), None, None, None)),
    Hand("redeal", reason="farmer", farmer=Farmer(1, 3)),
    Hand(points=(0, 2)),
)
GAMES = [
    *(made_up_game(scoring.rules_for(name, None), Random(1)) for name in scoring.VARIANTS),
    scoring.Game(scoring.rules_for("bid", None), NESTED, start=(1, 2)),
    scoring.Game(scoring.rules_for("standard", None), final=(10, 4)),
]


def columns_of(game):
    hands = [stored.entry_of(uuid4(), hand) for hand in game.hands]
    return game.rules.as_dict(), stored.terms_of(game), hands


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("style", [{}, {"separators": (",", ":")}, {"sort_keys": True}])
def test_any_way_of_writing_the_json_reads_the_same(game, style):
    texts = [json.dumps(column, **style) for column in columns_of(game)]
    assert stored.read_text(game.rules.variant.name, *texts) == game


def test_a_hand_whose_id_comes_last_is_not_lost():
    rules, terms, hands = columns_of(GAMES[0])
    hands[1]["id"] = hands[1].pop("id")
    assert stored.read_text("standard", *map(json.dumps, (rules, terms, hands))) == GAMES[0]
