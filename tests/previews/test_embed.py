"""The table on a club's own site."""

import html
import re
from datetime import UTC, datetime

from django.test import Client
from django.utils import timezone
from django.utils.html import strip_tags

from euchre_league.leagues.models import League
from tests.support.nights import Evening


def rows_of(page):
    rows = re.findall(r"<tr.*?</tr>", page.text, re.DOTALL)
    return [" ".join(strip_tags(row.replace("><", "> <")).split()) for row in rows]


def test_it_shows_the_season_that_the_league_does(club, run_background):
    club.play(played_at=datetime(2001, 6, 1, tzinfo=UTC), final=[2, 10])
    club.play(final=[10, 4])
    year = timezone.now().year
    season = {"name": "Now", "starts_on": f"{year - 1}-01-01", "ends_on": f"{year + 1}-12-31"}
    club.organiser.call("POST", f"{club.path}seasons/", season)
    club.organiser.call("PATCH", f"{club.path}ranking/", {"metrics": ["win_rate"]})
    run_background()
    page = Client().get(f"/l/{club.slug}/embed/")
    assert rows_of(page)[1:] == ["1 Ana 100%", "1 Cy 100%", "3 Bo 0%", "3 Di 0%"]
    assert "<p>Now</p>" in page.text


def test_a_club_that_only_types_totals_shows_its_points(club, run_background):
    night = Evening(club.organiser, club.slug, 0)
    cards = [{"player": "Ana", "points": 58}, {"player": "Bo", "points": 61}]
    night.do("totals/", {"rows": cards}, "PUT")
    night.do("finish/")
    run_background()
    assert {"Ana 58", "Bo 61"} == set(rows_of(Client().get(f"/l/{club.slug}/embed/"))[1:])


def test_it_reads_no_cookie_and_sets_none(club):
    address, member = f"/l/{club.slug}/embed/", club.browser()
    secret = member.cookies["euchre_device"].value.partition(".")[0]
    # Any other page would renew the first, and mend the second.
    member.cookies.load({"euchre_device": f"{secret}.1", "csrftoken": "?", "django_language": "fr"})
    seen, strangers = member.get(address), Client().get(address)
    assert (seen.status_code, seen.content) == (200, strangers.content)
    assert not seen.cookies and "Cookie" not in seen["Vary"]
    assert '<html lang="fr">' in Client().get(f"{address}?lang=fr").text

    League.objects.update(visibility="private")
    assert seen["Cache-Control"] == "private, no-cache"
    for answer in (member.get(address), club.organiser.send("GET", address)):
        assert (answer.status_code, answer.cookies) == (404, {})


def test_the_organiser_is_given_the_code_to_paste_unless_the_league_is_private(club):
    address, organiser = f"/l/{club.slug}/organise/website/", club.browser()
    code = html.unescape(re.search(r'readonly value="([^"]*)"', organiser.get(address).text)[1])
    assert code.startswith(f'<iframe src="http://testserver/l/{club.slug}/embed/?lang=en" ')
    League.objects.update(visibility="private")
    assert "iframe" not in organiser.get(address).text
