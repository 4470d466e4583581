from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.sheets import sample

SHEET = (
    "Date;Équipe 1;Équipe 2;Score 1;Score 2\n"
    "03/04/2024;Helen et Zoé;Bo et <b>Di</b>;10;7\n"
    "03/04/2024;Helen et Bo;Zoé et <b>Di</b>;4;10\n"
    "10/04/2024;Hellen et Zoé;Bo et <b>Di</b>;11;9\n"
    "10/04/2024;Helen et Zoé;Bye;10;0\n"
)


def open_imports(page, server):
    league = server.make_league()
    page.goto(f"/k/{league['organiser_key']}/")
    page.goto(f"/l/{league['slug']}/imports/")
    return league


def check(page):
    assert_fits(page)
    assert_accessible(page, ["light"])


def test_an_organiser_uploads_answers_imports_and_undoes(page, server):
    league = open_imports(page, server)
    check(page)
    file = {"name": "résultats.csv", "mimeType": "text/csv", "buffer": SHEET.encode("cp1252")}
    page.get_by_label("Your file").set_input_files(file)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("This table has a bye")).to_be_visible()
    expect(page.get_by_text("<b>Di</b>", exact=True).last).to_be_visible()
    check(page)

    page.get_by_role("button", name="Import 3 games").click()
    expect(page.get_by_text("Answer the question below first.")).to_be_visible()
    page.get_by_text("Day first: April 3, 2024").click()
    page.get_by_text("Yes, Helen").click()
    page.get_by_role("button", name="Import 3 games").click()
    expect(page.get_by_role("heading", name="Imported")).to_be_visible()
    check(page)
    rows = server.standings(league, **{"from": "2024-04-01", "to": "2024-04-30"})
    wins = {row["player"]["name"]: row["wins"] for row in rows}
    assert wins == {"Zoé": 3, "Helen": 2, "<b>Di</b>": 1, "Bo": 0}

    page.get_by_text("Undo this import").click()
    page.get_by_role("button", name="Remove its games").click()
    expect(page.get_by_role("heading", name="Undone")).to_be_visible()
    assert server.standings(league) == []


def test_pasted_cells_are_mapped_by_hand_with_no_javascript(open_page, server):
    page = open_page("small", js=False)
    open_imports(page, server)
    page.get_by_label("Or paste cells").fill("Wer\tGegen\tx\ty\tz\nAna & Cy\tBo & Di\t3\t8\t6\n")
    page.get_by_role("button", name="Preview").click()
    for label, role in {"Wer": "team1", "Gegen": "team2", "y": "score1", "z": "score2"}.items():
        page.get_by_label(label, exact=True).select_option(role)
    page.get_by_text("Change the kind of game or its length").click()
    page.get_by_label("Number of hands").fill("8")
    page.get_by_role("button", name="Update the preview").click()
    expect(page.get_by_role("button", name="Import 1 game")).to_be_visible()
    assert_fits(page)


def test_a_mended_sheet_is_imported_again_after_going_back(page, server):
    league = open_imports(page, server)
    for name, button in {"before": "Import 3 games", "after": "Import 1 game"}.items():
        page.goto(f"/l/{league['slug']}/imports/")
        page.get_by_label("Or paste cells").fill(sample(f"{name}-mending.csv").decode())
        page.get_by_role("button", name="Preview").click()
        if name == "after":
            expect(page.get_by_text("Ann and Bob beat Carl and Diane, 10–8")).to_be_visible()
            check(page)
            page.get_by_text("Change the kind of game or its length").click()
            page.get_by_label("Number of hands").fill("8")
            first = page.url
            page.get_by_role("button", name="Update the preview").click()
            page.wait_for_url(lambda url, first=first: url != first)
            page.go_back()
            page.get_by_label("Number of hands").evaluate("field => field.value = ''")
        page.get_by_role("button", name=button).click()
        expect(page.get_by_role("heading", name="Imported")).to_be_visible()
    expect(page.get_by_text("· Corrected")).to_have_count(2)
    assert {row["games"] for row in server.standings(league)} == {4}


def test_a_league_is_downloaded_and_brought_into_another(page, server):
    old = server.make_league()
    game = {"players": ["Ana", "Bo", "Cy", "Di"], "final": [10, 4]}
    with server.client(old["organiser_key"]) as client:
        client.call("POST", f"leagues/{old['slug']}/games/", game)
    page.goto(f"/k/{old['organiser_key']}/")
    page.goto(f"/l/{old['slug']}/export/")
    check(page)
    with page.expect_download() as saved:
        page.get_by_role("link", name="Download the whole league").click()

    new = open_imports(page, server)
    page.get_by_label("Your file").set_input_files(saved.value.path())
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("This is a league's export.")).to_be_visible()
    page.get_by_role("button", name="Import 1 game").click()
    expect(page.get_by_role("heading", name="Imported")).to_be_visible()
    assert [row["wins"] for row in server.standings(new)] == [1, 1, 0, 0]
