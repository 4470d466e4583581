"""Tables as CSV and xlsx: what a spreadsheet makes of them, and what an import does."""

import csv
import datetime as dt
import io
import re
from random import Random

import openpyxl
import pytest

from euchre_league.exchange.exports import workbook
from euchre_league.exchange.exports.sheet import Sheet
from euchre_league.exchange.exports.text import as_csv
from euchre_league.exchange.imports import worker
from scoring import VARIANTS
from tests.support.making import FOUR, Club
from tests.support.nights import Evening
from tests.support.random_games import random_final, random_game, random_rules
from tests.support.sheets import by_libreoffice, read, upload
from tests.support.teams import Contest

ODD = ["=1+1", "Zoé <b>&amp;", "'@SUM(A1)", '-Di; "D", _x0041_']
EVENING = dt.datetime(2025, 3, 15, 2, 30, 12, tzinfo=dt.UTC)


@pytest.fixture
def club(db):
    return Club("Ligue d'été", time_zone="America/Toronto")


def download(club, path, language="en", api=None):
    answer = (api or club.stranger).send("GET", club.path + path, Accept_Language=language)
    assert answer.status_code == 200, answer.content
    return answer.getvalue()


def rows_of(data, kind):
    if kind == "csv":
        return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    header, *rows = openpyxl.load_workbook(io.BytesIO(data)).active.values
    return [dict(zip(header, row, strict=True)) for row in rows]


def play_a_set(club, players=ODD):
    hands = [{"maker": 1, "bid": 4, "tricks": 3, "trump": "hearts"}]
    club.play(players, EVENING, variant="bid", first_dealer=0, hands=hands, time_called=True)


@pytest.mark.sqlite
def test_a_workbook_has_numbers_dates_and_text_that_is_never_a_formula(club):
    play_a_set(club, ["=1+1", "Zoé <b>&amp;", "007", "Di"])
    page = openpyxl.load_workbook(io.BytesIO(download(club, "tables/hands.xlsx"))).active
    cells = {head.value: cell for head, cell in zip(*page.rows, strict=True)}
    assert re.fullmatch(r"[-0-9a-f]{36}\.\d{13}", cells.pop("Game ID").value)
    assert {name: cell.value for name, cell in cells.items() if cell.value is not None} == {
        "Counts": "yes",
        "Date": dt.datetime(2025, 3, 14),  # noqa: DTZ001
        "Time": dt.time(22, 30),
        "Game": 1,
        **{"Team 1 player 1": "=1+1", "Team 1 player 2": "007"},
        **{"Team 2 player 1": "Zoé <b>&amp;", "Team 2 player 2": "Di"},
        **{"Hand": 1, "Kind": "played", "Dealer": "=1+1", "Caller": "Zoé <b>&amp;", "Alone": "no"},
        **{"Stuck": "no", "Trump": "hearts", "Bid": 4, "Tricks": 3, "Result": "euchred"},
        **{"Points 1": 3, "Points 2": -4, "Score 1": 3, "Score 2": -4},
        **{"Status": "Time called", "Variant": "Bid euchre", "Target": 32},
    }
    assert (cells["Dealer"].data_type, cells["Score 2"].data_type) == ("s", "n")


def test_csv_is_as_excel_expects_it_in_each_language():
    def written(language):
        rows = [["=1+1", -4, 0.625, None], ["Zoé; Z", 10, 2.0, dt.date(2025, 3, 14)]]
        return b"".join(as_csv(Sheet("", list("abcd"), rows), language)).decode()

    assert written("en") == "\ufeffa,b,c,d\r\n'=1+1,-4,0.625,\r\nZoé; Z,10,2,2025-03-14\r\n"
    assert written("fr") == '\ufeffa;b;c;d\r\n\'=1+1;-4;0,625;\r\n"Zoé; Z";10;2;2025-03-14\r\n'


@pytest.mark.parametrize("table", ["games", "hands"])
def test_a_table_too_long_for_xlsx_is_refused_with_the_cause(club, monkeypatch, table):
    monkeypatch.setattr(workbook, "MOST_ROWS", 1)
    play_a_set(club)
    assert len(rows_of(download(club, f"tables/{table}.xlsx"), "xlsx")) == 1
    play_a_set(club)
    refusal = club.stranger.refusal("GET", f"{club.path}tables/{table}.xlsx")
    assert (refusal["code"], "as CSV" in refusal["detail"]) == ("too_large", True)
    page = club.browser().get(f"/l/{club.slug}/tables/{table}.xlsx")
    assert (page.status_code, "as CSV" in page.text) == (413, True)
    assert len(rows_of(download(club, f"tables/{table}.csv"), "csv")) == 2


@pytest.mark.sqlite
def test_libreoffice_runs_no_name_and_what_it_saves_imports_again(club, tmp_path):
    play_a_set(club)
    (given := tmp_path / "given").mkdir()
    for kind in ("csv", "xlsx"):
        (given / f"from-{kind}.{kind}").write_bytes(download(club, f"tables/games.{kind}"))
    for saved in by_libreoffice(sorted(given.iterdir()), "ods", tmp_path):
        [game] = read(saved).games
        assert (list(game.players), game.scores) == (ODD, (3, -4))
        assert game.played.isoformat() == "2025-03-14T22:30:00"


@pytest.mark.parametrize("kind", ["csv", pytest.param("xlsx", marks=pytest.mark.sqlite)])
def test_every_table_is_served_by_page_and_api_with_its_filters(club, run_background, kind):
    club.play(final=[10, 4], played_at=EVENING)
    play_a_set(club, ["Bo", "Ana", "Ed", "Cy"])
    night = Evening(club.organiser, club.slug, FOUR)
    night.play(1, [9, 5])
    run_background()
    page = club.browser()

    def both(path, column):
        by_api = rows_of(download(club, path), kind)
        assert rows_of(page.get(f"/l/{club.slug}/{path}").getvalue(), kind) == by_api
        return [str(row[column]) for row in by_api]

    assert both(f"tables/standings.{kind}?variant=bid", "Points for") == ["3", "3", "-4", "-4"]
    assert both(f"tables/stats.{kind}?variant=bid", "Player") == ["Ana", "Bo", "Cy", "Ed"]
    assert both(f"tables/pairs.{kind}?variant=bid", "Pair") == ["Bo & Ed", "Ana & Cy"]
    assert both(f"tables/games.{kind}", "Score 1") == ["10", "3", "9"]
    assert both(f"tables/games.{kind}?from=2025-03-14&to=2025-03-14", "Score 1") == ["10", "3"]
    ed = club.league.players.get(name="Ed").pk
    assert both(f"tables/games.{kind}?player={ed}", "Score 1") == ["3"]
    assert both(f"tables/hands.{kind}", "Caller") == ["Ana"]
    assert both(f"tables/hands.{kind}?status=playing", "Caller") == []
    assert both(f"nights/{night.id}/results.{kind}", "Points") == ["9", "9", "5", "5"]


@pytest.mark.sqlite
def test_a_team_table_is_linked_from_its_page(club):
    contest = Contest(club.organiser, club.slug, 2)
    contest.play("Bowers", "Aces", (10, 3))
    page = club.browser()
    for kind in ("csv", "xlsx"):
        assert f'href="{contest.page}table.{kind}"' in page.get(contest.page).text
        rows = rows_of(download(club, f"competitions/{contest.id}/table.{kind}"), kind)
        assert rows_of(page.get(f"{contest.page}table.{kind}").getvalue(), kind) == rows
        assert [row["Team"] for row in rows] == ["Bowers", "Aces"]


@pytest.mark.sqlite
def test_a_download_is_named_guarded_and_refused_in_words(club):
    answer = club.stranger.send("GET", f"{club.path}tables/games.csv")
    name = "filename*=utf-8''ligue-d%C3%A9t%C3%A9-games.csv"
    assert answer["Content-Disposition"] == f"attachment; {name}"
    page = club.browser(club.scorekeeper_key)
    for path, status in {
        "tables/keys.csv": 404,
        "tables/games.pdf": 404,
        "tables/games.csv?season=Nope": 400,
        "tables/games.csv?player=99999999999999999999": 400,
        "tables/games.csv?from=soon": 400,
        "export/": 403,
    }.items():
        assert club.scorekeeper.refusal("GET", club.path + path)["status"] == status
        assert page.get(f"/l/{club.slug}/{path}").status_code == status
    assert page.get(f"/l/{club.slug}/export/league.json").status_code == 403
    private = Club(visibility="private")
    assert private.stranger.refusal("GET", f"{private.path}tables/games.csv")["status"] == 404
    assert page.get(f"/l/{private.slug}/tables/games.csv").status_code == 404


@pytest.mark.sqlite
@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("table", ["games", "hands"])
def test_our_games_and_hands_import_again(club, table, language):
    rng, games = Random(f"{table} {language}"), []
    for number, variant in enumerate([*VARIANTS] * 5):
        rules = random_rules(rng, variant)
        make = random_final if table == "games" and number % 3 else random_game
        players = rng.sample([*ODD, "Ana", "Bo & Co", "Gus", "Hal"], rules.seats)
        games.append(club.play(players, EVENING + dt.timedelta(hours=number), **make(rng, rules)))
    club.play(played_at=EVENING, hands=[{"maker": 0, "tricks": 3}])

    def told(players, game_rules, sheet_):
        facts = [line.facts[:4] for line in sheet_.lines] if table == "hands" else []
        return list(players), game_rules, sheet_.scores, sheet_.results, facts

    for kind in ("xlsx", "csv"):
        data, other = download(club, f"tables/{table}.{kind}", language), Club()
        faults = {each["code"] for each in upload(other, data).json()["problems"]}
        # Rows carry neither an override of the dealer nor an unfinished game.
        assert faults - {"wrong_dealer"} == {"unfinished"}
        while worker.take_turn(other.league.pk):
            pass
        brought = other.league.games.order_by("played_at")
        assert [told(each.names, each.rules, each.sheet) for each in brought] == [
            told(each.names, each.rules, each.sheet) for each in games
        ]
    assert upload(club, data, dry_run=True).json()["games_added"] == 0
