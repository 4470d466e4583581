"""Serializers for the requests and the answers about fixed teams."""

from typing import Any

from rest_framework.serializers import (
    ChoiceField,
    ListField,
    Serializer,
)

from api.fields import (
    IdField,
    NameOrIdField,
    PageUrlField,
    StrictBooleanField,
    StrictCharField,
    StrictIntegerField,
    StrictUUIDField,
)
from api.pagination import PageQuery
from api.serializers import StrictSerializer
from euchre_league.base.serializers import LocalDateTimeField, OpenChoiceField, VariantField
from euchre_league.games.serializers import OPTIONAL, RulesField
from euchre_league.leagues.serializers import PlayerSerializer
from euchre_league.teams.models import (
    MOST_DAYS_BETWEEN,
    MOST_GAMES_PER_MATCH,
    MOST_IN_ROUND_ROBIN,
    MOST_MINUTES,
    MOST_SUBSTITUTES,
    Format,
    Stage,
    Withdrawal,
)
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.services.forfeits import GAME_CHOICES
from euchre_league.teams.table import TIE_BREAKS
from euchre_league.teams.table_rules import METRICS, MOST_POINTS
from scoring.seating import MAX_TEAMS
from scoring.seating.layouts import PARTS

WALL_CLOCK = "With no offset, it is in the league's time zone."


def pair(help_text: str, **options: Any) -> ListField:
    return ListField(
        child=NameOrIdField(), min_length=2, max_length=2, help_text=help_text, **options
    )


class TeamEntrySerializer(StrictSerializer):
    name = StrictCharField(
        required=False, allow_blank=True, help_text="If empty, its players' names serve."
    )
    players = pair("Neither may be in another pair of the competition.")
    substitutes = ListField(child=NameOrIdField(), max_length=MOST_SUBSTITUTES, required=False)
    seed = StrictIntegerField(
        min_value=1, required=False, help_text="Other teams move down to make room."
    )


def worth(help_text: str) -> StrictIntegerField:
    return StrictIntegerField(
        min_value=0, max_value=MOST_POINTS, required=False, help_text=help_text
    )


class MatchPointsSerializer(StrictSerializer):
    win = worth("For a match won on games. At first 2.")
    tie = worth("For a match tied on games. At first 1.")
    game = worth("For each game won. At first 0.")


class CompetitionSettingsSerializer(StrictSerializer):
    name = StrictCharField(required=False)
    format = OpenChoiceField(Format.values, required=False)
    games_per_match = StrictIntegerField(
        min_value=1,
        max_value=MOST_GAMES_PER_MATCH,
        required=False,
        help_text="In a round robin's matches. All are played.",
    )
    points = MatchPointsSerializer(
        required=False, help_text="League points. One that is left out stays as it is."
    )
    ranked_by = ListField(
        child=OpenChoiceField(list(METRICS)),
        min_length=1,
        max_length=len(METRICS),
        required=False,
        help_text="What orders the table. Each parts the teams that are level on those before it.",
    )
    playoff_teams = StrictIntegerField(
        min_value=0,
        max_value=MOST_IN_ROUND_ROBIN,
        required=False,
        help_text="How many go on from a round robin to a knock-out, or 0.",
    )
    best_of = StrictIntegerField(
        required=False, help_text="1, 3 or 5 games, in a knock-out's matches."
    )
    variant = VariantField(required=False, help_text="Any that two pairs can play.")
    rules = RulesField(required=False)
    counts = StrictBooleanField(
        required=False, help_text="Its games count in the league and its ratings."
    )
    starts_at = LocalDateTimeField(required=False, help_text=f"The first round. {WALL_CLOCK}")
    days_between = StrictIntegerField(
        min_value=0,
        max_value=MOST_DAYS_BETWEEN,
        required=False,
        help_text="Between rounds. With 0 they follow each other on one night.",
    )
    game_minutes = StrictIntegerField(
        min_value=1, max_value=MOST_MINUTES, required=False, help_text="To allow for each game."
    )


class NewCompetitionSerializer(CompetitionSettingsSerializer):
    uuid = StrictUUIDField(required=False, help_text="Makes the request safe to send again.")
    teams = ListField(
        child=TeamEntrySerializer(), max_length=MAX_TEAMS, required=False, help_text="Best first."
    )


class WithdrawnField(OpenChoiceField):
    def __init__(self, **options: Any) -> None:
        said = "What became of its results when it withdrew. Null for a team that is still in."
        super().__init__(Withdrawal.values, allow_null=True, help_text=said, **options)

    def to_representation(self, value: str) -> Any:
        return value or None


class TeamNameSerializer(Serializer[Any]):
    id = IdField()
    name = StrictCharField(source="*")


class TeamSerializer(TeamNameSerializer):
    url = PageUrlField()
    seed = StrictIntegerField()
    players = PlayerSerializer(source="pair", many=True)
    substitutes = PlayerSerializer(many=True)
    withdrawn = WithdrawnField()


class WithdrawalSerializer(StrictSerializer):
    results = ChoiceField(
        Withdrawal.values,
        help_text="`keep` forfeits its remaining matches. `void` takes all out of the table.",
    )


class CompetitionSerializer(CompetitionSettingsSerializer):
    id = IdField()
    uuid = StrictUUIDField()
    url = PageUrlField()
    drawn = StrictBooleanField(help_text="Its matches exist.")


class CompetitionStateSerializer(CompetitionSerializer):
    status = ChoiceField(["entering", "playing", "finished"], source="schedule.status")
    teams = TeamSerializer(source="schedule.teams", many=True)
    champions = TeamNameSerializer(
        source="schedule.champions", many=True, help_text="Several, if level on everything."
    )

    def to_representation(self, instance: Any) -> dict[str, Any]:
        instance.schedule = Schedule(instance)
        return super().to_representation(instance)


class TeamRowSerializer(Serializer[Any]):
    rank = StrictIntegerField(
        allow_null=True,
        help_text="Teams that are level on everything share one. A withdrawn team has none.",
    )
    team = TeamNameSerializer()
    withdrawn = WithdrawnField(source="team.withdrawn")
    played = StrictIntegerField()
    wins = StrictIntegerField()
    ties = StrictIntegerField()
    losses = StrictIntegerField()
    forfeits = StrictIntegerField(help_text="Those of its losses that it gave up.")
    games_won = StrictIntegerField(help_text="A forfeit gives the other team all the games.")
    games_lost = StrictIntegerField()
    points_for = StrictIntegerField()
    points_against = StrictIntegerField()
    point_difference = StrictIntegerField()
    league_points = StrictIntegerField(help_text="By the competition's `points`.")
    tie_break = OpenChoiceField(
        list(TIE_BREAKS),
        allow_null=True,
        help_text="What puts it above a team that is level on the first of `ranked_by`.",
    )


class DeadTieSerializer(Serializer[Any]):
    rank = StrictIntegerField(help_text="The best of the places that they hold.")
    teams = TeamNameSerializer(many=True, help_text="In their present order.")
    settled = StrictBooleanField(help_text="By the organiser. Until then, they stand by seed.")


class SettleTieSerializer(StrictSerializer):
    teams = ListField(
        child=IdField(),
        min_length=2,
        max_length=MOST_IN_ROUND_ROBIN,
        help_text="All the teams of one dead tie, best first.",
    )


class TeamTableSerializer(Serializer[Any]):
    final = StrictBooleanField(
        source="table_is_final", help_text="Every match of the round robin is over."
    )
    rows = TeamRowSerializer(source="table", many=True, help_text="Empty for a knock-out.")
    dead_ties = DeadTieSerializer(
        many=True, help_text="Teams that are level on everything, once the table is final."
    )


class MatchSideSerializer(Serializer[Any]):
    team = TeamNameSerializer(allow_null=True, help_text="Null until it is known.")
    vacant = StrictBooleanField(help_text="No team will come, so the other side goes through.")
    name = StrictCharField(source="*", help_text="The team's name, or where it will come from.")
    seed = StrictIntegerField(allow_null=True, help_text="In a knock-out.")


class MatchGameSerializer(Serializer[Any]):
    id = StrictUUIDField(source="game.uuid", help_text="For the calls under games/.")
    number = StrictIntegerField()
    scores = ListField(
        child=StrictIntegerField(),
        allow_null=True,
        help_text="The home team's first. Null if the score is forgotten.",
    )
    winner = StrictIntegerField(allow_null=True, help_text="0 for the home team, 1 for the other.")
    unchecked = StrictBooleanField(source="game.unchecked")
    finished = StrictBooleanField(source="over")


class MatchSerializer(Serializer[Any]):
    id = IdField(source="row.pk")
    url = PageUrlField(source="row.get_absolute_url")
    stage = ChoiceField(Stage.values, source="row.stage")
    round = StrictIntegerField(source="row.round", help_text="From 1 in each stage.")
    title = StrictCharField()
    starts_at = LocalDateTimeField(source="row.starts_at")
    home = MatchSideSerializer()
    away = MatchSideSerializer()
    bracket = OpenChoiceField(
        PARTS, source="part", allow_null=True, help_text="Its part of a double knock-out."
    )
    best_of = StrictIntegerField(help_text="The most games it can have. A round robin plays all.")
    status = OpenChoiceField(
        ["waiting", "ready", "playing", "finished", "forfeited", "void", "not_needed"]
    )
    wins = ListField(child=StrictIntegerField(), help_text="Games won, the home team's first.")
    winner = TeamNameSerializer(allow_null=True)
    forfeited = TeamNameSerializer(many=True, help_text="The teams that gave it up.")
    games = MatchGameSerializer(many=True)
    set_aside = ListField(
        source="set_aside_ids",
        child=StrictUUIDField(),
        help_text="Games that a correction or a forfeit took out of the match.",
    )


class MatchRoundSerializer(Serializer[Any]):
    stage = ChoiceField(Stage.values)
    number = StrictIntegerField()
    title = StrictCharField()
    starts_at = LocalDateTimeField(help_text="Its matches' date, but for any with its own.")
    matches = MatchSerializer(source="fixtures", many=True)
    byes = MatchSideSerializer(many=True)


class MoveMatchSerializer(StrictSerializer):
    starts_at = LocalDateTimeField(help_text=WALL_CLOCK)


class MoveRoundSerializer(MoveMatchSerializer):
    later_too = StrictBooleanField(default=False, help_text="The rounds after it move by as much.")


class SittingSerializer(StrictSerializer):
    number = StrictIntegerField(
        min_value=1, help_text="Which game. Makes a score safe to send again.", **OPTIONAL
    )
    home = pair("For seats 0 and 2, from the home team. Left out, its pair.", **OPTIONAL)
    away = pair("For seats 1 and 3.", **OPTIONAL)
    first_dealer = StrictIntegerField(
        min_value=0,
        max_value=3,
        help_text="Left out, it is unknown until a hand names a dealer.",
        **OPTIONAL,
    )
    final = ListField(
        child=StrictIntegerField(),
        help_text="For a game on paper: the home team's score first.",
        max_length=2,
        **OPTIONAL,
    )
    winner = StrictIntegerField(
        help_text="0 for home or 1 for away, if the score doesn't show it or is forgotten.",
        **OPTIONAL,
    )
    unchecked = StrictBooleanField(
        help_text="Keeps a final that the rules can't reach.", **OPTIONAL
    )
    lone_marches = ListField(
        child=StrictIntegerField(), help_text="With a final: one a seat.", max_length=4, **OPTIONAL
    )
    time_called = StrictBooleanField(help_text="The game stopped short of its end.", **OPTIONAL)


class ForfeitSerializer(StrictSerializer):
    teams = ListField(
        child=IdField(),
        min_length=1,
        max_length=2,
        help_text="If both give up a knock-out match, both are out.",
    )
    game = ChoiceField(
        GAME_CHOICES,
        required=False,
        help_text="For a game in play. One that is kept counts for its players, not for the match.",
    )


class TeamCalendarSerializer(Serializer[Any]):
    url = StrictCharField(
        allow_null=True,
        help_text="To subscribe to. In a private league it holds a key, and a watcher gets null.",
    )


class TeamQuery(StrictSerializer):
    team = IdField(required=False, help_text="Only this team's matches.")


class RoundsQuery(PageQuery):
    stage = ChoiceField(Stage.values, required=False, help_text="`knockout` gives the bracket.")


class MatchesQuery(TeamQuery, PageQuery):
    pass
