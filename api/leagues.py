"""Making a league, and listing the public ones."""

from typing import Any

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.calls import View, call, check_sign_up
from api.fields import Strict, Text
from api.paging import PageQuery, page_of, paged
from euchre_league.base import limits
from euchre_league.base.addresses import shareable_url
from euchre_league.leagues.founding import found_league
from euchre_league.leagues.keys import token_of
from euchre_league.leagues.models import League, Role, Visibility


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
        limits.NEW_LEAGUES.spend(request)
        league, organiser, scorekeeper = found_league(**self.read(NewLeagueSerializer))
        keys = {"organiser_key": token_of(organiser), "scorekeeper_key": token_of(scorekeeper)}
        return Response(league_json(request, league) | keys, status=201)


urlpatterns = [path("leagues/", Leagues.as_view(), name="leagues")]
