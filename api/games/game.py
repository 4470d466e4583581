"""Calls about one game as a whole."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import HttpResponseBase, HttpResponseNotModified
from django.utils import timezone
from django.utils.http import parse_etags
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.calls import Handler, View, call
from api.fields import NameOrId, Strict, Text, uuid_from
from api.games import schemas
from api.games.reading import take_who_and_when
from api.games.showing import change_json, game_answer
from api.paging import PageQuery, page_of, paged
from euchre_league.base.exceptions import invalid, not_found
from euchre_league.games import services
from euchre_league.games.models import Game
from euchre_league.games.selectors import history_of, open_game
from euchre_league.games.sources import origin_of
from euchre_league.leagues.access import Access, find_league
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import Visit

IF_MATCH = OpenApiParameter("If-Match", str, "header", description="The ETag last seen.")
IF_NONE_MATCH = OpenApiParameter("If-None-Match", str, "header", description="For polling.")


class Confirm(Strict):
    drop_later = serializers.BooleanField(
        required=False, help_text="Confirms a change that was refused with 409 for what it drops."
    )


def changes(
    summary: str, key: Role = Role.SCOREKEEPER, **more: Any
) -> Callable[[Handler], Handler]:
    """Declares a call that changes a game and answers with it."""
    return call(
        summary, key=key, answer=schemas.GameSerializer, query=Confirm, more=[IF_MATCH], **more
    )


class GameView(View):
    """A handler gets `(request, game, …)` in place of the game's id."""

    even_deleted: tuple[str, ...] = ()
    access: Access

    def open(self, role: Role, path: dict[str, Any]) -> tuple[Access, tuple[Any, ...]]:
        if (uuid := uuid_from(path.pop("id"))) is None:
            raise not_found()
        even_deleted = self.request.method in self.even_deleted
        game, self.access = open_game(self.plain_request, uuid, role, even_deleted=even_deleted)
        return self.access, (game,)

    @property
    def edit(self) -> services.Edit:
        if_match = self.request.META.get("HTTP_IF_MATCH")
        return services.Edit(self.access.actor, if_match, self.query.get("drop_later", False))

    def do(self, service: Callable[[Game, services.Edit], Game], game: Game) -> Response:
        return game_answer(self.request, service(game, self.edit))


class OneGame(GameView):
    even_deleted = ("DELETE",)

    @call(
        "Read a game",
        key=Role.WATCHER,
        answer={200: schemas.GameSerializer, 304: None},
        more=[IF_NONE_MATCH],
    )
    def get(self, request: Request, game: Game) -> HttpResponseBase:
        seen = parse_etags(request.META.get("HTTP_IF_NONE_MATCH", ""))
        if {game.etag, f"W/{game.etag}", "*"} & set(seen):
            return HttpResponseNotModified(headers={"ETag": game.etag})
        return game_answer(request, game)

    @changes(
        "Put a game's players, date, first dealer or final score right",
        body=schemas.TermsSerializer,
        about="Players who stay take their calls with them. In a night's or a match's finished "
        "game, a seating that changes the score is 409 `changes_score` until it is confirmed.",
        example={"players": ["Ana", "Di", "Cy", "Bo"]},
    )
    def patch(self, request: Request, game: Game) -> Response:
        terms = dict(request.data)
        with timezone.override(game.zone):
            named = take_who_and_when(terms)
        for name in terms.keys() - schemas.TermsSerializer().fields.keys():
            raise invalid(name, _("“%(name)s” can't be changed.") % {"name": name}, "unknown_field")
        ask_first = "players" in named and origin_of(game, self.access) is not None
        game = services.amend_game(game, self.edit, terms=terms, ask_first=ask_first, **named)
        return game_answer(request, game)

    @changes("Take a game out of its league", Role.ORGANISER)
    def delete(self, request: Request, game: Game) -> Response:
        return self.do(services.delete_game, game)


class Restore(GameView):
    even_deleted = ("POST",)

    @changes("Put a deleted game back", Role.ORGANISER)
    def post(self, request: Request, game: Game) -> Response:
        return self.do(services.restore_game, game)


class CallTime(GameView):
    @changes("End a game at its present score")
    def post(self, request: Request, game: Game) -> Response:
        return self.do(services.call_time, game)


class Abandon(GameView):
    @changes("Abandon a game, which then counts nowhere")
    def post(self, request: Request, game: Game) -> Response:
        return self.do(services.abandon, game)


class Resume(GameView):
    @changes("Take back calling time or abandoning")
    def post(self, request: Request, game: Game) -> Response:
        return self.do(services.resume, game)


class JoinSerializer(Strict):
    league = Text(help_text="Its slug.")
    players = serializers.ListField(child=NameOrId(), max_length=16)
    league_key = Text(help_text="A scorekeeper's key to that league.")


class Join(GameView):
    @changes(
        "Move a quick game into a league",
        body=JoinSerializer,
        example={
            "league": "tuesday-euchre-k3xq7mw2ab",
            "players": ["Ana", "Bo", "Cy", "Di"],
            "league_key": "KEY",
        },
    )
    def post(self, request: Request, game: Game) -> Response:
        asked = self.read(JoinSerializer)
        visit = Visit(self.plain_request, find_league(asked["league"]), token=asked["league_key"])
        visit.require(Role.SCOREKEEPER)
        edit = services.Edit(visit.actor, self.edit.if_match)
        return game_answer(
            request, services.join_league(game, visit.league, asked["players"], edit)
        )


class History(GameView):
    even_deleted = ("GET", "HEAD")

    @call(
        "List a game's changes, oldest first",
        key=Role.SCOREKEEPER,
        query=PageQuery,
        answer=page_of(schemas.ChangeSerializer),
    )
    def get(self, request: Request, game: Game) -> Response:
        show = partial(change_json, reader=self.access.actor)
        return paged(request, self.query["page"], history_of(game), show)
