"""Serializers that build the answers about nights."""

from typing import Any

from rest_framework.serializers import (
    BooleanField,
    CharField,
    FloatField,
    IntegerField,
    ListField,
    Serializer,
    UUIDField,
)

from api.fields import (
    IdField,
    PageUrlField,
    StrictFloatField,
    StrictIntegerField,
)
from api.nights.serializers.requests import NewNightSerializer
from api.purses.serializers import NightMoneySerializer, PayoutSerializer
from api.rotations.serializers import FairnessSerializer
from euchre_league.base.serializers import LocalDateTimeField
from euchre_league.events.models import (
    Attendee,
)
from euchre_league.events.results import plain
from euchre_league.leagues.keys import link_of, token_of
from euchre_league.leagues.models import Key
from euchre_league.leagues.serializers import PlayerSerializer


class PointsField(FloatField):
    """A fraction as a whole number where it is one, and otherwise to two decimals."""

    def to_representation(self, value: Any) -> Any:
        return plain(value)


class LengthField(IntegerField):
    def to_representation(self, value: Any) -> int:
        return len(value)


class AttendeesField(ListField):
    """Attendees as their players. One whom undoing an import took away is null."""

    child = PlayerSerializer(allow_null=True)

    def to_representation(self, data: list[Attendee]) -> list[Any]:
        return super().to_representation([each.person for each in data])


class NightClockSerializer(Serializer[Any]):
    ends_at = LocalDateTimeField(
        source="clock_ends_at",
        allow_null=True,
        help_text="While it runs. See the Server-Time header.",
    )
    paused_with = IntegerField(
        source="clock_paused_with", allow_null=True, help_text="Seconds, while it is paused."
    )


class NightSerializer(NewNightSerializer):
    id = IdField()
    url = PageUrlField()
    board_url = PageUrlField("Its board for the TV.", source="board_path")
    status = CharField(help_text="check_in, playing or finished.")
    drawn = BooleanField(
        help_text="Once true, each arrival and departure reseats the rounds to come."
    )
    current_round = IntegerField(help_text="The last one started, or 0.")
    clock = NightClockSerializer(source="*")
    three_handed_factor = StrictFloatField(
        source="factor",
        required=False,
        allow_null=True,
        help_text="Multiplies their points. Null for the usual.",
    )

    def to_representation(self, instance: Any) -> dict[str, Any]:
        night = super().to_representation(instance)
        if not self.context["view"].access.can_organise:
            del night["purse"]
        return night


class EntrySerializer(Serializer[Any]):
    """What the organiser has noted about a player, for everyone to read."""

    plays_for = PlayerSerializer(
        source="entry.plays_for", allow_null=True, help_text="The member whose season gets this."
    )
    adjustment = PointsField(source="entry.adjustment")
    adjustment_reason = CharField(source="entry.adjustment_reason")


class NightPlayerSerializer(EntrySerializer):
    player = PlayerSerializer(source="who.person")
    present = BooleanField(source="who.present")
    kept_at = IntegerField(
        source="who.kept_at", allow_null=True, help_text="The table that they stay at."
    )
    paid = BooleanField(required=False, help_text="Only for an organiser.")


class NightGameSerializer(Serializer[Any]):
    id = UUIDField(source="uuid")
    url = PageUrlField()
    version = IntegerField(help_text="To send as `seen` with a paper score.")
    scores = ListField(
        child=StrictIntegerField(),
        allow_null=True,
        help_text="One a side, so far. Null if the score is forgotten.",
    )
    winner = IntegerField(allow_null=True, help_text="The side that won.")
    unchecked = BooleanField()
    hands_recorded = LengthField(source="hands")


class NightTableSerializer(Serializer[Any]):
    round = IntegerField()
    table = IntegerField(source="number")
    players = AttendeesField(source="people", help_text="In seat order.")
    status = CharField(
        help_text="planned, playing, unconfirmed, finished, or void if it has no result."
    )
    game = NightGameSerializer(allow_null=True)
    confirmed_by = PlayerSerializer(source="confirmer.person", allow_null=True)


class NightRoundSerializer(Serializer[Any]):
    number = IntegerField()
    started = BooleanField()
    time_called = BooleanField(source="row.time_called")
    mark = CharField(help_text="Of its seating, to send as `seen` with a swap.")
    swap_undone = BooleanField(
        source="row.swap_undone", help_text="A reseating could not keep a swap that was made in it."
    )
    tables = NightTableSerializer(many=True)
    byes = AttendeesField()


class NightChartSerializer(Serializer[Any]):
    rounds = NightRoundSerializer(many=True)
    fairness = FairnessSerializer()


class NightSeatSerializer(Serializer[Any]):
    round = IntegerField()
    table = IntegerField(source="table.number", allow_null=True, help_text="Null for a bye.")
    seat = IntegerField(allow_null=True)
    partner = PlayerSerializer(source="partner.person", allow_null=True)
    opponents = AttendeesField()
    points = IntegerField(
        allow_null=True, help_text="Once the game is over. Where low wins, how far they came down."
    )


class NightCardSerializer(NightPlayerSerializer):
    seats = NightSeatSerializer(many=True)


class NightRowSerializer(EntrySerializer):
    rank = IntegerField()
    player = PlayerSerializer()
    event_points = PointsField(
        help_text="With byes and any adjustment, and three-handed points scaled."
    )
    games = IntegerField(source="record.games")
    wins = IntegerField(source="record.wins")
    losses = IntegerField(source="record.losses")
    ties = IntegerField(source="record.ties")
    points_for = IntegerField(source="record.points_for")
    points_against = IntegerField(source="record.points_against")
    lone_marches = IntegerField(source="record.lone_marches")
    byes = LengthField()
    bye_points = PointsField()
    by_round = ListField(source="round_points", child=PointsField(allow_null=True))
    tie_break = CharField(allow_null=True, help_text="The one that puts it above the next rank.")


class NightPrizeSerializer(Serializer[Any]):
    kind = CharField(help_text="place, lone_marches or last.")
    place = IntegerField(allow_null=True)
    title = CharField()
    players = PlayerSerializer(many=True)
    value = PointsField(help_text="Event points, or the count of lone marches.")


class NightResultsSerializer(Serializer[Any]):
    finished = BooleanField()
    tie_breaks = ListField(child=CharField())
    rows = NightRowSerializer(many=True)
    prizes = NightPrizeSerializer(many=True)
    payouts = PayoutSerializer(
        many=True, required=False, help_text="For an organiser, or for all if published."
    )
    purse = NightMoneySerializer(required=False, allow_null=True, help_text="For an organiser.")

    def to_representation(self, instance: dict[str, Any]) -> dict[str, Any]:
        """Leaves out a `purse` that it isn't given, which DRF would send as null."""
        return {k: v for k, v in super().to_representation(instance).items() if k in instance}


class NightKeySerializer(Serializer[Any]):
    table = IntegerField(allow_null=True, help_text="Null for the key that only watches the night.")
    id = CharField()
    key = CharField(source="token")
    url = PageUrlField("For a QR code.", source="link")

    def to_representation(self, instance: tuple[int | None, Key]) -> dict[str, Any]:
        table, key = instance
        values = {"table": table, "id": key.pk, "token": token_of(key), "link": link_of(key)}
        return super().to_representation(values)


class NightPlayersSerializer(Serializer[Any]):
    results = NightPlayerSerializer(many=True)
    next = CharField(allow_null=True, help_text="Null: they all fit on one page.")
    swaps_undone = ListField(
        child=IntegerField(),
        help_text="The rounds to come in which a reseating could not keep a swap.",
    )


class NightKeysSerializer(Serializer[Any]):
    tables = NightKeySerializer(many=True)
    watcher = NightKeySerializer()
    check_in_url = PageUrlField(
        "Where players check themselves in, if that is on.", source="check_in", allow_null=True
    )
