"""Lists of names, and forms that were left open while something else changed."""

import pytest

from tests.support.organising import words
from tests.support.teams import OpenForm

pytestmark = pytest.mark.sqlite


def squads(season):
    return [
        (team["name"], *(each["name"] for each in team["players"] + team["substitutes"]))
        for team in season.get()["teams"]
    ]


def question_in(form):
    (name,) = (name for name in form.names if name.startswith("meant-"))
    return name


@pytest.mark.parametrize(("answer", "name"), [("is:Hélène", "Hélène"), ("new", "Helene")])
def test_a_pasted_list_asks_about_a_near_miss(club, contest, answer, name):
    club.play(["Hélène", "Ana", "Cy", "Gus"])
    season = contest(0, drawn=False)
    form = OpenForm(club.browser(), f"{season.page}teams/", "teams")
    asked = form.send(action="paste", teams="1. Ana & Cy\r\n2. Dealers - Gus & Helene")
    assert "You typed “Helene”. Who is this?" in words(asked)
    assert (squads(season), club.league.players.count()) == ([], 4)
    form.send(action="paste", **{question_in(form): answer})
    assert squads(season) == [("Ana & Cy", "Ana", "Cy"), ("Dealers", "Gus", name)]


def test_one_team_is_read_the_same_way(club, contest):
    club.play(["Hélène", "Ana", "Cy", "Gus"])
    season = contest(0, drawn=False)
    form = OpenForm(club.browser(), f"{season.page}teams/", "one")
    form.send(action="add", one="Gus", other="helene", substitutes="- Bob Smith, Jr.\r\n- Jo")
    form.send(action="add", **{question_in(form): "is:Hélène"})
    assert squads(season) == [("Gus & Hélène", "Gus", "Hélène", "Bob Smith, Jr.", "Jo")]


def test_a_teams_form_changes_only_what_its_user_changed(club, contest):
    season = contest(2, drawn=False)
    team = f"teams/{season.ids['Aces']}/"
    season.do(team, {"substitutes": ["Sam", "Jo"]}, "PATCH")
    first, second = (OpenForm(club.browser(), season.page + team, "one") for _ in range(2))
    season.do(team, {"players": ["Ana", "Kim"], "substitutes": ["Lou"], "seed": 2}, "PATCH")
    assert first.send(action="change", name="Kings", one="Al").status_code == 303
    assert squads(season)[1] == ("Kings", "Al", "Kim", "Lou")
    assert "changed this to “Kings” meanwhile" in words(second.send(action="change", name="Jacks"))
    second.send(action="change")
    assert squads(season)[1] == ("Jacks", "Al", "Kim", "Lou")


def test_old_settings_revert_nothing(club, contest):
    season = contest(3, drawn=False)
    form = OpenForm(club.browser(), f"{season.page}settings/", "name")
    others = {"counts": False, "best_of": 3, "format": "knockout", "days_between": 1}
    season.do("", others | {"starts_at": "2026-02-01T18:00", "rules": {"target": 11}}, "PATCH")
    season.do("draw/")
    before = season.get()
    assert form.send(name="Cup").status_code == 303
    assert season.get() == before | {"name": "Cup"}


def test_a_setting_that_was_fixed_meanwhile_is_refused(club, contest):
    season = contest(3, drawn=False)
    form = OpenForm(club.browser(), f"{season.page}settings/", "name")
    season.do("draw/")
    assert "The matches are drawn." in words(form.send(days_between=14))
    season.play("Aces", "Bowers", (10, 4))
    refused = form.send(days_between=7, **{"standard-target": 11})
    assert "The rules can't change once play has begun." in words(refused)


def test_an_old_form_moves_nothing_back(club, contest):
    season = contest(4)
    for path in (f"matches/{season.matches[0]['id']}/", "rounds/round_robin/2/"):
        left, edited = (OpenForm(club.browser(), season.page + path, "starts_at") for _ in range(2))
        season.do(path, {"starts_at": "2026-01-15T19:00"}, "PATCH")
        left.send(action="move")
        assert "meanwhile" in words(edited.send(action="move", starts_at="2026-01-16T19:00"))
        assert season.get(path)["starts_at"].startswith("2026-01-15")


def test_an_old_forfeit_form_reverts_nothing(club, contest):
    season = contest(2)
    season.forfeit("Aces", "Bowers")
    form = OpenForm(club.browser(), f"{season.page}matches/{season.matches[0]['id']}/", "who")
    season.forfeit("Bowers", "Aces")
    assert form.send().status_code == 303
    assert season.champions == ["Aces"]


def test_a_form_is_only_for_the_teams_that_it_showed(club, contest):
    cup, browser = contest(3, format="knockout"), club.browser()
    semi = cup.play("Clubs", "Bowers", (10, 4))
    final = f"{cup.page}matches/{cup.matches[1]['id']}/"
    score, forfeit = (OpenForm(browser, final, field) for field in ("seat0", "who"))
    cup.api.call("PATCH", f"{semi}?drop_later=true", {"final": [10, 4]})
    for form, changes in (
        (score, {"final0": 3, "final1": 10}),
        (forfeit, {"who": cup.ids["Aces"]}),
    ):
        assert "This match has other teams now." in words(browser.get(form.send(**changes).url))
    assert cup.matches[1]["status"] == "ready"


def test_the_draw_is_of_the_teams_that_were_shown(club, contest):
    season, browser = contest(3, drawn=False), club.browser()
    draw = OpenForm(browser, f"{season.page}teams/", "version")
    season.do("teams/", {"players": ["Yan", "Zed"]})
    assert "changed this competition meanwhile" in words(draw.send(action="draw"))
    assert season.matches == []
    draw.send(action="draw")
    back = OpenForm(browser, f"{season.page}settings/", "version")
    season.do("rounds/round_robin/2/", {"starts_at": "2026-01-15T19:00"}, "PATCH")
    assert "meanwhile" in words(browser.get(back.send(action="take_back").url))
    assert len(season.matches) == 6
