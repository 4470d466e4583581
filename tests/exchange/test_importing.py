"""Imports through the API and the command: previews, repeats, interruptions and undoing."""

import datetime as dt
import io
import json
from functools import partial

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError
from django.utils import timezone

from euchre_league.base import rate_limits
from euchre_league.exchange import parts
from euchre_league.exchange.imports import previews, services, worker
from euchre_league.exchange.models import Import, Part
from euchre_league.games import services as games
from euchre_league.leagues import roster
from tests.support.imports import imported, lines
from tests.support.making import Club
from tests.support.sheets import CLEAN, HEADER, sample, season, upload, workbook

ROW = "2024-03-05,Ana & Cy,Bo & Di,10,7\n"
UNDATED = "Team 1,Team 2,Score 1,Score 2\n"


@pytest.fixture
def club(db):
    return Club(time_zone="America/Vancouver")


@pytest.fixture
def bring(club, run_background):
    return partial(imported, club, run_background)


@pytest.fixture
def short_turns(monkeypatch):
    monkeypatch.setattr(parts, "BATCH_GAMES", 2)
    monkeypatch.setattr(worker, "TURN_SECONDS", 0)
    monkeypatch.setattr(worker, "WORTH_IT", 0)


def state(club, made):
    return club.organiser.call("GET", f"{club.path}imports/{made['id']}/")


def undo(club, made):
    return club.organiser.call("POST", f"{club.path}imports/{made['id']}/undo/")


def counts(made):
    return made["status"], made["games_added"], made["games_skipped"]


def test_a_file_becomes_games_on_their_days_in_the_leagues_zone(club, bring):
    made = bring(CLEAN + "2024-04-02,Zoé & Carl,Bruno & Dinah,14,3\n")
    assert counts(made) == ("done", 3, 0)
    assert [(each["row"], each["code"]) for each in made["problems"]] == [(5, "bad_final")]
    first = club.league.games.order_by("played_at").first()
    assert (first.names, first.scores) == (["Zoé", "Bruno", "Carl", "Dinah"], [10, 7])
    assert club.league.day_of(first.played_at) == dt.date(2024, 3, 5)
    assert club.organiser.call("GET", f"{club.path}imports/")["results"][0]["id"] == made["id"]


def test_a_dry_run_says_what_would_happen_and_adds_nothing(club, run_background):
    answer = upload(club, CLEAN, dry_run="true")
    run_background()
    assert (answer.status_code, counts(answer.json())) == (200, ("done", 3, 0))
    assert len(answer.json()["new_players"]) == 5
    assert not club.league.games.exists() and not club.league.players.exists()


def test_ambiguous_dates_are_refused_with_the_way_to_answer(club, bring):
    text = HEADER + "03/04/2024,Ana & Cy,Bo & Di,10,7\n"
    refusal = upload(club, text).json()
    assert (refusal["status"], refusal["code"], refusal["field"]) == (
        400,
        "answer_needed",
        "date_order",
    )
    assert "day_first (Day first: April 3, 2024)" in refusal["detail"]
    assert not Import.objects.exists()
    assert counts(upload(club, text, dry_run="1").json()) == ("failed", 0, 0)
    bring(text, date_order="day_first")
    assert club.league.games.get().played_at.month == 4


def test_any_question_is_refused_with_the_parameter_that_answers_it(club, bring, tmp_path):
    text = "Night one\n" + UNDATED + ROW[11:] + "March 12, 2024\n" + UNDATED + ROW[11:]
    refusal = upload(club, text).json()
    key = refusal["questions"][0]["about"]
    assert (refusal["code"], refusal["field"]) == ("answer_needed", "dates")
    assert json.dumps({key: "YYYY-MM-DD"}) in refusal["detail"]
    bring(text, dates=json.dumps({key: "2024-03-05"}))
    assert [line[:10] for line in lines(club)] == ["2024-03-05", "2024-03-12"]

    path = tmp_path / "four.csv"
    path.write_text(
        "Date,Player 1,Player 2,Player 3,Player 4,Score 1,Score 2\n2024-04-02,Ana,Bo,Cy,Di,10,7\n"
    )
    (question,) = upload(club, path.read_text()).json()["questions"]
    key, value = question["about"], question["options"][-1]["value"]
    with pytest.raises(CommandError, match=f"--answer {key} .*{value}"):
        call_command("import_games", club.slug, path)
    call_command("import_games", club.slug, path, "--answer", key, value, stdout=io.StringIO())
    assert counts(bring(path.read_text(), answers=json.dumps({key: value}))) == ("done", 0, 1)


def test_columns_and_names_can_be_given(club, bring):
    club.play(final=[10, 0])
    text = "a,b,c,d,e\nAnna & Cy,Bo & Di,1,10,7\n"
    assert upload(club, text).json()["field"] == "columns"
    made = bring(text, columns="team1,team2,,score1,score2", names='{"Anna": "Ana"}')
    assert (counts(made), made["problems"], club.league.players.count()) == (("done", 1, 0), [], 4)


@pytest.mark.parametrize(
    ("content", "fields", "status", "code"),
    [
        (b"%PDF-1.4", {}, 400, "unsupported_file"),
        (b"", {}, 400, "empty_file"),
        (sample("header-only.csv"), {}, 400, "no_games"),
        (HEADER + ROW.replace("Bo & Di", "Bye"), {}, 400, "no_games"),
        (CLEAN, {"date": "2062-01-01"}, 400, "invalid"),
        (CLEAN, {"answers": '{"a": "\\u0000"}'}, 400, "invalid"),
        (CLEAN, {"dates": '{"a": "soon"}'}, 400, "invalid"),
        (b"a," * 600, {}, 413, "too_large"),
        (CLEAN, {"colour": "red"}, 400, "unknown_field"),
        (CLEAN, {"date": "0001-01-01"}, 400, "invalid"),
        (CLEAN, {"columns": "who"}, 400, "invalid"),
        (CLEAN, {"names": "[1]"}, 400, "invalid"),
        (CLEAN, {"sheet": "Nope"}, 400, "invalid"),
    ],
)
def test_a_refusal_stores_nothing(club, content, fields, status, code):
    refusal = upload(club, content, **fields).json()
    assert (refusal["status"], refusal["code"]) == (status, code)
    assert not Import.objects.exists()


def test_visitors_are_not_ranked_even_two_at_a_table(club, bring):
    bring(sample("guest.csv").decode() + "2026-03-26,Guest,Guest,Sub,Bo,10,0\n")
    guests = club.league.players.filter(guest=True).values_list("name", flat=True)
    assert sorted(guests) == ["Guest", "Guest 2", "Sub"]
    rows = club.organiser.call("GET", f"{club.path}standings/")["rows"]
    assert not [row for row in rows if row["player"]["name"] in guests and row["rank"]]


def test_what_an_import_will_store_is_counted_against_its_address(club, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rate_limits, "STORED", rate_limits.Rate(100_000, rate_limits.DAY))
    other = Club("Other")
    assert upload(club, season(80)).status_code == 201
    assert upload(other, season(40), dry_run="true").status_code == 200
    assert upload(other, season(40)).status_code == 429


def test_only_its_own_leagues_organiser_sees_an_import(club, bring):
    made, other = bring(CLEAN), Club("Other")
    assert upload(club, CLEAN, api=club.scorekeeper).status_code == 403
    assert other.organiser.refusal("GET", f"{other.path}imports/{made['id']}/")["status"] == 404
    assert club.browser(club.scorekeeper_key).get(made["url"]).status_code == 403


def test_imports_are_rate_limited(club, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rate_limits, "IMPORTS", rate_limits.Rate(1, rate_limits.HOUR))
    assert [upload(club, CLEAN).status_code for _ in range(2)] == [201, 429]


def test_problems_come_in_the_readers_language_and_in_pages(club, bring):
    made = bring(HEADER + "2024-03-05,Ana & Cy,Bye,10,7\n" * 1101 + ROW)
    assert (made["problem_count"], len(made["problems"])) == (1101, 1000)
    path = f"{club.path}imports/{made['id']}/problems/?page=12"
    (last,) = club.organiser.call("GET", path, Accept_Language="fr")["results"]
    assert last["row"] == 1102 and "partie" in last["message"]


def test_the_same_games_add_nothing_in_any_format(bring):
    bring(CLEAN)
    assert counts(bring(CLEAN)) == ("done", 0, 3)
    rows = [line.split(",") for line in CLEAN.upper().splitlines()]
    assert counts(bring(workbook(Games=rows), name="results.xlsx")) == ("done", 0, 3)


def test_identical_rows_are_two_games_and_a_grown_file_adds_only_what_is_new(bring):
    assert counts(bring(HEADER + ROW * 2)) == ("done", 2, 0)
    assert counts(bring(HEADER + ROW.replace(",7", ",1") + ROW * 3)) == ("done", 2, 2)


def test_a_file_with_no_dates_adds_nothing_on_another_day(bring):
    text = UNDATED + "Ana & Cy,Bo & Di,10,7\nAna & Bo,Cy & Di,10,2\n"
    bring(text, date="2024-03-05")
    assert counts(bring(text, date="2024-03-12")) == counts(bring(text)) == ("done", 0, 2)


def test_another_undated_night_keeps_a_result_that_happens_to_repeat(bring):
    def night(*lost):
        return UNDATED + "".join(f"Ana & Cy,Bo & Di,10,{each}\n" for each in lost)

    bring(night(1, 2, 3), date="2024-03-05")
    assert counts(bring(night(3, 4, 5), date="2024-03-12")) == ("done", 3, 0)


def test_a_game_that_was_scored_live_is_not_added_again(club, bring):
    club.play(["Bo", "Cy", "Di", "Ana"], dt.datetime(2024, 3, 6, 4, tzinfo=dt.UTC), final=[7, 10])
    assert counts(bring(HEADER + ROW * 2)) == ("done", 1, 1)


def test_a_game_deleted_since_does_not_come_back(club, bring):
    bring(HEADER + ROW)
    games.delete_game(club.league.games.get(), games.Edit())
    assert counts(bring(HEADER + ROW)) == ("done", 0, 1)


def test_a_file_sent_twice_at_once_is_added_once(club, run_background, short_turns):
    made = [upload(club, season(5)).json() for _ in range(2)]
    run_background()
    assert [counts(state(club, each)) for each in made] == [("done", 5, 0), ("done", 0, 5)]


def test_an_import_that_is_cut_off_is_finished_by_the_sweep(
    club, woken, run_background, short_turns, monkeypatch
):
    made = upload(club, season(7)).json()
    worker.take_turn(club.league.pk)
    assert counts(state(club, made)) == ("running", 2, 0)
    assert state(club, made)["progress"] == 2 / 7

    def lose_the_database(*_, **__):
        raise OperationalError

    with monkeypatch.context() as patch, pytest.raises(OperationalError):
        patch.setattr(Import, "save", lose_the_database)
        worker.take_turn(club.league.pk)
    assert club.league.games.count() == 2
    assert not worker.take_turn(club.league.pk), "the lost task's lease has yet to run out"
    Import.objects.update(busy_until=timezone.now())
    woken.take()
    run_background()
    assert (counts(state(club, made)), club.league.games.count()) == (("done", 7, 0), 7)
    assert not Part.objects.exclude(kind=Part.Kind.PLAN).exists()


def test_a_large_file_is_read_by_the_task_and_not_while_its_sender_waits(
    club, bring, run_background, monkeypatch
):
    monkeypatch.setattr(previews, "QUICK_BYTES", 10)
    tried = upload(club, CLEAN, dry_run="true").json()
    assert (tried["status"], tried["stage"]) == ("running", "reading")
    assert "Reading the file" in club.browser().get(tried["url"]).text
    run_background()
    assert counts(state(club, tried)) == ("done", 3, 0) and not club.league.games.exists()
    assert counts(bring(CLEAN)) == ("done", 3, 0)
    assert counts(bring(CLEAN)) == ("done", 0, 3)
    for text, said in {HEADER + "03/04/2024" + ROW[10:]: "date_order", "a," * 600: "500"}.items():
        made = bring(text)
        assert counts(made) == ("failed", 0, 0) and said in made["problems"][0]["message"]


def test_a_small_file_that_proves_slow_goes_to_the_task_too(club, monkeypatch):
    monkeypatch.setattr(previews, "QUICK_SECONDS", -1)
    assert upload(club, CLEAN).json()["stage"] == "reading"


def test_an_import_that_fails_midway_leaves_nothing(club, bring, short_turns, monkeypatch):
    monkeypatch.setattr(roster, "MOST_PLAYERS", 4)
    made = bring(CLEAN)
    assert counts(made) == ("failed", 0, 0)
    assert "4 players at most" in made["problems"][0]["message"]
    assert not club.league.games.exists() and not club.league.players.exists()


def test_undo_takes_out_its_games_and_the_players_in_no_other(club, bring, run_background):
    club.play(final=[10, 0])
    made = bring(CLEAN)
    club.play(["Ana", "Bo", "Cy", "Zoé"], final=[10, 1])
    assert undo(club, made)["status"] == "undoing"
    run_background()
    assert counts(undo(club, made)) == ("undone", 0, 0)
    assert club.league.games.count() == 2
    assert {each.name for each in club.league.players.all()} == {"Ana", "Bo", "Cy", "Di", "Zoé"}
    assert counts(bring(CLEAN)) == ("done", 3, 0)


def test_undo_stops_a_running_import(club, run_background, short_turns):
    made = upload(club, season(7)).json()
    worker.take_turn(club.league.pk)
    undo(club, made)
    run_background()
    assert not club.league.games.exists() and not club.league.players.exists()


def test_undoing_two_imports_in_their_order_leaves_no_player(club, bring, run_background):
    for made in [bring(season(1)), bring(season(2))]:
        undo(club, made)
        run_background()
    assert not club.league.players.exists()


def test_old_previews_are_thrown_away(club, run_background):
    upload(club, CLEAN, dry_run="true")
    Import.objects.update(created_at=timezone.now() - dt.timedelta(days=3))
    run_background()
    assert not Part.objects.exists()


def test_past_imports_can_be_made_to_forget_every_name(club, bring):
    made = bring(CLEAN + "2024-04-02,Zoé & Zoé,Bruno & Dinah,10,3\n")
    services.forget_names(club.league)
    assert "Zoé" in str(made) and "Zoé" not in str(state(club, made))
    assert counts(bring(CLEAN)) == ("done", 0, 3)


def test_the_command_imports_with_no_worker_and_says_how_to_answer(club, tmp_path):
    path, out = tmp_path / "old.csv", io.StringIO()
    path.write_text(HEADER + "03/04/2024,Ana & Cy,Bo & Di,10,7\n03/04/2024,Ana & Cy,Bye,10,7\n")
    with pytest.raises(CommandError, match="--date-order day_first"):
        call_command("import_games", club.slug, path)
    for more in (["--dry-run"], []):
        call_command("import_games", club.slug, path, "--date-order=day_first", *more, stdout=out)
    assert "row 3: This table has a bye" in out.getvalue()
    assert club.league.games.count() == 1


@pytest.mark.parametrize("day", ["0001-01-01", "0224-03-05", "9999-12-31"])
def test_the_command_refuses_a_date_that_no_game_may_have(club, bring, tmp_path, day):
    bring(HEADER + ROW)
    (path := tmp_path / "old.csv").write_text(UNDATED + "Ana & Cy,Bo & Di,10,2\n")
    with pytest.raises(CommandError, match="date must be after 1800"):
        call_command("import_games", club.slug, path, f"--date={day}", "--dry-run")
