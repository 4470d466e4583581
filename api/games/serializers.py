"""Games and hands in requests and answers.

A request's serializer passes the fields that belong to the rules on to `scoring`'s parser. That
one also reads stored games and exports, and gives each refusal its code and its hand's number.
"""

from dataclasses import replace
from typing import Any, cast
from uuid import UUID

from django.utils import timezone
from django.utils.dateparse import parse_date
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

import scoring
from api.fields import (
    IdField,
    NameOrIdField,
    StrictCharField,
    StrictIntegerField,
    StrictUUIDField,
    read_uuid,
    uuid_from,
)
from api.filters import PeriodQuery
from api.serializers import StrictSerializer
from euchre_league.base.addresses import shareable_url
from euchre_league.base.exceptions import Problem, invalid, rules_in_words
from euchre_league.base.serializers import LocalDateTimeField, OpenChoiceField, VariantField
from euchre_league.games.history import key_name
from euchre_league.games.models import Action, Change, Game, Status
from euchre_league.games.selectors import MOST_IDS
from euchre_league.games.serializers import (
    OPTIONAL,
    BaseHandSerializer,
    RulesField,
    StoredGameSerializer,
    game_as_dict,
    numbers_field,
    seat_field,
)
from euchre_league.games.services import HandInput, NewGame, receipts
from euchre_league.games.services.quick import LONGEST_SECRET, SHORTEST_SECRET
from euchre_league.games.sources import LINKS, links_of
from euchre_league.leagues.keys import token_of
from euchre_league.leagues.models import Key, Role
from euchre_league.leagues.services import check_time_zone
from scoring.game import MOST_HANDS, Substitution
from scoring.substitutions import check_substitutions
from scoring.variants import DEFAULT_VARIANT

GAME_EXAMPLE = {
    "variant": "bid",
    "rules": {"target": 25},
    "players": ["Ana", "Bo", "Cy", "Di"],
    "first_dealer": 0,
    "hands": [{"maker": 1, "bid": 4, "tricks": 3}],
}


class GamesQuery(PeriodQuery):
    player = serializers.CharField(required=False, help_text="A player's id or name.")
    status = serializers.ChoiceField(Status.values, required=False)
    date = serializers.DateField(required=False, help_text="One day, in place of from and to.")
    deleted = serializers.BooleanField(default=False, help_text="Deleted games, for organisers.")
    night = IdField(required=False, help_text="A night's id.")
    match = IdField(required=False, help_text="A match's id.")
    ids = serializers.CharField(
        required=False, help_text=f"Only these games: up to {MOST_IDS} ids, parted by commas."
    )
    cursor = serializers.CharField(required=False, help_text="From `next`.")

    def validate_ids(self, text: str) -> tuple[UUID, ...]:
        given = [each.strip() for each in text.split(",")]
        if len(given) > MOST_IDS:
            raise invalid("ids", _("Ask for %(most)s games at most.") % {"most": MOST_IDS})
        ids = tuple(filter(None, map(uuid_from, given)))
        if len(ids) < len(given):
            raise invalid("ids", _("“ids” must be games' ids, parted by commas."))
        return ids

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return attrs | {"from": attrs["date"], "to": attrs["date"]} if "date" in attrs else attrs


class ConfirmQuery(StrictSerializer):
    drop_later = serializers.BooleanField(
        required=False, help_text="Confirms a change that was refused with 409 for what it drops."
    )


class HandSerializer(BaseHandSerializer):
    players = serializers.JSONField(
        help_text="Ignored, so that a hand from an answer can be sent back.", **OPTIONAL
    )

    def to_internal_value(self, data: dict[str, Any]) -> HandInput:
        body = dict(data)
        hand_id, number = _pop_id_and_number(body)
        with rules_in_words():
            return HandInput(scoring.read_hand(body), hand_id, number)


class NewSubstitutionSerializer(StrictSerializer):
    seat = StrictIntegerField()
    player = NameOrIdField()
    from_hand = StrictIntegerField(help_text="Left out, it is the next hand.", **OPTIONAL)


class PastSubstitutionSerializer(NewSubstitutionSerializer):
    from_hand = StrictIntegerField(help_text="The number of their first hand.")


class TermsSerializer(serializers.Serializer[Any]):
    players = serializers.ListField(
        child=NameOrIdField(), required=False, help_text="In seat order."
    )
    played_at = LocalDateTimeField(
        help_text="With no offset, it is in the league's time zone.", **OPTIONAL
    )
    first_dealer = seat_field("Left out, it is unknown until a hand names a dealer.")
    start = numbers_field("The score before the first hand.", **OPTIONAL)
    final = numbers_field("In place of hands.", **OPTIONAL)
    unchecked = serializers.BooleanField(
        help_text="Keeps a final that the rules can't reach.", **OPTIONAL
    )
    winner = serializers.IntegerField(
        help_text="A side: alone if the score is forgotten, or with a final that doesn't show it.",
        **OPTIONAL,
    )
    lone_marches = numbers_field("With a final: one a seat.", **OPTIONAL)
    time_called = serializers.BooleanField(
        help_text="The game stopped short of its end.", **OPTIONAL
    )

    def to_internal_value(self, data: dict[str, Any]) -> Any:
        """Returns the arguments of `amend_game`."""
        terms = dict(data)
        players_and_date = self.pop_players_and_date(terms)
        for name in terms.keys() - self.fields.keys():
            raise invalid(name, _("“%(name)s” can't be changed.") % {"name": name}, "unknown_field")
        return players_and_date | {"terms": terms}

    def pop_fields(self, body: dict[str, Any], *names: str) -> dict[str, Any]:
        """Takes fields that `scoring` doesn't know out of the body, and parses them."""
        parsed = {}
        for name in names:
            if (value := body.pop(name, None)) is not None:
                try:
                    parsed[name] = self.fields[name].run_validation(value)
                except serializers.ValidationError as error:
                    raise serializers.ValidationError({name: error.detail}) from None
        return parsed

    def pop_players_and_date(self, body: dict[str, Any]) -> dict[str, Any]:
        played_at = body.get("played_at")
        parsed = self.pop_fields(body, "players", "played_at")
        if played_at is not None:
            parsed["day_only"] = parse_date(played_at) is not None
        return parsed


class NewGameSerializer(TermsSerializer):
    id = serializers.UUIDField(help_text="Makes the game safe to send again.", **OPTIONAL)
    variant = VariantField(default=DEFAULT_VARIANT)
    rules = RulesField(required=False)
    chosen_dealer = seat_field("Who deals the next hand, if that is out of turn.")
    no_ties = serializers.BooleanField(
        help_text="A level game plays on until one side leads.", **OPTIONAL
    )
    hands = HandSerializer(many=True, required=False)
    substitutions = serializers.ListSerializer(
        child=PastSubstitutionSerializer(), max_length=MOST_HANDS, **OPTIONAL
    )

    def to_internal_value(self, data: dict[str, Any]) -> Any:
        """Returns a `NewGame`. Players who are left out have blank names."""
        body = dict(data)
        uuid = read_uuid(body.pop("id", None))
        given = self.pop_players_and_date(body)
        hand_ids = _pop_hand_ids(body.get("hands"))
        substitutions = self.pop_fields(body, "substitutions").get("substitutions", [])
        places = tuple(Substitution(each["seat"], each["from_hand"]) for each in substitutions)
        with rules_in_words():
            game = replace(scoring.read_game(body), substitutions=places)
            check_substitutions(game)
        return NewGame(
            game,
            given.get("players", [""] * game.rules.seats),
            given.get("played_at"),
            uuid,
            hand_ids,
            day_only=given.get("day_only", False),
            substitutes=[each["player"] for each in substitutions],
        )


class NewQuickGameSerializer(NewGameSerializer):
    secret = StrictCharField(
        min_length=SHORTEST_SECRET,
        max_length=LONGEST_SECRET,
        help_text="Random text of your own, with which a retry gets the key again.",
        **OPTIONAL,
    )
    time_zone = StrictCharField(
        help_text="Such as America/Toronto. Left out, it is UTC.", **OPTIONAL
    )

    def to_internal_value(self, data: dict[str, Any]) -> Any:
        """Returns the arguments of `start_quick_game`."""
        body = dict(data)
        given = self.pop_fields(body, "secret", "time_zone")
        zone = given.get("time_zone", "")
        check_time_zone(zone or "UTC")
        with timezone.override(zone or None):
            new = super().to_internal_value(body)
        return replace(new, time_zone=zone), given.get("secret", "")


class DealerSerializer(StrictSerializer):
    seat = StrictIntegerField(min_value=0, help_text="Who deals the next hand.")


class RematchSerializer(StrictSerializer):
    id = StrictUUIDField(source="uuid", help_text="For the new game.", **OPTIONAL)
    players = serializers.ListField(
        child=NameOrIdField(), max_length=16, help_text="Left out, the same seats.", **OPTIONAL
    )
    first_dealer = StrictIntegerField(help_text="Left out, the deal carries on.", **OPTIONAL)
    played_at = LocalDateTimeField(
        help_text="When it began, if that was between its game's start and now.", **OPTIONAL
    )


class JoinSerializer(StrictSerializer):
    league = StrictCharField(help_text="Its slug.")
    players = serializers.ListField(child=NameOrIdField(), max_length=16)
    others = serializers.DictField(
        child=NameOrIdField(),
        required=False,
        help_text="Who anyone else in the evening is, by the name that they played under.",
    )
    league_key = StrictCharField(help_text="A scorekeeper's key to that league.")


class GameListSerializer(serializers.ListSerializer[Any]):
    def to_representation(self, data: Any) -> list[Any]:
        """Looks up all the games' nights and matches in one query."""
        games = list(data)
        if "links" not in self.context:
            cast(dict[str, Any], self.context)["links"] = links_of(games)
        return super().to_representation(games)


class GameSerializer(StoredGameSerializer):
    url = serializers.CharField(help_text="Its page.")
    night = serializers.CharField(allow_null=True, help_text="The id of its night.")
    match = serializers.CharField(allow_null=True, help_text="The id of its match.")

    class Meta:
        list_serializer_class = GameListSerializer

    def to_representation(self, instance: Game) -> dict[str, Any]:
        """Uses the fields that all requests share, since every recorded hand comes through here."""
        return {
            "url": shareable_url(self.context["request"], instance.get_absolute_url()),
            **game_as_dict(instance),
            **self._links(instance),
        }

    def _links(self, game: Game) -> dict[str, str | None]:
        if not game.source:
            return dict.fromkeys(LINKS)
        links = self.context.get("links", {}).get(game.pk) or links_of([game])[game.pk]
        return {name: None if pk is None else str(pk) for name, pk in links.items()}


class QuickGameSerializer(GameSerializer):
    scorekeeper_key = serializers.CharField(
        allow_null=True, help_text="On a retry, only with the first request's `secret`."
    )

    def to_representation(self, instance: Game) -> dict[str, Any]:
        key = self.context["key"]
        return super().to_representation(instance) | {"scorekeeper_key": key and token_of(key)}


class KeyNameSerializer(serializers.Serializer[Key]):
    id = serializers.CharField()
    name = serializers.SerializerMethodField()
    role = serializers.ChoiceField(Role.values)

    def get_name(self, key: Key) -> str:
        return key_name(key, self.context["view"].actor)


class ChangeSerializer(serializers.Serializer[Change]):
    at = LocalDateTimeField()
    key = KeyNameSerializer(allow_null=True)
    action = OpenChoiceField([each for each in Action.values if each != Action.RECEIVED])
    number = serializers.IntegerField(allow_null=True, help_text="The hand's, at the time.")
    replaced = serializers.JSONField(
        source="before", allow_null=True, help_text="The hand, or the game's terms, before."
    )
    new = serializers.JSONField(source="after", allow_null=True, help_text="The same, after.")
    dropped = serializers.SerializerMethodField(help_text="Later hands that went with the change.")

    @extend_schema_field(serializers.ListField(child=serializers.JSONField()))
    def get_dropped(self, change: Change) -> list[Any]:
        return change.dropped or []


def _pop_id_and_number(hand: dict[str, Any]) -> tuple[UUID | None, int | None]:
    """Takes out of a hand the fields that `scoring` doesn't know."""
    hand.pop("players", None)
    hand_id, number = read_uuid(hand.pop("id", None)), hand.pop("number", None)
    if number is not None and not (type(number) is int and 1 <= number <= 9999):
        raise invalid("number", _("“number” must be a whole number from 1 to 9999."))
    return hand_id, number


def _pop_hand_ids(hands: object) -> list[UUID | None]:
    if not isinstance(hands, list) or len(hands) > MOST_HANDS:
        return []  # `scoring` refuses these.
    ids: list[UUID | None] = []
    for place, hand in enumerate(hands, 1):
        try:
            if not isinstance(hand, dict):
                raise invalid("hands", _("Each hand must be an object."))
            hand_id, number = _pop_id_and_number(hand)
            if hand_id and hand_id in ids:
                raise receipts.id_taken()
            if number and number != place:
                raise receipts.wrong_number(place, number)
        except Problem as problem:
            problem.more["hand"] = place
            raise
        ids.append(hand_id)
    return ids
