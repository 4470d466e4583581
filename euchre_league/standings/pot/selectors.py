"""Adds up a season's pot, and shares it out by its standings."""

from dataclasses import dataclass
from typing import NamedTuple

from euchre_league.events.hall import Hall
from euchre_league.events.models import Night
from euchre_league.events.purse import settle
from euchre_league.events.results import work_out_results
from euchre_league.leagues.models import League, Player, Season
from euchre_league.leagues.periods import Period
from euchre_league.standings.selectors.prizes import season_prizes
from euchre_league.standings.selectors.standings import standings
from euchre_league.standings.selectors.view import InView
from scoring.purse import Purse, Settlement, Standing, last_place, share_out


class NightInPot(NamedTuple):
    night: Night
    settlement: Settlement[Player]
    pot: int  # after this night


@dataclass(frozen=True)
class Pot:
    season: Season
    nights: list[NightInPot]
    # These have a purse but have not ended, so they add nothing yet.
    open_nights: list[Night]
    settlement: Settlement[Player]
    up_to_date: bool


def is_published(season: Season) -> bool:
    return bool(season.purse and season.purse.get("published"))


def pot_of(league: League, season: Season) -> Pot:
    """A night's money is in the pot whether or not its points count in the league."""
    held = league.nights.filter(day__range=(season.starts_on, season.ends_on), purse__isnull=False)
    listed = list(held.order_by("day", "pk"))
    nights, total = [], 0
    for state in (Hall(night) for night in listed if night.finished):
        if settled := settle(state, work_out_results(state)):
            total += settled.left_over
            nights.append(NightInPot(state.night, settled, total))
    view = InView(league, Period(season.starts_on, season.ends_on, season))
    shared = _shared_out(Purse(**season.purse or {}), total, view)
    return Pot(season, nights, [n for n in listed if not n.finished], shared, view.up_to_date)


def _shared_out(purse: Purse, total: int, view: InView) -> Settlement[Player]:
    rows, metric = standings(view), view.ranking.metrics[0]
    ranked = [Standing(row.player, row.rank, row.figures[metric]) for row in rows if row.rank]
    # The nights filled the pot, so someone who played only other games is not their last.
    came = {row.player for row in rows if row.figures["nights"]}
    at_nights = [each for each in ranked if each.who in came]
    ranked = at_nights if view.ranking.by_nights else ranked
    winners = {prize.kind: prize.players for prize in season_prizes(view)}
    return share_out(
        purse, total, ranked, winners | {"last": last_place(purse, at_nights or ranked)}
    )
