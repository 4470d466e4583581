"""A game as JSON, for the API and for the page at the table."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from euchre_league.base.serializers import OpenChoiceField, VariantField
from euchre_league.games.models import Game, Status, seat_names, unnamed
from euchre_league.games.results import ended_unplayed
from euchre_league.leagues.models import Player
from euchre_league.leagues.serializers import PlayerSerializer
from scoring import VARIANTS, hands
from scoring.options import Option
from scoring.score_sheet import Line
from scoring.special_calls import LONGEST_NAME, MOST_CALLS, MOST_POINTS

# In a game or a hand, null is the same as leaving a field out.
OPTIONAL: dict[str, Any] = {"required": False, "allow_null": True}
MOST_SEATS, MOST_TRICKS = 8, 16  # For the schema only. A game's rules check its own.
SPECIAL_CALL = {
    "type": "object",
    "properties": {
        "name": {"type": "string", "minLength": 1, "maxLength": LONGEST_NAME},
        "wins": {"type": "integer", "minimum": 1, "maximum": MOST_POINTS},
        "loses": {"type": "integer", "minimum": 0, "maximum": MOST_POINTS, "nullable": True},
        "others": {"type": "integer", "minimum": 0, "maximum": MOST_POINTS, "nullable": True},
        "alone": {"type": "boolean", "nullable": True},
    },
    "required": ["name", "wins"],
}


def numbers_field(help_text: str, **options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), help_text=help_text, **options)


def seat_field(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=0, max_value=MOST_SEATS - 1, help_text=help_text, **OPTIONAL
    )


def _option_schema(namesakes: Sequence[Option[Any]]) -> dict[str, Any]:
    """Returns the schema that covers the options of one name, whose values differ by variant."""
    if namesakes[0].kind == "calls":
        label = namesakes[0].label
        return {
            "type": "array",
            "items": SPECIAL_CALL,
            "maxItems": MOST_CALLS,
            "description": label,
        }
    values = list(dict.fromkeys(value for option in namesakes for value in option.values))
    schema: dict[str, Any]
    match namesakes[0].kind:
        case "switch":
            schema = {"type": "boolean"}
        case "number":
            schema = {"type": "integer", "minimum": min(values), "maximum": max(values)}
        case _:
            schema = {"type": "string", "x-extensible-enum": values}
    nullable = {"nullable": True} if any(option.nullable for option in namesakes) else {}
    return schema | {"description": namesakes[0].label} | nullable


def _rules_schema() -> dict[str, Any]:
    by_name = defaultdict(list)
    for variant in VARIANTS.values():
        for option in variant.options:
            by_name[option.name].append(option)
    properties = {name: _option_schema(namesakes) for name, namesakes in by_name.items()}
    return {"type": "object", "properties": properties}


@extend_schema_field(_rules_schema(), component_name="Rules")
class RulesField(serializers.JSONField):
    """A table's options. `scoring.rules_for` checks them, since they depend on the variant."""


class FarmerSerializer(serializers.Serializer[Any]):
    seat = serializers.IntegerField(min_value=0, max_value=MOST_SEATS - 1)
    nines = serializers.IntegerField(min_value=1, max_value=4, **OPTIONAL)

    def to_representation(self, instance: dict[str, int]) -> dict[str, int]:
        return {name: instance[name] for name in ("seat", "nines") if name in instance}


@extend_schema_field(
    {
        "type": "object",
        "nullable": True,
        "description": "A `bid`, or a special `call`. Null is a pass.",
        "properties": {
            "bid": {"type": "integer", "minimum": 1, "maximum": MOST_TRICKS},
            "alone": {"type": "boolean", "nullable": True},
            "call": {"type": "string", "nullable": True},
        },
    },
    component_name="Bid",
)
class BidField(serializers.JSONField):
    """One call of an auction. A nested serializer's schema could not be null inside a list."""


class BaseHandSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(help_text="Makes the hand safe to send again.", **OPTIONAL)
    number = serializers.IntegerField(
        min_value=1, max_value=9999, help_text="The number that this hand should get.", **OPTIONAL
    )
    kind = OpenChoiceField(hands.KINDS, default=hands.PLAYED)
    dealer = seat_field("Checked against the turn.")
    dealer_override = serializers.BooleanField(
        help_text="Accepts a dealer out of turn.", **OPTIONAL
    )
    maker = seat_field("Who called, or won the bid.")
    alone = serializers.BooleanField(**OPTIONAL)
    stuck = serializers.BooleanField(help_text="The dealer had to call.", **OPTIONAL)
    lone_defender = seat_field("Who defended alone.")
    trump = OpenChoiceField(hands.TRUMPS, **OPTIONAL)
    upcard = OpenChoiceField(hands.UPCARDS, **OPTIONAL)
    round = serializers.IntegerField(min_value=1, max_value=2, help_text="Of bidding.", **OPTIONAL)
    bid = serializers.IntegerField(min_value=1, max_value=MOST_TRICKS, **OPTIONAL)
    auction = serializers.ListField(
        child=BidField(), help_text="From the dealer's left.", **OPTIONAL
    )
    tricks = serializers.IntegerField(
        min_value=0, max_value=MOST_TRICKS, help_text="The makers'.", **OPTIONAL
    )
    result = serializers.ChoiceField(
        hands.RESULTS, help_text="May stand in for tricks.", **OPTIONAL
    )
    tricks_by_seat = numbers_field("Three-handed only.", **OPTIONAL)
    farmer = FarmerSerializer(**OPTIONAL)
    reason = OpenChoiceField(hands.REASONS, help_text="For a redeal.", **OPTIONAL)
    offender = seat_field("Who reneged, for a penalty.")
    points = numbers_field(
        "One a side. Checked, or may stand in for the outcome. An adjustment's are any.", **OPTIONAL
    )
    partner = seat_field("Whom the maker called. Left out, the maker plays alone.")
    call = serializers.CharField(help_text="One of `special_calls`, by name.", **OPTIONAL)
    conceded = serializers.BooleanField(help_text="The defenders gave up.", **OPTIONAL)
    tricks_by_side = serializers.ListField(
        child=serializers.IntegerField(allow_null=True),
        help_text="Where more than two sides count tricks. Null for a player who dropped out.",
        **OPTIONAL,
    )
    note = serializers.CharField(
        help_text="For an adjustment.", max_length=hands.LONGEST_NOTE, allow_blank=True, **OPTIONAL
    )


class ScoredHandSerializer(BaseHandSerializer):
    number = serializers.IntegerField()
    dealer = serializers.IntegerField(allow_null=True)
    points = numbers_field("One a side.")
    scores = numbers_field("After this hand.")
    players = PlayerSerializer(
        many=True, required=False, help_text="Who sat. Only in a game that has substitutions."
    )

    def to_representation(self, instance: dict[str, Any]) -> dict[str, Any]:
        """Leaves out what the scorekeeper left out, where DRF would write null."""
        fields = self.fields
        return {
            name: None if value is None else fields[name].to_representation(value)
            for name, value in instance.items()
        }


class ScoresSerializer(serializers.Serializer[Game]):
    variant = VariantField()
    rules = RulesField(source="said.rules.as_dict")
    status = serializers.ChoiceField(Status.values)
    seats = serializers.IntegerField(source="said.rules.seats")
    sides = serializers.IntegerField(
        source="said.rules.sides", help_text="Seat s is on side s mod sides."
    )
    scores = numbers_field("One a side. Null where only the winner is known.", allow_null=True)
    winner = serializers.SerializerMethodField(help_text="A side.")
    results = serializers.SerializerMethodField(
        help_text="Null until the end, and if time was called before any hand was played."
    )
    why = serializers.SerializerMethodField(
        help_text="Why the winner won, in words, where it isn't by the higher score."
    )
    first_dealer = serializers.IntegerField(source="said.first_dealer", allow_null=True)
    next_dealer = serializers.SerializerMethodField(help_text="Null when unknown, or not playing.")
    start = numbers_field("The score before the first hand.", source="sheet.start")
    time_called = serializers.BooleanField(source="said.time_called")
    no_ties = serializers.BooleanField(source="said.no_ties")
    final = numbers_field("Only for a game without hands.", source="said.final", allow_null=True)
    unchecked = serializers.BooleanField(help_text="The final was not checked against the rules.")
    lone_marches = numbers_field(
        "Only for a game without hands.", source="said.lone_marches", allow_null=True
    )
    hands = serializers.SerializerMethodField()

    def get_winner(self, game: Game) -> int | None:
        return None if ended_unplayed(game) else game.winner

    @extend_schema_field(
        serializers.ListField(
            child=serializers.ChoiceField(["win", "loss", "tie"]), allow_null=True
        )
    )
    def get_results(self, game: Game) -> list[str] | None:
        return None if ended_unplayed(game) else game.results

    def get_why(self, game: Game) -> str | None:
        return game.sheet.why.say(self.names(game), _) if game.sheet.why else None

    def names(self, game: Game) -> Sequence[str]:
        """Returns the players' names for sentences. With none, they say which seats."""
        return ()

    def get_next_dealer(self, game: Game) -> int | None:
        return game.sheet.next_dealer if game.status == Status.PLAYING else None

    @extend_schema_field(ScoredHandSerializer(many=True))
    def get_hands(self, game: Game) -> list[dict[str, Any]]:
        return [_HAND.to_representation(self.hand_values(game, line)) for line in game.sheet.lines]

    def hand_values(self, game: Game, line: Line) -> dict[str, Any]:
        """Returns a hand as it was said, and what the rules worked out for it."""
        return {
            **game.hands[line.number - 1],
            "number": line.number,
            "dealer": line.dealer,
            "points": line.facts.points,
            "scores": line.scores,
        }


class SubstitutionSerializer(serializers.Serializer[Any]):
    seat = serializers.IntegerField()
    player = PlayerSerializer()
    from_hand = serializers.IntegerField(help_text="The number of their first hand.")


class StoredGameSerializer(ScoresSerializer):
    id = serializers.UUIDField(source="uuid")
    league = serializers.CharField(
        source="league.slug", allow_null=True, help_text="Its league's slug."
    )
    played_at = serializers.SerializerMethodField()
    updated_at = serializers.SerializerMethodField()
    players = PlayerSerializer(
        source="starters_as_dicts", many=True, help_text="Those who started, in seat order."
    )
    substitutions = serializers.SerializerMethodField()
    counts = serializers.BooleanField(
        help_text="Whether it counts in the league's standings once finished."
    )
    deleted = serializers.SerializerMethodField()
    rematch = serializers.UUIDField(allow_null=True, help_text="The id of its rematch.")

    @extend_schema_field(serializers.DateTimeField)
    def get_played_at(self, game: Game) -> str:
        return game.played_at.astimezone(game.zone).isoformat()

    @extend_schema_field(serializers.DateTimeField)
    def get_updated_at(self, game: Game) -> str:
        return game.updated_at.astimezone(game.zone).isoformat()

    def get_deleted(self, game: Game) -> bool:
        return game.deleted_at is not None

    @extend_schema_field(SubstitutionSerializer(many=True))
    def get_substitutions(self, game: Game) -> list[dict[str, Any]]:
        return [
            _SUBSTITUTION.to_representation(
                {"seat": seat, "player": _seated(player, seat), "from_hand": from_hand}
            )
            for seat, player, from_hand in game.substitutions
        ]

    def hand_values(self, game: Game, line: Line) -> dict[str, Any]:
        values = super().hand_values(game, line)
        if game.said.substitutions:
            seated = enumerate(game.players_at(line.number))
            values["players"] = [_seated(player, seat) for seat, player in seated]
        return values

    def names(self, game: Game) -> Sequence[str]:
        return seat_names(game.credited_players)


def _seated(player: Player, seat: int) -> dict[str, Any]:
    return {"id": player.pk, "name": player.name or unnamed(seat)}


# Making a serializer copies all its fields, which costs more than recording a hand. These hold no
# state, so every request shares them.
_HAND, _SUBSTITUTION = ScoredHandSerializer(), SubstitutionSerializer()
_SCORES, _GAME = ScoresSerializer(), StoredGameSerializer()


def scores_as_dict(game: Game) -> dict[str, Any]:
    """Returns the part of a game's JSON that needs no database."""
    return _SCORES.to_representation(game)


def game_as_dict(game: Game) -> dict[str, Any]:
    return _GAME.to_representation(game)
