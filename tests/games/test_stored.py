"""A game read from its columns is the game that was stored."""

import json
from random import Random
from uuid import uuid4

import pytest

import scoring
from euchre_league.games import stored
from scoring.game import Substitution
from scoring.hands import Bid, Farmer, Hand
from tests.support.random_games import random_game

NESTED = (
    Hand(maker=1, bid=4, tricks=4, auction=(Bid(4), None, None, None)),
    Hand("redeal", reason="farmer", farmer=Farmer(1, 3)),
    Hand(points=(0, 2)),
)
GAMES = [
    *(
        scoring.read_game(random_game(Random(1), scoring.rules_for(name)))
        for name in scoring.VARIANTS
    ),
    scoring.Game(scoring.rules_for("bid", None), NESTED, start=(1, 2)),
    scoring.Game(scoring.rules_for("standard", None), final=(10, 4)),
    scoring.Game(scoring.rules_for("standard", None), final=(17, 12), unchecked=True),
    scoring.Game(scoring.rules_for("standard", None), winner=0),
    scoring.Game(
        scoring.rules_for("bid", {"special_calls": [{"name": "Moon", "wins": 18}]}),
        NESTED,
        substitutions=(Substitution(1, 2),),
    ),
]


def columns_of(game):
    hands = [stored.entry_of(uuid4(), hand) for hand in game.hands]
    return game.rules.as_dict(), stored.terms_of(game), hands


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("style", [{}, {"separators": (",", ":")}, {"sort_keys": True}])
def test_any_way_of_writing_the_json_reads_the_same(game, style):
    texts = [json.dumps(column, **style) for column in columns_of(game)]
    assert stored.read(game.rules.variant.name, *map(json.loads, texts)) == game
