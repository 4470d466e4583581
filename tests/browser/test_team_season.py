"""Six teams play a round robin and its play-off, all through the pages."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits, rows_opened
from tests.support.table import Table, take_key

TEAMS = """Aces: Ana & Bo, Sam
Bowers: Cy & Di
Clubs: Ed & Flo
Dealers: Gus & Hal
Euchres: Ivy & Jo"""
# Games of four hands. The Farmers also lose 0–8 to the Aces, and forfeit to the Bowers.
ON_PAPER = [
    {"Aces": 3, "Bowers": 5},
    {"Aces": 6, "Clubs": 1},
    {"Aces": 5, "Dealers": 2},
    {"Aces": 4, "Euchres": 4},
    {"Bowers": 2, "Clubs": 4},
    {"Bowers": 6, "Dealers": 2},
    {"Bowers": 5, "Euchres": 1},
    {"Clubs": 3, "Dealers": 4},
    {"Clubs": 7, "Euchres": 1},
    {"Clubs": 5, "Farmers": 3},
    {"Dealers": 2, "Euchres": 3},
    {"Dealers": 6, "Farmers": 1},
    {"Euchres": 2, "Farmers": 5},
]
# Rank, team, points, played, won, tied, lost, difference, for, against, forfeits.
TABLE = [
    "1 Bowers 8 5 4 0 1 8 18 10 0",
    "2 Aces 7 5 3 1 1 14 26 12 0",
    "3 Clubs 6 5 3 0 2 4 20 16 0",
    "4 Dealers 4 5 2 0 3 −2 16 18 0",
    "5 Euchres 3 5 1 1 3 −12 11 23 0",
    "6 Farmers 2 5 1 0 4 −12 9 21 1",
]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_inner_texts()]


def links_to_matches(page):
    """By their two teams."""
    names = texts(page, "a.fixture .who")
    links = page.locator("a.fixture").evaluate_all("all => all.map((each) => each.href)")
    return {frozenset(names[2 * at : 2 * at + 2]): link for at, link in enumerate(links)}


def type_in(page, *games):
    for scores in games:
        page.get_by_text("Or type in a final score").click()
        for team, score in scores.items():
            page.locator(".finals").get_by_label(team).fill(str(score))
        with page.expect_navigation():
            page.keyboard.press("Enter")
        expect(page.locator(".notice.error")).to_have_count(0)


def set_up(page, slug):
    page.goto(f"/l/{slug}/teams/")
    page.get_by_role("link", name="New competition").click()
    page.fill("[name=name]", "Winter pairs")
    page.fill("[name=starts_at]", "2026-01-06T19:00")
    page.get_by_label("Knock-out", exact=True).check()
    expect(page.locator("[name=playoff_teams]")).to_be_hidden()
    page.get_by_label("Round robin", exact=True).check()
    page.fill("[name=playoff_teams]", "4")
    page.check("[name=best_of][value='3']")
    page.click("[data-variant=standard] summary")
    page.fill("[name=standard-target]", "")
    page.fill("[name=standard-hands]", "4")
    press(page, "Next: enter the teams")
    page.get_by_text("Paste a list of teams").click()
    page.fill("[name=teams]", TEAMS)
    press(page, "Enter these teams")
    expect(page.locator(".entries li")).to_have_count(5)
    for field, name in {"one": "Kim", "other": "Lou", "name": "Farmers"}.items():
        page.fill(f"[name={field}]", name)
    press(page, "Enter this team")
    expect(page.locator(".entries li")).to_have_count(6)
    press(page, "Draw the matches")
    expect(page.get_by_text("The matches are drawn.")).to_be_visible()


@pytest.mark.sqlite
def test_a_season_of_six_teams_runs_through_its_play_off(page, server, faults):
    league = server.make_league("Pairs")
    take_key(page, league["organiser_key"])
    set_up(page, league["slug"])
    overview = page.url
    page.get_by_role("link", name="Matches", exact=True).click()
    expect(page.locator("a.fixture")).to_have_count(15 + 3)
    assert texts(page, ".match-round h2")[4:] == [
        "Round 5 Feb. 3, 2026, 7 p.m.",
        "Semi-finals Feb. 10, 2026, 7 p.m.",
        "Final Feb. 17, 2026, 7 p.m.",
    ]
    links = links_to_matches(page)

    page.goto(links[frozenset(["Aces", "Farmers"])])
    assert_accessible(page, ["light"])
    page.get_by_role("group", name="Aces").get_by_label("Partner").select_option(label="Sam")
    page.get_by_label("Who deals first?").select_option(label="Ana")
    press(page, "Start the game")
    Table(page).win(side=0)
    page.locator("#pad").get_by_role("link", name="Back to the match").click()
    expect(page.locator(".match-games")).to_contain_text("Game 1: 8–0 Ana & Sam – Kim & Lou")

    page.goto(links[frozenset(["Bowers", "Farmers"])])
    page.get_by_text("Forfeit", exact=True).click()
    page.get_by_role("radio", name="Farmers").check()
    press(page, "Save")
    expect(page.get_by_text("Won by Bowers, by forfeit.")).to_be_visible()

    for scores in ON_PAPER:
        page.goto(links[frozenset(scores)])
        type_in(page, scores)
    page.goto(overview)
    assert rows_opened(page, ".team-table") == TABLE
    links = links_to_matches(page)
    final = links[frozenset(["Winner: Semi-final 1", "Winner: Semi-final 2"])]

    page.goto(links[frozenset(["Aces", "Clubs"])])
    type_in(page, {"Aces": 6, "Clubs": 0}, {"Aces": 4, "Clubs": 3})
    page.goto(links[frozenset(["Bowers", "Dealers"])])
    type_in(page, {"Bowers": 5, "Dealers": 2}, {"Bowers": 1, "Dealers": 4})
    page.get_by_label("Who deals first?").select_option(label="Cy")
    press(page, "Start the game")
    table, decider = Table(page), page.url
    table.play(*({"maker": seat, "result": "made"} for seat in range(4)))
    assert table.scores == [2, 2]
    table.play({"maker": 1, "result": "made"})
    expect(page.locator("#ask")).to_have_text("Gus and Hal win")
    page.goto(final)
    type_in(page, {"Dealers": 2, "Aces": 5})

    # The Dealers were euchred on that last hand, so it is the Bowers who go through.
    faults.allow("409")
    page.goto(decider)
    table = Table(page)
    table.undo()
    question = "This changes who went through, which affects: Final, Dealers – Aces (game 1 at 2–5)"
    expect(page.locator("#queue")).to_contain_text(question)
    assert server.client().call("GET", f"games/{table.id}/")["scores"] == [2, 3]
    page.locator("#queue button.primary").click()
    table.wait_until_saved()
    table.play({"maker": 1, "result": "euchred"})
    assert table.scores == [4, 2]

    page.goto(final)
    expect(page.get_by_role("link", name="Gus & Hal – Ana & Bo (2–5)")).to_be_visible()
    type_in(page, *({"Bowers": b, "Aces": a} for b, a in [(5, 1), (3, 4), (6, 2)]))
    page.goto(overview)
    expect(page.locator(".champions b")).to_have_text("Bowers")
    assert texts(page, ".bracket .line") == [
        *("1 Bowers ★ 2", "4 Dealers 1", "2 Aces ★ 2", "3 Clubs 0", "1 Bowers ★ 2", "2 Aces 1")
    ]
    assert_fits(page)
    assert_accessible(page, ["dark"])
    wins = {row["player"]["name"]: row["wins"] for row in server.standings(league)}
    assert (wins["Ana"], wins["Bo"], wins["Sam"], wins["Cy"]) == (7, 6, 1, 7)
