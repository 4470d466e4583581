import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from euchre_league.events.models import Night
from tests.support.making import Club
from tests.support.nights import Evening, crowd

OPEN = ["", "seat/", "results/", "board/", "rounds/1/", "rounds/1/tables/1/"]
OPEN += ["paper/chart/", "paper/cards/", "paper/sheets/"]
ORGANISERS = ["totals/", "paper/check-in/", "players/", "settings/", "paper/", "paper/signs/"]
MARKUP = "<i onclick='x'>=1+1"


def queries(action):
    with CaptureQueriesContext(connection) as captured:
        action()
    return len(captured)


def test_every_page_opens_at_each_stage_in_french_and_names_stay_text(club, evening):
    night = evening([MARKUP, *crowd(6)], name=MARKUP, three_handed=True, confirm_scores=True)
    browser, who = club.browser(), night.ids[MARKUP]
    pages = [*OPEN, *ORGANISERS, f"players/{who}/", f"seat/?player={who}", "tables/9/", "../"]
    for stage in (
        lambda: night.do("draw/"),
        lambda: night.play(1, [9, 5]),
        lambda: night.do("finish/?anyway=true"),
    ):
        stage()
        for page in pages:
            path = (night.page + page).replace(f"{night.id}/../", "")
            answer = browser.get(path, headers={"Accept-Language": "fr"})
            assert answer.status_code == 200, page
            assert "<i onclick" not in answer.text, page
    assert "Première place" in browser.get(night.page, headers={"Accept-Language": "fr"}).text


def test_only_an_organiser_runs_a_night(club, evening):
    night, browser = evening(4), club.browser(club.scorekeeper_key)
    night.do("draw/")
    assert {browser.get(night.page + page).status_code for page in OPEN} == {200}
    assert {browser.get(night.page + page).status_code for page in ORGANISERS} == {403}
    for page in ["", "rounds/1/", *ORGANISERS]:
        assert browser.post(night.page + page, {"action": "start", "round": 1}).status_code == 403
    assert "Start round" not in browser.get(night.page + "?live=organiser").text
    assert club.scorekeeper.refusal("POST", f"{night.path}rounds/1/start/")["status"] == 403


@pytest.mark.parametrize("junk", ["", "x\0", "9" * 40, "-1", "²"])
def test_junk_in_any_field_changes_nothing(club, evening, junk):
    night, browser = evening(4), club.browser()
    night.play(1, [9, 5])
    before = night.get("chart/")
    for page, fields in [
        ("", {"action": "start", "round": junk}),
        ("", {"action": junk}),
        ("players/", {"arrive": junk}),
        ("players/", {"leave": junk}),
        ("rounds/1/", {"t1-was": junk, "t1-s0": junk, "t1-s1": "5", "t1-winner": junk}),
        ("rounds/1/", {"seen": junk, "one": junk}),
        ("rounds/1/tables/1/", {"player": junk, "score": junk}),
        ("paper/", {"renew": f"{junk}:{junk}"}),
        ("settings/", {"name": junk, "round_count": junk}),
    ]:
        assert browser.post(night.page + page, fields).status_code in (303, 400, 404), page
    assert night.get("chart/") == before


def test_the_new_night_form_sent_twice_makes_one_night(club):
    browser, path = club.browser(), f"/l/{club.slug}/nights/new/"
    form = browser.get(path).context["form"]
    fields = {each.name: each.value() for each in form if each.value() not in (None, False)}
    for _ in range(2):
        assert browser.post(path, fields | {"bye_points": 0}).url.endswith("/players/")
    assert Night.objects.get().rules["hands"] == 8


def test_a_player_looks_up_their_table_and_then_the_next(evening, client):
    night = evening(9)
    night.start(1)
    seat = night.get(f"players/{night.ids['Flo']}/")["seats"][0]
    assert (seat["table"], seat["partner"]["name"]) == (2, "Hal")
    assert [each["name"] for each in seat["opponents"]] == ["Ed", "Gus"]
    path = f"{night.page}seat/?player={night.ids['Flo']}"
    assert "against Ed &amp; Gus" in client.get(path).text
    night.score(1, None, [9, 5])
    assert "Round 2 of 3" in client.get(path).text


@pytest.mark.parametrize("part", ["?live=night", "board/?live", "results/?live", "seat/?live"])
def test_a_poll_costs_two_queries_and_sees_each_change(club, evening, client, part):
    night = evening(8)
    night.start(1)
    path = night.page + part
    seen = {"If-None-Match": client.get(path)["ETag"]}
    assert client.get(path, headers=seen).status_code == 304
    assert queries(lambda: client.get(path, headers=seen)) == queries(lambda: client.get(path)) == 2
    assert client.get(path, headers=seen | {"Accept-Language": "fr"}).status_code == 200
    club.organiser.call("POST", night.game(1, 1) + "hands/", {"maker": 0, "tricks": 5})
    assert client.get(path, headers=seen).status_code == 304
    club.organiser.call("POST", night.game(1, 1) + "call-time/")
    assert client.get(path, headers=seen).status_code == 200


def test_the_organisers_poll_sees_each_hand(club, evening):
    night, browser = evening(8), club.browser()
    night.start(1)
    seen = {"If-None-Match": browser.get(night.page + "?live=organiser")["ETag"]}
    club.organiser.call("POST", night.game(1, 1) + "hands/", {"maker": 0, "tricks": 5})
    assert "1 hand in" in browser.get(night.page + "?live=organiser", headers=seen).text


def costs(players):
    club = Club(f"Club of {players}")
    night, browser = Evening(club.organiser, club.slug, 0, round_count=2), club.browser()
    counts = [queries(lambda: night.check_in(*crowd(players))), queries(lambda: night.start(1))]
    counts += [queries(lambda: night.score(1, *[[9, 5]] * (players // 4)))]
    counts += [queries(lambda: night.leave("Ana")), queries(lambda: night.start(2))]
    for table in night.get("rounds/2/")["tables"]:
        club.organiser.call(
            "POST", f"games/{table['game']['id']}/hands/", {"maker": 0, "tricks": 5}
        )
    counts += [
        queries(lambda page=page: browser.get(night.page + page)) for page in OPEN + ORGANISERS
    ]
    counts += [queries(lambda: night.do("rounds/2/call-time/"))]
    return counts + [queries(lambda path=path: night.get(path)) for path in ("results/", "chart/")]


def test_the_number_of_queries_does_not_grow_with_the_tables(db):
    # On SQLite, Django inserts at most 90 attendees with one query.
    assert costs(9) == costs(89)


def test_prizes_are_not_shown_as_final_while_a_score_is_missing(club, evening):
    night, browser = evening(8, round_count=1), club.browser()
    night.play(1, [9, 5])
    night.do("finish/?anyway=true")

    def pages_with(words):
        pages = "", "results/", "board/"
        return [page for page in pages if words in browser.get(night.page + page).text]

    assert pages_with("Prizes, as things stand") == ["", "results/", "board/"]
    assert pages_with("Round 1 is still missing a score.") == ["", "results/"]
    night.score(1, None, [12, 2])
    assert pages_with("as things stand") == pages_with("missing a score") == []
    assert pages_with("In the lead") == []


def test_paper_is_drawn_once_for_each_state_of_the_night(evening, client):
    night = evening(7, three_handed=True, round_count=2)
    night.do("draw/")
    path = f"{night.page}paper/cards/"

    def draws_cards():
        return "events/parts/cards.html" in [each.name for each in client.get(path).templates]

    assert [draws_cards(), draws_cards()] == [True, False]
    assert '<td>1</td><td class="partner">Cy</td>' in client.get(path).text.split("<h2>")[1]
    assert client.get(path).text.count("<i>Three-handed</i>") == 6
    night.check_in("Yan", "Zed")
    assert client.get(path).text.count("<i>Bye</i>") == 2
    assert "Zed" in client.get(f"{night.page}paper/chart/").text


def test_the_chart_follows_a_game_in_play(club, evening):
    night = evening(4)
    night.start(1)
    for scores in ([0, 0], [2, 0], [4, 0]):
        assert night.get("chart/")["rounds"][0]["tables"][0]["game"]["scores"] == scores
        club.organiser.call("POST", night.game(1, 1) + "hands/", {"maker": 0, "tricks": 5})
