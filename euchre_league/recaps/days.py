"""The recap of a day's games, other than those of a night."""

from collections import Counter, defaultdict
from datetime import date, datetime

from django.db.models import Exists, OuterRef, QuerySet
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from euchre_league.base.dates import date_format
from euchre_league.events.models import Table
from euchre_league.recaps import mentions, words
from euchre_league.recaps.history import GameHistory
from euchre_league.recaps.matches import MatchDay, Schedules
from euchre_league.recaps.recap import Line, Mention, Recap, Section
from euchre_league.recaps.tables import TableThen
from euchre_league.standings.models import CountedGame
from euchre_league.standings.moments import time_of
from euchre_league.standings.selectors.view import InView
from scoring.ranking import rank
from scoring.stats.games import GameSummary


def games_outside_nights(view: InView) -> QuerySet[CountedGame]:
    return view.rows().games().exclude(Exists(Table.objects.filter(game=OuterRef("game"))))


class DayRecap(Recap):
    kind = "day"

    def __init__(self, view: InView, day: date, schedules: Schedules | None = None) -> None:
        super().__init__(view, day)
        self.schedules = schedules or Schedules()

    @property
    def title(self) -> str:
        return _("The day's games")

    @property
    def dated_title(self) -> str:
        return _("Games of %(day)s") % {"day": date_format(self.day)}

    @property
    def path(self) -> str:
        return reverse("recaps:day", args=[self.league.slug, self.day])

    @property
    def identity(self) -> str:
        return self.day.isoformat()

    @property
    def ended_at(self) -> datetime:
        return time_of(max(game.moment for game in self.games))

    @cached_property
    def games(self) -> list[CountedGame]:
        games = games_outside_nights(self.view).filter(day=self.day.toordinal())
        return list(games.only("game", "moment", "summary"))

    @cached_property
    def results(self) -> list[Section]:
        matches = [section for each in self._match_days for section in each.results]
        if not self.games or (matches and self._only_matches):
            return matches
        path = f"{reverse('games:list', args=[self.league.slug])}?from={self.day}&to={self.day}"
        about = words.count_of_games(len(self.games))
        return [Section(_("The day"), about, self._players, path), *matches]

    @cached_property
    def winners(self) -> list[Line]:
        """New champions, or the teams that won most matches, or the players who won most games."""
        if self._champions:
            return self._champions
        if self._only_matches and any(each.results for each in self._match_days):
            won = sum((each.wins for each in self._match_days), Counter())
            most = max(won.values(), default=0)
            said = ngettext("%(count)s match won", "%(count)s matches won", most) % {"count": most}
            return [Line(1, str(team), said) for team in won if won[team] == most]
        anyone_won = any("W" in game.summary["results"] for game in self.games)
        return [line for line in self._players if line.rank == 1 and anyone_won]

    @property
    def heading(self) -> str:
        if self._champions:
            return ngettext("Champion", "Champions", 2)  # A team is two players.
        return super().heading

    @cached_property
    def tables(self) -> list[Section]:
        teams = [section for each in self._match_days for section in each.tables]
        return teams + (self._table.sections if self._table else [])

    @cached_property
    def mentions(self) -> list[Mention]:
        days = {game.game: self.day.toordinal() for game in self.games}
        games, roster = GameHistory(self.view, self.day, days), self.view.roster
        loners = games.lone_marches
        return [
            *mentions.record_games(games),
            *(move for each in self._match_days for move in each.moves),
            *(self._table.moves if self._table else []),
            *mentions.wins_in_a_row(games),
            *mentions.first_loners(games, set(loners)),
            *mentions.most_loners((player.name, loners[who]) for who, player in roster.items()),
        ]

    @cached_property
    def _players(self) -> list[Line]:
        """The players by wins, then by ties, and then by fewest losses."""
        results: dict[int, Counter[str]] = defaultdict(Counter)
        for game in self.games:
            summary = GameSummary(**game.summary)
            for letter, side in zip(summary.results, summary.sides(), strict=True):
                for who in side:
                    results[who][letter] += 1
        roster, lines = self.view.roster, []
        figures = {
            who: {"W": results[who]["W"], "T": results[who]["T"], "L": -results[who]["L"]}
            for who in roster
            if who in results
        }
        for place in rank(figures, ("W", "T", "L")):
            player, had = roster[place.who], results[place.who]
            said = words.wins(had["W"], had.total(), had["T"])
            lines.append(Line(place.rank, player.name, said, player))
        return lines

    @cached_property
    def _match_days(self) -> list[MatchDay]:
        played_in = self.schedules.of_games([game.game for game in self.games])
        return [MatchDay(schedule, self.day) for schedule in played_in]

    @cached_property
    def _only_matches(self) -> bool:
        in_matches = {game for each in self._match_days for game in each.games}
        return all(game.game in in_matches for game in self.games)

    @cached_property
    def _champions(self) -> list[Line]:
        return [line for each in self._match_days for line in each.champions]

    @cached_property
    def _table(self) -> TableThen | None:
        """The players' table, unless only teams played, or only nights count in it."""
        table = TableThen(self.view, self.day, last_game_on=self.day)
        return None if self._only_matches or table.by_nights else table
