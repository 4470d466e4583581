"""The table of pairs, and the partner grid."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from euchre_league.leagues.models import Player
from euchre_league.standings.selectors.points import RecordWithPoints
from euchre_league.standings.selectors.view import InView
from scoring.ranking import USUAL_METRICS, Place, Record, rank
from scoring.stats.stats import most_played
from scoring.stats.totals import NO_GAMES

GRID_PLAYERS = 12

Ids = tuple[int, int]


@dataclass(frozen=True)
class Pair(RecordWithPoints):
    players: tuple[Player, Player]
    figures: Mapping[str, float | None]
    place: Place[Ids] | None  # None with a guest in it

    @property
    def rank(self) -> int | None:
        return self.place.rank if self.place else None


def pair_metrics(view: InView) -> list[str]:
    """The league's metrics that a pair has, or else the usual ones. A pair has no nights."""
    had = {} if view.ranking.by_nights else Record().figures()
    return [name for name in view.ranking.metrics if name in had] or [*USUAL_METRICS]


def pairs_points_variant(view: InView) -> str | None:
    """The variant with most games in view, of those that have partners."""
    return most_played(*map(view.ranked.count_by_variant, ("pair_tables_scored", "pair_tables")))


def pairs(view: InView) -> list[Pair]:
    """Every two players who shared a side, best first. A side of three makes three pairs."""
    view = view.ranked
    roster, records = view.roster, _records(view)
    scored = records
    if sum(map(bool, view.count_by_variant("pair_tables").values())) > 1:
        scored = _records(view.within(variant=pairs_points_variant(view)))
    figures_of = cache(lambda record, part: record.figures(view.ranking.points, part))
    figures = {ids: figures_of(each, scored.get(ids, NO_GAMES)) for ids, each in records.items()}
    guests = {
        ids: figures.pop(ids) for ids in records if roster[ids[0]].guest or roster[ids[1]].guest
    }
    metrics = pair_metrics(view)
    return [
        Pair(
            records[at.who],
            scored.get(at.who, NO_GAMES),
            (roster[at.who[0]], roster[at.who[1]]),
            among[at.who],
            at if ranked else None,
        )
        for among, ranked in ((figures, True), (guests, False))
        for at in rank(among, metrics)
    ]


def _records(view: InView) -> dict[Ids, Record]:
    totals = view.totals_with_others
    order = {who: place for place, who in enumerate(totals)}
    records: dict[Ids, Record] = {}
    for one, total in totals.items():
        later = [other for other in total.partners if order.get(other, -1) > order[one]]
        for other in sorted(later, key=order.__getitem__):
            mine, theirs = total.partners[other], totals[other].partners.get(one, NO_GAMES)
            records[one, other] = mine._replace(
                lone_marches=mine.lone_marches + theirs.lone_marches
            )
    return records


class PartnerGrid(NamedTuple):
    players: list[Player]  # by name
    records: dict[tuple[Player, Player], Record]  # each pair both ways round
    left_out: int


def partner_grid(view: InView) -> PartnerGrid:
    """The grid of those who have played the most games with a partner."""
    totals, roster = view.totals_with_others, view.roster
    games = {
        who: sum(each.games for each in total.partners.values()) for who, total in totals.items()
    }
    paired = [who for who in totals if games[who]]
    most = set(sorted(paired, key=lambda who: -games[who])[:GRID_PLAYERS])
    records = {
        (roster[one], roster[other]): totals[one].partners[other]
        for one in most
        for other in most & totals[one].partners.keys()
    }
    shown = [roster[who] for who in paired if who in most]
    return PartnerGrid(shown, records, len(paired) - len(shown))
