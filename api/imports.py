"""Importing a file into a league."""

import json
from typing import Any

from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from api.calls import View, call
from api.fields import Strict, Text, uuid_from
from api.paging import PageQuery, page_of, paged
from euchre_league.base import limits
from euchre_league.base.addresses import shareable_url
from euchre_league.base.problems import Problem
from euchre_league.base.text import clean_name
from euchre_league.exchange.importing import parts, previews, services, showing
from euchre_league.exchange.importing.wording import refusals_in_words, say
from euchre_league.exchange.models import Import, Stage
from euchre_league.exchange.reading import files
from euchre_league.exchange.reading.dates import ORDERS
from euchre_league.exchange.reading.findings import Choices
from euchre_league.exchange.reading.roles import IGNORE, ROLES
from euchre_league.games.services.starting import check_played_at
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import Visit
from scoring import VARIANTS

PROBLEMS_SHOWN = 1000


@extend_schema_field(OpenApiTypes.BINARY)
class Upload(serializers.FileField):
    pass


class NewImportSerializer(Strict):
    file = Upload(allow_empty_file=True)
    dry_run = serializers.BooleanField(default=False)
    date = serializers.DateField(required=False, help_text="For games that the file gives none.")
    date_order = serializers.ChoiceField(ORDERS, required=False)
    variant = serializers.ChoiceField(list(VARIANTS), required=False)
    target = serializers.IntegerField(min_value=1, max_value=500, required=False)
    hands = serializers.IntegerField(min_value=1, max_value=100, required=False)
    time_called = serializers.BooleanField(default=False, help_text="Keep games that stop short.")
    sheet = Text(required=False, help_text="Read only the sheet of this name.")
    columns = Text(required=False, help_text=f"A role a column, with commas: {', '.join(ROLES)}.")
    names = Text(required=False, help_text='Who a name means, as JSON: {"Hellen": "Helen"}.')

    def validate_columns(self, text: str) -> list[str]:
        roles = [role.strip() or IGNORE for role in text.split(",")]
        if not set(roles) <= set(ROLES):
            raise ValidationError(_("A role is one of: %(roles)s.") % {"roles": ", ".join(ROLES)})
        return roles

    def validate_names(self, text: str) -> dict[str, str]:
        try:
            names = json.loads(text)
        except (ValueError, RecursionError):
            names = None
        if not isinstance(names, dict) or not all(isinstance(n, str) for n in names.values()):
            raise ValidationError(_("Give a JSON object from names as written to names as meant."))
        return {clean_name(old, "names"): clean_name(new, "names") for old, new in names.items()}


class ImportProblemSerializer(serializers.Serializer[Any]):
    row = serializers.IntegerField(allow_null=True, help_text="In EGN, the deal's number.")
    sheet = Text(allow_blank=True)
    code = Text()
    left_out = serializers.BooleanField(help_text="Whether it cost a game.")
    message = Text()


class ImportSummarySerializer(serializers.Serializer[Any]):
    id = Text()
    url = Text(help_text="Its page.")
    file_name = Text(allow_blank=True)
    created_at = serializers.DateTimeField()
    dry_run = serializers.BooleanField(help_text="If so, the counts say what would happen.")
    status = Text(help_text="running, done or failed; after an undo, undoing and then undone.")
    stage = Text(
        help_text="Finer: a large file is first `reading`, and a dry run ends as `preview`."
    )
    progress = serializers.FloatField(help_text="From 0 to 1.")
    games_found = serializers.IntegerField()
    games_added = serializers.IntegerField()
    games_skipped = serializers.IntegerField(help_text="Those that the league already had.")
    games_left_out = serializers.IntegerField(help_text="Those too faulty to keep.")
    problem_count = serializers.IntegerField()


class ImportSerializer(ImportSummarySerializer):
    shape = Text(allow_blank=True, help_text="games, hands, score_cards, egn or export.")
    new_players = serializers.ListField(child=Text())
    notes = serializers.ListField(child=Text(), help_text="What was inferred or assumed.")
    columns = serializers.ListField(child=serializers.DictField())
    questions = serializers.ListField(
        child=serializers.DictField(), help_text="Each is answered by sending its `field`."
    )
    problems = ImportProblemSerializer(many=True, help_text=f"The first {PROBLEMS_SHOWN}.")


def summary_json(request: Request, made: Import) -> dict[str, Any]:
    return {
        "id": str(made.uuid),
        "url": shareable_url(request, made.get_absolute_url()),
        "file_name": made.file_name,
        "created_at": made.created_at,
        "dry_run": not made.actor,
        "status": _status(made),
        "stage": made.stage,
        "progress": showing.progress(made),
        "games_found": made.games_found,
        "games_added": made.games_added if made.actor else showing.games_to_add(made),
        "games_skipped": made.games_skipped,
        "games_left_out": made.summary["left_out"],
        "problem_count": made.problem_count,
    }


def _status(made: Import) -> str:
    if made.stage == Stage.PREVIEW:
        return Stage.FAILED if made.actor or showing.unanswered(made) else Stage.DONE
    busy = made.stage == Stage.READING or (made.stage == Stage.UNDOING and made.fault)
    return Stage.RUNNING if busy else made.stage


def import_json(request: Request, made: Import) -> dict[str, Any]:
    stops = [("answer_needed", showing.how_to_answer(each)) for each in showing.unanswered(made)]
    stops += [("failed", say(made.fault))] if made.fault else []
    whole_file = {"row": None, "sheet": "", "left_out": True}
    return summary_json(request, made) | {
        "shape": made.summary["shape"],
        "new_players": made.summary.get("new_players", []),
        "notes": showing.notes(made),
        "columns": made.summary["columns"],
        "questions": showing.questions(made),
        "problems": [whole_file | {"code": code, "message": said} for code, said in stops]
        + parts.Problems(made)[:PROBLEMS_SHOWN],
    }


class Imports(View):
    parser_classes = [MultiPartParser]

    @call(
        "List the imports",
        key=Role.ORGANISER,
        query=PageQuery,
        answer=page_of(ImportSummarySerializer),
    )
    def get(self, request: Request, visit: Visit) -> Response:
        made = services.imports_of(visit.league)
        return paged(request, self.query["page"], made, lambda each: summary_json(request, each))

    @call(
        "Import a file",
        key=Role.ORGANISER,
        body=NewImportSerializer,
        answer=ImportSerializer,
        statuses=(200, 201),
        about="A file that can be read in two ways gets 400 `answer_needed`, with its `questions`.",
    )
    def post(self, request: Request, visit: Visit) -> Response:
        limits.IMPORTS.spend(visit.league.pk)
        fields = dict(self.read(NewImportSerializer))
        file, dry_run, day = fields.pop("file"), fields.pop("dry_run"), fields.pop("date", None)
        with refusals_in_words():
            data = files.read_upload(file, file.size)
        if day:
            check_played_at(visit.league.noon_of(day))
        go_ahead = None if dry_run else visit.actor
        choices = Choices(day, **fields)
        made = previews.preview(visit.league, data, file.name, choices, go_ahead)
        if dry_run:
            return Response(import_json(request, made))
        try:
            return Response(import_json(request, services.start(made, visit.actor)), status=201)
        except Problem:
            previews.discard([made])
            raise


class OneImport(View):
    @call("Follow an import", key=Role.ORGANISER, answer=ImportSerializer)
    def get(self, request: Request, visit: Visit, id: str) -> Response:
        return Response(import_json(request, services.find_import(visit.league, uuid_from(id))))


class ImportProblems(View):
    @call(
        "List all of an import's problems",
        key=Role.ORGANISER,
        query=PageQuery,
        answer=page_of(ImportProblemSerializer),
    )
    def get(self, request: Request, visit: Visit, id: str) -> Response:
        made = services.find_import(visit.league, uuid_from(id))
        return paged(request, self.query["page"], parts.Problems(made), lambda each: each)


class Undo(View):
    @call("Undo an import", key=Role.ORGANISER, answer=ImportSerializer)
    def post(self, request: Request, visit: Visit, id: str) -> Response:
        made = services.find_import(visit.league, uuid_from(id))
        return Response(import_json(request, services.undo(made, visit.actor)))


urlpatterns = [
    path("leagues/<slug:slug>/imports/", Imports.as_view(), name="imports"),
    path("leagues/<slug:slug>/imports/<str:id>/", OneImport.as_view(), name="import"),
    path("leagues/<slug:slug>/imports/<str:id>/problems/", ImportProblems.as_view()),
    path("leagues/<slug:slug>/imports/<str:id>/undo/", Undo.as_view()),
]
