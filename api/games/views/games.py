"""Listing and starting games, and the calls about one game as a whole."""

from typing import Any, cast

from django.http import HttpResponseBase, HttpResponseNotModified
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.functional import cached_property
from django.utils.http import parse_etags
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.etags import ConditionalView
from api.filters import games_in
from api.games import serializers
from api.games.views.base import IF_MATCH, GameView, game_response
from api.pagination import CursorPagination, PageQuery
from api.permissions import MaySignUp
from api.schema import IF_NONE_MATCH, example
from api.views import BaseView
from euchre_league.base.exceptions import invalid
from euchre_league.games import services
from euchre_league.games.evening import whole_evening
from euchre_league.games.models import Game
from euchre_league.games.selectors import history_of, page_of_games, role_to_delete
from euchre_league.games.sources import links_of, origin_of
from euchre_league.leagues.access import find_league
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess


class GameList(ConditionalView):
    roles = {"GET": Role.WATCHER, "POST": Role.SCOREKEEPER}
    query_serializers = {"GET": serializers.GamesQuery}
    body_serializers = {"POST": serializers.NewGameSerializer}
    serializer_class = serializers.GameSerializer
    pagination_class = CursorPagination

    @cached_property
    def page(self) -> tuple[list[Game], str | None]:
        if self.query["deleted"]:
            self.access.require(Role.ORGANISER)
        wanted = games_in(self.league, self.query)
        return page_of_games(self.league, wanted, self.query.get("cursor"))

    @cached_property
    def links(self) -> dict[int, dict[str, int | None]]:
        return links_of(self.page[0])

    def state(self) -> object:
        """Reading the games is cheap. What a 304 saves is replaying them and writing them out."""
        games, cursor = self.page
        seated = [
            (each.pk, each.name) for game in games for each in game.players + game.substitutes
        ]
        # A restore turns versions back, and the same ones are then given to other changes.
        written = [(game.uuid, game.version, game.updated_at, game.played_at) for game in games]
        return written, seated, self.links, cursor

    @extend_schema(
        summary="List a league's games, latest first", responses=serializer_class(many=True)
    )
    def get(self, request: Request, slug: str) -> Response:
        return self.respond_with_page(self.page, links=self.links)

    @extend_schema(
        summary="Start a game, or record one whole",
        description="`players` is required. All of the game is stored, or none.",
        responses={201: serializer_class, 200: serializer_class},
        examples=example(serializers.GAME_EXAMPLE),
    )
    def post(self, request: Request, slug: str) -> Response:
        new = self.validated_body()
        if cast(dict[str, Any], request.data).get("players") is None:
            raise invalid("players", _("Say who plays, in seat order."), "required")
        return game_response(request, *services.start_game(self.league, new, self.actor))


class QuickGames(BaseView):
    roles = {"POST": None}
    permission_classes = [MaySignUp]
    sign_up_role = Role.SCOREKEEPER
    body_serializers = {"POST": serializers.NewQuickGameSerializer}
    serializer_class = serializers.QuickGameSerializer

    @extend_schema(
        summary="Start a quick game, outside any league",
        description="Where sign-up is closed, it takes a key to some league.",
        responses={201: serializer_class, 200: serializer_class},
        examples=example({"variant": "standard"}),
    )
    def post(self, request: Request) -> Response:
        game, key, is_new = services.start_quick_game(request, *self.validated_body())
        response = self.respond(game, 201 if is_new else 200, {"ETag": game.etag}, key=key)
        add_never_cache_headers(response)
        return response


class GameDetail(GameView):
    roles = {"GET": Role.WATCHER, "PATCH": Role.SCOREKEEPER, "DELETE": Role.ORGANISER}
    body_serializers = {"PATCH": serializers.TermsSerializer}
    methods_for_deleted = ("DELETE",)

    @property
    def role(self) -> Role | None:
        return role_to_delete(self.game) if self.method == "DELETE" else super().role

    @extend_schema(
        summary="Read a game",
        parameters=[IF_NONE_MATCH],
        responses={200: serializers.GameSerializer, 304: None},
    )
    def get(self, request: Request, id: str) -> HttpResponseBase:
        etag = self.game.etag
        if {etag, f"W/{etag}", "*"} & set(parse_etags(request.META.get("HTTP_IF_NONE_MATCH", ""))):
            return HttpResponseNotModified(headers={"ETag": etag})
        return game_response(request, self.game)

    @extend_schema(
        summary="Put a game's players, date, first dealer or final score right",
        description="Players who stay take their calls with them. In a night's or a match's "
        "finished game, a seating that changes the score is 409 `changes_score` until it is "
        "confirmed.",
        parameters=[IF_MATCH],
        examples=example({"players": ["Ana", "Di", "Cy", "Bo"]}),
    )
    def patch(self, request: Request, id: str) -> Response:
        with timezone.override(self.game.zone):  # A quick game has a zone of its own.
            changes = self.validated_body()
        ask_first = "players" in changes and origin_of(self.game, self.access) is not None
        game = services.amend_game(self.game, self.edit, ask_first=ask_first, **changes)
        return game_response(request, game)

    @extend_schema(
        summary="Take a game out of its league, or delete a quick game",
        description="A quick game takes its scorekeeper's key, and can't be restored.",
        parameters=[IF_MATCH],
    )
    def delete(self, request: Request, id: str) -> Response:
        return game_response(request, services.delete_game(self.game, self.edit))


class Restore(GameView):
    roles = {"POST": Role.ORGANISER}
    methods_for_deleted = ("POST",)

    @extend_schema(summary="Put a deleted game back", parameters=[IF_MATCH])
    def post(self, request: Request, id: str) -> Response:
        return game_response(request, services.restore_game(self.game, self.edit))


class CallTime(GameView):
    roles = {"POST": Role.SCOREKEEPER}

    @extend_schema(summary="End a game at its present score", parameters=[IF_MATCH])
    def post(self, request: Request, id: str) -> Response:
        return game_response(request, services.call_time(self.game, self.edit))


class Abandon(GameView):
    roles = {"POST": Role.SCOREKEEPER}

    @extend_schema(summary="Abandon a game, which then counts nowhere", parameters=[IF_MATCH])
    def post(self, request: Request, id: str) -> Response:
        return game_response(request, services.abandon(self.game, self.edit))


class Resume(GameView):
    roles = {"POST": Role.SCOREKEEPER}

    @extend_schema(summary="Take back calling time or abandoning", parameters=[IF_MATCH])
    def post(self, request: Request, id: str) -> Response:
        return game_response(request, services.resume(self.game, self.edit))


class Rematch(GameView):
    roles = {"POST": Role.SCOREKEEPER}
    query_serializers = {}
    body_serializers = {"POST": serializers.RematchSerializer}

    @extend_schema(
        summary="Start a game's rematch",
        description="A game has one: a later call answers 200 with it, whatever it asks for. "
        "The game's keys open it in the same role. In a league, starting it takes a key to the "
        "whole league.",
        responses={201: serializers.GameSerializer, 200: serializers.GameSerializer},
        examples=example({"players": ["Ana", "Cy", "Bo", "Di"]}),
    )
    def post(self, request: Request, id: str) -> Response:
        with timezone.override(self.game.zone):
            asked = services.Rematch(**self.validated_body())
        return game_response(request, *services.start_rematch(request, self.game, asked))


class Join(GameView):
    roles = {"POST": Role.SCOREKEEPER}
    body_serializers = {"POST": serializers.JoinSerializer}

    @extend_schema(
        summary="Move a quick game into a league",
        description="The other games of its evening that the key opens go with it.",
        parameters=[IF_MATCH],
        examples=example(
            {
                "league": "tuesday-euchre-k3xq7mw2ab",
                "players": ["Ana", "Bo", "Cy", "Di"],
                "league_key": "KEY",
            }
        ),
    )
    def post(self, request: Request, id: str) -> Response:
        body = self.validated_body()
        access = LeagueAccess(request, find_league(body["league"]), token=body["league_key"])
        access.require(Role.SCOREKEEPER)
        edit = services.Edit(access.actor, self.edit.if_match)
        evening = whole_evening(request, self.game)
        game = services.join_league(
            self.game, access.league, body["players"], edit, body.get("others"), evening
        )
        return game_response(request, game)


class History(GameView):
    roles = {"GET": Role.SCOREKEEPER}
    query_serializers = {"GET": PageQuery}
    serializer_class = serializers.ChangeSerializer
    methods_for_deleted = ("GET",)

    @extend_schema(
        summary="List a game's changes, oldest first", responses=serializer_class(many=True)
    )
    def get(self, request: Request, id: str) -> Response:
        return self.respond_with_page(history_of(self.game))
