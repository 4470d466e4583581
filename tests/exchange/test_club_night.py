"""A real club's night, from its own score cards to its own published table."""

import csv

import pytest

from tests.support.making import Club
from tests.support.sheets import CLEAN, by_libreoffice, read, results, upload

FAULTS = {
    (36, "cards_disagree"),
    (58, "no_caller"),
    (63, "name_settled"),
    (96, "name_settled"),
    (97, "name_settled"),
    (129, "name_settled"),
    (18, "near_miss"),
}


@pytest.mark.parametrize("kind", ["csv", "xlsx", "ods"])
def test_the_cards_give_every_published_figure(db, reference_data, run_background, tmp_path, kind):
    cards = reference_data / "club-night/score-cards.csv"
    (saved,) = [cards.read_bytes()] if kind == "csv" else by_libreoffice([cards], kind, tmp_path)
    club = Club()
    made = upload(club, saved, f"cards.{kind}", date="2024-03-05").json()
    run_background()
    assert {(each["row"], each["code"]) for each in made["problems"]} == FAULTS
    assert (club.league.players.count(), club.league.games.count()) == (24, 36)

    ours = {}
    for table in ("standings", "stats"):
        for row in club.stranger.call("GET", f"{club.path}{table}/")["rows"]:
            ours |= {(row["player"]["name"], name): value for name, value in row.items()}
    with (reference_data / "club-night/published.csv").open(encoding="utf-8") as file:
        published = {
            (row["player"], name): int(value)
            for row in csv.DictReader(file)
            for name, value in row.items()
            if value and name != "player"
        }
    assert len(published) == 169
    assert {key: ours[key] for key in published} == published
    again = upload(club, cards.read_bytes(), date="2024-04-09", dry_run="true").json()
    assert (again["games_added"], again["games_skipped"]) == (0, 36)


@pytest.mark.parametrize("kind", ["xls", "ods"])
def test_a_workbook_saved_by_libreoffice_reads_as_its_csv_does(tmp_path, kind):
    path = tmp_path / "results.csv"
    path.write_text("\n\n" + CLEAN + "2024-04-02,Zoé & Carl,Bye,10,0\n", encoding="utf-8")
    (saved,) = by_libreoffice([path], kind, tmp_path)
    assert results(read(saved)) == results(read(CLEAN))
    assert [each.place.row for each in read(saved).problems] == [7]
