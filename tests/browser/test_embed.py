"""An organiser pastes the league's table into a page of another origin."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.making import FOUR

pytestmark = pytest.mark.sqlite


@pytest.fixture
def club_site(tmp_path):
    """Gives the address of a page that holds some code, under another host name."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        Thread(target=site.serve_forever, daemon=True).start()

        def publish(code):
            (tmp_path / "index.html").write_text(f"<!DOCTYPE html>{code}")
            (tmp_path / "favicon.ico").touch()
            return f"http://localhost:{site.server_port}/"

        yield publish
        site.shutdown()


def test_the_pasted_code_shows_the_table_on_another_site(page, server, club_site):
    league = server.make_league()
    with server.client(league["scorekeeper_key"]) as client:
        client.call("POST", f"leagues/{league['slug']}/games/", {"players": FOUR, "final": [10, 4]})
    server.standings(league)
    home = f"/l/{league['slug']}/"
    page.goto(f"/k/{league['organiser_key']}/")
    page.goto(f"{home}organise/")
    page.get_by_role("link", name="Your club's website").click()
    expect(page.frame_locator("iframe").locator("tbody tr")).to_have_count(4)
    code = page.get_by_label("The code to paste").input_value()

    page.goto(club_site(code))
    embed = page.frame_locator("iframe")
    expect(embed.get_by_role("rowheader")).to_have_text(["Ana", "Cy", "Bo", "Di"])
    expect(embed.get_by_role("row").nth(1)).to_have_css("background-color", "rgb(251, 240, 207)")
    expect(embed.get_by_role("link", name="See all the results")).to_be_in_viewport(ratio=1)
