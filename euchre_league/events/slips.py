"""Points out typed totals that look like slips. None is ever refused."""

from dataclasses import dataclass
from decimal import Decimal
from statistics import median

from django.utils.translation import gettext as _

from euchre_league.events.describe import points_text
from euchre_league.events.entries import Entry
from euchre_league.events.hall import Hall
from euchre_league.events.models import Night

FEWEST_TO_COMPARE = 4
# In median distances from the middle total. Five of them are a little over three deviations.
FAR = 5
# A dropped or doubled digit changes a total about tenfold.
DIGIT_FACTOR = 3.5
# Below this, a total of 2 or of three times the others is just a short night's luck.
LEAST_USUAL = 20


@dataclass(frozen=True)
class TotalsCheck:
    """A night's typed totals added up, and the doubts about them."""

    count: int
    points: Decimal
    lone_marches: int
    # A sentence for each doubtful total, by the player's id.
    slips: dict[int, str]
    # Whether partners' points add up to an odd number, which they can't without a bye.
    odd_sum: bool


def check_totals(state: Hall) -> TotalsCheck:
    night = state.night
    totals = {pk: each.total for pk, each in state.entries.items() if each.total is not None}
    points = [float(each) for each in totals.values()]
    usual = median(points) if len(points) >= FEWEST_TO_COMPARE else None
    spread = 0 if usual is None else median(abs(each - usual) for each in points)
    slips = {pk: _slip(night, state.entries[pk], usual, spread) for pk in totals}
    added = sum(totals.values(), Decimal())
    full_tables = len(totals) % night.game_rules.seats == 0 and not state.missing_totals
    return TotalsCheck(
        count=len(totals),
        points=added,
        lone_marches=sum(state.entries[pk].lone_marches or 0 for pk in totals),
        slips={pk: slip for pk, slip in slips.items() if slip},
        odd_sum=night.has_partners and full_tables and abs(added) % 2 == 1,
    )


def _slip(night: Night, entry: Entry, usual: float | None, spread: float) -> str:
    rules, points = night.game_rules, float(entry.total or 0)
    only_gains = not (rules.can_lose_points or rules.low_wins)
    if only_gains and points < 0:
        return _("This is below zero. Check the card.")
    each_worth = rules.as_dict().get("lone_march_points") or 1
    if only_gains and (entry.lone_marches or 0) * each_worth > points:
        return _("So many loners made would give more points. Check the card.")
    if usual is None:
        return ""
    far = abs(points - usual) > max(FAR * spread, abs(usual) * 0.6, LEAST_USUAL)
    if only_gains and usual >= LEAST_USUAL:
        far |= not usual / DIGIT_FACTOR < points < usual * DIGIT_FACTOR
    if not far:
        return ""
    detail = _("This is far from the others, which are around %(points)s. Check the card.")
    return detail % {"points": points_text(round(usual))}
