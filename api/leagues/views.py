from django.utils.functional import cached_property
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

import scoring
from api.fields import id_from
from api.leagues import serializers
from api.pagination import PageQuery
from api.permissions import MayRestore, MaySignUp
from api.schema import example
from api.views import BaseView, LeagueView
from euchre_league.base import rate_limits
from euchre_league.base.exceptions import rules_in_words
from euchre_league.base.middleware.headers import NO_STORE
from euchre_league.games.services import delete_preset, save_preset
from euchre_league.leagues.access import find_league
from euchre_league.leagues.models import League, Role, Visibility
from euchre_league.leagues.services import found_league
from euchre_league.organiser.selectors import one_of
from euchre_league.organiser.services import change_league, delete_league, restore_league


class LeagueList(BaseView):
    roles = {"GET": None, "POST": None}
    permission_classes = [MaySignUp]
    sign_up_role = Role.ORGANISER
    query_serializers = {"GET": PageQuery}
    body_serializers = {"POST": serializers.NewLeagueSerializer}
    serializer_class = serializers.LeagueSerializer

    @extend_schema(summary="List the public leagues", responses=serializer_class(many=True))
    def get(self, request: Request) -> Response:
        public = League.objects.filter(visibility=Visibility.PUBLIC, deleted_at=None)
        return self.respond_with_page(public.order_by("id"))

    @extend_schema(
        summary="Make a league",
        description="Where sign-up is closed, it takes an organiser's key to another league.",
        responses={201: serializers.FoundedSerializer},
        examples=example({"name": "Tuesday Euchre", "time_zone": "America/Toronto"}),
    )
    def post(self, request: Request) -> Response:
        rate_limits.NEW_LEAGUES.spend(request)
        league, organiser, scorekeeper = found_league(**self.validated_body())
        context = {"request": request, "organiser": organiser, "scorekeeper": scorekeeper}
        founded = serializers.FoundedSerializer(league, context=context)
        return Response(founded.data, status=201, headers=NO_STORE)


class LeagueDetail(LeagueView):
    roles = {"GET": Role.WATCHER, "PATCH": Role.ORGANISER, "DELETE": Role.ORGANISER}
    body_serializers = {"PATCH": serializers.LeagueChangeSerializer}
    serializer_class = serializers.LeagueSettingsSerializer

    @extend_schema(summary="Read a league's settings")
    def get(self, request: Request, slug: str) -> Response:
        return self.respond(self.league)

    @extend_schema(
        summary="Change a league's settings",
        description="Options left out of `rules` stay. Another `variant` starts from its defaults.",
        examples=example({"visibility": "public", "rules": {"stick_the_dealer": True}}),
    )
    def patch(self, request: Request, slug: str) -> Response:
        changes = dict(self.validated_body())
        if "variant" in changes or "rules" in changes:
            changes["rules"] = self._rules(changes.pop("variant", None), changes.get("rules", {}))
        return self.respond(change_league(self.league, self.actor, **changes))

    @extend_schema(
        summary="Delete a league",
        description="From then on it answers 404, to this call too. `restore/` takes that back.",
        responses={200: serializers.DeletedLeagueSerializer},
    )
    def delete(self, request: Request, slug: str) -> Response:
        league = delete_league(self.league, self.actor)
        context = self.get_serializer_context()
        return Response(serializers.DeletedLeagueSerializer(league, context=context).data)

    def _rules(self, variant: str | None, options: object) -> scoring.Rules:
        variant = variant or self.league.usual_variant
        if variant == self.league.usual_variant and isinstance(options, dict):
            options = self.league.usual_rules | options
        with rules_in_words():
            return scoring.rules_for(variant, options)


class LeagueRestore(LeagueView):
    roles = {"POST": Role.ORGANISER}
    permission_classes = [MayRestore]
    serializer_class = serializers.LeagueSettingsSerializer

    @cached_property
    def league(self) -> League:
        return find_league(self.kwargs["slug"], even_deleted=True)

    @extend_schema(
        summary="Restore a deleted league",
        description="For 30 days, with all its games and keys. Safe to send again.",
    )
    def post(self, request: Request, slug: str) -> Response:
        return self.respond(restore_league(self.league, self.actor))


class SavedPresetList(LeagueView):
    roles = {"GET": Role.WATCHER, "POST": Role.SCOREKEEPER}
    body_serializers = {"POST": serializers.NewPresetSerializer}
    serializer_class = serializers.SavedPresetSerializer

    @extend_schema(
        summary="List the rule sets that a league has saved, by name",
        responses=serializer_class(many=True),
    )
    def get(self, request: Request, slug: str) -> Response:
        return self.respond_with_page(self.league.presets.all())

    @extend_schema(
        summary="Save a rule set under a name",
        description="The same again answers 200. A name that other rules have is 409 `conflict`.",
        responses={201: serializer_class, 200: serializer_class},
        examples=example({"name": "Cottage rules", "variant": "standard", "rules": {"target": 11}}),
    )
    def post(self, request: Request, slug: str) -> Response:
        preset, is_new = save_preset(self.league, self.actor, **self.validated_body())
        return self.respond(preset, 201 if is_new else 200)


class SavedPresetDetail(LeagueView):
    roles = {"DELETE": Role.ORGANISER}
    serializer_class = serializers.SavedPresetSerializer

    @extend_schema(
        summary="Delete a saved rule set",
        description="Games keep their rules. Answers with the rule set as it was.",
    )
    def delete(self, request: Request, slug: str, id: str) -> Response:
        preset = one_of(self.league.presets.all(), id_from(id))
        delete_preset(self.league, self.actor, preset.pk)
        return self.respond(preset)
