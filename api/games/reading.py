"""Requests about games, as the services take them."""

from collections.abc import Collection
from typing import Any

from django.utils.dateparse import parse_date
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request

import scoring
from api.fields import Moment, NameOrId, Strict, read_uuid
from euchre_league.base.exceptions import Problem, invalid, rules_in_words
from euchre_league.games.services import NewGame, Said, receipts
from scoring.game import MOST_HANDS


class WhoAndWhen(Strict):
    players = serializers.ListField(child=NameOrId(), max_length=16, required=False)
    played_at = Moment(required=False)


def read_said(request: Request) -> Said:
    body = dict(request.data)
    hand_id, number = read_uuid(body.pop("id", None)), _read_number(body.pop("number", None))
    with rules_in_words():
        return Said(scoring.read_hand(body), hand_id, number)


def read_new_game(
    request: Request, *, needs_players: bool, leaving: Collection[str] = ()
) -> NewGame:
    """`leaving` names fields that the caller reads itself."""
    body = {name: value for name, value in dict(request.data).items() if name not in leaving}
    uuid = read_uuid(body.pop("id", None))
    named = take_who_and_when(body)
    hand_ids = _take_hand_ids(body)
    with rules_in_words():
        said = scoring.read_game(body)
    if needs_players and "players" not in named:
        raise invalid("players", _("Say who plays, in seat order."), "required")
    players = named.get("players", [""] * said.rules.variant.seats)
    day_only = named.get("day_only", False)
    return NewGame(said, players, named.get("played_at"), uuid, hand_ids, day_only=day_only)


def take_who_and_when(body: dict[str, Any]) -> dict[str, Any]:
    given = {name: body.pop(name, None) for name in ("players", "played_at")}
    read = WhoAndWhen(data={name: value for name, value in given.items() if value is not None})
    read.is_valid(raise_exception=True)
    named = dict(read.validated_data)
    if "played_at" in named:
        named["day_only"] = parse_date(given["played_at"]) is not None
    return named


def _take_hand_ids(body: dict[str, Any]) -> list[Any]:
    """Takes out of a whole game's hands the two fields that `scoring` doesn't know."""
    hands = body.get("hands")
    if not isinstance(hands, list) or len(hands) > MOST_HANDS:
        return []
    ids = []
    for place, hand in enumerate(hands, 1):
        try:
            if not isinstance(hand, dict):
                raise invalid("hands", _("Each hand must be an object."))
            hand_id = read_uuid(hand.pop("id", None))
            if hand_id and hand_id in ids:
                raise receipts.id_taken()
            if (number := _read_number(hand.pop("number", None))) and number != place:
                raise receipts.wrong_number(place, number)
        except Problem as problem:
            problem.more["hand"] = place
            raise
        ids.append(hand_id)
    return ids


def _read_number(value: object) -> int | None:
    if value is None or (type(value) is int and 1 <= value <= 9999):
        return value
    raise invalid("number", _("“number” must be a whole number from 1 to 9999."))
