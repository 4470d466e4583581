from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

import scoring
from api.fields import IdField, PageUrlField, StrictCharField
from api.serializers import StrictSerializer
from euchre_league.base.exceptions import rules_in_words
from euchre_league.base.serializers import VariantField
from euchre_league.games.models import SavedPreset
from euchre_league.games.rules_form import usual_rules
from euchre_league.games.serializers import RulesField
from euchre_league.leagues.keys import token_of
from euchre_league.leagues.models import Kind, League, Visibility
from euchre_league.leagues.notices import LONGEST_CONTACT, LONGEST_NOTICE
from scoring.variants import DEFAULT_VARIANT

NOTICE = f"Plain text for the front page, of {LONGEST_NOTICE} characters at most."
CONTACT = f"How to reach the organiser, in {LONGEST_CONTACT} characters. Watchers see it."


class NewLeagueSerializer(StrictSerializer):
    name = StrictCharField()
    visibility = serializers.ChoiceField(Visibility.values, default=Visibility.UNLISTED.value)
    time_zone = StrictCharField(default="UTC", help_text="Such as America/Toronto.")
    kind = serializers.ChoiceField(
        Kind.values, default=Kind.FRIENDS.value, help_text="Sets its ranking and its front page."
    )
    contact = StrictCharField(required=False, allow_blank=True, help_text=CONTACT)


class LeagueChangeSerializer(StrictSerializer):
    name = StrictCharField(required=False)
    visibility = serializers.ChoiceField(Visibility.values, required=False)
    time_zone = StrictCharField(required=False)
    kind = serializers.ChoiceField(Kind.values, required=False, help_text="The ranking stays.")
    notice = StrictCharField(required=False, allow_blank=True, help_text=NOTICE)
    contact = StrictCharField(required=False, allow_blank=True, help_text=CONTACT)
    variant = VariantField(required=False)
    rules = RulesField(required=False)


class LeagueSerializer(serializers.Serializer[Any]):
    slug = serializers.CharField()
    url = PageUrlField()
    name = serializers.CharField()
    visibility = serializers.ChoiceField(Visibility.values)
    time_zone = serializers.CharField()


class FoundedSerializer(LeagueSerializer):
    organiser_key = serializers.SerializerMethodField()
    scorekeeper_key = serializers.SerializerMethodField()

    def get_organiser_key(self, league: League) -> str:
        return token_of(self.context["organiser"])

    def get_scorekeeper_key(self, league: League) -> str:
        return token_of(self.context["scorekeeper"])


class DeletedLeagueSerializer(LeagueSerializer):
    deleted_at = serializers.DateTimeField()
    restorable_until = serializers.DateTimeField(help_text="It is then removed for good.")


class LeagueSettingsSerializer(LeagueSerializer):
    kind = serializers.ChoiceField(Kind.values)
    notice = serializers.CharField(allow_blank=True, help_text=NOTICE)
    contact = serializers.CharField(allow_blank=True, help_text=CONTACT)
    variant = VariantField(source="usual_variant", help_text="The usual one.")
    rules = serializers.SerializerMethodField()

    @extend_schema_field(RulesField)
    def get_rules(self, league: League) -> dict[str, Any]:
        return usual_rules(league).as_dict()


class NewPresetSerializer(StrictSerializer):
    name = StrictCharField()
    summary = StrictCharField(default="", allow_blank=True, help_text="One line.")
    variant = VariantField(default=DEFAULT_VARIANT)
    rules = RulesField(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        with rules_in_words():
            attrs["rules"] = scoring.rules_for(attrs.pop("variant"), attrs.get("rules"))
        return attrs


class SavedPresetSerializer(serializers.Serializer[SavedPreset]):
    id = IdField()
    name = serializers.CharField()
    summary = serializers.CharField()
    variant = VariantField()
    rules = RulesField(source="table_rules.as_dict")
    seats = serializers.IntegerField(source="table_rules.seats")
    sides = serializers.IntegerField(source="table_rules.sides")
