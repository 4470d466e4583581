"""Drawing the matches, and their dates."""

from datetime import UTC, datetime, timedelta
from itertools import groupby

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, invalid, rules_in_words
from euchre_league.games.models import Game
from euchre_league.leagues.access import Actor
from euchre_league.leagues.periods import FIRST_DAY, LAST_DAY
from euchre_league.teams.fixtures import stands
from euchre_league.teams.models import (
    MOST_IN_ROUND_ROBIN,
    Competition,
    Forfeit,
    Format,
    Leg,
    Match,
    Stage,
)
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.services.locks import locked, note
from scoring import seating


def draw(competition: Competition, actor: Actor) -> Competition:
    """Draw the competition's matches. It is safe to send again."""
    with locked(competition) as competition:
        if not competition.drawn:
            Match.objects.bulk_create(round_robin_matches(competition))
            draw_knockout(competition)
            _set_drawn(competition, True)
            note(competition, actor, "competition_drawn")
        return competition


def take_back_draw(competition: Competition, actor: Actor) -> Competition:
    with locked(competition) as competition:
        if has_begun(competition):
            detail = _("Play has begun. Delete its games and take back its forfeits first.")
            raise Problem(409, "under_way", detail)
        if competition.drawn:
            _delete_matches(competition.matches.all())
            competition.teams.update(withdrew_in_playoff=False)
            competition.settled_ties = []
            _set_drawn(competition, False)
            note(competition, actor, "draw_taken_back")
        return competition


def round_robin_matches(competition: Competition) -> list[Match]:
    """Return the round robin's matches, unsaved."""
    if not competition.has_table:
        return []
    teams = list(competition.teams.all())
    if len(teams) > MOST_IN_ROUND_ROBIN:
        raise too_many_teams(MOST_IN_ROUND_ROBIN)
    with rules_in_words():
        rounds = seating.round_robin(teams, double=competition.format == Format.DOUBLE_ROUND_ROBIN)
    matches, when = [], competition.starts_at
    for number, fixtures in enumerate(rounds, 1):
        shared = {"competition": competition, "stage": Stage.ROUND_ROBIN, "round": number}
        matches += [
            Match(**shared, number=place, home=home, away=away, **_dated(when))
            for place, (home, away) in enumerate(fixtures.matches, 1)
        ]
        when = _after(competition, when, games=competition.games_per_match)
    return matches


def draw_knockout(competition: Competition) -> None:
    """Draw the knock-out, in place of any earlier one. A play-off follows the round robin."""
    _delete_matches(competition.matches.filter(stage=Stage.KNOCKOUT))
    count, when = competition.teams.count(), competition.starts_at
    if competition.has_table:
        if competition.playoff_teams > count:
            detail = _("The play-off is for %(playoff)s teams, but there are only %(count)s.")
            detail %= {"playoff": competition.playoff_teams, "count": count}
            raise invalid("playoff_teams", detail)
        if not (count := competition.playoff_teams):
            return
        last = competition.matches.latest("starts_at").starts_at
        when = _after(competition, last, games=competition.games_per_match)
    with rules_in_words():
        layout = seating.knockout_layout(count, double=competition.is_double_knockout)
    matches = []
    for _number, places in groupby(layout, lambda place: place.round):
        shared = {"competition": competition, "stage": Stage.KNOCKOUT, **_dated(when)}
        matches += [Match(**shared, round=m.round, number=m.number) for m in places if m.is_match]
        when = _after(competition, when, games=competition.best_of)
    Match.objects.bulk_create(matches)


def move_match(competition: Competition, match_id: int, when: datetime, actor: Actor) -> None:
    check_date(when)
    with locked(competition) as competition:
        row = Schedule(competition).fixture(match_id).row
        if row.starts_at != when:
            row.starts_at, row.own_date = when, when != row.round_starts_at
            row.save(update_fields=["starts_at", "own_date"])
            note(competition, actor, "match_moved")


def move_round(
    competition: Competition,
    stage: str,
    number: int,
    when: datetime,
    actor: Actor,
    *,
    later_too: bool = False,
) -> None:
    """Move a round's matches, except any with its own date. `later_too` shifts later rounds."""
    check_date(when)
    with locked(competition) as competition:
        schedule, zone = Schedule(competition), competition.league.zone
        moved = schedule.round(stage, number)
        # Within one zone, Python counts by the clock on the wall.
        by = when.astimezone(zone) - moved.starts_at.astimezone(zone)
        if not by:
            return
        place = schedule.all_rounds.index(moved)
        for each in schedule.all_rounds[place:] if later_too else [moved]:
            check_date(new := each.starts_at.astimezone(zone) + by)
            rows = competition.matches.filter(stage=each.stage, round=each.number)
            rows.filter(own_date=False).update(starts_at=new)
            rows.update(round_starts_at=new)
        note(competition, actor, "round_moved", round=place + 1)


def has_begun(competition: Competition, *stages: str) -> bool:
    """Whether a game or a forfeit stands in one of these stages, or in any."""
    matches = competition.matches.filter(stage__in=stages or Stage.values)
    legs = Leg.objects.filter(match__in=matches, game__deleted_at=None).select_related("game")
    played = any(stands(leg.game) for leg in legs)
    return played or Forfeit.objects.filter(match__in=matches).exists()


def check_date(when: datetime) -> None:
    if not FIRST_DAY.year < when.year < LAST_DAY.year:
        detail = _("A match's date must be after %(first)s and before %(last)s.")
        raise invalid("starts_at", detail % {"first": FIRST_DAY.year, "last": LAST_DAY.year})


def too_many_teams(most: int) -> Problem:
    detail = _("This format takes %(most)s teams at most.") % {"most": most}
    return invalid("teams", detail, "team_count")


def _dated(when: datetime) -> dict[str, datetime]:
    return {"starts_at": when, "round_starts_at": when}


def _after(competition: Competition, when: datetime, games: int) -> datetime:
    """Return the next round's start, which keeps its hour when the clocks change."""
    if competition.days_between:
        return when.astimezone(competition.league.zone) + timedelta(days=competition.days_between)
    return when.astimezone(UTC) + timedelta(minutes=competition.game_minutes * games)


def _delete_matches(matches: QuerySet[Match]) -> None:
    Game.objects.filter(leg__match__in=matches).list_again()  # Each loses its `match`.
    matches.delete()


def _set_drawn(competition: Competition, drawn: bool) -> None:
    competition.drawn = drawn
    competition.save(update_fields=["drawn", "settled_ties"])
