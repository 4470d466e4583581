"""The tasks: standings say when they are behind, and catch up with nobody's help."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from euchre_league.organiser.services.purge import purge_now
from euchre_league.server.models import Heartbeat
from euchre_league.standings import tasks, validity
from euchre_league.standings.compute import cleanup, games, rebuild, steps
from euchre_league.standings.health import backlog
from euchre_league.standings.models import (
    CountedGame,
    OutcomeCounts,
    PeriodTotal,
    Progress,
    RatingHistory,
    Snapshot,
)
from scoring import ratings
from tests.support.making import Club

PAGES = ("pairs/", "stats/", "records/", "partner-grid/", "head-to-head/", "partnerships/")
LONG_AGO = timezone.now() - timedelta(hours=1)


def shown(club):
    """Whether the standings are up to date, and the leader's wins."""
    answer = club.stranger.call("GET", f"{club.path}standings/")
    return answer["up_to_date"], answer["rows"][0]["wins"] if answer["rows"] else None


def club_with_games(count):
    club = Club()
    for _ in range(count):
        club.play(final=[10, 4])
    return club


def test_the_sweep_finds_a_first_game_and_a_later_one_whose_messages_were_lost(db, woken):
    club = Club()
    for wins in (None, 1):
        club.play(final=[10, 4])
        woken.take()
        assert shown(club) == (False, wins)
        assert backlog().behind == 1
        woken.run()
        assert shown(club) == (True, (wins or 0) + 1)
        assert backlog() == (0, 0, [])


def test_a_message_that_comes_again_changes_nothing(db, woken):
    club = club_with_games(1)
    woken.run()
    turn = Progress.objects.get().turn
    tasks.catch_up(club.league.pk)
    assert (Progress.objects.get().turn, shown(club)) == (turn, (True, 1))


def test_a_message_about_a_league_that_is_gone_is_dropped(db, woken):
    club = club_with_games(1)
    woken.run()
    club.play(final=[10, 4])
    purge_now(club.league)
    woken.run()
    assert not any(
        model.objects.exists()
        for model in (Progress, Snapshot, CountedGame, PeriodTotal, RatingHistory)
    )


def test_long_work_goes_to_the_back_of_the_queue_after_each_turn(db, woken, monkeypatch):
    monkeypatch.setattr(tasks, "TURN_SECONDS", 0)
    monkeypatch.setattr(games, "GAMES_A_BATCH", 2)
    long, short = club_with_games(5), club_with_games(1)
    for _name, arguments in woken.take():
        tasks.catch_up(*arguments)
    assert (shown(long), shown(short)) == ((False, None), (True, 1))
    assert woken.take() == [("standings.carry_on", (long.league.pk,))]

    # That message is now lost. Others leave the league to its worker for a moment.
    monkeypatch.setattr(tasks, "AT_WORK", timedelta(minutes=10))
    tasks.catch_up(long.league.pk)
    assert CountedGame.objects.filter(snapshot__league=long.league).count() == 2
    assert woken.take() == [("standings.catch_up", (long.league.pk,))]
    Progress.objects.update(stepped_at=LONG_AGO)
    woken.run()
    assert shown(long) == (True, 5)


def test_a_league_takes_a_few_turns_in_a_row_while_no_other_waits(db, woken, monkeypatch):
    monkeypatch.setattr(tasks, "TURN_SECONDS", 0)
    monkeypatch.setattr(games, "GAMES_A_BATCH", 1)
    long, resting = club_with_games(tasks.MOST_TURNS + 3), club_with_games(1)
    Progress.objects.create(league=resting.league, retry_at=timezone.now() + timedelta(minutes=1))
    tasks.carry_on(long.league.pk)
    assert CountedGame.objects.count() == tasks.MOST_TURNS
    club_with_games(1)
    tasks.carry_on(long.league.pk)
    assert CountedGame.objects.count() == tasks.MOST_TURNS + 1


def test_a_worker_that_another_overtook_sees_that_its_own_change_is_counted(db, woken, monkeypatch):
    club = club_with_games(1)
    woken.run()
    club.play(final=[10, 4])
    first, step = steps.progress_of(club.league.pk), steps.step

    def after_the_first_worker(second, enough):
        monkeypatch.undo()
        step(first)  # It knows nothing of the last game's revision.
        step(second, enough)

    club.play(final=[10, 4])
    monkeypatch.setattr(steps, "step", after_the_first_worker)
    woken.run(sweep=False)
    assert shown(club) == (True, 3)


def test_a_league_that_keeps_failing_holds_up_no_other_and_shows_on_the_health_page(
    db, woken, client
):
    broken, sound = club_with_games(1), club_with_games(1)
    its_games = broken.league.games
    sound_terms = its_games.get().terms
    its_games.update(terms=sound_terms | {"damaged": True})
    Heartbeat.beat(Heartbeat.WORKER, every=0)
    woken.take()

    for failures, wait in [(1, 2), (2, 4), (3, 8)]:
        Progress.objects.update(retry_at=None, stepped_at=LONG_AGO)
        with pytest.raises(TypeError):
            tasks.catch_up(broken.league.pk)
        (failing,) = backlog().failing
        assert failing[:3] == (broken.league.pk, failures, "TypeError")
        assert wait / 2 < (failing.retry_at - timezone.now()).total_seconds() + 1 <= wait + 1

    # While it rests, neither its new games nor the sweep spend a worker on it.
    Progress.objects.update(retry_at=timezone.now() + timedelta(minutes=1))
    broken.play(final=[10, 4])
    woken.run()
    assert (shown(broken), shown(sound)) == ((False, None), (True, 1))
    page = client.get("/health/")
    assert page.status_code == 503
    assert f"no. {broken.league.pk} has failed 3 times (TypeError)" in page.text

    its_games.update(terms=sound_terms)
    Progress.objects.update(retry_at=LONG_AGO, stepped_at=LONG_AGO)
    woken.run()
    assert shown(broken) == (True, 2)
    assert client.get("/health/").status_code == 200


def test_old_figures_are_read_until_a_rebuild_ends_and_then_cleared(db, woken, monkeypatch):
    club = club_with_games(3)
    woken.run()
    monkeypatch.setattr(games, "GAMES_A_BATCH", 2)
    club.organiser.call("PATCH", club.path, {"time_zone": "Asia/Tokyo"})
    steps.step(steps.progress_of(club.league.pk))
    assert shown(club) == (False, 3)
    Progress.objects.update(stepped_at=LONG_AGO)  # The worker that took that step has gone.
    woken.run()
    assert shown(club) == (True, 3)
    assert CountedGame.objects.count() == 6

    monkeypatch.setattr(cleanup, "ROWS_A_BATCH", 2)
    Snapshot.objects.exclude(replaced_at=None).update(replaced_at=LONG_AGO)
    woken.run()
    assert (Snapshot.objects.count(), CountedGame.objects.count(), shown(club)) == (1, 3, (True, 3))


@pytest.mark.postgres
def test_clearing_a_snapshot_reads_no_other_snapshots_rows(db, woken, monkeypatch):
    def fill(snapshot):
        row = {"moment": 1, "day": 1, "summary": {}, "outcomes": {}}
        CountedGame.objects.bulk_create(
            CountedGame(snapshot=snapshot, game=-n, **row) for n in range(3000)
        )

    def scanned():
        cursor.execute("SELECT pg_stat_get_xact_tuples_returned('standings_countedgame'::regclass)")
        return cursor.fetchone()[0]

    league = club_with_games(1).league.pk
    old, cursor = rebuild.finish(league).snapshot, connection.cursor()
    fill(old)
    cursor.execute("ANALYZE standings_countedgame")  # Every row is the old snapshot's.
    fill(rebuild.rebuild(league).snapshot)
    CountedGame.objects.filter(snapshot=old).delete()
    Snapshot.objects.filter(pk=old.pk).update(replaced_at=LONG_AGO)
    monkeypatch.setattr(cleanup, "ROWS_A_BATCH", 2)
    before = scanned()
    assert cleanup.clear_some()
    assert scanned() == before


def test_figures_that_another_version_counted_are_not_read_but_rebuilt(db, woken):
    club = club_with_games(1)
    woken.run()
    Snapshot.objects.update(version="older")
    PeriodTotal.objects.update(counters="unreadable")
    assert shown(club) == (False, None)
    woken.run()
    assert shown(club) == (True, 1)


@pytest.mark.parametrize("upgrade", ["drops the tables", "counts differently"])
def test_no_page_says_that_nothing_was_played_while_an_upgrade_rebuilds(db, woken, client, upgrade):
    club = club_with_games(1)
    today = timezone.now().date()
    club.league.seasons.create(name="Now", starts_on=today - timedelta(9), ends_on=today)
    woken.run()
    if upgrade == "drops the tables":
        Snapshot.objects.all().delete()
    else:
        Snapshot.objects.update(version="older")
    assert shown(club) == (False, None)
    player = club.league.players.first().pk
    for rest in ("", "?season=all", "champions/", f"players/{player}/?season=all", *PAGES):
        page = client.get(f"/l/{club.slug}/{rest}").text
        assert "still being counted" in page, rest
        assert not re.search("Nothing to count|No finished games|Nobody is ranked", page), rest
    for start in (f"/l/{club.slug}/", f"/api/v1/{club.path}"):
        assert client.get(f"{start}tables/standings.csv").status_code == 503
    woken.run()
    assert shown(club) == (True, 1)


def test_the_counts_for_odds_are_refreshed_once_a_twentieth_of_the_hands_is_new(db, woken):
    club, seen = Club(), []
    for hands in (40, 2, 1):
        made = [{"maker": 0, "tricks": 3}] * hands
        club.play(rules={"hands": hands}, first_dealer=0, hands=made)
        woken.run()
        row = OutcomeCounts.objects.get()
        seen.append((sum(row.counts.values()), sum(row.for_odds.values())))
    assert seen == [(40, 40), (42, 40), (43, 43)]


def test_a_change_in_how_openskill_rates_is_another_version(monkeypatch):
    assert validity.code_version() == validity.VERSION
    monkeypatch.setattr(ratings, "rate", ratings.Rater(drift=ratings.DRIFT + 0.1).rate)
    assert validity.code_version() != validity.VERSION
