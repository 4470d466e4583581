"""The summary of a game, a night, a day, a season, a competition or a league's table."""

from collections import Counter
from datetime import date

from django.utils.translation import gettext as _

from euchre_league.base import figures
from euchre_league.base.dates import date_format
from euchre_league.events.models import Night
from euchre_league.events.results import results_of
from euchre_league.events.snapshots import snapshot
from euchre_league.games.models import Game, Status
from euchre_league.games.results import has_result
from euchre_league.games.sides import sides_of, variant_title
from euchre_league.leagues.models import Kind, League, Season
from euchre_league.previews.summary import Line, Summary, joined
from euchre_league.recaps import words
from euchre_league.recaps.days import DayRecap
from euchre_league.recaps.seasons import SeasonRecap
from euchre_league.standings import labels
from euchre_league.standings.selectors.seasons import usual_view
from euchre_league.standings.selectors.standings import standings
from euchre_league.standings.selectors.view import InView
from euchre_league.standings.tables import marks
from euchre_league.teams.models import Competition
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.table import COLUMNS
from scoring.ranking import HEAD_TO_HEAD, NIGHT_POINTS, OPPONENTS
from scoring.stats.games import GameSummary


def of_the_site() -> Summary:
    note = _("Keep score at euchre, with standings and stats for your league.")
    return Summary("Euchre League", note=note)


def of_game(game: Game) -> Summary:
    """It makes no query once the game's players are read, as they are on each of its pages."""
    over = has_result(game)
    results = game.results if over and game.results else None
    lines = tuple(
        Line(
            tuple(side.names),
            "" if side.score is None else figures.number(side.score),
            first=results is not None and results[side.number] != "loss",
        )
        for side in sides_of(game)
    )
    title = game.league.name if game.league else _("A game of euchre")
    day = date_format(game.played_at.astimezone(game.zone))
    return Summary(title, joined(day, variant_title(game)), lines, _state_of(game))


def _state_of(game: Game) -> str:
    if game.status == Status.PLAYING:
        return _("Still playing")
    if not has_result(game):
        return _("No result")
    if game.unconfirmed:
        return _("Not confirmed yet")
    return _("A tie") if game.winner is None else _("Final score") if game.scores else _("Result")


def of_night(night: Night) -> Summary:
    lines = tuple(
        Line((row.name,), marks.points(float(row.event_points)), row.rank, row.rank == 1)
        for row in results_of(snapshot(night)).rows
    )
    return Summary(
        night.name,
        joined(date_format(night.day), night.league.name),
        lines,
        _("Points") if night.finished else _("Points so far"),
        "" if lines else _("No results yet"),
    )


def of_competition(competition: Competition, *, whole_table: bool = False) -> Summary:
    """A round robin's table. A play-off's champions take its place, unless `whole_table`."""
    schedule = Schedule(competition)
    title, subtitle = competition.name, competition.league.name
    if schedule.champions and schedule.bracket.decider and not (whole_table and schedule.table):
        winners = tuple(Line((str(team),), first=True) for team in schedule.champions)
        return Summary(title, subtitle, winners, _("Champions"))
    if not any(row.played for row in schedule.table):
        note = _("Still playing") if schedule.knockout_has_begun else _("No results yet")
        return Summary(title, subtitle, note=note)
    metric = next((each for each in competition.ranked_by if each != HEAD_TO_HEAD), "league_points")
    lines = tuple(
        Line((str(row.team),), _figure(metric, getattr(row, metric)), row.rank, row.rank == 1)
        for row in schedule.table
    )
    caption = next(column.label for column in COLUMNS if column.name == metric)
    return Summary(title, subtitle, lines, str(caption))


def of_league(league: League, *, whole_table: bool = False) -> Summary:
    """The table that a league's front page shows."""
    if competition := latest_competition(league):
        return of_competition(competition, whole_table=whole_table)
    return of_table(usual_view(league))


def latest_competition(league: League) -> Competition | None:
    """The competition that stands for a league of fixed teams, once one is drawn."""
    if league.kind != Kind.TEAMS:
        return None
    return league.competitions.filter(drawn=True).order_by("-starts_at", "-id").first()


def of_season(league: League, season: Season) -> Summary:
    """A season's table, or the champions where its recap leads with teams."""
    recap = SeasonRecap(InView(league), season)
    if league.kind == Kind.TEAMS and any(line.player is None for line in recap.winners):
        lines = tuple(Line((line.name,), first=True) for line in recap.winners)
        return Summary(league.name, season.name, lines, joined(recap.heading, recap.score))
    return of_table(recap.within)


def of_day(league: League, day: date) -> Summary:
    """The wins and losses of a day's players, or else its teams' matches."""
    recap, when = DayRecap(InView(league), day), words.long_day(day)
    if not recap.results:
        return Summary(league.name, when, note=_("No results yet"))
    section, results = recap.results[0], Counter[tuple[int, str]]()
    for game in (GameSummary(**each.summary) for each in recap.games):
        for letter, side in zip(game.results, game.sides(), strict=True):
            results.update((who, letter) for who in side)
    has_ties = any(letter == "T" for _who, letter in results)
    letters, caption = ("WLT", _("Won–lost–tied")) if has_ties else ("WL", _("Won–lost"))
    lines = tuple(
        Line(
            (line.name,),
            "–".join(str(results[line.player.pk, each]) for each in letters)
            if line.player
            else line.figure,
            line.rank,
            line in recap.winners,
        )
        for line in section.lines
    )
    return Summary(league.name, when, lines, caption if lines[0].rank else section.title)


def of_table(view: InView) -> Summary:
    """The league's table, with the figure that ranks it."""
    metric, ranked = view.ranking.metrics[0], view.ranked
    if view.ranking.needs_games and ranked.nights_held and not ranked.totals:
        metric = NIGHT_POINTS  # Only totals were typed, so there are no games.
    lines = tuple(
        Line((row.player.name,), _figure(metric, row.figures[metric]), row.rank, row.rank == 1)
        for row in standings(view)
    )
    waiting = _("No results yet")
    if not view.up_to_date:
        waiting = _("The latest changes are still being counted.")
    season = view.period.season
    return Summary(
        view.league.name,
        season.name if season else _("All time"),
        lines,
        str(labels.METRICS[metric]),
        "" if lines else waiting,
    )


def _figure(metric: str, value: float | None) -> str:
    if metric == "win_rate":
        return figures.percent(value)
    if metric == "point_difference":
        return figures.signed(value)
    return figures.number(value, 3) if metric == OPPONENTS else marks.points(value)
