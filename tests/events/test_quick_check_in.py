"""Last week's people, a pasted list of regulars, and players who check themselves in."""

import re
from urllib.parse import urlsplit

import pytest

from euchre_league.leagues.models import League
from tests.support.making import Api
from tests.support.nights import Evening, crowd


def test_last_weeks_people_are_one_tap(club, evening):
    evening(["Old"], day="2026-01-02")
    retired = evening(6, day="2026-01-09").ids["Flo"]
    evening(["Later"], day="2026-01-23")
    club.organiser.call("PATCH", f"{club.path}players/{retired}/", {"retired": True})
    night, browser = evening(["Ana"], day="2026-01-16"), club.browser()
    page = browser.get(f"{night.page}players/").text
    [ids] = re.findall(r'same-people" name="arrive" value="([\d,]+)"', page)
    browser.post(f"{night.page}players/", {"arrive": ids})
    assert list(night.ids) == crowd(5)


def test_last_weeks_people_have_the_member_and_not_their_stand_in(club, evening):
    marg = evening(["Marg"], day="2026-01-02").ids["Marg"]
    last = evening(["Ana", "Carol"], day="2026-01-09")
    last.do(f"players/{last.ids['Carol']}/", {"plays_for": marg}, "PATCH")
    page = club.browser().get(f"{evening(0, day='2026-01-16').page}players/").text
    [ids] = re.findall(r'same-people" name="arrive" value="([\d,]+)"', page)
    assert set(ids.split(",")) == {last.ids["Ana"], marg}


def test_pasted_regulars_get_no_question_even_when_pasted_again(club, evening):
    evening(16)
    night, browser = evening(0), club.browser()
    for _ in range(2):
        pasted = {"names": "\n".join([*crowd(16), "Zed"])}
        assert browser.post(f"{night.page}players/", pasted).status_code == 303
        assert list(night.ids) == [*crowd(16), "Zed"]
    pasted = {"names": "Ana\nBo\nCy\nAna"}
    asked = browser.post(f"{night.page}players/", pasted).context["form"].questions
    assert [each.index for each in asked] == [3]


def code_of(night):
    link = urlsplit(night.get("keys/")["check_in_url"])
    return f"{link.path}?{link.query}"


def test_players_check_themselves_in(club, evening, client):
    ids = evening(["Ana", "Hélène"]).ids
    night = evening(0)
    assert night.get("keys/")["check_in_url"] is None
    night.do("", {"self_check_in": True}, "PATCH")
    code = code_of(night)
    assert "Ana, you are checked in." in client.post(code, {"player": ids["Ana"]}, follow=True).text
    assert "Ana was already checked in." in client.post(code, {"name": "ana"}, follow=True).text
    [question] = client.post(code, {"name": "Helene"}).context["form"].errors
    client.post(code, {"name": "Helene", question: "is:Hélène"})
    client.post(code, {"name": "Zed"})
    assert list(night.ids) == ["Ana", "Hélène", "Zed"]


def test_the_code_opens_nothing_else_of_a_private_league(club, evening, client):
    member = evening(["Quentin"]).ids["Quentin"]
    night = evening(["Ana"], self_check_in=True)
    League.objects.update(visibility="private")
    code = code_of(night)
    near_miss = client.post(code, {"name": "Quintin"})
    assert near_miss.status_code == 400
    for page in (client.get(code), client.post(code, {"player": member}), near_miss):
        assert not re.search(f"Quentin|Ana|{club.slug}", page.text)
    client.post(code, {"name": "Zed"})
    assert list(night.ids) == ["Ana", "Zed"]
    token = code.partition("=")[2]
    assert client.get(f"/k/{token}/").status_code == client.get(night.page).status_code == 404
    assert Api(token).send("GET", night.path).status_code in (401, 404)


@pytest.mark.parametrize("ending", ["off", "drawn", "revoked", "mistyped"])
def test_when_the_code_stops_working(club, evening, client, ending):
    night = evening(4, self_check_in=True)
    key = club.organiser.call("POST", f"{club.path}keys/", {"name": "Door", "role": "organiser"})
    code = code_of(Evening.of(Api(key["key"]), club.slug, night.id))
    assert client.get(code).status_code == 200
    if ending == "off":
        night.do("", {"self_check_in": False}, "PATCH")
    elif ending == "drawn":
        night.do("draw/")
    elif ending == "revoked":
        club.organiser.call("DELETE", f"{club.path}keys/{key['id']}/")
    else:
        code += "x"
    assert client.post(code, {"name": "Zed"}).status_code in (400, 409)
    assert list(night.ids) == crowd(4)
