"""An organiser's season, from making the league to its champion."""

import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support.table import take_key
from tests.support.tapping import follow, press

pytestmark = pytest.mark.sqlite

# At 11 pm on the season's last day, when it is April already in UTC.
LAST_GAME = ("2025-03-31T23:00", "Anna Cy Bo Di", 10, 8)
OTHER_GAMES = [
    ("2025-01-07T20:00", "Ana Bo Cy Di", 10, 4),
    ("2025-02-04T20:00", "Ana Bo Gus Cy", 10, 9),
    ("2025-02-11T20:00", "Gus Bo Cy Di", 10, 0),
    ("2025-02-18T20:00", "Gus Ana Di Bo", 10, 2),
    ("2025-04-01T20:00", "Bo Ana Cy Di", 10, 6),
]
LOG = [
    "The link “The hall's tablet” was turned off.",
    re.compile("game was abandoned"),
    "The game was restored.",
    "The game was deleted.",
    "Anna was merged into Ana.",
    "Gus was marked as a guest.",
    "The link “The hall's tablet” was made.",
    re.compile("^The way players are ranked was changed. Now: "),
    "The season Winter 2025 was added, from Jan. 1, 2025 to March 31, 2025.",
]
PASSWORD = "right bower, left bower"


def record(phone, slug, when, players, *final):
    phone.goto(f"/l/{slug}/games/new/")
    for seat, name in enumerate(players.split()):
        phone.fill(f"[name=seat{seat}]", name)
    phone.get_by_text("First dealer, date and starting score").click()
    phone.get_by_label("Played on").fill(when)
    phone.get_by_text("Already played? Enter the final score").click()
    for side, score in enumerate(final):
        phone.fill(f"[name=final{side}]", str(score))
    phone.click(".go button")
    phone.wait_for_url("**/g/**")
    return phone.url.split("/")[4]


def organise(page, title):
    page.get_by_role("link", name="Organise", exact=True).click()
    page.locator(".link-card", has_text=title).click()


def says(page, words):
    expect(page.locator("main")).to_contain_text(words)


def test_a_season_is_run_from_its_start_to_its_champion(open_page, server):
    laptop, phone = open_page(timezone_id="America/Toronto"), open_page()
    laptop.goto("/leagues/new/")
    laptop.get_by_label("Name of the league").fill("Legion Hall")
    expect(laptop.get_by_label("Time zone")).to_have_value("America/Toronto")
    press(laptop, "Make the league")
    says(laptop, "Your league is ready")
    slug = laptop.url.split("/")[4]
    league = {"slug": slug, "organiser_key": None}

    organise(laptop, "Seasons")
    laptop.get_by_label("Name of the season").fill("Winter 2025")
    laptop.get_by_label("First day").fill("2025-01-01")
    laptop.get_by_label("Last day").fill("2025-03-31")
    press(laptop, "Add the season")
    organise(laptop, "How players are ranked")
    laptop.select_option("[name=metric2]", "points_for")
    laptop.get_by_label("Rank the seasons that have ended").check()
    press(laptop, "Save the ranking")
    organise(laptop, "Links")
    laptop.get_by_label("Name of the link").fill("The hall's tablet")
    press(laptop, "Make the link")
    link = laptop.locator(".share input").input_value()

    phone.goto(link)
    last_game = record(phone, slug, *LAST_GAME)
    tablet, games = server.client(link.split("/")[-2]), f"leagues/{slug}/games/"
    for when, players, *final in OTHER_GAMES:
        tablet.call("POST", games, {"played_at": when, "players": players.split(), "final": final})
    tablet.call("POST", games, {"players": ["Ana", "Bo", "Cy", "Di"]})  # And left open.

    def champion():
        server.standings(league)
        laptop.goto(f"/l/{slug}/champions/")
        return laptop.locator(".season.felt .holder b").all_inner_texts()

    assert champion() == ["Gus"]  # 3 wins, and Ana and Cy have 2.
    organise(laptop, "Add, rename")
    follow(laptop, "Gus")
    laptop.get_by_label("Guest").check()
    press(laptop, "Save")
    assert champion() == ["Cy"]  # 37 points to Ana's 22.

    organise(laptop, "Add, rename")
    follow(laptop, "Anna")
    follow(laptop, "Listed twice")
    for kept, answer in [("Bo", "Anna and Bo are two people"), ("Ana", "has been merged into Ana")]:
        laptop.get_by_label("Who is the same person?").select_option(label=kept)
        press(laptop, "Merge them")
        says(laptop, answer)
    assert champion() == ["Ana"]  # With her win on the last evening.

    laptop.goto(f"/g/{last_game}/sheet/")
    laptop.get_by_text("Delete this game").click()
    press(laptop, "Delete the game")
    says(laptop, "The game was deleted.")
    assert champion() == ["Cy"]
    organise(laptop, "Deleted games")
    press(laptop, "Restore the game")
    organise(laptop, "Games left open")
    press(laptop, "Abandon")
    says(laptop, "No game is left open")

    organise(laptop, "Links")
    follow(laptop, "The hall's tablet")
    laptop.get_by_text("Turn off this link").click()
    press(laptop, "Turn it off for good")
    says(laptop, "was turned off")
    assert phone.goto(f"/l/{slug}/games/new/").status == 403
    organise(laptop, "Log of changes")
    expect(laptop.locator(".log li > :first-child")).to_have_text(LOG)

    assert champion() == ["Ana"]
    follow(laptop, "Winter 2025")
    laptop.get_by_role("link", name="All the figures").first.click()
    expect(laptop.locator(".crowned")).to_have_text("Champion · Winter 2025 Ana")
    expect(laptop.locator("tbody th a")).to_have_text(["Ana", "Cy", "Bo", "Di", "Gus"])


def test_an_account_carries_the_keys_to_another_device(open_page, server):
    league, name = server.make_league("Legion Hall"), f"ana{uuid4().hex[:8]}"
    api = server.client(league["organiser_key"])
    api.call("POST", f"leagues/{league['slug']}/players/", {"name": "Ana"})
    phone, laptop = open_page(), open_page("desktop", js=False)
    take_key(phone, league["organiser_key"])
    phone.get_by_role("link", name="Account").click()
    follow(phone, "Make an account")
    for field, typed in {"username": name, "password": PASSWORD, "again": PASSWORD}.items():
        phone.fill(f"[name={field}]", typed)
    press(phone, "Make the account")
    phone.get_by_label("Legion Hall").check()
    press(phone, "Add them to my account")
    follow(phone, "Which player are you?")
    phone.get_by_label("Player").select_option(label="Ana")
    press(phone, "Save")

    laptop.goto("/account/")
    laptop.get_by_label("Account name").fill(name)
    laptop.get_by_label("Password").fill(PASSWORD)
    press(laptop, "Sign in")
    follow(laptop, "You are Ana")
    says(laptop, "This is you")
    organise(laptop, "Links")
    says(laptop, "Yours")
