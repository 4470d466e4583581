"""What a night's purse pays to whom, worked out from its results."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from euchre_league.events.hall import Hall
from euchre_league.events.results import Results, place_title, results_of, stayed
from euchre_league.events.snapshots import Snapshot
from euchre_league.leagues.models import Player
from scoring.purse import Payout, Purse, Settlement, Standing, last_place, share_out


@dataclass(frozen=True)
class Envelope:
    """A payout, with what it is for in words."""

    player: Player
    amount: int
    reasons: list[str]


def settle(state: Hall, results: Results) -> Settlement[Player] | None:
    """Share out a night's fees. A stand-in's prize is their own."""
    if state.night.purse is None:
        return None
    purse = Purse(**state.night.purse)
    standings = {
        row.player: Standing(row.player, row.rank, row.event_points) for row in results.rows
    }
    winners = {each.kind: each.players for each in results.prizes if each.kind == "lone_marches"}
    winners["last"] = last_place(purse, [standings[row.player] for row in stayed(results.rows)])
    return share_out(purse, purse.fee * state.paid_count, list(standings.values()), winners)


def settlement_of(state: Snapshot) -> Settlement[Player] | None:
    return state.keep("settlement", lambda: settle(state, results_of(state)))


def published_envelopes(state: Snapshot) -> list[Envelope] | None:
    """The payouts, if all who can read the night may see them."""
    purse = state.night.purse
    return envelopes(settlement_of(state)) if purse and purse.get("published") else None


def envelopes(settlement: Settlement[Player] | None) -> list[Envelope]:
    payouts = settlement.payouts if settlement else ()
    return [Envelope(each.who, each.amount, _reasons(each)) for each in payouts]


def prize_title(kind: str) -> str:
    titles = {"best_night": _("Best night"), "lone_marches": _("Most loners made")}
    return titles.get(kind) or _("Last place")


def _reasons(payout: Payout[Player]) -> list[str]:
    places = []
    if payout.place and payout.shared_by > 1:
        span = {"first": payout.place, "last": payout.place + payout.shared_by - 1}
        places.append(_("Places %(first)s to %(last)s, shared") % span)
    elif payout.place:
        places.append(place_title(payout.place))
    return [*places, *map(prize_title, payout.prizes)]
