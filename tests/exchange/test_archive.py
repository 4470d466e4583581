"""A whole league out as JSON, and in again."""

import gzip
import json
import re
from datetime import datetime
from random import Random

import pytest
from django.core.management import CommandError, call_command
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from euchre_league.exchange import parts
from euchre_league.exchange.archive import load, parse, validate
from euchre_league.exchange.imports import worker
from euchre_league.exchange.parsers import limits, sandbox
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League
from euchre_league.organiser import services as organiser
from euchre_league.organiser.models import Merge
from euchre_league.organiser.services.purge import purge_now
from euchre_league.standings.choices import ranking_of
from tests.support.making import Club
from tests.support.processes import ROOT
from tests.support.sheets import upload
from tests.support.whole_leagues import exported, figures, random_league


@pytest.fixture
def club(db):
    return random_league(Random(1), 9)


@pytest.fixture
def small(db):
    club = Club(time_zone="America/Toronto")
    club.play(hands=[{"maker": 0, "tricks": 5}], time_called=True)
    club.play(["Zoé", "Bo", "Cy", "Di"], final=[10, 4])
    return club


@pytest.fixture
def bring(run_background):
    def bring(club, content):
        answer = upload(club, content, "league.json")
        assert answer.status_code == 201, answer.content
        run_background()
        return club.organiser.call("GET", f"{club.path}imports/{answer.json()['id']}/")

    return bring


def counts(made):
    return made["status"], made["games_added"], made["games_skipped"], made["problems"]


def seen(club):
    return figures(club.organiser, club.slug)


def held(club):
    """Its export, with no ids."""
    data = json.loads(exported(club))
    data["players"] = [each for each in data["players"] if each["names"] or not each["merged_into"]]
    ids = [each["id"] for name in ("players", "games") for each in data[name]]
    text = json.dumps(data | {"exported_at": "", "league": data["league"] | {"name": ""}})
    for number, id_ in enumerate(ids):
        text = text.replace(f'"{id_}"', f'"#{number}"')
    return json.loads(text)


@settings(
    max_examples=3,
    deadline=None,
    database=None,
    derandomize=True,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(seed=st.integers())
def test_any_league_comes_back_the_same_and_only_once(db, bring, seed):
    club, empty = random_league(Random(seed)), Club("Another")
    data, count = exported(club), club.league.games.count()
    assert counts(bring(empty, data)) == ("done", count, 0, [])
    assert seen(empty) == seen(club)
    before = held(club)
    assert held(empty) == before
    for each in (empty, club):
        assert counts(bring(each, data)) == ("done", 0, count, [])
        assert held(each) == before


def test_on_another_server_games_keep_their_addresses_in_however_many_turns(
    club, bring, monkeypatch
):
    data, before = exported(club), held(club)
    addresses = set(club.league.games.values_list("uuid", flat=True))
    purge_now(club.league)
    monkeypatch.setattr(parts, "BATCH_GAMES", 4)
    monkeypatch.setattr(worker, "TURN_SECONDS", 0)
    monkeypatch.setattr(worker, "WORTH_IT", 0)
    monkeypatch.setattr(parse, "_CHUNK", 97)
    monkeypatch.setattr(load, "BATCH_NAMES", 3)
    monkeypatch.setattr(load, "BATCH_MERGES", 1)
    bring(moved := Club(), data)
    assert set(moved.league.games.values_list("uuid", flat=True)) == addresses
    assert held(moved) == before


def test_an_undo_leaves_the_league_as_it_was(club, bring, run_background):
    empty = Club()
    before = held(empty)
    made = bring(empty, exported(club))
    empty.organiser.call("POST", f"{empty.path}imports/{made['id']}/undo/")
    run_background()
    assert held(empty) == before
    assert not empty.league.players.exists()
    assert empty.organiser.call("GET", f"{empty.path}standings/")["rows"] == []


@pytest.mark.sqlite
def test_a_merge_that_came_by_export_can_be_undone(club, bring, run_background):
    bring(other := Club(), exported(club))
    for each in (club, other):
        merge = Merge.objects.get(duplicate__league=each.league, duplicate__name="Anna")
        organiser.undo_merge(each.league, Actor(), merge)
    run_background()
    assert other.league.players.get(name="Ana").seats.count() > 2
    assert other.league.players.get(name="Anna").seats.count() == 2
    assert seen(other)["standings/"] == seen(club)["standings/"]


@pytest.mark.sqlite
def test_a_later_export_adds_only_what_is_new_and_brings_back_no_forgotten_name(small, bring):
    bring(other := Club(), exported(small))
    organiser.forget_player(other.league, Actor(), other.league.players.get(name="Zoé"))
    organiser.change_player(small.league, Actor(), small.league.players.get(name="Bo"), name="Beau")
    small.play(["Beau", "Cy", "Di", "Ed"], final=[10, 8])
    made = bring(other, exported(small))
    assert (counts(made), made["new_players"]) == (("done", 1, 2, []), ["Ed"])
    assert other.league.games.latest("id").names == ["Bo", "Cy", "Di", "Ed"]
    assert not other.league.players.filter(name="Zoé").exists()


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("file", "league", "after"),
    [("private", "unlisted", "private"), ("public", "private", "private")],
)
def test_a_file_closes_a_league_but_never_opens_one(small, bring, file, league, after):
    League.objects.filter(pk=small.league.pk).update(visibility=file)
    bring(other := Club(visibility=league), exported(small))
    other.league.refresh_from_db()
    assert (other.league.visibility, other.league.time_zone) == (after, "America/Toronto")


@pytest.mark.sqlite
def test_a_league_with_games_keeps_its_settings_and_its_players(small, bring):
    other = Club(time_zone="Europe/Paris")
    other.play(["ANA", "Bo", "Ed", "Flo"], final=[10, 0])
    assert bring(other, exported(small))["new_players"] == ["Cy", "Di", "Zoé"]
    other.league.refresh_from_db()
    assert (other.league.time_zone, other.league.players.count()) == ("Europe/Paris", 7)


@pytest.mark.sqlite
def test_it_reads_the_same_however_it_was_saved(small, bring):
    data = exported(small)
    edited = json.dumps(json.loads(data), indent=2, sort_keys=True, ensure_ascii=False)
    saved = [
        edited.replace("\n", "\r\n").encode(each) for each in ("utf-8-sig", "utf-16", "cp1252")
    ]
    packed = exported(small, "?compressed=true")
    assert json.loads(gzip.decompress(packed))["games"]
    for content in [*saved, packed]:
        bring(other := Club(), content)
        assert held(other) == held(small)


@pytest.mark.sqlite
def test_a_spreadsheets_limits_do_not_bind_an_export(small, bring, monkeypatch):
    data = exported(small)
    monkeypatch.setattr(limits, "MOST_BYTES", 100)
    monkeypatch.setattr(limits, "MOST_ROWS", 1)
    assert bring(Club(), data)["games_added"] == 2
    monkeypatch.setattr(limits, "MOST_UNPACKED", len(data) - 1)
    assert upload(Club(), data).status_code == 413
    assert "holds more than" in upload(Club(), gzip.compress(data)).json()["detail"]


@pytest.mark.sqlite
def test_a_large_export_is_read_in_a_process_of_its_own(small, bring, monkeypatch):
    data = exported(small).replace(b"Zo\\u00e9", "Zoé 🃏".encode())
    monkeypatch.setattr(sandbox, "SMALL", 0)
    monkeypatch.setattr(parse, "members", None)  # In this process only.
    made = bring(Club(), gzip.compress(data))
    assert (made["games_added"], made["new_players"][-1]) == (2, "Zoé 🃏")


@pytest.mark.sqlite
def test_an_export_with_too_many_names_is_refused(small, monkeypatch):
    monkeypatch.setattr(validate, "MOST_NAMES", 4)
    answer = upload(Club(), exported(small))
    assert (answer.status_code, answer.json()["code"]) == (413, "too_large")


@pytest.mark.sqlite
def test_what_keeps_a_game_or_a_season_as_it_is_travels(small, bring):
    small.league.games.update(unconfirmed=True, day_only=True)
    ranking = ranking_of(small.league).as_dict()
    small.league.seasons.create(name="Old", starts_on="2020-01-01", ends_on="2020-12-31")
    small.league.seasons.update(kept_ranking=ranking)
    bring(other := Club(), exported(small))
    assert set(other.league.games.values_list("unconfirmed", "day_only")) == {(True, True)}
    assert other.league.seasons.get().kept_ranking == ranking


@pytest.mark.sqlite
def test_undoing_an_export_keeps_what_a_later_one_also_has(club, bring, run_background):
    other = Club()
    first, second = (bring(other, exported(club)) for _ in range(2))
    before = held(other)
    for made, after in ((first, before), (second, held(Club()))):
        other.organiser.call("POST", f"{other.path}imports/{made['id']}/undo/")
        run_background()
        assert held(other) == after


@pytest.mark.sqlite
def test_the_manuals_game_is_as_we_write_it(db):
    [shown] = re.findall(r"```json\n(.*?)```", (ROOT / "docs/export.md").read_text("utf-8"), re.S)
    game, club = json.loads(shown), Club()
    said = {name: game[name] for name in ("rules", "first_dealer", "hands")}
    club.play(played_at=datetime.fromisoformat(game["played_at"]), **said)
    [written] = json.loads(exported(club))["games"]
    assert written | {name: game[name] for name in ("id", "players")} == game


@pytest.mark.sqlite
def test_a_faulty_game_costs_only_itself(small, bring):
    made = bring(Club(), exported(small).replace(b'"tricks":5', b'"tricks":6'))
    [problem] = made["problems"]
    assert (made["games_added"], problem["row"], problem["left_out"]) == (1, 1, True)
    assert problem["message"] == "The makers take from 0 to 5 tricks, not 6."


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (b"\n]}\n", b"", "cut off or damaged at line 23."),
        (b'"version":2', b'"version":3', "A later version"),
        (b"America/Toronto", b"Mars", "in “league”. Give a time zone"),
        (b'"name":"Cy"', b'"name":"\\u0000"', "in “players 3”. A name can't hold"),
        (b'\n"players":[', b'\n"people":[', "in “players”."),
        (b'"names":["Cy"]', b'"names":["Bo"]', "in “players”."),
    ],
)
def test_a_damaged_export_is_refused_with_the_place(small, old, new, told):
    answer = upload(small, exported(small).replace(old, new))
    assert answer.status_code == 400
    assert told in answer.json()["detail"]


@pytest.mark.sqlite
def test_a_damaged_night_leaves_nothing(club, bring):
    empty = Club()
    before = held(empty)
    made = bring(empty, exported(club).replace(b'"current_round":2', b'"current_round":9'))
    assert (made["status"], held(empty)) == ("failed", before)
    assert made["problems"][0]["message"] == "A night in this file is damaged."


@pytest.mark.sqlite
def test_the_page_and_the_command_give_the_same_file(small, tmp_path, capsysbinary):
    page, games = small.browser(), json.loads(exported(small))["games"]
    link = f"/l/{small.slug}/export/league.json"
    assert f'href="{link}"' in page.get(f"/l/{small.slug}/export/").text
    answer = page.get(link)
    assert answer.streaming
    assert json.loads(answer.getvalue())["games"] == games
    call_command("export_league", small.slug)
    assert json.loads(capsysbinary.readouterr().out)["games"] == games
    call_command("export_league", small.slug, file := tmp_path / "league.json.gz")
    call_command("import_games", (other := Club()).slug, file)
    assert held(other) == held(small)
    with pytest.raises(CommandError, match="Can't write"):
        call_command("export_league", small.slug, tmp_path / "no" / "such.json")


@pytest.mark.sqlite
def test_a_file_fills_an_empty_notice_but_keeps_a_contact(small, bring, run_background):
    League.objects.filter(pk=small.league.pk).update(notice="Ana\nis 80", contact="Ana")
    made = bring(other := Club(contact="Marg"), exported(small))
    other.league.refresh_from_db()
    assert (other.league.notice, other.league.contact) == ("Ana\nis 80", "Marg")
    assert "is 80" not in str(other.league.imports.get().added)
    other.organiser.call("POST", f"{other.path}imports/{made['id']}/undo/")
    run_background()
    other.league.refresh_from_db()
    assert (other.league.notice, other.league.contact) == ("", "Marg")
