"""Importing a file into a league."""

import datetime as dt
import json
from functools import partial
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
from euchre_league.base import rate_limits
from euchre_league.base.addresses import shareable_url
from euchre_league.base.exceptions import Problem
from euchre_league.base.text import clean_name, is_printable
from euchre_league.exchange.imports import plan, previews, selectors, services
from euchre_league.exchange.imports.describe import refusals_in_words, say
from euchre_league.exchange.models import Import, Stage
from euchre_league.exchange.parsers import files
from euchre_league.exchange.parsers.dates import ORDERS
from euchre_league.exchange.parsers.findings import Choices
from euchre_league.exchange.parsers.roles import IGNORE, ROLES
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
    answers = Text(required=False, help_text="As JSON: an option's value by a question's `about`.")
    dates = Text(required=False, help_text="As JSON: a day by the `key` of one of the `blocks`.")
    corrections = serializers.ChoiceField(
        plan.FOR_CORRECTIONS, default=plan.REPORT, help_text="For rows that mend a stored game."
    )
    repeats = serializers.ChoiceField(
        plan.FOR_REPEATS, default=plan.FOR_REPEATS[0], help_text="For games that the league has."
    )

    def validate_columns(self, text: str) -> list[str]:
        roles = [role.strip() or IGNORE for role in text.split(",")]
        if not set(roles) <= set(ROLES):
            raise ValidationError(_("A role is one of: %(roles)s.") % {"roles": ", ".join(ROLES)})
        return roles

    def validate_names(self, text: str) -> dict[str, str]:
        names = _texts(text, _("Give a JSON object from names as written to names as meant."))
        return {clean_name(old, "names"): clean_name(new, "names") for old, new in names.items()}

    def validate_answers(self, text: str) -> dict[str, str]:
        return _texts(text, _("Give a JSON object from each question's “about” to an answer."))

    def validate_dates(self, text: str) -> dict[str, str]:
        detail = _("Give a JSON object from each block's key to a day, as in 2026-03-10.")
        try:
            return {key: str(dt.date.fromisoformat(v)) for key, v in _texts(text, detail).items()}
        except ValueError:
            raise ValidationError(detail) from None


def _texts(text: str, detail: str) -> dict[str, str]:
    """A JSON object whose values are all text."""
    try:
        given = json.loads(text)
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict):
        raise ValidationError(detail)
    if not all(isinstance(each, str) and is_printable(each) for each in (*given, *given.values())):
        raise ValidationError(detail)
    return given


class ImportProblemSerializer(serializers.Serializer[Any]):
    row = serializers.IntegerField(allow_null=True, help_text="In EGN, the deal's number.")
    sheet = Text(allow_blank=True)
    code = Text()
    left_out = serializers.BooleanField(help_text="Whether it cost a game.")
    message = Text()


class ImportMatchSerializer(serializers.Serializer[Any]):
    row = serializers.IntegerField()
    sheet = Text(allow_blank=True)
    game = Text(help_text="The id of the stored game.")
    was = Text(help_text="That game, in words.")
    now = Text(allow_blank=True, help_text="What the row says, if it differs.")
    applied = serializers.BooleanField()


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
    games_corrected = serializers.IntegerField(help_text="Of those skipped, the ones changed.")
    games_differing = serializers.IntegerField(
        help_text="Of those skipped, the corrections that were only reported."
    )
    problem_count = serializers.IntegerField()


class ImportSerializer(ImportSummarySerializer):
    shape = Text(allow_blank=True, help_text="games, hands, score_cards, egn or export.")
    new_players = serializers.ListField(child=Text())
    notes = serializers.ListField(child=Text(), help_text="What was inferred or assumed.")
    columns = serializers.ListField(child=serializers.DictField())
    blocks = serializers.ListField(
        child=serializers.DictField(), help_text="Runs of games that are dated by a title."
    )
    corrections = ImportMatchSerializer(many=True, help_text="The first 300.")
    repeats = ImportMatchSerializer(many=True, help_text="The first 50.")
    questions = serializers.ListField(
        child=serializers.DictField(), help_text="Each is answered by sending its `field`."
    )
    problems = ImportProblemSerializer(many=True, help_text=f"The first {PROBLEMS_SHOWN}.")


def summary_json(request: Request, made: Import) -> dict[str, Any]:
    corrections = made.summary.get("corrections", ())
    return {
        "id": str(made.uuid),
        "url": shareable_url(request, made.get_absolute_url()),
        "file_name": made.file_name,
        "created_at": made.created_at,
        "dry_run": not made.actor,
        "status": _status(made),
        "stage": made.stage,
        "progress": selectors.progress(made),
        "games_found": made.games_found,
        "games_added": made.games_added if made.actor else selectors.games_to_add(made),
        "games_skipped": made.games_skipped,
        "games_left_out": made.summary["left_out"],
        "games_corrected": selectors.games_corrected(made),
        "games_differing": selectors.games_differing(made),
        "problem_count": made.problem_count + sum(not each["applied"] for each in corrections),
    }


def _status(made: Import) -> str:
    if made.stage == Stage.PREVIEW:
        return Stage.FAILED if made.actor or selectors.refusal(made) else Stage.DONE
    busy = made.stage == Stage.READING or (made.stage == Stage.UNDOING and made.fault)
    return Stage.RUNNING if busy else made.stage


def import_json(request: Request, made: Import) -> dict[str, Any]:
    stops = [
        ("answer_needed", selectors.how_to_answer(each)) for each in selectors.unanswered(made)
    ]
    if not stops and (refusal := selectors.refusal(made)):
        stops.append((refusal.code, refusal.detail))
    stops += [("failed", say(made.fault))] if made.fault else []
    whole_file = {"row": None, "sheet": "", "left_out": True}
    return summary_json(request, made) | {
        "shape": made.summary["shape"],
        "new_players": made.summary.get("new_players", []),
        "notes": selectors.notes(made),
        "columns": made.summary["columns"],
        "blocks": made.summary.get("blocks", []),
        **{
            name: list(map(_match_json, selectors.matched(made, name))) for name in plan.MOST_LISTED
        },
        "questions": selectors.questions(made),
        "problems": [whole_file | {"code": code, "message": said} for code, said in stops]
        + selectors.problems(made)[:PROBLEMS_SHOWN],
    }


def _match_json(match: dict[str, Any]) -> dict[str, Any]:
    names = ("row", "sheet", "was", "now", "applied")
    return {name: match[name] for name in names} | {"game": match["id"]}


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
        about="A file that can be read in two ways gets 400 `answer_needed`, with its `questions`. "
        "One that gives no game gets 400 `no_games`.",
    )
    def post(self, request: Request, visit: Visit) -> Response:
        rate_limits.IMPORTS.spend(visit.league.pk)
        fields = dict(self.read(NewImportSerializer))
        file, dry_run, day = fields.pop("file"), fields.pop("dry_run"), fields.pop("date", None)
        with refusals_in_words():
            data = files.read_upload(file, file.size)
        decisions = {name: fields.pop(name) for name in ("corrections", "repeats")}
        choices = Choices(day, **fields)
        read = partial(previews.preview, visit.league, data, file.name, choices, decisions)
        made = services.preview_for(self.plain_request, read)
        if dry_run:
            return Response(import_json(request, made))
        try:
            made = services.start_for(self.plain_request, made, visit.actor)
        except Problem:
            previews.discard([made])
            raise
        return Response(import_json(request, made), status=201)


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
        return paged(request, self.query["page"], selectors.problems(made), lambda each: each)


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
