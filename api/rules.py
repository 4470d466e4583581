"""The rules on their own: which there are, and what a game scores under them."""

from typing import Any

from django.urls import path
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.calls import View, call
from api.fields import Flag, Text, Whole
from api.games import schemas
from api.games.reading import read_new_game
from api.paging import page_of
from euchre_league.base import rate_limits
from euchre_league.base.exceptions import invalid
from euchre_league.base.text import clean_name
from euchre_league.games import services
from euchre_league.games.models import unnamed
from euchre_league.games.showing import scores_as_dict
from scoring import VARIANTS, rules_for
from scoring.options import Option
from scoring.variant import Variant


class OptionSerializer(serializers.Serializer[Any]):
    name = Text()
    label = Text()  # type: ignore[assignment]
    default = serializers.JSONField(allow_null=True)
    values = serializers.ListField(required=False, help_text="Unless it is a range.")
    min = Whole(required=False)
    max = Whole(required=False)
    nullable = Flag()


class VariantSerializer(serializers.Serializer[Any]):
    name = Text()
    title = Text()
    summary = Text()
    seats = Whole()
    sides = Whole()
    tricks = Whole()
    defaults = schemas.RulesField()
    options = OptionSerializer(many=True)


class Variants(View):
    @call("List the variants, with their options", key=None, answer=page_of(VariantSerializer))
    def get(self, request: Request) -> Response:
        return Response({"results": [_variant(each) for each in VARIANTS.values()], "next": None})


class Score(View):
    @call(
        "Check and score a whole game, and store nothing",
        key=None,
        body=schemas.NewGameSerializer,
        answer=schemas.ScoreSerializer,
        example=schemas.GAME_EXAMPLE,
    )
    def post(self, request: Request) -> Response:
        with rate_limits.SCORING.spending_time(request):
            new = read_new_game(request, needs_players=False)
            if not all(isinstance(who, str) for who in new.players):
                detail = _("A game outside a league takes its players by name.")
                raise invalid("players", detail, "unknown_player")
            body = scores_as_dict(services.draft_game(None, new).game)
        for hand, given in zip(body["hands"], new.hand_ids, strict=True):
            if given is None:
                del hand["id"]
        names = [
            clean_name(str(who)) if who else unnamed(seat) for seat, who in enumerate(new.players)
        ]
        players = [{"id": None, "name": name} for name in names] if any(new.players) else []
        return Response({"players": players, **body})


def _variant(variant: Variant) -> dict[str, Any]:
    return {
        "name": variant.name,
        "title": _(variant.title),
        "summary": _(variant.summary),
        "seats": variant.seats,
        "sides": variant.sides,
        "tricks": variant.tricks,
        "defaults": rules_for(variant.name, None).as_dict(),
        "options": [_option(each) for each in variant.options],
    }


def _option(option: Option[Any]) -> dict[str, Any]:
    values = option.values
    return {
        "name": option.name,
        "label": _(option.label),
        "default": option.default,
        "nullable": option.nullable,
        **({"min": values[0], "max": values[-1]} if type(values) is range else {"values": values}),
    }


urlpatterns = [
    path("variants/", Variants.as_view(), name="variants"),
    path("score/", Score.as_view(), name="score"),
]
