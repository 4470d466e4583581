import json

import pytest

from euchre_league.leagues.models import League

FORM = {"name": "Tuesday Euchre", "visibility": "unlisted", "time_zone": "UTC"}


def test_the_settings_page_keeps_a_notices_lines_and_the_log_keeps_no_text(club):
    for _twice in range(2):
        club.submit(
            "settings", **FORM, notice="No cards\r\non the  24th ", contact="Marg, 555-0142"
        )
    now = club.call("GET")
    assert (now["notice"], now["contact"]) == ("No cards\non the 24th", "Marg, 555-0142")
    club.call("PATCH", "", {"notice": ""})
    assert club.log() == [
        "The notice was taken off the front page.",
        "The organiser's contact was changed.",
        "The notice on the front page was changed.",
    ]
    assert "Marg" not in json.dumps(list(club.league.log.values_list("details")))


@pytest.mark.parametrize(
    "wrong", [{"notice": "x" * 1001}, {"contact": "x" * 201}, {"notice": "a\x07"}, {"contact": 5}]
)
def test_a_long_or_unprintable_text_is_refused(club, wrong):
    assert club.refusal("PATCH", "", wrong)[0] == 400
    assert club.log() == []


def test_founding_takes_a_contact(client, db):
    client.post("/api/v1/leagues/", FORM | {"contact": "Marg"}, "application/json")
    assert League.objects.get().contact == "Marg"


def test_forgetting_a_player_clears_them_from_the_notice_and_the_contact(club):
    marg = club.call("POST", "players/", {"name": "Margaret"})["id"]
    club.call("PATCH", "", {"notice": "Get well, Margaret!", "contact": "Margaret, 555-0142"})
    club.call("POST", f"players/{marg}/forget/", {"labels": ["notice", "contact"]})
    now = club.call("GET")
    assert now["notice"].startswith("Get well, ")
    assert "Margaret" not in now["notice"]
    assert now["contact"] == ""
