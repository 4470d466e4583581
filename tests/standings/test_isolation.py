"""A step reads with no lock held, so games and other workers commit between its statements."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from random import Random
from threading import Barrier

import psycopg
import pytest
from django.db import connection, transaction

from euchre_league.games import services
from euchre_league.leagues.models import League
from euchre_league.standings import tasks
from euchre_league.standings.compute import cleanup, games, rebuild, steps, totals
from euchre_league.standings.models import CountedGame, Snapshot
from euchre_league.standings.selectors.view import InView
from tests.support.making import Club
from tests.support.meddling import NAMES, SURE
from tests.support.processes import wait_for


def apart(work, *arguments):
    """For a thread, which has a connection of its own."""
    try:
        return work(*arguments)
    finally:
        connection.close()


def counted(club):
    progress = steps.progress_of(club.league.pk)
    return CountedGame.objects.count(), steps.is_fresh(progress, progress.league)


def test_a_game_that_commits_in_the_middle_of_a_step_is_still_owed(db, monkeypatch):
    club, follow_seasons = Club(), totals.follow_seasons
    club.play(final=[10, 4])

    def with_a_game_meanwhile(*arguments):
        monkeypatch.undo()
        club.play(final=[10, 4])
        follow_seasons(*arguments)

    monkeypatch.setattr(totals, "follow_seasons", with_a_game_meanwhile)
    tasks.catch_up(club.league.pk)
    assert counted(club) == (1, False)
    tasks.catch_up(club.league.pk)
    assert counted(club) == (2, True)


def test_a_game_deleted_between_two_batches_does_not_count(db, monkeypatch):
    monkeypatch.setattr(games, "GAMES_A_BATCH", 2)
    club, reads = Club(), []
    last = [club.play(final=[10, 4]) for _ in range(3)][-1]
    services.touch_games(club.league.pk, club.league.games.all())  # One revision, as in an import.

    def with_a_deletion(execute, sql, *rest):
        if '"revision" > ' in sql:
            reads.append(sql)
            if len(reads) == 2:
                services.delete_game(last, SURE)
        return execute(sql, *rest)

    with connection.execute_wrapper(with_a_deletion):
        tasks.catch_up(club.league.pk)
    tasks.catch_up(club.league.pk)
    assert counted(club) == (2, True)


def test_a_game_reseated_between_its_row_and_its_seats_is_counted_later(db):
    club, done = Club(), []
    game = club.play(final=[10, 4])

    def with_a_reseating(execute, sql, *rest):
        if "comes_in_at" in sql and not done:
            done.append(sql)
            club.organiser.call("PATCH", f"games/{game.uuid}/", {"players": NAMES[-4:]})
        return execute(sql, *rest)

    with connection.execute_wrapper(with_a_reseating):
        tasks.catch_up(club.league.pk)
    assert counted(club) == (0, False)
    tasks.catch_up(club.league.pk)
    assert counted(club) == (1, True)


@pytest.mark.postgres
def test_a_slow_commit_is_not_passed_by_a_later_game_and_blocks_no_step(transactional_db):
    club = Club()
    club.play(final=[10, 4])

    def is_waiting():
        with connection.cursor() as cursor:
            return cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone()

    with ThreadPoolExecutor() as pool, transaction.atomic():
        club.play(final=[10, 5])
        later = pool.submit(apart, lambda: club.play(final=[10, 6]))
        wait_for(is_waiting, "the later game to wait its turn")
        pool.submit(apart, tasks.catch_up, club.league.pk).result()
        assert CountedGame.objects.count() == 1
    assert later.result().revision == 3
    tasks.catch_up(club.league.pk)
    assert counted(club) == (3, True)


@pytest.mark.postgres
def test_a_worker_clears_around_the_rows_that_another_is_clearing(transactional_db, monkeypatch):
    club = Club()
    for _ in range(3):
        club.play(final=[10, 4])
    old = rebuild.finish(club.league.pk).snapshot
    new = rebuild.rebuild(club.league.pk).snapshot
    monkeypatch.setattr(cleanup, "GRACE", timedelta())
    monkeypatch.setattr(cleanup, "ROWS_A_BATCH", 2)

    def clear_all():
        while cleanup.clear_some():
            pass

    with ThreadPoolExecutor() as pool, transaction.atomic():
        assert cleanup.clear_some()
        pool.submit(apart, clear_all).result(timeout=15)
        assert not CountedGame.objects.filter(snapshot=old).exists()
    clear_all()
    assert list(Snapshot.objects.all()) == [new]


@pytest.mark.postgres
def test_statements_see_the_latest_commit_whatever_the_database_would_choose(db, postgres):
    name = postgres.create_database()
    postgres.execute(f"ALTER DATABASE {name} SET default_transaction_isolation = serializable")
    with psycopg.connect(**connection.get_connection_params() | {"dbname": name}) as ours:
        assert ours.execute("SHOW transaction_isolation").fetchone() == ("read committed",)


def test_workers_that_race_each_other_and_the_tables_end_equal_to_a_rebuild(transactional_db):
    club = Club()

    def play_and_work(seed):
        rng = Random(seed)
        for _ in range(6):
            club.play(rng.sample(NAMES, 4), final=[10, rng.randrange(10)])
            tasks.carry_on(club.league.pk)

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(apart, [play_and_work] * 3, range(3)))
    assert (
        CountedGame.objects.filter(snapshot=rebuild.finish(club.league.pk).snapshot).count() == 18
    )
    assert rebuild.parts_that_a_rebuild_changes(club.league.pk) == []


def test_two_leagues_figures_are_read_at_the_same_time(monkeypatch):
    both = Barrier(2, timeout=20)
    monkeypatch.setattr(InView, "add_up", lambda view: {both.wait(): None})
    monkeypatch.setattr(InView, "roster", [0, 1])
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda _: InView(League()).totals, range(2))
    assert first | second == {0: None, 1: None}
