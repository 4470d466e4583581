"""Pages for players and for the TV. Each keeps itself fresh."""

from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.cache import never_cache

from euchre_league.base.addresses import shareable_url
from euchre_league.base.text import alphabetical
from euchre_league.events import services
from euchre_league.events.describe import terms_in_words
from euchre_league.events.hall import by_name
from euchre_league.events.names import are_long
from euchre_league.events.purse import published_envelopes
from euchre_league.events.results import results_of
from euchre_league.events.results_table import night_table
from euchre_league.events.snapshots import Snapshot, snapshot
from euchre_league.events.views.decorators import Context, NightPage, number_from, watchers_page
from euchre_league.events.views.purse import money_part
from euchre_league.leagues.models import Visibility

# With more tables than this, a name is quicker to find in a list from A to Z.
MOST_TABLES_AS_CARDS = 12
# How much of the standings a board shows while a large crowd is looking for its seats.
LEADERS_WITH_A_CROWD = 40


@watchers_page
def seat(request: HttpRequest, page: NightPage) -> HttpResponseBase:
    """Show a player where they sit, and with whom."""
    state, player = snapshot(page.night), number_from(request.GET.get("player"))

    def part() -> str:
        context = {
            "who": state.by_player.get(player),
            "places": state.places.get(player, []),
            "now": state.next_place(player),
            "row": next((row for row in results_of(state).rows if row.player.pk == player), None),
        }
        return page.part("seat", context)

    def page_context() -> Context:
        return {"tab": "night", "people": state.people, "chosen": player}

    return page.live("seat", part, page_context, player)


@watchers_page
def results(request: HttpRequest, page: NightPage) -> HttpResponseBase:
    state = snapshot(page.night)

    def draw() -> str:
        context = {
            "state": state,
            "results": results_of(state),
            "standings": night_table(state),
            "terms": terms_in_words(state.night),
        }
        return page.part("results", context | {"night": state.night})

    # A watcher's poll of a night with no money doesn't look at keys at all.
    to_organiser = state.night.purse is not None and page.access.can_organise

    def part() -> str:
        standings = state.keep("results", draw)
        money = state.keep(
            f"money:{to_organiser}",
            lambda: money_part(page, state, to_organiser=to_organiser, for_all=True),
        )
        return money + standings if state.night.finished else standings + money

    return page.live("results", part, lambda: {"tab": "results"}, to_organiser)


@never_cache
@watchers_page
def board(request: HttpRequest, page: NightPage) -> HttpResponseBase:
    state = snapshot(page.night)

    def page_context() -> Context:
        # Its code may hold the night's watching key, which only those who have it may pass on.
        key, night = page.access.key, page.night
        has_it = page.access.can_organise or (key and key.scope == night.scope)
        shown = has_it or night.league.visibility != Visibility.PRIVATE
        return {"link": shareable_url(request, services.watchers_path(night, key)) if shown else ""}

    return page.live(
        "board", lambda: state.keep("board", lambda: _board(page, state)), page_context
    )


def _board(page: NightPage, state: Snapshot) -> str:
    showing = None if state.night.finished else state.showing
    by_letter = showing and len(showing.tables) > MOST_TABLES_AS_CARDS
    places = list(showing.places()) if showing and by_letter else []
    results, wide = results_of(state), are_long(state.attendees.values())
    context = {
        "night": state.night,
        "is_final": state.is_final,
        "wide": wide,
        "names_a_page": 20 if wide else 30,
        "tables_a_page": 4 if wide else 6,
        "round": showing,
        "places": sorted(places, key=lambda place: alphabetical(place.who.name)),
        "arrived": [] if showing or state.played or state.has_totals else by_name(state.present),
        "prizes": results.prizes,
        "envelopes": published_envelopes(state) or [],
        "rows": results.rows[:LEADERS_WITH_A_CROWD] if by_letter else results.rows,
    }
    return page.part("board", context)
