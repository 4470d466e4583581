"""Serializers that parse requests about nights."""

from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError
from rest_framework.serializers import (
    BooleanField,
    ChoiceField,
    DateField,
    ListField,
)

from api.fields import (
    IdField,
    NameOrIdField,
    StrictBooleanField,
    StrictCharField,
    StrictFloatField,
    StrictIntegerField,
    StrictUUIDField,
)
from api.purses.serializers import NightPurseSerializer
from api.serializers import StrictSerializer
from euchre_league.events.models import (
    MOST_MINUTES,
    MOST_ROUNDS,
    MOST_TABLES,
    ByeRule,
    Movement,
)
from euchre_league.events.services.attendance import MOST_ATTENDEES
from euchre_league.events.services.clock import CLOCK_STATES
from euchre_league.games.serializers import RulesField
from euchre_league.leagues.name_lists import LONGEST_LIST


class TypedPointsField(StrictFloatField):
    def to_internal_value(self, data: Any) -> Any:
        return Decimal(data if type(data) is int else str(super().to_internal_value(data)))


class MemberField(IdField):
    """A player's id, or a player from an answer sent back whole."""

    def to_internal_value(self, data: Any) -> int:
        return super().to_internal_value(data.get("id") if isinstance(data, dict) else data)


class AnywayQuery(StrictSerializer):
    anyway = BooleanField(required=False, help_text="Goes on after a 409 that asks first.")


class SetClockSerializer(StrictSerializer):
    state = ChoiceField(CLOCK_STATES)
    minutes = StrictIntegerField(
        min_value=1, max_value=MOST_MINUTES, required=False, help_text="Starts afresh."
    )


class CheckInSerializer(StrictSerializer):
    players = ListField(child=NameOrIdField(), max_length=MOST_ATTENDEES, required=False)
    pasted = StrictCharField(
        max_length=LONGEST_LIST, required=False, help_text="More names, one a line."
    )
    same_people = StrictBooleanField(
        default=False, help_text="Takes each known name to be that player."
    )


class ChangeAttendeeSerializer(StrictSerializer):
    kept_at = StrictIntegerField(
        min_value=1, max_value=MOST_TABLES, required=False, allow_null=True
    )
    adjustment = TypedPointsField(
        required=False, allow_null=True, help_text="Points added to their night, or taken off."
    )
    adjustment_reason = StrictCharField(required=False, allow_blank=True)
    plays_for = MemberField(
        required=False,
        allow_null=True,
        help_text="The id of the absent member whose season gets this night.",
    )
    paid = StrictBooleanField(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not attrs:
            raise ValidationError(_("Give at least one thing to change."), "required")
        return attrs


class ReplacementSerializer(StrictSerializer):
    by = NameOrIdField()
    this_round = StrictBooleanField(
        default=False, help_text="They also take over this round, unless it is over."
    )


class SwapSerializer(StrictSerializer):
    players = ListField(child=IdField(), min_length=2, max_length=2, help_text="Two players' ids.")
    seen = StrictCharField(
        required=False, help_text="The round's `mark`. Makes this safe to send again."
    )


class PaperScoreSerializer(StrictSerializer):
    table = StrictIntegerField(min_value=1, max_value=MOST_TABLES)
    final = ListField(
        child=StrictIntegerField(),
        help_text="One a side. With no `winner` either, null takes a score back.",
        required=False,
        allow_null=True,
        max_length=4,
    )
    lone_marches = ListField(
        child=StrictIntegerField(),
        help_text="One a seat. Left out, those of the game stay.",
        required=False,
        max_length=4,
    )
    time_called = StrictBooleanField(required=False, help_text="The game was cut short.")
    winner = StrictIntegerField(
        required=False, help_text="The side, where the score doesn't show it or is forgotten."
    )
    seen = StrictIntegerField(
        required=False, help_text="The game's `version`, so as not to overwrite a change."
    )
    replace_hands = StrictBooleanField(required=False, help_text="Goes on after a 409 `has_hands`.")
    unchecked = StrictBooleanField(
        required=False, help_text="Keeps a final score that the rules can't reach."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "final" not in attrs and "winner" not in attrs:
            raise ValidationError(
                {"final": self.fields["final"].error_messages["required"]}, "required"
            )
        return attrs


class PaperScoresSerializer(StrictSerializer):
    scores = ListField(child=PaperScoreSerializer(), max_length=MOST_TABLES)


class ConfirmScoreSerializer(StrictSerializer):
    scores = ListField(
        child=StrictIntegerField(),
        help_text="As they were shown to whoever confirms.",
        allow_null=True,
        max_length=4,
    )
    winner = StrictIntegerField(required=False, help_text="The side that was shown as the winner.")
    player = IdField(required=False, help_text="Who confirms. Only an organiser may leave it out.")


class RenewQuery(StrictSerializer):
    old = StrictCharField(
        required=False, help_text="The id of the key to revoke: then safe to send again."
    )


class NightSettingsSerializer(StrictSerializer):
    name = StrictCharField(required=False)
    day = DateField(required=False)
    variant = StrictCharField(required=False, help_text="Any that four can play.")
    rules = RulesField(required=False)
    round_count = StrictIntegerField(min_value=1, max_value=MOST_ROUNDS, required=False)
    movement = ChoiceField(Movement.values, required=False)
    bye_rule = ChoiceField(ByeRule.values, required=False)
    bye_points = StrictIntegerField(required=False, help_text="Where bye_rule is fixed.")
    round_byes = StrictBooleanField(required=False, help_text="An average bye is a whole number.")
    three_handed = StrictBooleanField(
        required=False, help_text="Three left over play, in place of byes."
    )
    three_handed_factor = StrictFloatField(
        required=False, allow_null=True, help_text="Multiplies their points. Null for the usual."
    )
    confirm_scores = StrictBooleanField(
        required=False, help_text="The other side confirms each score."
    )
    round_minutes = StrictIntegerField(
        min_value=1, max_value=MOST_MINUTES, required=False, allow_null=True
    )
    top_places = StrictIntegerField(required=False, help_text="How many places win a prize.")
    counts = StrictBooleanField(
        required=False, help_text="Its games count in the league and its ratings."
    )
    self_check_in = StrictBooleanField(
        required=False, help_text="Players can check in at the `check_in_url` of `keys/`."
    )
    purse = NightPurseSerializer(
        required=False, allow_null=True, help_text="Sent whole. Only an organiser reads it."
    )

    def validate_three_handed_factor(self, value: float | None) -> Decimal | None:
        return None if value is None else Decimal(str(value))


class NewNightSerializer(NightSettingsSerializer):
    uuid = StrictUUIDField(required=False, help_text="Makes the request safe to send again.")
