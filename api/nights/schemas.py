"""The shapes of the answers about nights."""

from typing import Any

from rest_framework.serializers import (
    ChoiceField,
    DateField,
    FloatField,
    ListField,
    Serializer,
    UUIDField,
)

from api.fields import Flag, Id, Moment, Number, PlayerSerializer, Strict, Text, Uuid, Whole
from api.games.schemas import RulesField, numbers
from api.rotations import FairnessSerializer
from euchre_league.events.models import MOST_MINUTES, MOST_ROUNDS, ByeRule, Movement


class NightSettingsSerializer(Strict):
    name = Text(required=False)
    day = DateField(required=False)
    variant = Text(required=False, help_text="standard, bid or bid_double.")
    rules = RulesField(required=False)
    round_count = Whole(min_value=1, max_value=MOST_ROUNDS, required=False)
    movement = ChoiceField(Movement.values, required=False)
    bye_rule = ChoiceField(ByeRule.values, required=False)
    bye_points = Whole(required=False, help_text="Where bye_rule is fixed.")
    three_handed = Flag(required=False, help_text="Three left over play, in place of byes.")
    three_handed_factor = Number(
        required=False, allow_null=True, help_text="Multiplies their points. Null for the usual."
    )
    confirm_scores = Flag(required=False, help_text="The other side confirms each score.")
    round_minutes = Whole(min_value=1, max_value=MOST_MINUTES, required=False, allow_null=True)
    top_places = Whole(required=False, help_text="How many places win a prize.")
    counts = Flag(required=False, help_text="Its games count in the league and its ratings.")


class NewNightSerializer(NightSettingsSerializer):
    uuid = Uuid(required=False, help_text="Makes the request safe to send again.")


class NightClockSerializer(Serializer[Any]):
    ends_at = Moment(allow_null=True, help_text="While it runs. See the Server-Time header.")
    paused_with = Whole(allow_null=True, help_text="Seconds, while it is paused.")


class NightSerializer(NewNightSerializer):
    id = Id()
    url = Text(help_text="Its page.")
    board_url = Text(help_text="Its board for the TV.")
    status = Text(help_text="check_in, playing or finished.")
    drawn = Flag(help_text="Once true, each arrival and departure reseats the rounds to come.")
    current_round = Whole(help_text="The last one started, or 0.")
    clock = NightClockSerializer()


class NightPlayerSerializer(Serializer[Any]):
    player = PlayerSerializer()
    present = Flag()
    kept_at = Whole(allow_null=True, help_text="The table that they stay at.")


class NightGameSerializer(Serializer[Any]):
    id = UUIDField()
    url = Text()
    version = Whole(help_text="To send as `seen` with a paper score.")
    scores = numbers("One a side, so far.")
    hands_recorded = Whole()


class NightTableSerializer(Serializer[Any]):
    round = Whole()
    table = Whole()
    players = ListField(child=PlayerSerializer(allow_null=True), help_text="In seat order.")
    status = Text(help_text="planned, playing, unconfirmed, finished, or void if it has no result.")
    game = NightGameSerializer(allow_null=True)
    confirmed_by = PlayerSerializer(allow_null=True)


class NightRoundSerializer(Serializer[Any]):
    number = Whole()
    started = Flag()
    time_called = Flag()
    mark = Text(help_text="Of its seating, to send as `seen` with a swap.")
    swap_undone = Flag(help_text="A reseating could not keep a swap that was made in it.")
    tables = NightTableSerializer(many=True)
    byes = ListField(child=PlayerSerializer(allow_null=True))


class NightChartSerializer(Serializer[Any]):
    rounds = NightRoundSerializer(many=True)
    fairness = FairnessSerializer()


class NightSeatSerializer(Serializer[Any]):
    round = Whole()
    table = Whole(allow_null=True, help_text="Null for a bye.")
    seat = Whole(allow_null=True)
    partner = PlayerSerializer(allow_null=True)
    opponents = ListField(child=PlayerSerializer(allow_null=True))
    points = Whole(allow_null=True, help_text="Once the game is over.")


class NightCardSerializer(NightPlayerSerializer):
    seats = NightSeatSerializer(many=True)


class NightRowSerializer(Serializer[Any]):
    rank = Whole()
    player = PlayerSerializer()
    event_points = FloatField(help_text="With byes, and three-handed points scaled.")
    games = Whole()
    wins = Whole()
    losses = Whole()
    ties = Whole()
    points_for = Whole()
    points_against = Whole()
    lone_marches = Whole()
    byes = Whole()
    bye_points = FloatField()
    by_round = ListField(child=FloatField(allow_null=True))
    tie_break = Text(allow_null=True, help_text="The one that puts it above the next rank.")


class NightPrizeSerializer(Serializer[Any]):
    kind = Text(help_text="place, lone_marches or last.")
    place = Whole(allow_null=True)
    title = Text()
    players = PlayerSerializer(many=True)
    value = FloatField(help_text="Event points, or the count of lone marches.")


class NightResultsSerializer(Serializer[Any]):
    finished = Flag()
    tie_breaks = ListField(child=Text())
    rows = NightRowSerializer(many=True)
    prizes = NightPrizeSerializer(many=True)


class NightKeySerializer(Serializer[Any]):
    table = Whole(allow_null=True, help_text="Null for the key that only watches the night.")
    id = Text()
    key = Text()
    url = Text(help_text="For a QR code.")
