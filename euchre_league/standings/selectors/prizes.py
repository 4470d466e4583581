"""A season's prizes besides its places: the best night, and the most lone marches."""

from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from euchre_league.leagues.models import Player
from euchre_league.standings.labels import RECORDS
from euchre_league.standings.selectors.view import InView

PRIZES = BEST_NIGHT, LONE_MARCHES = ("best_night", "lone_marches")


class Winner(NamedTuple):
    player: Player
    # These three are of a best night.
    night: int | None = None
    day: date | None = None
    stand_in: Player | None = None


class SeasonPrize(NamedTuple):
    """A prize, shared by those who are level. Guests win none, and dropped nights count."""

    kind: str
    value: float
    winners: list[Winner]

    @property
    def players(self) -> list[Player]:
        return [winner.player for winner in self.winners]

    @property
    def title(self) -> str:
        return _("Best night") if self.kind == BEST_NIGHT else str(RECORDS[self.kind])


def season_prizes(view: InView) -> list[SeasonPrize]:
    """The prizes over the days in view, less any that nobody has earned."""
    view = view.ranked
    members = [who for who, player in view.roster.items() if not player.guest]
    return [prize for prize in (_best_night(view, members), _lone_marches(view, members)) if prize]


def _best_night(view: InView, members: list[int]) -> SeasonPrize | None:
    best = {who: night for who in members if (night := view.tally_of(who).best)}
    if not best:
        return None
    most = max(points for points, _night, _stand_in in best.values())
    won = {who: each for who, each in best.items() if each[0] == most}
    nights = view.counted_nights().filter(night__in=[night for _points, night, _by in won.values()])
    days = {night: date.fromordinal(day) for night, day in nights.values_list("night", "day")}
    winners = [
        Winner(view.roster[who], night, days.get(night), view.roster.get(stand_in or 0))
        for who, (_points, night, stand_in) in won.items()
    ]
    return SeasonPrize(BEST_NIGHT, most, winners)


def _lone_marches(view: InView, members: list[int]) -> SeasonPrize | None:
    counts = {who: view.lone_marches_of(who) for who in members}
    if not (most := max(counts.values(), default=0)):
        return None
    winners = [Winner(view.roster[who]) for who in counts if counts[who] == most]
    return SeasonPrize(LONE_MARCHES, most, winners)
