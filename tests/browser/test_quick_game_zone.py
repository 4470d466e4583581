"""A quick game takes its phone's time zone."""

import pytest


@pytest.mark.parametrize(("start", "button"), [("/", "Standard"), ("/quick/", "Start the game")])
def test_a_quick_game_is_dated_by_the_phone(open_page, server, start, button):
    page = open_page(timezone_id="Pacific/Honolulu")
    page.goto(start)
    page.get_by_role("button", name=button).first.click()
    page.wait_for_url("**/g/*/")
    game = server.client().call("GET", f"games/{page.url.split('/')[-2]}/")
    assert game["played_at"].endswith("-10:00")
