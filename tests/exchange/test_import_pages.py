"""The organiser's pages for imports."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from euchre_league.games import services as games
from tests.support.imports import imported, lines
from tests.support.making import Club
from tests.support.sheets import CLEAN, HEADER, read, sample


@pytest.fixture
def club(db):
    return Club()


def test_a_refused_file_is_explained_on_the_form(club):
    file = SimpleUploadedFile("scores.pdf", b"%PDF-1.4")
    answer = club.browser().post(f"/l/{club.slug}/imports/", {"file": file})
    assert answer.status_code == 400 and "This is a PDF" in answer.text


def test_changed_rules_are_shown_before_they_are_imported(club, run_background):
    browser = club.browser()
    preview = browser.post(f"/l/{club.slug}/imports/", {"cells": CLEAN}).url
    changed = browser.post(preview, {"hands": 8, "start": ""}).url
    run_background()
    assert not club.league.games.exists()
    assert "now reads differently" in browser.get(changed).text
    for _twice in range(2):
        browser.post(changed, {"hands": 8, "start": ""})
    run_background()
    assert [game.rules["hands"] for game in club.league.games.all()] == [8] * 3


def test_a_template_comes_in_the_readers_language(club):
    path = f"/l/{club.slug}/imports/templates/hands.csv"
    answer = club.browser().get(path, headers={"Accept-Language": "fr"})
    assert "Preneur" in answer.text and len(read(answer.content).games) == 1


def preview_of(club, browser, content):
    file = SimpleUploadedFile(
        "scores.csv", content if isinstance(content, bytes) else content.encode()
    )
    return browser.post(f"/l/{club.slug}/imports/", {"file": file}).url


def test_the_games_their_days_and_the_leaders_stand_above_the_button(club):
    browser = club.browser()
    above = browser.get(preview_of(club, browser, CLEAN)).text.partition("Import 3 games")[0]
    assert "March 15, 2024: Carl and Dinah beat Zoé and Bruno, 11–4" in above
    assert "from March 5, 2024 to April 2, 2024" in above
    assert "<b>Carl</b> won 3 of 3" in above


def test_an_earlier_preview_still_imports_what_it_showed(club, run_background):
    browser = club.browser()
    first = preview_of(club, browser, CLEAN)
    assert browser.post(first, {"hands": 8}).url != first
    assert browser.post(first, {"start": ""}).url == first
    run_background()
    assert [game.rules["hands"] for game in club.league.games.all()] == [None] * 3


def test_a_blocks_date_can_be_changed(club, run_background):
    browser = club.browser()
    first = preview_of(club, browser, sample("weekly-blocks.csv"))
    assert browser.post(first, {"block1": "2062-03-11"}).status_code == 400
    browser.post(browser.post(first, {"block1": "2026-03-11"}).url, {"start": ""})
    run_background()
    assert [line[:10] for line in lines(club)] == ["2026-03-03"] * 2 + ["2026-03-11"] * 2


def test_each_correction_and_repeat_is_dealt_with_as_chosen(club, run_background):
    imported(club, run_background, sample("before-mending.csv"))
    browser = club.browser()
    preview = preview_of(club, browser, sample("after-mending.csv"))
    assert "Ann and Bob beat Carl and Diane, 10–8" in browser.get(preview).text
    browser.post(preview, {"row0": "apply", "row1": "skip", "row2": "on", "start": ""})
    run_background()
    assert lines(club) == [
        "2026-11-05 Ann & Bob 10, Carl & Diane 8",
        "2026-11-05 Ann & Carl 4, Bob & Dianne 10",
        *["2026-11-12 Ann & Diane 10, Bob & Carl 2"] * 2,
        "2026-11-19 Ann & Bob 6, Carl & Diane 10",
    ]


def test_a_game_that_changed_after_the_preview_is_not_corrected(club, run_background):
    imported(club, run_background, sample("before-mending.csv"))
    browser = club.browser()
    preview = preview_of(club, browser, sample("after-mending.csv"))
    games.amend_game(club.league.games.earliest("id"), games.Edit(), terms={"final": [10, 9]})
    browser.post(preview, {"row0": "apply", "row1": "apply", "start": ""})
    run_background()
    assert lines(club)[:2] == [
        "2026-11-05 Ann & Bob 10, Carl & Diane 9",
        "2026-11-05 Ann & Carl 4, Bob & Diane 10",
    ]
    assert "Left as it was" in browser.get(preview).text


def test_a_file_that_gives_no_game_cannot_be_started(club):
    browser = club.browser()
    preview = preview_of(club, browser, HEADER + "2024-03-05,Ana & Cy,Bye,10,7\n")
    answer = browser.post(preview, {"start": ""})
    assert answer.status_code == 400 and "This file gives no game. Row 2: " in answer.text
