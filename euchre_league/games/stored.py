"""Between a game's JSON columns and `scoring`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import scoring

Json = dict[str, Any]

TERMS = ("first_dealer", "start", "time_called", "no_ties", "final", "winner", "lone_marches")


def read(variant: str, rules: Json, terms: Json, hands: Sequence[Json]) -> scoring.Game:
    frozen: Json = {name: tuple(v) if isinstance(v, list) else v for name, v in terms.items()}
    return scoring.Game(_rules(variant, tuple(rules.items())), tuple(map(hand_of, hands)), **frozen)


def hand_of(entry: Mapping[str, Any]) -> scoring.Hand:
    said = {**entry}
    said.pop("id", None)
    try:
        return _plain_hand(tuple(said.items()))
    except TypeError:  # It holds a list or an object, which can't be a cache's key.
        return scoring.read_hand(said)


def entry_of(hand_id: object, hand: scoring.Hand) -> Json:
    return {"id": str(hand_id), **hand.as_dict()}


def terms_of(game: scoring.Game) -> Json:
    values = {name: getattr(game, name) for name in TERMS}
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in values.items()
        if value is not None and value is not False
    }


@lru_cache(maxsize=256)
def _rules(variant: str, options: tuple[tuple[str, object], ...]) -> scoring.Rules:
    return scoring.rules_for(variant, dict(options))


@lru_cache(maxsize=16384)
def _plain_hand(said: tuple[tuple[str, object], ...]) -> scoring.Hand:
    return scoring.read_hand(dict(said))
