"""Pages for players and for the TV. Each keeps itself fresh."""

from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.cache import never_cache

from euchre_league.base.addresses import shareable_url
from euchre_league.base.text import alphabetical
from euchre_league.events import services
from euchre_league.events.describe import terms_in_words
from euchre_league.events.hall import by_name
from euchre_league.events.names import are_long
from euchre_league.events.results import results_of
from euchre_league.events.snapshots import Snapshot, snapshot
from euchre_league.events.views.decorators import Context, NightVisit, number_from, watchers_page
from euchre_league.leagues.models import Visibility

# With more tables than this, a name is quicker to find in a list from A to Z.
MOST_TABLES_AS_CARDS = 12
# How much of the standings a board shows while a large hall is looking for its seats.
LEADERS_IN_A_HALL = 40


@watchers_page
def seat(request: HttpRequest, visit: NightVisit) -> HttpResponseBase:
    """Where do I sit, and with whom?"""
    hall, player = snapshot(visit.night), number_from(request.GET.get("player"))

    def part() -> str:
        places, showing = hall.places.get(player, []), hall.showing
        to_come = [each for each in places if showing and each.round >= showing.number]
        # Whoever has finished this round's game wants the next.
        to_come = [each for each in to_come if each.points is None]
        context = {
            "who": hall.by_player.get(player),
            "places": places,
            "now": to_come[0] if to_come and not hall.night.finished else None,
            "row": next((row for row in results_of(hall).rows if row.player.pk == player), None),
        }
        return visit.part("seat", context)

    def around() -> Context:
        return {"tab": "night", "people": by_name(hall.by_player.values()), "chosen": player}

    return visit.live("seat", part, around, player)


@watchers_page
def results(request: HttpRequest, visit: NightVisit) -> HttpResponseBase:
    hall = snapshot(visit.night)

    def draw() -> str:
        context = {"hall": hall, "results": results_of(hall), "terms": terms_in_words(hall.night)}
        return visit.part("results", context | {"night": hall.night})

    return visit.live("results", lambda: hall.keep("results", draw), lambda: {"tab": "results"})


@never_cache
@watchers_page
def board(request: HttpRequest, visit: NightVisit) -> HttpResponseBase:
    hall = snapshot(visit.night)

    def around() -> Context:
        # Its code may hold the night's watching key, which only those who have it may pass on.
        key, night = visit.access.key, visit.night
        has_it = visit.access.can_organise or (key and key.scope == night.scope)
        shown = has_it or night.league.visibility != Visibility.PRIVATE
        return {"link": shareable_url(request, services.watchers_path(night, key)) if shown else ""}

    return visit.live("board", lambda: hall.keep("board", lambda: _board(visit, hall)), around)


def _board(visit: NightVisit, hall: Snapshot) -> str:
    showing = None if hall.night.finished else hall.showing
    by_letter = showing and len(showing.tables) > MOST_TABLES_AS_CARDS
    places = list(showing.places()) if showing and by_letter else []
    results, wide = results_of(hall), are_long(hall.attendees.values())
    context = {
        "night": hall.night,
        "is_final": hall.is_final,
        "wide": wide,
        "names_a_page": 20 if wide else 30,
        "tables_a_page": 4 if wide else 6,
        "round": showing,
        "places": sorted(places, key=lambda place: alphabetical(place.who.name)),
        "arrived": [] if showing or hall.played else by_name(hall.present),
        "prizes": results.prizes,
        "rows": results.rows[:LEADERS_IN_A_HALL] if by_letter else results.rows,
    }
    return visit.part("board", context)
