"""Making a league, listing the public ones, and a league's settings."""

from typing import Any

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

import scoring
from api.calls import View, call, check_sign_up
from api.fields import Strict, Text
from api.games.schemas import RulesField
from api.paging import PageQuery, page_of, paged
from euchre_league.base import rate_limits
from euchre_league.base.addresses import shareable_url
from euchre_league.base.exceptions import rules_in_words
from euchre_league.base.headers import NO_STORE
from euchre_league.games.rules_form import usual_rules
from euchre_league.leagues.keys import token_of
from euchre_league.leagues.models import League, Role, Visibility
from euchre_league.leagues.pages import Visit
from euchre_league.leagues.services import found_league
from euchre_league.organiser.services import change_league


class NewLeagueSerializer(Strict):
    name = Text()
    visibility = serializers.ChoiceField(Visibility.values, default=Visibility.UNLISTED.value)
    time_zone = Text(default="UTC", help_text="Such as America/Toronto.")


class LeagueSerializer(serializers.Serializer[Any]):
    slug = Text()
    url = Text(help_text="Its page.")
    name = Text()
    visibility = serializers.ChoiceField(Visibility.values)
    time_zone = Text()


class FoundedSerializer(LeagueSerializer):
    organiser_key = Text()
    scorekeeper_key = Text()


class LeagueSettingsSerializer(LeagueSerializer):
    variant = serializers.ChoiceField(list(scoring.VARIANTS), help_text="The usual one.")
    rules = RulesField()


class LeagueChangeSerializer(Strict):
    name = Text(required=False)
    visibility = serializers.ChoiceField(Visibility.values, required=False)
    time_zone = Text(required=False)
    variant = serializers.ChoiceField(list(scoring.VARIANTS), required=False)
    rules = RulesField(required=False)


def league_json(request: Request, league: League) -> dict[str, Any]:
    return {
        "slug": league.slug,
        "url": shareable_url(request, league.get_absolute_url()),
        "name": league.name,
        "visibility": league.visibility,
        "time_zone": league.time_zone,
    }


class Leagues(View):
    @call("List the public leagues", key=None, query=PageQuery, answer=page_of(LeagueSerializer))
    def get(self, request: Request) -> Response:
        public = League.objects.filter(visibility=Visibility.PUBLIC).order_by("id")
        return paged(request, self.query["page"], public, lambda each: league_json(request, each))

    @call(
        "Make a league",
        key=None,
        body=NewLeagueSerializer,
        answer=FoundedSerializer,
        statuses=(201,),
        about="Where sign-up is closed, it takes an organiser's key to another league.",
        example={"name": "Tuesday Euchre", "time_zone": "America/Toronto"},
    )
    def post(self, request: Request) -> Response:
        check_sign_up(request, Role.ORGANISER)
        rate_limits.NEW_LEAGUES.spend(request)
        league, organiser, scorekeeper = found_league(**self.read(NewLeagueSerializer))
        keys = {"organiser_key": token_of(organiser), "scorekeeper_key": token_of(scorekeeper)}
        return Response(league_json(request, league) | keys, status=201, headers=NO_STORE)


class OneLeague(View):
    @call("Read a league's settings", key=Role.WATCHER, answer=LeagueSettingsSerializer)
    def get(self, request: Request, visit: Visit) -> Response:
        return _settings(request, visit.league)

    @call(
        "Change a league's settings",
        key=Role.ORGANISER,
        body=LeagueChangeSerializer,
        answer=LeagueSettingsSerializer,
        about="Options left out of `rules` stay. Another `variant` starts from its defaults.",
        example={"visibility": "public", "rules": {"stick_the_dealer": True}},
    )
    def patch(self, request: Request, visit: Visit) -> Response:
        asked = dict(self.read(LeagueChangeSerializer))
        if "variant" in asked or "rules" in asked:
            asked["rules"] = _rules(
                visit.league, asked.pop("variant", None), asked.get("rules", {})
            )
        return _settings(request, change_league(visit.league, visit.actor, **asked))


def _rules(league: League, variant: str | None, options: object) -> scoring.Rules:
    variant = variant or league.usual_variant
    if variant == league.usual_variant and isinstance(options, dict):
        options = league.usual_rules | options
    with rules_in_words():
        return scoring.rules_for(variant, options)


def _settings(request: Request, league: League) -> Response:
    usual = {"variant": league.usual_variant, "rules": usual_rules(league).as_dict()}
    return Response(league_json(request, league) | usual)


urlpatterns = [
    path("leagues/", Leagues.as_view(), name="leagues"),
    path("leagues/<slug:slug>/", OneLeague.as_view(), name="league"),
]
