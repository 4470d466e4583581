"""Listing a league's games, and starting games in a league or outside one."""

from dataclasses import replace

from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.calls import View, call, check_sign_up
from api.fields import Text
from api.filters import PeriodQuery, games_in
from api.games import schemas
from api.games.reading import read_new_game
from api.games.showing import game_answer, game_json
from api.paging import link_with, page_of
from euchre_league.games import services
from euchre_league.games.models import Status
from euchre_league.games.selectors import page_of_games
from euchre_league.leagues.keys import token_of
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import Visit
from euchre_league.leagues.services import check_time_zone


class GamesQuery(PeriodQuery):
    player = Text(required=False, help_text="A player's id or name.")
    status = serializers.ChoiceField(Status.values, required=False)
    date = serializers.DateField(required=False, help_text="One day, in place of from and to.")
    deleted = serializers.BooleanField(default=False, help_text="Deleted games, for organisers.")
    cursor = Text(required=False, help_text="From `next`.")


class LeagueGames(View):
    @call(
        "List a league's games, latest first",
        key=Role.WATCHER,
        query=GamesQuery,
        answer=page_of(schemas.GameSerializer),
    )
    def get(self, request: Request, visit: Visit) -> Response:
        query = self.query
        if query["deleted"]:
            visit.require(Role.ORGANISER)
        if "date" in query:
            query |= {"from": query["date"], "to": query["date"]}
        wanted = games_in(visit.league, query)
        games, cursor = page_of_games(visit.league, wanted, query.get("cursor"))
        following = link_with(request, cursor=cursor) if cursor else None
        return Response({"results": [game_json(request, g) for g in games], "next": following})

    @call(
        "Start a game, or record one whole",
        key=Role.SCOREKEEPER,
        body=schemas.NewGameSerializer,
        answer=schemas.GameSerializer,
        statuses=(201, 200),
        about="`players` is required. All of the game is stored, or none.",
        example=schemas.GAME_EXAMPLE,
    )
    def post(self, request: Request, visit: Visit) -> Response:
        new = read_new_game(request, needs_players=True)
        return game_answer(request, *services.start_game(visit.league, new, visit.actor))


class QuickGames(View):
    @call(
        "Start a quick game, outside any league",
        key=None,
        body=schemas.NewQuickGameSerializer,
        answer=schemas.QuickGameSerializer,
        statuses=(201, 200),
        about="Where sign-up is closed, it takes a key to some league.",
        example={"variant": "standard"},
    )
    def post(self, request: Request) -> Response:
        phone = self.read(schemas.PhoneSerializer)
        zone, secret = phone.get("time_zone") or "", phone.get("secret") or ""
        check_time_zone(zone or "UTC")
        with timezone.override(zone or None):
            new = read_new_game(request, needs_players=False, leaving=("secret", "time_zone"))
        check_sign_up(request, Role.SCOREKEEPER)
        game, key, is_new = services.start_quick_game(
            self.plain_request, replace(new, time_zone=zone), secret
        )
        answer = game_answer(request, game, is_new, scorekeeper_key=key and token_of(key))
        add_never_cache_headers(answer)
        return answer
