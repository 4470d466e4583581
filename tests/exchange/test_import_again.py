"""Importing a sheet or an export of which the league has some games already."""

import datetime as dt
import io
import json
from functools import partial

import pytest
from django.core.management import call_command

from euchre_league.exchange import parts
from euchre_league.exchange.imports import worker
from euchre_league.exchange.models import Import, Part
from euchre_league.games import services as games
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import ForgottenName
from euchre_league.organiser import services as organiser
from scoring import read_hand
from tests.support.imports import imported, lines
from tests.support.making import Club
from tests.support.nights import Evening
from tests.support.sheets import HEADER, sample, season, upload
from tests.support.whole_leagues import exported

pytestmark = pytest.mark.sqlite

BEFORE, AFTER = sample("before-mending.csv"), sample("after-mending.csv")
MENDED = [
    "2026-11-05 Ann & Bob 10, Carl & Diane 8",
    "2026-11-05 Ann & Carl 4, Bob & Diane 10",
    "2026-11-12 Ann & Diane 10, Bob & Carl 2",
    "2026-11-19 Ann & Bob 6, Carl & Diane 10",
]
EVENING = dt.datetime(2024, 3, 5, 19, 34, tzinfo=dt.UTC)
MARCH = {"maker": 0, "tricks": 5}


@pytest.fixture
def club(db):
    return Club()


@pytest.fixture
def bring(club, run_background):
    return partial(imported, club, run_background)


@pytest.fixture
def undo(club, run_background):
    def undo(made):
        club.organiser.call("POST", f"{club.path}imports/{made['id']}/undo/")
        run_background()

    return undo


def counts(made):
    return tuple(made[f"games_{name}"] for name in ("added", "skipped", "corrected", "differing"))


def night(*lost, day="2024-03-05"):
    """A sheet in which Ana and Cy win each game, against these scores."""
    rows = "".join(f"{day},Ana & Cy,Bo & Di,10,{each}\n" for each in lost)
    return HEADER + rows if day else HEADER.removeprefix("Date,") + rows.replace(",Ana", "Ana")


def forget(club, name):
    organiser.forget_player(club.league, Actor(), club.league.players.get(name=name))


def table(club, name="games"):
    return club.organiser.send("GET", f"{club.path}tables/{name}.csv").getvalue()


def test_mended_rows_are_reported_until_they_are_applied(club, bring):
    bring(BEFORE)
    made = bring(AFTER)
    assert (counts(made), len(lines(club))) == ((1, 3, 0, 2), 4)
    reported = [each for each in made["problems"] if each["code"] == "correction"]
    assert [each["row"] for each in reported] == [3, 4]
    assert "Ann and Bob beat Carl and Diane, 10–7" in reported[0]["message"]
    assert made["problem_count"] == len(made["problems"])
    tried = upload(club, AFTER, corrections="apply", dry_run="true").json()
    assert counts(tried) == (0, 4, 2, 0) and lines(club) != MENDED
    assert counts(bring(AFTER, corrections="apply")) == (0, 4, 2, 0)
    assert lines(club) == MENDED
    assert counts(bring(AFTER)) == (0, 4, 0, 0)


def test_a_mend_that_is_mended_back_is_a_correction_again(club, bring):
    for lost in (7, 8, 7):
        bring(night(1, lost), corrections="apply")
        assert [game.scores[1] for game in club.league.games.order_by("id")] == [1, lost]


@pytest.mark.parametrize(
    "row",
    [
        "2024-03-05,Ana & Cy,Bo & Di,7,10",
        "2024-03-05,Ana & Bo,Cy & Di,10,7",
        "2024-03-05,Ana & Cy,Bo & Ed,10,7",
        "2024-03-05,Ana & Cy,Bo & Ed,10,6",
        "2024-03-06,Ana & Cy,Bo & Di,10,7",
    ],
)
def test_a_winner_a_partner_a_name_and_a_date_can_each_be_mended(club, bring, row):
    bring(night(1, 2, 7))
    assert counts(bring(f"{night(1, 2)}{row}\n", corrections="apply")) == (0, 3, 1, 0)
    assert counts(bring(f"{night(1, 2)}{row}\n")) == (0, 3, 0, 0)


def test_a_sheet_whose_every_row_is_mended_adds_nothing(bring):
    bring(night(7))
    assert counts(bring(night(8))) == (0, 1, 0, 1)


def test_more_games_of_one_night_in_another_file_are_new(bring):
    bring(night(1, 2, 3))
    assert counts(bring(night(4, 5))) == (2, 0, 0, 0)


def test_repeats_and_corrections_can_be_added_all_the_same(bring):
    bring(night(1, 2))
    assert counts(bring(night(1, 3), corrections="add")) == (1, 1, 0, 0)
    assert counts(bring(night(1, 2), repeats="add")) == (2, 0, 0, 0)


def test_another_night_of_the_same_pairs_is_all_new(bring):
    bring(night(1, 2, 3))
    assert counts(bring(night(1, 2, 4, day="2024-03-12"))) == (3, 0, 0, 0)
    assert counts(bring(night(1, 2, 5, day=""), date="2024-03-19")) == (3, 0, 0, 0)
    assert counts(bring(night(1, 2, 6, day=""), date="2024-03-26")) == (3, 0, 0, 0)


@pytest.mark.parametrize("other", [(3, 4, 5), (1, 4), (4, 2, 5), (1,), (3,)])
def test_undated_sheets_that_share_a_result_are_all_new(bring, other):
    bring(night(1, 2, 3, day=""))
    assert counts(bring(night(*other, day=""))) == (len(other), 0, 0, 0)


def test_an_undated_sheet_grows_and_is_mended(club, bring):
    bring(night(1, 2, 3, day=""), date="2024-03-05")
    assert counts(bring(night(1, 2, 3, 1, day=""), date="2024-03-12")) == (1, 3, 0, 0)
    assert counts(bring(night(1, 9, 3, 1, 5, day=""), corrections="apply")) == (1, 4, 1, 0)
    assert lines(club)[1] == "2024-03-05 Ana & Cy 10, Bo & Di 9"


@pytest.mark.parametrize(("clock", "added"), [("7:30 pm", 0), ("8:15 pm", 0), ("2:00 pm", 1)])
def test_a_row_near_the_time_of_a_live_game_is_that_game(club, bring, clock, added):
    club.play(played_at=EVENING, final=[10, 7])
    made = bring(f"Time,{HEADER}{clock},2024-03-05,Ana & Cy,Bo & Di,10,7\n")
    assert counts(made) == (added, 1 - added, 0, 0)


@pytest.mark.parametrize("with_ids", [True, False])
def test_our_own_table_adds_nothing_after_changes_here(club, bring, with_ids):
    hours = [EVENING + dt.timedelta(hours=n) for n in range(3)]
    corrected, deleted = (club.play(played_at=at, final=[10, at.hour % 10]) for at in hours[:2])
    club.play(["Zoé", "Bo", "Cy", "Di"], hours[2], final=[10, 4])
    content = table(club)
    games.amend_game(corrected, games.Edit(), terms={"final": [3, 10]})
    games.delete_game(deleted, games.Edit())
    forget(club, "Zoé")
    if not with_ids:  # As the first release wrote its table, and forgot a player.
        content = b"\n".join(row.rsplit(b",", 4)[0] for row in content.splitlines())
        ForgottenName.objects.all().delete()
    before, made = lines(club), bring(content)
    assert (counts(made), lines(club)) == ((0, 3, 0, 0 if with_ids else 1), before)
    assert not club.league.players.filter(name="Zoé").exists()
    assert not with_ids or "Zoé" not in json.dumps(made, ensure_ascii=False)


def test_a_name_mended_in_our_own_table_leaves_the_game_its_hands(club, bring):
    club.play(played_at=EVENING, hands=[MARCH] * 5)
    assert counts(bring(table(club).replace(b"Cy", b"Ed"), corrections="apply")) == (0, 1, 1, 0)
    game = club.league.games.get()
    assert (game.names, len(game.hands)) == (["Ana", "Bo", "Ed", "Di"], 5)


@pytest.mark.parametrize("name", ["games", "hands"])
@pytest.mark.parametrize("left_out", [{"counts": False}, {"unconfirmed": True}])
def test_a_game_that_does_not_count_still_does_not_after_a_table(
    club, run_background, name, left_out
):
    club.play(played_at=EVENING, hands=[MARCH] * 5)
    club.league.games.update(**left_out)
    club.play(hands=[MARCH | {"maker": 1}] * 5)
    imported(other := Club(), run_background, table(club, name))
    rows = other.organiser.call("GET", f"{other.path}standings/")["rows"]
    assert (other.league.games.count(), {row["games"] for row in rows}) == (2, {1})


def test_a_forgotten_name_stays_gone_from_a_growing_sheet(club, bring):
    bring(night(1, 2))
    forget(club, "Cy")
    made = bring(night(1, 3, 4), corrections="apply")
    assert counts(made) == (1, 2, 1, 0)
    assert "Cy" not in str([made, lines(club)])


def test_an_undo_keeps_the_games_that_a_later_file_lists(club, bring, undo):
    first = bring(night(1, 2) + "2024-04-01,Ed & Flo,Bo & Di,10,0\n")
    second = bring(night(1, 2, 3))
    undo(first)
    assert [game.scores[1] for game in club.league.games.order_by("id")] == [1, 2, 3]
    third = bring(night(1, 2, 3))
    assert counts(third) == (0, 3, 0, 0)
    undo(third)
    undo(second)
    assert not club.league.games.exists() and not club.league.players.exists()


def test_an_undo_takes_back_its_corrections(club, bring, undo):
    bring(AFTER)
    undo(bring(BEFORE, corrections="apply"))
    assert lines(club) == MENDED
    assert not club.league.players.filter(name="Dianne").exists()


def test_an_import_of_the_first_release_is_known_again_and_undone(club, bring, undo):
    made = bring(night(1, 2, day=""), date="2024-03-05")
    Part.objects.all().delete()
    old = {"shape": "games", "sheets": [], "columns": [], "notes": [], "questions": []}
    Import.objects.update(summary=old | {"left_out": 0})
    marks = Import.objects.get().games.order_by("game").values_list("mark", flat=True)
    assert list(marks) == ["9f0516e65c0064646c92d221", "ed7ae1364869d7dbe1854b8f"]
    games.amend_game(club.league.games.first(), games.Edit(), terms={"final": [0, 10]})
    assert club.browser().get(made["url"]).status_code == 200
    assert counts(upload(club, night(1, 2, 3, day=""), dry_run="true").json()) == (1, 2, 0, 0)
    undo(made)
    assert not club.league.games.exists()


def test_an_import_that_runs_across_an_upgrade_ends_as_it_was_planned(club, run_background):
    upload(club, season(3))
    parts.keep(Import.objects.get(), Part.Kind.SKIPS, [parts.pack([1])])
    worker.take_turn(club.league.pk)
    assert [game.scores[1] for game in club.league.games.order_by("id")] == [0, 2]


def test_two_leagues_anonymous_players_are_two_people(club, bring):
    other = Club("Other")
    for each in (club, other):
        each.play(["Zoé", "Bo", "Cy", "Di"], EVENING, final=[10, 4])
        forget(each, "Zoé")
    assert counts(bring(exported(other))) == (1, 0, 0, 0)
    other.play(["Anonymous 1", "Bo", "Cy", "Di"], final=[10, 5])
    assert counts(bring(exported(other))) == (1, 1, 0, 0)
    anonymous = club.league.players.filter(forgotten=True).order_by("id")
    assert [(each.name, each.seats.count()) for each in anonymous] == [
        ("Anonymous 1", 1),
        ("Anonymous 2", 2),
    ]


def test_a_later_export_brings_an_open_game_up_to_date(club, bring, undo):
    other = Club("Other")
    game, files = other.play(hands=[MARCH] * 3), [exported(other)]
    for _ in range(2):
        game, _ = games.record_hand(game, games.HandInput(read_hand(MARCH)), games.Edit())
        files.append(exported(other))
    bring(files[0])
    assert counts(bring(files[1])) == (0, 1, 1, 0)
    assert counts(bring(files[0])) == (0, 1, 0, 0)
    last = bring(files[2])
    assert counts(last) == (0, 1, 1, 0)
    assert club.league.games.values_list("status", "scores").get() == ("finished", [10, 0])
    assert len(club.organiser.call("GET", f"{club.path}standings/")["rows"]) == 4
    undo(last)
    assert club.league.games.values_list("status", "scores").get() == ("playing", [8, 0])


def test_a_nights_open_game_is_brought_up_to_date_too(club, bring):
    other = Club("Other")
    Evening(other.organiser, other.slug, 4).start(1)
    bring(exported(other))
    game = other.league.games.get()
    while game.status == "playing":
        game, _ = games.record_hand(game, games.HandInput(read_hand(MARCH)), games.Edit())
    assert counts(bring(exported(other))) == (0, 1, 1, 0)
    assert club.league.games.get().scores == game.scores


def test_a_later_export_offers_its_corrections(club, bring):
    game = (other := Club("Other")).play(final=[10, 4])
    bring(old := exported(other))
    games.amend_game(game, games.Edit(), terms={"final": [10, 5]})
    assert counts(bring(exported(other))) == (0, 1, 0, 1)
    assert counts(imported(other, lambda: worker.take_turn(other.league.pk), old)) == (0, 1, 0, 0)
    assert counts(bring(exported(other), corrections="apply")) == (0, 1, 1, 0)
    assert club.league.games.get().scores == [10, 5]


def test_the_command_reports_corrections_and_applies_them_when_told(club, bring, tmp_path):
    bring(BEFORE)
    (path := tmp_path / "mended.csv").write_bytes(AFTER)
    call_command("import_games", club.slug, path, stdout=(out := io.StringIO()))
    assert "row 3: This looks like a correction" in out.getvalue() and lines(club) != MENDED
    call_command("import_games", club.slug, path, "--corrections=apply", stdout=out)
    assert "Corrected 2" in out.getvalue() and lines(club) == MENDED


@pytest.mark.parametrize(
    "mended", ["Ana,no,4,hearts", "Ana,no,3,spades", "Cy,no,3,hearts", "Ana,yes,3,hearts"]
)
def test_a_mended_hand_is_a_correction_though_the_score_stays(db, run_background, mended):
    def sheet(second):
        hands = ["Ana,yes,5,clubs", second, "Cy,yes,5,clubs", "Ana,no,3,clubs"]
        rows = (f"2025-03-14,Ana & Cy,Bo & Di,{n},{hand}\n" for n, hand in enumerate(hands, 1))
        return "Date,Team 1,Team 2,Hand,Caller,Alone,Tricks,Trump\n" + "".join(rows)

    club = Club()
    imported(club, run_background, sheet("Ana,no,3,hearts"))
    offered = imported(club, run_background, sheet(mended))
    assert (offered["games_added"], offered["games_differing"]) == (0, 1)
    assert "hand 2" in offered["corrections"][0]["now"]
    imported(club, run_background, sheet(mended), corrections="apply")
    game = club.league.games.get()
    facts = game.sheet.lines[1].facts
    alone = "yes" if facts.alone else "no"
    assert f"{game.names[facts.maker]},{alone},{facts.tricks},{facts.trump}" == mended
    assert imported(club, run_background, sheet(mended))["corrections"] == []
