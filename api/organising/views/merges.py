"""Merging duplicates, and undoing that."""

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.fields import id_from
from api.organising import serializers
from api.pagination import PageQuery
from api.schema import example
from api.views import LeagueView
from euchre_league.base.exceptions import invalid
from euchre_league.leagues.models import Player, Role
from euchre_league.leagues.roster import Who, find_players
from euchre_league.organiser import services
from euchre_league.organiser.selectors import merges_of, one_of


class MergeList(LeagueView):
    roles = {"GET": Role.ORGANISER, "POST": Role.ORGANISER}
    query_serializers = {"GET": PageQuery}
    body_serializers = {"POST": serializers.NewMergeSerializer}
    serializer_class = serializers.MergeSerializer

    @extend_schema(
        summary="List the merges that can be undone, latest first",
        responses=serializer_class(many=True),
    )
    def get(self, request: Request, slug: str) -> Response:
        return self.respond_with_page(merges_of(self.league))

    @extend_schema(
        summary="Merge a duplicate into another player",
        description="Two who sat in one game get 409 `same_game`.",
        responses={201: serializer_class},
        examples=example({"duplicate": "Anna", "kept": "Ana"}),
    )
    def post(self, request: Request, slug: str) -> Response:
        both = {field: self._player(who, field) for field, who in self.validated_body().items()}
        return self.respond(services.merge_players(self.league, self.actor, **both), 201)

    def _player(self, who: Who, field: str) -> Player:
        found = find_players(self.league, [who])
        if who not in found:
            raise invalid(field, _("This league has no such player."), "unknown_player")
        return found[who]


class MergeDetail(LeagueView):
    roles = {"DELETE": Role.ORGANISER}
    serializer_class = serializers.RosterPlayerSerializer

    @extend_schema(
        summary="Undo a merge",
        description="Answers with the duplicate, who has back the games that they came with.",
    )
    def delete(self, request: Request, slug: str, id: str) -> Response:
        merge = one_of(merges_of(self.league), id_from(id))
        return self.respond(services.undo_merge(self.league, self.actor, merge))
