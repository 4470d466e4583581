import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.making import Club
from tests.support.sheets import CLEAN, read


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
