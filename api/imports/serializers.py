import datetime as dt
import json
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from api.fields import PageUrlField
from api.serializers import StrictSerializer
from euchre_league.base.serializers import VariantField
from euchre_league.base.text import clean_name, is_printable
from euchre_league.exchange.imports import plan, selectors
from euchre_league.exchange.imports.describe import say
from euchre_league.exchange.imports.totals import describe as totals
from euchre_league.exchange.models import Import, Stage
from euchre_league.exchange.parsers.dates import ORDERS
from euchre_league.exchange.parsers.roles import IGNORE, ROLES

PROBLEMS_SHOWN = 1000


@extend_schema_field(OpenApiTypes.BINARY)
class UploadField(serializers.FileField):
    pass


class NewImportSerializer(StrictSerializer):
    file = UploadField(allow_empty_file=True)
    dry_run = serializers.BooleanField(default=False)
    date = serializers.DateField(required=False, help_text="For games that the file gives none.")
    date_order = serializers.ChoiceField(ORDERS, required=False)
    variant = VariantField(required=False)
    target = serializers.IntegerField(min_value=1, max_value=500, required=False)
    hands = serializers.IntegerField(min_value=1, max_value=100, required=False)
    time_called = serializers.BooleanField(default=False, help_text="Keep games that stop short.")
    sheet = serializers.CharField(required=False, help_text="Read only the sheet of this name.")
    columns = serializers.CharField(
        required=False, help_text=f"A role a column, with commas: {', '.join(ROLES)}."
    )
    names = serializers.CharField(
        required=False, help_text='Who a name means, as JSON: {"Hellen": "Helen"}.'
    )
    answers = serializers.CharField(
        required=False, help_text="As JSON: an option's value by a question's `about`."
    )
    dates = serializers.CharField(
        required=False, help_text="As JSON: a day by the `key` of one of the `blocks`."
    )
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
    """Parses a JSON object whose values are all text."""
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
    sheet = serializers.CharField(allow_blank=True)
    code = serializers.CharField()
    left_out = serializers.BooleanField(help_text="Whether it cost a game.")
    message = serializers.CharField()


class ImportMatchSerializer(serializers.Serializer[Any]):
    row = serializers.IntegerField()
    sheet = serializers.CharField(allow_blank=True)
    game = serializers.CharField(source="id", allow_null=True, help_text="The stored game's id.")
    night = serializers.CharField(allow_null=True, help_text="For totals, the stored night's id.")
    was = serializers.CharField(help_text="What is stored, in words.")
    now = serializers.CharField(allow_blank=True, help_text="What the row says, if it differs.")
    applied = serializers.BooleanField()


class ImportTotalsSerializer(serializers.Serializer[Any]):
    nights_found = serializers.IntegerField()
    nights_added = serializers.IntegerField()
    added = serializers.IntegerField(help_text="Players' totals, as are the counts below.")
    skipped = serializers.IntegerField(help_text="Those that the league already had.")
    corrected = serializers.IntegerField()
    differing = serializers.IntegerField(help_text="The corrections that were only reported.")
    left_out = serializers.IntegerField()


class ImportSummarySerializer(serializers.Serializer[Import]):
    id = serializers.CharField(source="uuid")
    url = PageUrlField()
    file_name = serializers.CharField(allow_blank=True)
    created_at = serializers.DateTimeField(default_timezone=dt.UTC)
    dry_run = serializers.SerializerMethodField(
        help_text="If so, the counts say what would happen."
    )
    status = serializers.SerializerMethodField(
        help_text="running, done or failed; after an undo, undoing and then undone."
    )
    stage = serializers.CharField(
        help_text="Finer: a large file is first `reading`, and a dry run ends as `preview`."
    )
    progress = serializers.SerializerMethodField(help_text="From 0 to 1.")
    games_found = serializers.IntegerField()
    games_added = serializers.SerializerMethodField()
    games_skipped = serializers.IntegerField(help_text="Those that the league already had.")
    games_left_out = serializers.IntegerField(
        source="summary.left_out", help_text="Those too faulty to keep."
    )
    games_corrected = serializers.SerializerMethodField(
        help_text="Of those skipped, the ones changed."
    )
    games_differing = serializers.SerializerMethodField(
        help_text="Of those skipped, the corrections that were only reported."
    )
    totals = serializers.SerializerMethodField(help_text="For a sheet of totals, else null.")
    problem_count = serializers.SerializerMethodField()

    @extend_schema_field(ImportTotalsSerializer(allow_null=True))
    def get_totals(self, made: Import) -> dict[str, int] | None:
        return totals.counts(made)

    def get_dry_run(self, made: Import) -> bool:
        return not made.actor

    def get_status(self, made: Import) -> str:
        if made.stage == Stage.PREVIEW:
            return Stage.FAILED if made.actor or selectors.refusal(made) else Stage.DONE
        busy = made.stage == Stage.READING or (made.stage == Stage.UNDOING and made.fault)
        return Stage.RUNNING if busy else made.stage

    def get_progress(self, made: Import) -> float:
        return selectors.progress(made)

    def get_games_added(self, made: Import) -> int:
        return made.games_added if made.actor else selectors.games_to_add(made)

    def get_games_corrected(self, made: Import) -> int:
        return selectors.games_corrected(made)

    def get_games_differing(self, made: Import) -> int:
        return selectors.games_differing(made)

    def get_problem_count(self, made: Import) -> int:
        corrections = made.summary.get("corrections", ())
        return made.problem_count + sum(not each["applied"] for each in corrections)


class ImportSerializer(ImportSummarySerializer):
    shape = serializers.CharField(
        source="summary.shape",
        allow_blank=True,
        help_text="games, hands, score_cards, totals, egn, waiting_hands or export.",
    )
    new_players = serializers.SerializerMethodField()
    notes = serializers.SerializerMethodField(help_text="What was inferred or assumed.")
    columns = serializers.ListField(source="summary.columns", child=serializers.DictField())
    blocks = serializers.SerializerMethodField(help_text="Runs of games that are dated by a title.")
    corrections = serializers.SerializerMethodField(help_text="The first 300.")
    repeats = serializers.SerializerMethodField(help_text="The first 50.")
    questions = serializers.SerializerMethodField(
        help_text="Each is answered by sending its `field`."
    )
    problems = serializers.SerializerMethodField(help_text=f"The first {PROBLEMS_SHOWN}.")

    def get_new_players(self, made: Import) -> list[str]:
        return list(made.summary.get("new_players", ()))

    def get_notes(self, made: Import) -> list[str]:
        return selectors.notes(made)

    def get_blocks(self, made: Import) -> list[dict[str, Any]]:
        return list(made.summary.get("blocks", ()))

    @extend_schema_field(ImportMatchSerializer(many=True))
    def get_corrections(self, made: Import) -> Any:
        return ImportMatchSerializer(selectors.matched(made, "corrections"), many=True).data

    @extend_schema_field(ImportMatchSerializer(many=True))
    def get_repeats(self, made: Import) -> Any:
        return ImportMatchSerializer(selectors.matched(made, "repeats"), many=True).data

    def get_questions(self, made: Import) -> list[dict[str, Any]]:
        return selectors.questions(made)

    @extend_schema_field(ImportProblemSerializer(many=True))
    def get_problems(self, made: Import) -> Any:
        stops = [("answer_needed", selectors.how_to_answer(q)) for q in selectors.unanswered(made)]
        if not stops and (refusal := selectors.refusal(made)):
            stops.append((refusal.code, refusal.detail))
        stops += [("failed", say(made.fault))] if made.fault else []
        whole_file = {"row": None, "sheet": "", "left_out": True}
        problems = [whole_file | {"code": code, "message": said} for code, said in stops]
        problems += selectors.problems(made)[:PROBLEMS_SHOWN]
        return ImportProblemSerializer(problems, many=True).data
