from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from api.fields import IdField, NameOrIdField, StrictBooleanField, StrictCharField
from api.serializers import StrictSerializer
from api.standings.serializers.ranking import SeasonRankingSerializer
from euchre_league.base.addresses import shareable_url
from euchre_league.base.serializers import LocalDateTimeField
from euchre_league.leagues.keys import handed_out_through, link_of, token_of
from euchre_league.leagues.models import Key, Player, Role
from euchre_league.leagues.serializers import PlayerSerializer
from euchre_league.organiser.log import Line
from euchre_league.organiser.models import Merge
from euchre_league.organiser.selectors import names_of
from euchre_league.organiser.services.labels import KINDS, Label

GUEST = "Plays, but isn't ranked."


class NewPlayerSerializer(StrictSerializer):
    name = StrictCharField()
    guest = StrictBooleanField(default=False, help_text=GUEST)


class PlayerChangeSerializer(StrictSerializer):
    name = StrictCharField(required=False, help_text="The old name goes on finding the player.")
    guest = StrictBooleanField(required=False, help_text=GUEST)
    retired = StrictBooleanField(required=False, help_text="Not offered for new games.")


class RosterPlayerSerializer(PlayerSerializer):
    other_names = serializers.SerializerMethodField(help_text="From renames and merges.")
    guest = serializers.BooleanField(help_text=GUEST)
    retired = serializers.BooleanField()
    forgotten = serializers.BooleanField()

    def get_other_names(self, player: Player) -> list[str]:
        """A list puts the whole roster's names in the context, to save a query for each player."""
        roster = self.context.get("other_names")
        names = names_of(player) if roster is None else roster.get(player.pk, [])
        return [name for name in names if name != player.name]


class ForgetSerializer(StrictSerializer):
    labels = serializers.ListField(
        child=StrictCharField(), required=False, help_text="The ids of the labels to change."
    )


class LabelSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    kind = serializers.CharField(help_text=f"One of: {', '.join(KINDS)}.")
    text = serializers.CharField()
    replacement = serializers.CharField()
    changed = serializers.SerializerMethodField()

    def get_changed(self, label: Label) -> bool:
        return label in self.context["changed"]


class ForgottenSerializer(RosterPlayerSerializer):
    labels = serializers.SerializerMethodField(help_text="Those that may hold the name.")

    @extend_schema_field(LabelSerializer(many=True))
    def get_labels(self, player: Player) -> Any:
        labels = self.context["changed"] + self.context["left"]
        return LabelSerializer(labels, many=True, context=self.context).data


class NewMergeSerializer(StrictSerializer):
    duplicate = NameOrIdField(help_text="The player who gives up their games.")
    kept = NameOrIdField()


class MergeSerializer(serializers.Serializer[Merge]):
    id = IdField()
    at = LocalDateTimeField()
    duplicate = PlayerSerializer()
    kept = PlayerSerializer()


class LeagueSeasonSerializer(StrictSerializer):
    id = IdField(read_only=True)
    name = StrictCharField()
    starts_on = serializers.DateField(help_text="Its first day, in the league's time zone.")
    ends_on = serializers.DateField(help_text="Its last day.")
    ranking = SeasonRankingSerializer(
        required=False,
        allow_null=True,
        help_text="Its own, or null for the league's. A new one starts from the usual choices.",
    )


class KeepQuery(StrictSerializer):
    keep = serializers.CharField(
        required=False, help_text="Ids from its `handed_out` to spare, parted by commas."
    )


class KeyNameSerializer(StrictSerializer):
    name = StrictCharField(help_text="The log shows it.")


class NewKeySerializer(KeyNameSerializer):
    role = serializers.ChoiceField(Role.values)


class ListedKeySerializer(serializers.Serializer[Key]):
    id = serializers.CharField()
    name = serializers.CharField(source="*")  # A key with no name of its own is described.
    role = serializers.ChoiceField(Role.values)
    scope = serializers.SerializerMethodField(
        help_text="The one game or table that it opens. Null for all."
    )
    created_at = LocalDateTimeField()
    revoked_at = LocalDateTimeField(allow_null=True)

    def get_scope(self, key: Key) -> str | None:
        return key.scope or None


class ShownKeySerializer(ListedKeySerializer):
    key = serializers.SerializerMethodField(
        help_text="For `Authorization: Bearer`. Null once revoked."
    )
    link = serializers.SerializerMethodField(
        help_text="It gives the key to the browser that opens it."
    )
    handed_out = serializers.SerializerMethodField(
        help_text="The ids of the live keys that it made or was shown, at any remove."
    )

    def get_key(self, key: Key) -> str | None:
        return None if key.revoked_at else token_of(key)

    def get_link(self, key: Key) -> str | None:
        return None if key.revoked_at else shareable_url(self.context["request"], link_of(key))

    def get_handed_out(self, key: Key) -> list[str]:
        return [each.pk for each in handed_out_through([key])]


class LogQuery(StrictSerializer):
    routine = serializers.BooleanField(
        default=False, help_text="Also each game started, and each hand recorded."
    )
    cursor = serializers.CharField(required=False, help_text="Comes with `next`.")


class LogLineSerializer(serializers.Serializer[Line]):
    at = LocalDateTimeField()
    action = serializers.CharField(help_text="Stable, for programs.")
    text = serializers.CharField(help_text="For people, in the language of Accept-Language.")
    replaced = serializers.ListField(
        child=serializers.CharField(), help_text="What a game or a ranking said before, in words."
    )
    game = serializers.CharField(
        source="game.uuid", allow_null=True, help_text="The id of the game that changed."
    )
    key = ListedKeySerializer(allow_null=True)
    account = serializers.SerializerMethodField(help_text="The account that was signed in.")

    def get_account(self, line: Line) -> str | None:
        return line.account or None
