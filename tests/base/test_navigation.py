from types import SimpleNamespace

import pytest
from django.core.paginator import Paginator
from django.template import Context
from django.urls import include, path, resolve

from euchre_league.base.navigation import keep_query, league_tabs, pager, sort_header


def app(name, *pages):
    return path("<slug>/", include(([path(f"{name}/{p}/", print, name=p) for p in pages], name)))


urlpatterns = [
    app("standings", "standings", "stats", "player"),
    app("games", "list"),
    app("events", "list"),
    app("organiser", "home"),
]


@pytest.fixture
def at(rf):
    return lambda address, **more: Context({"request": rf.get(address), **more})


def test_a_changed_query_keeps_the_rest_and_starts_paging_again(at):
    context = at("/?season=2&variant=bid&page=4&player=a&player=b")
    assert keep_query(context, season="3 & 4", variant=None) == "?season=3+%26+4&player=a&player=b"


def test_the_pager_links_only_to_pages_that_exist(at):
    first, last = (pager(at("/?q=x"), Paginator(range(3), 2).page(n)) for n in (1, 2))
    assert first == {"number": 1, "pages": 2, "previous": False, "next": "?q=x&page=2"}
    assert last == {"number": 2, "pages": 2, "previous": "?q=x&page=1", "next": False}


@pytest.mark.parametrize(
    ("sort", "css", "start"),
    [
        ("", "num", 'class="num"><a href="?sort=-wins"'),
        ("", "name", 'class="name"><a href="?sort=wins"'),
        ("-wins", "num", 'class="num" aria-sort="descending"><a href="?sort=wins"'),
        ("wins", "num", 'class="num" aria-sort="ascending"><a href="?sort=-wins"'),
    ],
)
def test_numbers_sort_from_the_highest_and_a_second_tap_reverses(at, sort, css, start):
    assert start in sort_header(at(f"/?sort={sort}"), "wins", "Wins", css, sort)


@pytest.mark.urls(__name__)
@pytest.mark.parametrize(
    ("page", "organises", "tabs"),
    [
        ("standings", False, {"Standings": "page", "Stats": "", "Games": "", "Nights": ""}),
        (
            "player",
            True,
            {"Standings": "", "Stats": "true", "Games": "", "Nights": "", "Organise": ""},
        ),
    ],
)
def test_tabs_follow_the_page_and_the_key(at, page, organises, tabs):
    league = SimpleNamespace(slug="tuesday", has_games=True, has_events=True)
    access = SimpleNamespace(can_organise=organises)
    context = at(f"/tuesday/standings/{page}/", league=league, access=access)
    context["request"].resolver_match = resolve(context["request"].path)
    assert {tab.label: tab.current for tab in league_tabs(context)} == tabs


@pytest.mark.urls(__name__)
def test_a_players_page_adds_no_stats_tab_to_a_league_with_no_games(at):
    league = SimpleNamespace(slug="tuesday", has_games=False, has_events=True)
    context = at("/tuesday/standings/player/", league=league)
    context["request"].resolver_match = resolve(context["request"].path)
    tabs = {tab.label: tab.current for tab in league_tabs(context)}
    assert tabs == {"Standings": "true", "Nights": ""}
