"""What is going on in a league: its night, its competitions, and its latest result."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.functional import cached_property

from euchre_league.events.models import Night
from euchre_league.leagues.models import Kind
from euchre_league.leagues.periods import Period
from euchre_league.recaps.recap import Recap
from euchre_league.recaps.selectors import latest_result
from euchre_league.standings.selectors.view import InView
from euchre_league.teams.models import Match, Member
from euchre_league.teams.schedule import Schedule

# A competition is current until so long after its last match was due, as matches get put off.
CURRENT_FOR = timedelta(days=30)
MOST_COMPETITIONS = 4


class News:
    """Each part is read when it is first asked for, and none grows with the league's history."""

    def __init__(self, view: InView) -> None:
        self.league, self.all_time = view.league, view.within(Period())
        self.today = self.league.day_of(timezone.now())

    @cached_property
    def result(self) -> Recap | None:
        return latest_result(self.all_time)

    @cached_property
    def night(self) -> Night | None:
        """The night under way, or else the next, or else one left open since the last result."""
        nights = self.league.nights.filter(finished=False)
        if self.result:
            nights = nights.filter(day__gte=min(self.result.day, self.today - timedelta(days=1)))
        return min(nights, key=self._urgency, default=None)

    def is_on(self, night: Night) -> bool:
        """Whether people may be at the tables. A night can run past midnight."""
        days_ago = (self.today - night.day).days
        return days_ago == 0 or (days_ago <= 1 and night.current_round > 0)

    def _urgency(self, night: Night) -> tuple[object, ...]:
        days_ago = (self.today - night.day).days
        return not self.is_on(night), days_ago > 0, abs(days_ago), not night.current_round

    @cached_property
    def schedule(self) -> Schedule | None:
        """The latest competition, in a league of teams."""
        if self.league.kind != Kind.TEAMS:
            return None
        latest = self.league.competitions.order_by("-drawn", "-starts_at", "-id").first()
        return Schedule(latest) if latest else None

    def schedules_of(self, players: Iterable[int]) -> list[Schedule]:
        """The latest competition, and the current ones in which these players have a team."""
        due = Match.objects.filter(
            competition=OuterRef("pk"), starts_at__gte=timezone.now() - CURRENT_FOR
        )
        entered = Member.objects.filter(player__in=players).values("team__competition")
        current = self.league.competitions.filter(Exists(due), pk__in=entered, drawn=True)
        latest = [self.schedule] if self.schedule else []
        others = current.exclude(pk__in=[each.competition.pk for each in latest])
        return latest + [Schedule(each) for each in others[:MOST_COMPETITIONS]]
