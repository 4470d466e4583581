from functools import partial

from drf_spectacular.utils import extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from api.fields import uuid_from
from api.imports import serializers
from api.pagination import PageQuery
from api.views import LeagueView
from euchre_league.base import rate_limits
from euchre_league.base.exceptions import Problem
from euchre_league.exchange.imports import previews, selectors, services
from euchre_league.exchange.imports.describe import refusals_in_words
from euchre_league.exchange.parsers import files
from euchre_league.exchange.parsers.results import Choices
from euchre_league.leagues.models import Role


class ImportList(LeagueView):
    roles = {"GET": Role.ORGANISER, "POST": Role.ORGANISER}
    parser_classes = [MultiPartParser]
    query_serializers = {"GET": PageQuery}
    body_serializers = {"POST": serializers.NewImportSerializer}
    serializer_class = serializers.ImportSummarySerializer

    @extend_schema(summary="List the imports", responses=serializer_class(many=True))
    def get(self, request: Request, slug: str) -> Response:
        return self.respond_with_page(services.imports_of(self.league))

    @extend_schema(
        summary="Import a file",
        description="A file that can be read in two ways gets 400 `answer_needed`, with its "
        "`questions`. One that gives no game gets 400 `no_games`.",
        responses=dict.fromkeys((200, 201), serializers.ImportSerializer),
    )
    def post(self, request: Request, slug: str) -> Response:
        rate_limits.IMPORTS.spend(self.league.pk)
        fields = dict(self.validated_body())
        file, dry_run, day = fields.pop("file"), fields.pop("dry_run"), fields.pop("date", None)
        with refusals_in_words():
            data = files.read_upload(file, file.size)
        decisions = {name: fields.pop(name) for name in ("corrections", "repeats")}
        choices = Choices(day, **fields)
        read = partial(previews.preview, self.league, data, file.name, choices, decisions)
        made = services.preview_for(request, read)
        if not dry_run:
            try:
                made = services.start_for(request, made, self.actor)
            except Problem:
                previews.discard([made])
                raise
        answer = serializers.ImportSerializer(made, context=self.get_serializer_context())
        return Response(answer.data, status=200 if dry_run else 201)


class ImportDetail(LeagueView):
    roles = {"GET": Role.ORGANISER}
    serializer_class = serializers.ImportSerializer

    @extend_schema(summary="Follow an import")
    def get(self, request: Request, slug: str, id: str) -> Response:
        return self.respond(services.find_import(self.league, uuid_from(id)))


class ImportProblemList(LeagueView):
    roles = {"GET": Role.ORGANISER}
    query_serializers = {"GET": PageQuery}
    serializer_class = serializers.ImportProblemSerializer

    @extend_schema(
        summary="List all of an import's problems", responses=serializer_class(many=True)
    )
    def get(self, request: Request, slug: str, id: str) -> Response:
        made = services.find_import(self.league, uuid_from(id))
        return self.respond_with_page(selectors.problems(made))


class ImportUndo(LeagueView):
    roles = {"POST": Role.ORGANISER}
    serializer_class = serializers.ImportSerializer

    @extend_schema(summary="Undo an import")
    def post(self, request: Request, slug: str, id: str) -> Response:
        made = services.find_import(self.league, uuid_from(id))
        return self.respond(services.undo(made, self.actor))
