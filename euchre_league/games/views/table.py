"""The page at the table, and the codes that share it."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from euchre_league.base.addresses import shareable_url
from euchre_league.games import services
from euchre_league.games.models import Game
from euchre_league.games.rules_form import rules_as_sentences
from euchre_league.games.serializers import game_as_dict
from euchre_league.games.sides import variant_title
from euchre_league.games.views.app import release
from euchre_league.games.views.decorators import READ, game_page, show_game
from euchre_league.games.words import table_words
from euchre_league.leagues.access import Access
from euchre_league.leagues.keys import link_of
from euchre_league.leagues.models import Role, Visibility
from scoring.entry import entry_for


@game_page(Role.WATCHER, READ)
def table(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """The scoring page. It holds no key, so the service worker may cache it."""
    rules, dealer = game.said.rules, game.sheet.next_dealer
    context = {
        "data": {
            "game": game_as_dict(game),
            "etag": game.etag,
            "title": game.league.name if game.league else variant_title(game),
            "entry": entry_for(rules) | ({"no_adjusting": True} if access.actor.narrow else {}),
            "release": release(),
            "canScore": access.can_score,
        },
        "words": table_words(rules),
        "dealer": "" if dealer is None else game.names_at(len(game.hands) + 1)[dealer],
        "rules": rules_as_sentences(rules),
        "may_substitute": not access.actor.narrow
        and game.said.has_score
        and game.said.final is None,
        "may_rematch": access.can_score and services.may_rematch(request, game),
    }
    return show_game(access, game, "table", context)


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
