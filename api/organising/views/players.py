"""A league's players."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.fields import id_from
from api.organising import serializers
from api.pagination import PageQuery
from api.schema import example
from api.views import LeagueView
from euchre_league.leagues.models import Player, Role
from euchre_league.leagues.roster import after_merges, roster_of
from euchre_league.organiser import services
from euchre_league.organiser.selectors import one_of, other_names
from euchre_league.organiser.services.forget import labels_of


class PlayerView(LeagueView):
    serializer_class = serializers.RosterPlayerSerializer

    def get_object(self) -> Player:
        return one_of(self.league.players.all(), id_from(self.kwargs["id"]))


class PlayerList(PlayerView):
    roles = {"GET": Role.WATCHER, "POST": Role.ORGANISER}
    query_serializers = {"GET": PageQuery}
    body_serializers = {"POST": serializers.NewPlayerSerializer}

    @extend_schema(
        summary="List a league's players, by name",
        responses=serializers.RosterPlayerSerializer(many=True),
    )
    def get(self, request: Request, slug: str) -> Response:
        return self.respond_with_page(roster_of(self.league), other_names=other_names(self.league))

    @extend_schema(
        summary="Add a player",
        description="A name that the league knows gets 409 `name_taken`.",
        responses={201: serializers.RosterPlayerSerializer},
        examples=example({"name": "Eve", "guest": True}),
    )
    def post(self, request: Request, slug: str) -> Response:
        body = self.validated_body()
        added = services.add_players(self.league, self.actor, [body["name"]], guest=body["guest"])
        return self.respond(added[0], 201)


class PlayerDetail(PlayerView):
    roles = {"GET": Role.WATCHER, "PATCH": Role.ORGANISER}
    body_serializers = {"PATCH": serializers.PlayerChangeSerializer}

    @extend_schema(
        summary="Read a player",
        description="A merged duplicate's id gives the player who was kept.",
    )
    def get(self, request: Request, slug: str, id: str) -> Response:
        return self.respond(after_merges(self.get_object()))

    @extend_schema(
        summary="Rename or retire a player, or mark a guest",
        examples=example({"name": "Ana Lopez"}),
    )
    def patch(self, request: Request, slug: str, id: str) -> Response:
        player, changes = self.get_object(), self.validated_body()
        return self.respond(services.change_player(self.league, self.actor, player, **changes))


class Forget(PlayerView):
    roles = {"GET": Role.ORGANISER, "POST": Role.ORGANISER}
    body_serializers = {"POST": serializers.ForgetSerializer}
    serializer_class = serializers.ForgottenSerializer

    @extend_schema(
        summary="List the labels that may hold a player's name", description="It changes nothing."
    )
    def get(self, request: Request, slug: str, id: str) -> Response:
        player = after_merges(self.get_object())
        return self.respond(player, changed=[], left=labels_of(self.league, player))

    @extend_schema(
        summary="Make a player anonymous, for good",
        description="Every name they had is erased, from the history too. Their games stay. No "
        "label changes unless it is in `labels`. A later call can still change the address and "
        "files' names; rename the others by their own routes.",
        examples=example({"labels": []}),
    )
    def post(self, request: Request, slug: str, id: str) -> Response:
        player, labels = self.get_object(), self.validated_body().get("labels", [])
        player, changed, left = services.forget_player(self.league, self.actor, player, labels)
        return self.respond(player, changed=changed, left=left)
