"""The pages, with no script."""

import html

import pytest
from django.test import Client

from tests.support.teams import entries, whole_season

pytestmark = pytest.mark.sqlite
SETTINGS = {"name": "Cup", "format": "knockout", "playoff_teams": 0, "best_of": 3}
SETTINGS |= {"starts_at": "2026-02-03T18:30", "days_between": 0, "game_minutes": 30}


def said(answer, status=200):
    assert answer.status_code == status
    return " ".join(html.unescape(answer.text).split())


def seats(season, one, other):
    teams = {team["name"]: team["players"] for team in season.get()["teams"]}
    return {f"seat{seat}": teams[(one, other)[seat % 2]][seat // 2]["id"] for seat in range(4)}


def test_an_organiser_sets_up_enters_and_draws(club):
    browser, new = club.browser(), f"/l/{club.slug}/teams/new/"
    assert "No competitions yet" in said(browser.get(f"/l/{club.slug}/teams/"))
    early = browser.post(new, SETTINGS | {"starts_at": "1700-01-01"})
    assert "date must be after" in said(early, 400)
    teams = browser.post(new, SETTINGS).url
    assert "Fixtures need 2 to 256 teams" in said(browser.post(teams, {"action": "draw"}), 400)

    paste = {"action": "paste", "teams": "Aces: Ana & Cy, Sam\r\n\r\nBo and Di\r\nEd"}
    assert "“Ed” doesn't name two players." in said(browser.post(teams, paste), 400)
    browser.post(teams, paste | {"teams": paste["teams"] + "\tFlo"})
    twice = {"action": "add", "one": "Gus", "other": "ana"}
    assert "Ana already plays for Aces." in said(browser.post(teams, twice), 400)
    browser.post(teams, twice | {"other": "Hal", "name": "Late", "substitutes": "Ivy\nJo"})
    competition = club.league.competitions.get()
    aces, second, _third, late = competition.teams.all()
    assert [each.name for each in (*aces.squad, *late.substitutes)] == [
        "Ana",
        "Cy",
        "Sam",
        "Ivy",
        "Jo",
    ]

    browser.post(second.get_absolute_url(), {"action": "remove"})
    browser.post(
        late.get_absolute_url(), {"action": "change", "one": "Gus", "other": "Jo", "seed": 1}
    )
    assert list(map(str, competition.teams.all())) == ["Gus & Jo", "Aces", "Ed & Flo"]
    page = said(browser.post(teams, {"action": "draw"}, follow=True))
    assert "Winner: Semi-final" in page
    assert "Feb. 3, 2026, 8 p.m." in page


def test_settings_offer_only_what_can_still_change(club, contest):
    season, browser = contest(3), club.browser()
    page = f"{season.page}settings/"
    assert 'name="format"' not in said(browser.get(page))
    browser.post(page, SETTINGS | {"playoff_teams": 2, "standard-target": 11})
    now = season.get()
    assert (now["name"], now["format"], now["rules"]["target"]) == ("Cup", "round_robin", 11)
    browser.post(page, {"action": "take_back"})
    assert season.matches == []
    browser.post(page, {"action": "delete"})
    assert browser.get(season.page).status_code == 404


def test_a_match_is_moved_scored_and_forfeited_and_corrections_ask_first(club, contest):
    cup, browser = contest(3, format="knockout"), club.browser()
    semi, final = (f"{cup.page}matches/{match['id']}/" for match in cup.matches)
    browser.post(semi, {"action": "move", "starts_at": "2026-01-08T20:15"})
    browser.post(f"{cup.page}rounds/knockout/2/", {"starts_at": "2026-01-09T18:00"})
    assert [each["starts_at"][8:16] for each in cup.matches] == ["08T20:15", "09T18:00"]
    assert "both its teams yet" in said(browser.post(final, {"action": "start"}))

    browser.post(semi, {"action": "forfeit", "who": cup.ids["Clubs"]})
    back = {"action": "forfeit", "who": "neither"}
    assert "which affects: Final, Aces – Bowers." in said(browser.post(semi, back), 400)
    browser.post(semi, back | {"drop_later": "on"})

    score = {"action": "score", "number": 1, **seats(cup, "Bowers", "Clubs"), "final0": 4}
    assert "Type both scores." in said(browser.post(semi, score), 400)
    assert "the game isn't over" in said(browser.post(semi, score | {"final1": 6}), 400)
    page = said(browser.post(semi, score | {"final1": 6, "time_called": "on"}, follow=True))
    assert "Won by Clubs." in page

    start = {"action": "start", "number": 1, **seats(cup, "Aces", "Clubs")}
    table = browser.post(final, start | {"dealer": start["seat3"]}).url
    assert club.league.games.latest("id").said.first_dealer == 3
    assert final in said(browser.get(table))

    details = f"/g/{cup.matches[0]['games'][0]['id']}/details/"
    fixed = {"seat0": "Cy", "seat1": "Ed", "seat2": "Di", "seat3": "Flo", "final0": 10, "final1": 6}
    asked = said(browser.post(details, fixed), 400)
    assert "Final, Aces – Clubs (game 1 at 0–0)" in asked
    assert 'name="drop_later"' in asked
    assert cup.bracket[-1] == ("Aces", "Clubs")
    browser.post(details, fixed | {"drop_later": "on"})
    assert cup.bracket[-1] == ("Aces", "Bowers")
    assert "Ana & Bo – Ed & Flo (0–0)" in said(browser.get(final))
    assert "Final (no longer counts)" in said(browser.get(table))


def test_a_scorekeeper_only_scores_and_a_stranger_only_looks(club, contest):
    season = contest(2)
    match = f"{season.page}matches/{season.matches[0]['id']}/"
    start = {"action": "start", "number": 1, **seats(season, "Aces", "Bowers")}
    assert "Start the game" not in said(Client().get(match))
    assert Client().post(match, start).status_code == 403
    scorekeeper = club.browser(club.scorekeeper_key)
    for page, action in [
        (match, "forfeit"),
        (match, "move"),
        (f"{season.page}teams/", "draw"),
        (f"{season.page}teams/{season.ids['Aces']}/", "change"),
        (f"{season.page}settings/", "delete"),
        (f"{season.page}calendar/", "renew"),
    ]:
        assert scorekeeper.post(page, {"action": action}).status_code == 403
    assert scorekeeper.post(match, start).status_code == 303


def test_every_page_is_in_french_and_names_stay_text(club):
    season, browser = whole_season(club.organiser, club.slug, name="<i>Cup"), club.browser()
    team = f"teams/{season.ids['Bowers']}/"
    season.do(team, {"name": "<i>B", "substitutes": ["<i>S"]}, "PATCH")
    for path, words in {
        "../": "Compétitions par équipes",
        "": "Tableau des équipes",
        "matches/": "Demi-finale",
        f"matches/{season.matches[-1]['id']}/": "Victoire de <i>B.",
        "teams/": "Remplaçant : <i>S",
        team: "Modifier cette équipe",
        "rounds/knockout/1/": "Déplacer la ronde",
        f"calendar/?team={season.ids['Bowers']}": "Télécharger une copie",
        "settings/": "Supprimer cette compétition",
    }.items():
        address = f"/l/{club.slug}/teams/" if path == "../" else season.page + path
        answer = browser.get(address, headers={"Accept-Language": "fr"})
        assert words in said(answer)
        assert "<i>" not in answer.text


def test_a_page_takes_as_many_queries_for_many_teams_as_for_few(contest, django_assert_num_queries):
    for season in (contest(3, playoff_teams=2), contest(entries(12), playoff_teams=8)):
        season.play("Aces", "Bowers", (10, 2))
        with django_assert_num_queries(8):
            Client().get(season.page)
