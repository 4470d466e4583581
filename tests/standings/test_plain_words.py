"""The pages of figures, as a member reads them."""

import re
from pathlib import Path

import polib
import pytest

from tests.support.figures import COMEBACK, march
from tests.support.processes import ROOT

pytestmark = pytest.mark.sqlite

OUR_WORDS = {
    "en": r"\bPoints (for|against)(?! [a-z%])|\bForm\b|(?i:ahead on|provisional|lone march"
    r"|net points|\bvariants?\b|nemesis)|\d\?|±|\bR\d",
    "fr": r"\bPoints (pour|contre)(?! [a-zé%])|\bForme\b(?! d)|Devant par|\d\?|±|\bR\d"
    r"|(?i:provisoire|marches? en solo|points nets|\bvariantes?\b)",
}
# Programs find a spreadsheet's columns by these.
SHEET_HEADINGS = {
    *("Points for", "Points against", "Form", "Ahead on", "Provisional", "provisional"),
    *("Lone marches", "Net points a call", "Variant"),
}


def menu(league, path="", client=None):
    page = client.get(f"/l/{league.slug}/{path}") if client else league.page(path)
    tabs = "".join(re.findall(r'<nav class="tabs.*?</nav>', page.text, re.S))
    return re.findall(r">([\w -]+)</a>", tabs)


def link_to(page, text):
    return re.search(rf'href="/l/[^/]*/([^"]*)"[^>]*>{text}</a>', page.text)[1].replace(
        "&amp;", "&"
    )


def test_no_sentence_but_a_spreadsheets_heading_has_our_words():
    catalogue = polib.pofile(Path(ROOT, "euchre_league/locale/fr/LC_MESSAGES/django.po"))
    found = {
        entry.msgid
        for entry in catalogue
        for language, texts in (
            ("en", [entry.msgid, entry.msgid_plural]),
            ("fr", [entry.msgstr, *entry.msgstr_plural.values()]),
        )
        if re.search(OUR_WORDS[language], re.sub(r"%\(\w+\)s", "%", " ".join(texts)))
    }
    assert found == SHEET_HEADINGS


@pytest.mark.parametrize("language", OUR_WORDS)
def test_no_page_of_figures_has_our_words(two_nights, language):
    two_nights.play(played_at=march(12), **COMEBACK)
    night = two_nights.type_night("2025-03-18", {"Ana": (50, 2), "Bo": (50, 1), "Cy": 41})
    two_nights.call("PATCH", "ranking/", {"metrics": ["points_for", "lone_marches", "rating"]})
    ana, bo = (two_nights.player(name).pk for name in ("Ana", "Bo"))
    for path in (
        *("", "weeks/", "pairs/", "champions/", "stats/", "records/", "partner-grid/", "ranking/"),
        *("games/", "organise/log/", f"players/{ana}/", f"players/{ana}/company/"),
        f"head-to-head/?one={ana}&other={bo}",
        night.page.split("/", 3)[3] + "results/",
    ):
        text = two_nights.words(path, headers={"Accept-Language": language})
        assert not re.findall(OUR_WORDS[language], text), path


def test_spreadsheets_keep_the_headings_that_programs_know(two_nights):
    two_nights.play(played_at=march(12), **COMEBACK)
    two_nights.catch_up()

    def lines(table):
        answer = two_nights.phone.get(f"/api/v1/leagues/{two_nights.slug}/tables/{table}.csv")
        return answer.getvalue().decode("utf-8-sig").splitlines()

    assert lines("standings")[0] == (
        "Rank,Player,Wins,Losses,Ties,Win rate,Win rate: count,Win rate: out of,Point difference,"
        "Rating,Games,Points for,Points against,Provisional,Movement,Form,Ahead on"
    )
    assert lines("standings")[1].endswith(",Wins")
    assert lines("stats")[0] == (
        "Player,Hands recorded,Calls,Call rate,Call rate: count,Call rate: out of,Calls made,"
        "Call success,Call success: count,Call success: out of,Marches,Calls euchred,Side euchred,"
        "Euchres,Loners,Lone marches,Stuck as dealer,Stuck and made it,Net points a call"
    )


def test_the_menus_leave_out_what_has_nothing_to_show(counted, client):
    assert menu(counted, client=client) == ["Standings"]
    assert menu(counted) == ["Standings", "Games", "Nights", "Organise"]
    night = counted.type_night("2025-03-18", {"Ana": 50, "Bo": 41})
    counted.catch_up()
    assert menu(counted, client=client) == ["Standings", "Nights", "Players", "By week"]
    assert "Stats" not in menu(counted, night.page.split("/", 3)[3], client)
    counted.play(final=[10, 4])
    counted.add_season("First", "2025-03-01", "2025-03-31")
    counted.catch_up()
    assert menu(counted, client=client) == [
        *("Standings", "Stats", "Games", "Nights", "Players", "By week", "Pairs", "Champions")
    ]


def test_a_players_page_has_the_tables_period_and_rank(two_nights):
    two_nights.add_season("Long", "2025-03-05", "2899-12-31")
    bo = two_nights.player("Bo").pk
    assert f'<tr role="row" data-player="{bo}">' in two_nights.page().text
    assert "Rank 1 out of 5" in two_nights.words(f"players/{bo}/")
    for query, rank in (("", 1), ("?season=all", 4)):
        address = link_to(two_nights.page(query), "Bo")
        assert f"Rank {rank} out of 5" in two_nights.words(address)
        for way_back in ("See the standings", "Standings"):
            rows = two_nights.tables(link_to(two_nights.page(address), way_back))["Standings"]
            assert rows[rank][1] == "Bo"


def test_a_players_page_has_the_place_and_points_of_each_night(counted):
    for day in range(1, 8):
        counted.type_night(f"2025-03-0{day}", {"Ana": 40 + day, "Bo": 46})
    tables = counted.tables(f"players/{counted.player('Ana').pk}/")
    assert tables["Night by night"][:4] == [
        ["Night", "Place", "Points"],
        ["March 7, 2025", "1", "47"],
        ["March 6, 2025", "1", "46"],
        ["March 5, 2025", "2", "45"],
    ]
    assert tables["Earlier nights"][1:] == [["March 1, 2025", "2", "41"]]


def test_ties_for_best_partner_and_the_like_name_everyone(counted):
    for partner in ("Cy", "Bo"):
        counted.beat(f"Ana {partner}", "Xi Yo", 2)
    counted.beat("Ana Di", "Xi Yo")
    for partner in ("Ed", "Flo"):
        counted.beat("Wu Zed", f"Ana {partner}")
    text = counted.words(f"players/{counted.player('Ana').pk}/")
    for tile in (
        "Best partners Bo, Cy 2 won, 0 lost",
        "Worst partners Ed, Flo 0 won, 1 lost",
        "Favourite opponents Xi, Yo 5 won, 0 lost",
        "Toughest opponents Wu, Zed 0 won, 2 lost",
    ):
        assert tile in text
