"""`{% preview_tags %}`: the `og:` tags of the game, night, season or league that a page is about.

The tags never tell of a private league, even to a key's holder: a chat app builds its preview with
the key in a link, or on the sender's phone, and then keeps it and shows it to others.
"""

from typing import NamedTuple

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html_join
from django.utils.http import urlencode
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from euchre_league.base.addresses import shareable_url
from euchre_league.events.models import Night
from euchre_league.games.models import Game
from euchre_league.leagues.models import League, Visibility
from euchre_league.previews import selectors
from euchre_league.previews.summary import HEIGHT, WIDTH, joined, version_of
from euchre_league.recaps.days import DayRecap
from euchre_league.recaps.recap import Recap
from euchre_league.recaps.seasons import SeasonRecap
from euchre_league.standings.selectors.view import InView
from euchre_league.teams.models import Competition

register = template.Library()


class Preview(NamedTuple):
    title: str
    description: str
    picture: str
    # Chat apps keep a picture by its address, so that changes with the result.
    version: str = ""


@register.simple_tag(takes_context=True)
def preview_tags(context: template.Context) -> str:
    request: HttpRequest | None = context.get("request")
    if request is None or request.method not in ("GET", "HEAD"):
        return ""
    tags = {}
    if preview := _preview_of(context):
        season = request.GET.get("season")
        query = f"?{urlencode({'season': season})}" if season else ""
        tags["url"] = shareable_url(request, request.path + query)
    else:
        site = selectors.of_the_site()
        preview = Preview(site.title, site.note, reverse("previews:site"))
    query = f"?lang={get_language()}" + (preview.version and f"&v={preview.version}")
    tags |= {
        "type": "website",
        "title": preview.title,
        "description": preview.description,
        "image": shareable_url(request, preview.picture + query),
        "image:width": str(WIDTH),
        "image:height": str(HEIGHT),
    }
    named = [(f"og:{name}", value) for name, value in tags.items()]
    named.append(("twitter:card", "summary_large_image"))  # Or some apps show a thumbnail.
    return format_html_join("", '<meta property="{}" content="{}">', named)


def _preview_of(context: template.Context) -> Preview | None:
    league, game = context.get("league"), context.get("game")
    if isinstance(game, Game):
        league = game.league
    if isinstance(league, League) and (
        league.visibility == Visibility.PRIVATE or league.deleted_at
    ):
        return None
    if isinstance(game, Game):
        return None if game.deleted_at else _of_game(game)
    if not isinstance(league, League):
        return None
    if isinstance(night := context.get("night"), Night):
        return _of_night(night)
    if isinstance(recap := context.get("recap"), DayRecap):
        return _of_recap(recap, reverse("previews:day", args=[league.slug, recap.day]))
    if isinstance(recap, SeasonRecap):
        return _of_recap(recap, reverse("previews:season", args=[league.slug, recap.season.pk]))
    return _of_table(league, context)


def _of_game(game: Game) -> Preview:
    summary = selectors.of_game(game)
    description = joined(summary.caption, summary.title, summary.subtitle)
    picture = reverse("previews:game", args=[game.uuid])
    return Preview(summary.in_words(), description, picture, version_of(summary))


def _of_night(night: Night) -> Preview:
    summary = selectors.of_night(night).shortened()
    picture = reverse("previews:night", args=[night.league.slug, night.pk])
    title = joined(summary.title, summary.subtitle)
    return Preview(title, summary.in_words(), picture, version_of(summary))


def _of_recap(recap: Recap, picture: str) -> Preview:
    title = joined(recap.dated_title, recap.league.name)
    description = recap.headline if recap.results else _("No results yet")
    lines = [(line.rank, line.name, line.figure) for each in recap.results for line in each.lines]
    return Preview(title, description, picture, version_of(title, description, lines))


def _of_table(league: League, context: template.Context) -> Preview:
    """Working out a table would slow every page, so its version is made from what changes it."""
    view, season = context.get("view"), None
    state: list[object] = [league.name, league.revision, league.roster_version, league.ranking]
    state.append(league.day_of(timezone.now()))  # A new day may begin a season.
    if isinstance(view, InView):
        state += [view.up_to_date, view.period, view.ranking]
        season = view.whole_season if "season" in context["request"].GET else None
    if isinstance(competition := context.get("competition"), Competition):
        title = joined(competition.name, league.name)
        picture = reverse("previews:competition", args=[league.slug, competition.pk])
        state.append(competition.version)
    elif season:
        title = joined(league.name, season.name)
        picture = reverse("previews:season", args=[league.slug, season.pk])
    else:
        title, picture = league.name, reverse("previews:league", args=[league.slug])
        is_front_page = context["request"].path == league.get_absolute_url()
        if latest := is_front_page and selectors.latest_competition(league):
            state += [latest.pk, latest.version]
    return Preview(title, _("Euchre standings and results."), picture, version_of(state))
