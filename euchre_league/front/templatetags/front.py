"""`{% load front %}`: the parts of pages that depend on who is reading."""

from collections.abc import Sequence
from datetime import date

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from euchre_league.accounts.me import my_players
from euchre_league.front.my_card import MyCard
from euchre_league.front.selectors import News
from euchre_league.leagues.models import Player
from euchre_league.leagues.roster import after_merges
from euchre_league.recaps import words
from euchre_league.standings.selectors.standings import Standing
from euchre_league.standings.selectors.view import InView
from euchre_league.teams.page_table import team_table

register = template.Library()

# Where more share first place, the card names so many and counts the rest.
MOST_WINNERS = 6


@register.simple_tag
def news_of(view: InView) -> News:
    return News(view)


@register.inclusion_tag("front/parts/top.html", takes_context=True)
def front_page(context: Context, news: News, rows: Sequence[Standing]) -> dict[str, object]:
    """The cards above the league's table, whose `rows` give each reader's rank."""
    view: InView = context["view"]
    mine = my_players(context["request"], view.league)
    ids = [who for who, each in view.roster.items() if after_merges(each) in mine] if mine else []
    schedules = news.schedules_of(ids) if mine else []
    cards = [MyCard(player, news, view, rows, schedules) for player in mine]
    winners = news.result.winners if news.result else []
    return {
        **{name: context[name] for name in ("league", "access", "view", "query")},
        "news": news,
        "cards": cards,
        "is_seated": any(card.seat for card in cards),
        "winners": winners[:MOST_WINNERS],
        "more_winners": len(winners[MOST_WINNERS:]),
        "night_is_on": news.night and news.is_on(news.night),
        "table": team_table(news.schedule) if news.schedule and news.schedule.table else None,
    }


@register.filter
def day_from(day: date, today: date) -> str:
    """A day as someone would say it: "Yesterday", or "Tuesday, March 4, 2025"."""
    near = {-1: _("Yesterday"), 0: _("Today"), 1: _("Tomorrow")}
    return near.get((day - today).days) or words.long_day(day)


@register.filter
def breakable(text: str) -> str:
    """Text in which an email address can wrap after its @, and not in the middle of a word."""
    before, at, after = text.partition("@")
    return format_html("{}@<wbr>{}", before, after) if at else text


@register.simple_tag(takes_context=True)
def my_rows(context: Context) -> str:
    """Link the stylesheet that marks the reader's rows, also those that a script swaps in."""
    league = context.get("league")  # A quick game has none.
    mine = my_players(context["request"], league) if league else []
    ids = ",".join(str(each.pk) for each in mine)
    link = '<link rel="stylesheet" href="{}?players={}&amp;lang={}">'
    return ids and format_html(link, reverse("front:my_rows"), ids, get_language())


@register.inclusion_tag("front/parts/this_is_me.html", takes_context=True)
def this_is_me(context: Context, player: Player) -> dict[str, object]:
    mine = my_players(context["request"], context["league"])
    offer = not mine and not player.forgotten
    return {"is_me": player in mine, "offer": offer, "player": player, "league": context["league"]}
