"""The table of pairs, and the partner grid."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from euchre_league.leagues.models import Player
from euchre_league.standings.choices import ranking_of
from euchre_league.standings.reading.view import InView
from scoring import VARIANTS
from scoring.ranking import USUAL_METRICS, Place, Record, rank
from scoring.tallies.lanes import RECORD, record_in

GRID_PLAYERS = 12

Ids = tuple[int, int]
PAIRED = [name for name, variant in VARIANTS.items() if variant.seats > variant.sides]


class Pair(NamedTuple):
    players: tuple[Player, Player]
    record: Record
    figures: Mapping[str, float | None]
    place: Place[Ids] | None  # None with a guest in it

    @property
    def rank(self) -> int | None:
        return self.place.rank if self.place else None


def pair_metrics(view: InView) -> list[str]:
    """The league's metrics that a pair has, or the usual ones if it has none of them."""
    had = Record().figures()
    return [name for name in ranking_of(view.league).metrics if name in had] or [*USUAL_METRICS]


def pairs(view: InView) -> list[Pair]:
    totals, roster = view.with_company, view.roster
    order = {who: place for place, who in enumerate(totals)}
    records: dict[Ids, Record] = {}
    for one, total in totals.items():
        later = [other for other in total.partners if order.get(other, -1) > order[one]]
        for other in sorted(later, key=order.__getitem__):
            theirs = record_in(totals[other].partners.get(one, 0)).lone_marches
            records[one, other] = record_in(
                total.partners[other] + RECORD.one("lone_marches") * theirs
            )
    points = ranking_of(view.league).points
    mixed = len({*view.variants} & {*PAIRED}) > 1
    figures_of = cache(lambda record: record.figures(points, mixed))
    figures = {ids: figures_of(record) for ids, record in records.items()}
    guests = {
        ids: figures.pop(ids) for ids in records if roster[ids[0]].guest or roster[ids[1]].guest
    }
    metrics = pair_metrics(view)
    return [
        Pair(
            (roster[at.who[0]], roster[at.who[1]]),
            records[at.who],
            among[at.who],
            at if ranked else None,
        )
        for among, ranked in ((figures, True), (guests, False))
        for at in rank(among, metrics)
    ]


class PartnerGrid(NamedTuple):
    players: list[Player]  # by name
    records: dict[tuple[Player, Player], Record]  # each pair both ways round
    left_out: int


def partner_grid(view: InView) -> PartnerGrid:
    """Of those who have played the most games with a partner."""
    totals, roster = view.with_company, view.roster
    games = {who: RECORD.first(sum(total.partners.values())) for who, total in totals.items()}
    paired = [who for who in totals if games[who]]
    most = set(sorted(paired, key=lambda who: -games[who])[:GRID_PLAYERS])
    records = {
        (roster[one], roster[other]): record_in(totals[one].partners[other])
        for one in most
        for other in most & totals[one].partners.keys()
    }
    shown = [roster[who] for who in paired if who in most]
    return PartnerGrid(shown, records, len(paired) - len(shown))
