"""The shapes of games and hands, for the OpenAPI document.

`scoring.parse` does the reading, so that the rules' fields exist once and a hand costs little.
"""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework.serializers import ChoiceField, JSONField, ListField, Serializer, UUIDField

from api.fields import Flag, Moment, NameOrId, PlayerSerializer, Text, Whole
from euchre_league.games.models import Action, Status
from euchre_league.games.services.quick import LONGEST_SECRET, SHORTEST_SECRET
from euchre_league.leagues.models import Role
from scoring import VARIANTS, hands
from scoring.options import Option

MAYBE: dict[str, Any] = {"required": False, "allow_null": True}


def numbers(help_text: str, **options: Any) -> ListField:
    return ListField(child=Whole(), help_text=help_text, **options)


def seat(help_text: str) -> Whole:
    return Whole(min_value=0, max_value=3, help_text=help_text, **MAYBE)


def _option(option: Option[Any]) -> dict[str, Any]:
    values = option.values
    kinds: dict[type, dict[str, Any]] = {
        bool: {"type": "boolean"},
        int: {"type": "integer", "minimum": min(values), "maximum": max(values)},
        str: {"type": "string", "enum": list(values)},
    }
    nullable = {"nullable": True} if option.nullable else {}
    return kinds[type(values[0])] | {"description": option.label} | nullable


_OPTIONS = {each.name: _option(each) for variant in VARIANTS.values() for each in variant.options}


@extend_schema_field({"type": "object", "properties": _OPTIONS}, component_name="Rules")
class RulesField(JSONField):
    """`GET variants/` says which variant has which option."""


class FarmerSerializer(Serializer[Any]):
    seat = Whole(min_value=0, max_value=3)
    nines = Whole(min_value=1, max_value=4, **MAYBE)


@extend_schema_field(
    {
        "type": "object",
        "nullable": True,
        "description": "Null is a pass.",
        "properties": {
            "bid": {"type": "integer", "minimum": 3, "maximum": 12},
            "alone": {"type": "boolean", "nullable": True},
        },
        "required": ["bid"],
    },
    component_name="Bid",
)
class BidField(JSONField):
    """Written out, since a serializer's shape in a list can't be null."""


class HandSerializer(Serializer[Any]):
    id = UUIDField(help_text="Makes the hand safe to send again.", **MAYBE)
    number = Whole(
        min_value=1, max_value=9999, help_text="The number that this hand should get.", **MAYBE
    )
    kind = ChoiceField(hands.KINDS, default=hands.PLAYED)
    dealer = seat("Checked against the turn.")
    dealer_override = Flag(help_text="Accepts a dealer out of turn.", **MAYBE)
    maker = seat("Who called, or won the bid.")
    alone = Flag(**MAYBE)
    stuck = Flag(help_text="The dealer had to call.", **MAYBE)
    lone_defender = seat("Who defended alone.")
    trump = ChoiceField(hands.TRUMPS, **MAYBE)
    upcard = ChoiceField(hands.SUITS, **MAYBE)
    round = Whole(min_value=1, max_value=2, help_text="Of bidding.", **MAYBE)
    bid = Whole(min_value=3, max_value=12, **MAYBE)
    auction = ListField(child=BidField(), help_text="From the dealer's left.", **MAYBE)
    tricks = Whole(min_value=0, max_value=12, help_text="The makers'.", **MAYBE)
    result = ChoiceField(hands.RESULTS, help_text="May stand in for tricks.", **MAYBE)
    tricks_by_seat = numbers("Three-handed only.", **MAYBE)
    farmer = FarmerSerializer(**MAYBE)
    reason = ChoiceField(hands.REASONS, help_text="For a redeal.", **MAYBE)
    offender = seat("Who reneged, for a penalty.")
    points = numbers("One a side. Checked, or may stand in for the outcome.", **MAYBE)


class ScoredHandSerializer(HandSerializer):
    number = Whole()
    dealer = Whole(allow_null=True)
    points = numbers("One a side.")
    scores = numbers("After this hand.")


class TermsSerializer(Serializer[Any]):
    players = ListField(child=NameOrId(), required=False, help_text="In seat order.")
    played_at = Moment(help_text="With no offset, it is in the league's time zone.", **MAYBE)
    first_dealer = seat("Left out, it is unknown until a hand names a dealer.")
    start = numbers("The score before the first hand.", **MAYBE)
    final = numbers("In place of hands.", **MAYBE)
    winner = Whole(help_text="With a final that either side could have won.", **MAYBE)
    lone_marches = numbers("With a final: one a seat.", **MAYBE)
    time_called = Flag(help_text="The game stopped short of its end.", **MAYBE)


class NewGameSerializer(TermsSerializer):
    id = UUIDField(help_text="Makes the game safe to send again.", **MAYBE)
    variant = ChoiceField(list(VARIANTS), default="standard")
    rules = RulesField(required=False)
    chosen_dealer = seat("Who deals the next hand, if that is out of turn.")
    no_ties = Flag(help_text="A level game plays on until one side leads.", **MAYBE)
    hands = HandSerializer(many=True, required=False)


class PhoneSerializer(Serializer[Any]):
    secret = Text(
        min_length=SHORTEST_SECRET,
        max_length=LONGEST_SECRET,
        help_text="Random text of your own, with which a retry gets the key again.",
        **MAYBE,
    )
    time_zone = Text(help_text="Such as America/Toronto. Left out, it is UTC.", **MAYBE)


class NewQuickGameSerializer(PhoneSerializer, NewGameSerializer):
    pass


class GuestSerializer(Serializer[Any]):
    id = Text(allow_null=True)
    name = Text()


class ScoreSerializer(Serializer[Any]):
    variant = ChoiceField(list(VARIANTS))
    rules = RulesField()
    players = GuestSerializer(many=True)
    status = ChoiceField(Status.values)
    scores = numbers("One a side.")
    winner = Whole(allow_null=True, help_text="A side.")
    results = ListField(
        child=ChoiceField(["win", "loss", "tie"]),
        allow_null=True,
        help_text="Null until the end, and if time was called before any hand was played.",
    )
    first_dealer = Whole(allow_null=True)
    next_dealer = Whole(allow_null=True, help_text="Null when unknown, or not playing.")
    start = numbers("The score before the first hand.")
    time_called = Flag()
    no_ties = Flag()
    final = numbers("Only for a game without hands.", allow_null=True)
    lone_marches = numbers("Only for a game without hands.", allow_null=True)
    hands = ScoredHandSerializer(many=True)


class GameSerializer(ScoreSerializer):
    id = UUIDField()
    url = Text(help_text="Its page.")
    league = Text(allow_null=True, help_text="Its league's slug.")
    played_at = Moment()
    players = PlayerSerializer(many=True)  # type: ignore[assignment]
    counts = Flag(help_text="Whether it counts in the league's standings once finished.")
    deleted = Flag()


class QuickGameSerializer(GameSerializer):
    scorekeeper_key = Text(
        allow_null=True, help_text="On a retry, only with the first request's `secret`."
    )


class KeyNameSerializer(Serializer[Any]):
    id = Text()
    name = Text()
    role = ChoiceField(Role.values)


class ChangeSerializer(Serializer[Any]):
    at = Moment()
    key = KeyNameSerializer(allow_null=True)
    action = ChoiceField([each for each in Action.values if each != Action.RECEIVED])
    number = Whole(allow_null=True, help_text="The hand's, at the time.")
    replaced = JSONField(allow_null=True, help_text="The hand, or the game's terms, before.")
    new = JSONField(allow_null=True, help_text="The same, after.")
    dropped = ListField(child=JSONField(), help_text="Later hands that went with the change.")


GAME_EXAMPLE = {
    "variant": "bid",
    "rules": {"target": 25},
    "players": ["Ana", "Bo", "Cy", "Di"],
    "first_dealer": 0,
    "hands": [{"maker": 1, "bid": 4, "tricks": 3}],
}
HAND_EXAMPLE = {"maker": 0, "alone": True, "tricks": 5}
