"""The home page, and the list of all this phone's games."""

from secrets import token_urlsafe
from uuid import uuid4

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from euchre_league.accounts.me import my_players_in
from euchre_league.base.text import alphabetical
from euchre_league.games import this_phone
from euchre_league.games.last_game import last_rules
from euchre_league.games.presets import game_choices
from euchre_league.games.selectors import with_players
from euchre_league.leagues.access import may_sign_up
from euchre_league.leagues.link_form import LinkForm
from euchre_league.leagues.models import League, Role, Visibility
from scoring.presets import PRESETS

PUBLIC_LEAGUES = 20
GAMES_A_PAGE = 48


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    keys = this_phone.live_keys(request)
    public = League.objects.filter(visibility=Visibility.PUBLIC, deleted_at=None).order_by("slug")
    last = last_rules(request)
    choices = game_choices(None, last)
    one_tap = dict.fromkeys(rules for rules in (PRESETS[0].rules, last) if rules)
    with_keys, scored = this_phone.leagues_of(keys), this_phone.leagues_of(keys, to_score=True)
    games = this_phone.games_of(keys)
    leagues = {*with_keys, *this_phone.remembered_leagues(request)}
    mine = my_players_in(request, sorted(leagues, key=lambda league: alphabetical(league.name)))
    context = {
        "id": uuid4(),
        "secret": token_urlsafe(),
        "one_tap": [next(each for each in choices if each.rules == rules) for rules in one_tap],
        "seat_counts": sorted({each.rules.seats for each in choices}),
        "may_play": may_sign_up(request, Role.SCOREKEEPER),
        "may_found": may_sign_up(request, Role.ORGANISER),
        "games": games,
        "leagues": sorted(mine.items(), key=lambda each: not each[1]),
        "leagues_with_keys": with_keys,
        "scored_leagues": scored,
        # A member who isn't keeping score has come for their league, and not for a quick game.
        "leagues_first": any(mine.values()) or (leagues and not scored and not games),
        "tables": [key for key in keys if ":" in key.scope and key.landing][:3],
        "link_form": LinkForm(),
        "public": Paginator(public, PUBLIC_LEAGUES).get_page(request.GET.get("page")),
    }
    return render(request, "games/home.html", context)


@require_safe
def all_games(request: HttpRequest) -> HttpResponse:
    page = Paginator(this_phone.every_game(request), GAMES_A_PAGE).get_page(request.GET.get("page"))
    leagues = this_phone.leagues_of(this_phone.live_keys(request))
    context = {"page": page, "games": with_players(page), "leagues": leagues}
    return render(request, "games/this_phone.html", context)
