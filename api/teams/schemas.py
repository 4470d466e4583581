"""The shapes of the requests and answers about fixed teams."""

from typing import Any

from rest_framework.serializers import ChoiceField, ListField, Serializer

from api.fields import Flag, Id, Moment, NameOrId, PlayerSerializer, Strict, Text, Uuid, Whole
from api.games.schemas import MAYBE, RulesField, numbers, seat
from euchre_league.events.services.setup import VARIANTS
from euchre_league.teams.models import (
    MOST_DAYS_BETWEEN,
    MOST_IN_ROUND_ROBIN,
    MOST_MINUTES,
    MOST_SUBSTITUTES,
    Format,
    Stage,
)
from euchre_league.teams.services.forfeits import GAME_CHOICES
from euchre_league.teams.table import METRICS
from scoring.seating import MAX_TEAMS

WALL_CLOCK = "With no offset, it is in the league's time zone."


def pair(help_text: str, **options: Any) -> ListField:
    return ListField(child=NameOrId(), min_length=2, max_length=2, help_text=help_text, **options)


class TeamEntrySerializer(Strict):
    name = Text(required=False, allow_blank=True, help_text="If empty, its players' names serve.")
    players = pair("Neither may be in another pair of the competition.")
    substitutes = ListField(child=NameOrId(), max_length=MOST_SUBSTITUTES, required=False)
    seed = Whole(min_value=1, required=False, help_text="Other teams move down to make room.")


class CompetitionSettingsSerializer(Strict):
    name = Text(required=False)
    format = ChoiceField(Format.values, required=False)
    playoff_teams = Whole(
        min_value=0,
        max_value=MOST_IN_ROUND_ROBIN,
        required=False,
        help_text="How many go on from a round robin to a knock-out, or 0.",
    )
    best_of = Whole(required=False, help_text="1, 3 or 5 games, in a knock-out's matches.")
    variant = ChoiceField(VARIANTS, required=False)
    rules = RulesField(required=False)
    counts = Flag(required=False, help_text="Its games count in the league and its ratings.")
    starts_at = Moment(required=False, help_text=f"The first round. {WALL_CLOCK}")
    days_between = Whole(
        min_value=0,
        max_value=MOST_DAYS_BETWEEN,
        required=False,
        help_text="Between rounds. With 0 they follow each other on one night.",
    )
    game_minutes = Whole(
        min_value=1, max_value=MOST_MINUTES, required=False, help_text="To allow for each game."
    )


class NewCompetitionSerializer(CompetitionSettingsSerializer):
    uuid = Uuid(required=False, help_text="Makes the request safe to send again.")
    teams = ListField(
        child=TeamEntrySerializer(), max_length=MAX_TEAMS, required=False, help_text="Best first."
    )


class TeamNameSerializer(Serializer[Any]):
    id = Id()
    name = Text()


class TeamSerializer(TeamNameSerializer):
    url = Text(help_text="Its page.")
    seed = Whole()
    players = PlayerSerializer(many=True)
    substitutes = PlayerSerializer(many=True)


class CompetitionSerializer(CompetitionSettingsSerializer):
    id = Id()
    uuid = Uuid()
    url = Text(help_text="Its page.")
    drawn = Flag(help_text="Its matches exist.")


class CompetitionStateSerializer(CompetitionSerializer):
    status = ChoiceField(["entering", "playing", "finished"])
    teams = TeamSerializer(many=True)
    champions = TeamNameSerializer(many=True, help_text="Several, if level on everything.")


class TeamRowSerializer(Serializer[Any]):
    rank = Whole(help_text="Teams that are level on everything share one.")
    team = TeamNameSerializer()
    played = Whole()
    wins = Whole()
    ties = Whole()
    losses = Whole()
    forfeits = Whole(help_text="Those of its losses that it gave up.")
    points_for = Whole()
    points_against = Whole()
    point_difference = Whole()
    league_points = Whole(help_text="2 for a win, and 1 for a tie.")
    tie_break = ChoiceField(
        METRICS[1:], allow_null=True, help_text="What puts it above a team with as many points."
    )


class TeamTableSerializer(Serializer[Any]):
    final = Flag(help_text="Every match of the round robin is over.")
    rows = TeamRowSerializer(many=True, help_text="Empty for a knock-out.")


class MatchSideSerializer(Serializer[Any]):
    team = TeamNameSerializer(allow_null=True, help_text="Null until it is known.")
    name = Text(help_text="The team's name, or where it will come from.")
    seed = Whole(allow_null=True, help_text="In a knock-out.")


class MatchGameSerializer(Serializer[Any]):
    id = Uuid(help_text="For the calls under games/.")
    number = Whole()
    scores = numbers("The home team's first.")
    finished = Flag()


class MatchSerializer(Serializer[Any]):
    id = Id()
    url = Text(help_text="Its page.")
    stage = ChoiceField(Stage.values)
    round = Whole(help_text="From 1 in each stage.")
    title = Text()
    starts_at = Moment()
    home = MatchSideSerializer()
    away = MatchSideSerializer()
    best_of = Whole()
    status = ChoiceField(["waiting", "ready", "playing", "finished", "forfeited"])
    wins = numbers("Games won, the home team's first.")
    winner = TeamNameSerializer(allow_null=True)
    forfeited = TeamNameSerializer(many=True, help_text="The teams that gave it up.")
    games = MatchGameSerializer(many=True)
    set_aside = ListField(
        child=Uuid(), help_text="Games that a correction or a forfeit took out of the match."
    )


class MatchRoundSerializer(Serializer[Any]):
    stage = ChoiceField(Stage.values)
    number = Whole()
    title = Text()
    starts_at = Moment(help_text="Its matches' date, but for any with its own.")
    matches = MatchSerializer(many=True)
    byes = MatchSideSerializer(many=True)


class MoveMatchSerializer(Strict):
    starts_at = Moment(help_text=WALL_CLOCK)


class MoveRoundSerializer(MoveMatchSerializer):
    later_too = Flag(default=False, help_text="The rounds after it move by as much.")


class SittingSerializer(Strict):
    number = Whole(min_value=1, help_text="Which game. Makes a score safe to send again.", **MAYBE)
    home = pair("For seats 0 and 2, from the home team. Left out, its pair.", **MAYBE)
    away = pair("For seats 1 and 3.", **MAYBE)
    first_dealer = seat("Left out, it is unknown until a hand names a dealer.")
    final = numbers("For a game on paper: the home team's score first.", max_length=2, **MAYBE)
    winner = Whole(help_text="With a final that either side could have won.", **MAYBE)
    lone_marches = numbers("With a final: one a seat.", max_length=4, **MAYBE)
    time_called = Flag(help_text="The game stopped short of its end.", **MAYBE)


class ForfeitSerializer(Strict):
    teams = ListField(
        child=Id(), min_length=1, max_length=2, help_text="In a round robin, both may give up."
    )
    game = ChoiceField(
        GAME_CHOICES,
        required=False,
        help_text="For a game in play. One that is kept counts for its players, not for the match.",
    )


class TeamCalendarSerializer(Serializer[Any]):
    url = Text(
        allow_null=True,
        help_text="To subscribe to. In a private league it holds a key, and a watcher gets null.",
    )
