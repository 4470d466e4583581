"""The recap of a season, when it is over or as far as it has got."""

from datetime import datetime, timedelta

from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from euchre_league.base.dates import date_range
from euchre_league.leagues.models import Kind, Season
from euchre_league.leagues.periods import Period
from euchre_league.recaps import mentions, words
from euchre_league.recaps.matches import won_on
from euchre_league.recaps.recap import Line, Mention, Recap, Section
from euchre_league.recaps.tables import lines_of, ranked_by, standings_path
from euchre_league.standings import labels
from euchre_league.standings.choices import has_ended
from euchre_league.standings.selectors.prizes import BEST_NIGHT, season_prizes
from euchre_league.standings.selectors.standings import Standing, places, standings
from euchre_league.standings.selectors.view import InView
from euchre_league.standings.tables.marks import played_by
from euchre_league.teams.schedule import Schedule


class SeasonRecap(Recap):
    kind = "season"

    def __init__(self, view: InView, season: Season) -> None:
        super().__init__(view, min(season.ends_on, view.league.day_of(timezone.now())))
        self.season, self.over = season, has_ended(view.league, season)
        self.within = _view_of(view, season)

    @property
    def title(self) -> str:
        return self.season.name

    @property
    def dated_title(self) -> str:
        return self.title

    @property
    def when(self) -> str:
        first = self.season.starts_on
        return capfirst(date_range(first, self.day if self.day >= first else self.season.ends_on))

    @property
    def path(self) -> str:
        return reverse("recaps:season", args=[self.league.slug, self.season.pk])

    @property
    def identity(self) -> str:
        return str(self.season.pk)

    @property
    def ended_at(self) -> datetime:
        return self.league.start_of(self.day + timedelta(days=1))

    @property
    def heading(self) -> str:
        if not self.winners:
            return super().heading
        if self._teams_lead:
            return ngettext("Champion", "Champions", 2)  # A team is two players.
        count = len(self.winners)
        return ngettext("Champion", "Champions", count) if self.over else _("Leading so far")

    @property
    def score(self) -> str:
        if self._teams_lead:
            return words.together(list(dict.fromkeys(line.figure for line in self.winners)))
        first = self._rows[0].place if self._rows else None
        if first and first.ahead_by not in (None, self.within.ranking.metrics[0]):
            return _("%(points)s, on a tie-break") % {"points": super().score}
        return super().score

    @cached_property
    def winners(self) -> list[Line]:
        if self._teams_lead:
            return self._team_champions
        return [line for each in self.results for line in each.lines if line.rank == 1]

    @cached_property
    def results(self) -> list[Section]:
        # Once it is over, the moves of its last night are of no more interest.
        lines = lines_of(self.within, self._rows, with_movement=not self.over)
        path = standings_path(self.within)
        return [Section(_("The season"), ranked_by(self.within), lines, path)] if lines else []

    @cached_property
    def mentions(self) -> list[Mention]:
        if not self.results:
            return []
        teams = [] if self._teams_lead else self._team_champions
        return [
            *(Mention(ngettext("Champion", "Champions", 2), [t.name], t.figure) for t in teams),
            *(self._climb() if self.over else mentions.moves(self.results[0].lines)),
            *self._prizes(),
            *self._records(),
            *self._every_night(),
        ]

    @cached_property
    def _rows(self) -> list[Standing]:
        return standings(self.within)

    @cached_property
    def _team_champions(self) -> list[Line]:
        """The winners of the competitions that began in the season, and were won by its end."""
        first, last = self.season.starts_on, self.season.ends_on
        begun = self.league.competitions.filter(
            drawn=True,
            counts=True,
            starts_at__gte=self.league.start_of(first),
            starts_at__lt=self.league.start_of(last + timedelta(days=1)),
        )
        return [
            Line(1, str(team), schedule.competition.name)
            for schedule in map(Schedule, begun.reverse())
            if (day := won_on(schedule)) and day <= last
            for team in schedule.champions
        ]

    @property
    def _teams_lead(self) -> bool:
        return self.league.kind == Kind.TEAMS and bool(self._team_champions)

    def _climb(self) -> list[Mention]:
        """Who finished furthest above their place in the season before."""
        earlier = self.league.seasons.filter(ends_on__lt=self.season.starts_on)
        if (before := earlier.order_by("-ends_on", "-id").first()) is None:
            return []
        was = places(_view_of(self.view, before))
        gains = [
            (line.name, was[line.player.pk].rank - line.rank)
            for line in self.results[0].lines
            if line.rank and line.player and line.player.pk in was
        ]
        most, names = mentions.highest(gains)
        title = _("Biggest climb since %(season)s") % {"season": before.name}
        return [Mention(title, names, words.moved(most))] if names else []

    def _prizes(self) -> list[Mention]:
        return [
            Mention(
                prize.title,
                [played_by(each.player, each.stand_in) for each in prize.winners],
                words.figure("" if prize.kind == BEST_NIGHT else prize.kind, prize.value),
            )
            for prize in season_prizes(self.within)
        ]

    def _records(self) -> list[Mention]:
        view, found = self.within, []
        streaks = ((view.roster[who].name, it.longest("W")) for who, it in view.totals.items())
        size, names = mentions.highest(streaks)
        if size >= mentions.LEAST_STREAK:
            title = str(labels.RECORDS["winning_streak"])
            found.append(Mention(title, names, words.count_of_games(size)))
        size, names = mentions.highest(
            (view.roster[who].name, total.feats["comeback"][0])
            for who, total in view.scored.items()
            if "comeback" in total.feats
        )
        if names:
            title = str(labels.RECORDS["comeback"])
            found.append(Mention(title, names, mentions.feat("comeback", size)))
        return found

    def _every_night(self) -> list[Mention]:
        view, held = self.within, self.within.nights_held
        came = [who for who in view.players if view.tally_of(who).nights == held]
        if held < mentions.LEAST_NIGHTS or not 0 < len(came) < len(view.players):
            return []
        names = [view.roster[who].name for who in came]
        return [Mention(_("Never missed a night"), names, words.count_of_nights(held))]


def _view_of(view: InView, season: Season) -> InView:
    return view.within(Period(season.starts_on, season.ends_on, season)).ranked
