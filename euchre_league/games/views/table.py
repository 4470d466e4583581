"""The page at the table, and the codes that share it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from euchre_league.base.addresses import shareable_url
from euchre_league.games import services
from euchre_league.games.evening import games_before
from euchre_league.games.kit import rules_for_phone
from euchre_league.games.models import Game, players_as_dicts
from euchre_league.games.results import has_result
from euchre_league.games.serializers import game_as_dict
from euchre_league.games.sides import variant_title
from euchre_league.games.sources import origin_of
from euchre_league.games.views.app import release
from euchre_league.games.views.decorators import READ, game_page, show_game
from euchre_league.games.words import table_words
from euchre_league.leagues.access import Access
from euchre_league.leagues.keys import link_of
from euchre_league.leagues.models import Role, Visibility


@game_page(Role.WATCHER, READ)
def table(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """The scoring page. It holds no key, so the service worker may cache it."""
    if access.can_score:
        get_token(request)  # Sets the cookie, which spares the first hand a refusal.
    dealer = game.sheet.next_dealer
    setup = _setup(request, access, game)
    context = {
        "data": {
            "game": game_as_dict(game),
            "etag": game.etag,
            "setup": setup,
            "earlier": [_summary(each) for each in games_before(request, game, Role.WATCHER)],
            "release": release(),
        },
        "words": table_words(),
        "dealer": "" if dealer is None else game.names_at(len(game.hands) + 1)[dealer],
        "may_rematch": setup["mayRematch"],
    }
    return show_game(access, game, "table", context)


def _setup(request: HttpRequest, access: Access, game: Game) -> dict[str, Any]:
    """What a game's page needs besides the game. Its rematch takes over the same."""
    origin, league = origin_of(game, access), game.league
    setup: dict[str, Any] = rules_for_phone(game.said.rules) | {
        "title": league.name if league else variant_title(game),
        "canScore": access.can_score,
        "narrow": access.actor.narrow,
        "mayRematch": access.can_score and not origin and services.may_rematch(request, game),
    }
    if access.actor.narrow:
        setup["entry"] = setup["entry"] | {"no_adjusting": True}
    if league:
        url = league.get_absolute_url() if Access(request, league).allows(Role.WATCHER) else ""
        setup["league"] = {"slug": league.slug, "name": league.name, "url": url}
    if origin:
        setup["origin"] = {"name": origin.title, "url": origin.url}
    if origin and origin.next_url:
        setup["next"] = {"name": origin.next_label or _("Next game"), "url": origin.next_url}
    return setup


def _summary(game: Game) -> dict[str, Any]:
    """An earlier game of the evening."""
    return {
        "id": str(game.uuid),
        "etag": game.etag,
        "played_at": game.played_at.isoformat(),
        "players": players_as_dicts(game.current_players),
        "credited": players_as_dicts(game.credited_players),
        "results": game.results if has_result(game) else None,
    }


@never_cache
@game_page(Role.WATCHER, READ)
def share(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """The QR codes that share a game. Only a scorekeeper is shown keys."""
    watch, score = game.get_absolute_url(), ""
    if access.can_score:
        score = link_of(services.game_key(game, Role.SCOREKEEPER, access.key))
    if game.league and game.league.visibility == Visibility.PRIVATE:
        watch = score and link_of(services.game_key(game, Role.WATCHER, access.key))
    links = {"watch": watch, "score": score}
    context = {name: path and shareable_url(request, path) for name, path in links.items()}
    return show_game(access, game, "share", context)
