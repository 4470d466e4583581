"""The organiser's pages for a night's money."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from euchre_league.base.forms import posted, problems_as_errors
from euchre_league.events import services
from euchre_league.events.hall import by_name
from euchre_league.events.purse import envelopes, published_envelopes, settlement_of
from euchre_league.events.purse_form import PurseForm
from euchre_league.events.results import results_of
from euchre_league.events.snapshots import Snapshot, snapshot
from euchre_league.events.views.decorators import Context, NightPage, organisers_page
from scoring.purse import SHARE, Purse


@organisers_page
def purse(request: HttpRequest, page: NightPage) -> HttpResponse:
    night, actor = page.night, page.access.actor
    if "remove" in request.POST:
        services.change_settings(night, {"purse": None}, actor)
        messages.success(request, _("This night now has no purse."))
        return page.go_to("purse")
    form = PurseForm(posted(request), night.purse, of_season=False)
    if form.is_valid():
        with problems_as_errors(form):
            services.change_settings(night, {"purse": form.purse()}, actor)
            messages.success(request, _("The purse is saved."))
            return page.go_to("purse")
    state = snapshot(night)
    seasons = night.league.seasons.filter(starts_on__lte=night.day, ends_on__gte=night.day)
    context = {"tab": "purse", "form": form, "season": seasons.first()}
    context["money"] = money_part(page, state, to_organiser=True)
    return page.show("purse", context, 400 if form.is_bound else 200)


def money_part(
    page: NightPage, state: Snapshot, *, to_organiser: bool, for_all: bool = False
) -> str:
    """The envelopes as this reader may see them, and for an organiser where the rest goes.

    A page that is `for_all` may be pinned up, so it prints only what is published.
    """
    settlement = settlement_of(state) if to_organiser else None
    shown = envelopes(settlement) if settlement else published_envelopes(state)
    unpaid = (who for pk, who in state.by_player.items() if not state.entries[pk].paid)
    context: Context = {"night": state.night, "is_final": state.is_final, "envelopes": shown}
    context["unprinted"] = for_all
    if settlement:
        placed = {row.player for row in results_of(state).rows}
        idle = (
            who
            for pk, who in state.by_player.items()
            if state.entries[pk].paid and who.person not in placed
        )
        context |= {
            "paid_without_score": [who.name for who in by_name(idle)] if placed else [],
            "ties_share": Purse(**state.night.purse or {}).ties == SHARE
            and any(each.shared_by > 1 for each in settlement.payouts),
            "settlement": settlement,
            "paid": state.paid_count,
            "unpaid": [who.name for who in by_name(unpaid)],
        }
    return page.part("money", context)
