"""Converts between a game's JSON columns and `scoring`'s objects."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import scoring
from scoring.game import Substitution

Json = dict[str, Any]

# All that a `scoring.Game` says besides its rules and hands. Stored digests depend on the order.
TERMS = (
    "first_dealer",
    "chosen_dealer",
    "start",
    "time_called",
    "no_ties",
    "final",
    "winner",
    "lone_marches",
    "unchecked",
    "substitutions",
)


def read(variant: str, rules: Json, terms: Json, hands: Sequence[Json]) -> scoring.Game:
    said = tuple(map(hand_of, hands))
    return scoring.Game(rules_of(variant, rules), said, **_frozen(terms))


def rules_of(variant: str, rules: Json) -> scoring.Rules:
    # Cached by their text, as an option may hold a list.
    return _rules(variant, json.dumps(rules))


def hand_of(entry: Mapping[str, Any]) -> scoring.Hand:
    """The hand that an entry of `Game.hands` holds."""
    said = {**entry}
    said.pop("id", None)
    try:
        return _plain_hand(tuple(said.items()))
    except TypeError:  # It holds a list or an object, which can't be a cache's key.
        return scoring.read_hand(said)


def entry_of(hand_id: object, hand: scoring.Hand) -> Json:
    return {"id": str(hand_id), **hand.as_dict()}


def terms_of(game: scoring.Game) -> Json:
    """The value of `Game.terms`, which leaves out what is at its default."""
    values = {name: getattr(game, name) for name in TERMS}
    values["substitutions"] = [each._asdict() for each in game.substitutions] or None
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in values.items()
        if value is not None and value is not False
    }


def _frozen(terms: Json) -> Json:
    frozen = {name: tuple(v) if isinstance(v, list) else v for name, v in terms.items()}
    if "substitutions" in terms:
        frozen["substitutions"] = tuple(Substitution(**each) for each in terms["substitutions"])
    return frozen


@lru_cache(maxsize=256)
def _rules(variant: str, options: str) -> scoring.Rules:
    return scoring.rules_for(variant, json.loads(options))


@lru_cache(maxsize=16384)
def _plain_hand(said: tuple[tuple[str, object], ...]) -> scoring.Hand:
    return scoring.read_hand(dict(said))
