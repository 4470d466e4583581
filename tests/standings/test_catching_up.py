"""The tasks: standings say when they are behind, and catch up with nobody's help."""

import re
from datetime import timedelta

import pytest
import zstandard
from django.db import connection
from django.utils import timezone

from euchre_league.organiser.services.league import delete_league
from euchre_league.server.models import Pulse
from euchre_league.standings import packing, tasks, terms
from euchre_league.standings.compute import entering, rebuilding, steps
from euchre_league.standings.health import backlog
from euchre_league.standings.models import Book, Entry, Lesson, Progress, Sum, Trail
from scoring import ratings
from tests.support.making import Club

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
    delete_league(club.league)
    woken.run()
    assert not any(model.objects.exists() for model in (Progress, Book, Entry, Sum, Trail))


def test_long_work_goes_to_the_back_of_the_queue_after_each_turn(db, woken, monkeypatch):
    monkeypatch.setattr(tasks, "TURN_SECONDS", 0)
    monkeypatch.setattr(entering, "GAMES_A_PIECE", 2)
    long, short = club_with_games(5), club_with_games(1)
    for _name, arguments in woken.take():
        tasks.catch_up(*arguments)
    assert (shown(long), shown(short)) == ((False, None), (True, 1))
    assert woken.take() == [("standings.carry_on", (long.league.pk,))]

    # That message is now lost. Others leave the league to its worker for a moment.
    monkeypatch.setattr(tasks, "AT_WORK", timedelta(minutes=10))
    tasks.catch_up(long.league.pk)
    assert Entry.objects.filter(book__league=long.league).count() == 2
    assert woken.take() == [("standings.catch_up", (long.league.pk,))]
    Progress.objects.update(stepped_at=LONG_AGO)
    woken.run()
    assert shown(long) == (True, 5)


def test_a_league_takes_a_few_turns_in_a_row_while_no_other_waits(db, woken, monkeypatch):
    monkeypatch.setattr(tasks, "TURN_SECONDS", 0)
    monkeypatch.setattr(entering, "GAMES_A_PIECE", 1)
    long, resting = club_with_games(tasks.MOST_TURNS + 3), club_with_games(1)
    Progress.objects.create(league=resting.league, retry_at=timezone.now() + timedelta(minutes=1))
    tasks.carry_on(long.league.pk)
    assert Entry.objects.count() == tasks.MOST_TURNS
    club_with_games(1)
    tasks.carry_on(long.league.pk)
    assert Entry.objects.count() == tasks.MOST_TURNS + 1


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
    games = broken.league.games
    sound_terms = games.get().terms
    games.update(terms=sound_terms | {"damaged": True})
    Pulse.beat(Pulse.WORKER, every=0)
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

    games.update(terms=sound_terms)
    Progress.objects.update(retry_at=LONG_AGO, stepped_at=LONG_AGO)
    woken.run()
    assert shown(broken) == (True, 2)
    assert client.get("/health/").status_code == 200


def test_old_figures_are_read_until_a_rebuild_ends_and_then_cleared(db, woken, monkeypatch):
    club = club_with_games(3)
    woken.run()
    monkeypatch.setattr(entering, "GAMES_A_PIECE", 2)
    club.organiser.call("PATCH", club.path, {"time_zone": "Asia/Tokyo"})
    steps.step(steps.progress_of(club.league.pk))
    assert shown(club) == (False, 3)
    Progress.objects.update(stepped_at=LONG_AGO)  # The worker that took that step has gone.
    woken.run()
    assert shown(club) == (True, 3)
    assert Entry.objects.count() == 6

    monkeypatch.setitem(steps.ROWS_A_CLEARING, Entry, 2)
    Book.objects.exclude(closed_at=None).update(closed_at=LONG_AGO)
    woken.run()
    assert (Book.objects.count(), Entry.objects.count(), shown(club)) == (1, 3, (True, 3))


@pytest.mark.postgres
def test_clearing_a_book_reads_no_other_books_rows(db, woken, monkeypatch):
    def fill(book):
        row = dict.fromkeys(("moment", "day", "seat0", "seat1", "seat2"), 1)
        Entry.objects.bulk_create(Entry(book=book, game=-n, **row) for n in range(3000))

    def scanned():
        cursor.execute("SELECT pg_stat_get_xact_tuples_returned('standings_entry'::regclass)")
        return cursor.fetchone()[0]

    league = club_with_games(1).league.pk
    old, cursor = rebuilding.finish(league).book, connection.cursor()
    fill(old)
    cursor.execute("ANALYZE standings_entry")  # So the planner takes every row for the old book's.
    fill(rebuilding.rebuild(league).book)
    Entry.objects.filter(book=old).delete()
    Book.objects.filter(pk=old.pk).update(closed_at=LONG_AGO)
    monkeypatch.setitem(steps.ROWS_A_CLEARING, Entry, 2)
    before = scanned()
    assert steps.clear_some()
    assert scanned() == before


def test_figures_that_are_only_squeezed_differently_pass_the_check(db, woken, monkeypatch):
    league = club_with_games(2).league.pk
    woken.run()
    monkeypatch.setattr(packing._zstd, "squeeze", zstandard.ZstdCompressor(level=9).compress)
    assert rebuilding.parts_that_a_rebuild_changes(league) == []
    assert len({bytes(each) for each in Entry.objects.values_list("tallied", flat=True)}) > 1


def test_figures_that_another_version_counted_are_not_read_but_rebuilt(db, woken):
    club = club_with_games(1)
    woken.run()
    Book.objects.update(layout="older")
    Sum.objects.update(tally=b"unreadable")
    assert shown(club) == (False, None)
    woken.run()
    assert shown(club) == (True, 1)


def test_no_page_says_that_nothing_was_played_while_an_upgrade_rebuilds(db, woken, client):
    club = club_with_games(1)
    today = timezone.now().date()
    club.league.seasons.create(name="Now", starts_on=today - timedelta(9), ends_on=today)
    woken.run()
    Book.objects.update(layout="older")
    player = club.league.players.first().pk
    for rest in ("", "?season=all", "champions/", f"players/{player}/?season=all"):
        page = client.get(f"/l/{club.slug}/{rest}").text
        assert "still being counted" in page, rest
        assert not re.search("Nothing to count|No finished games|Nobody is ranked", page), rest


def test_the_odds_are_taught_again_once_a_twentieth_of_the_hands_is_new(db, woken):
    club, seen = Club(), []
    for hands in (40, 2, 1):
        made = [{"maker": 0, "tricks": 3}] * hands
        club.play(rules={"hands": hands}, first_dealer=0, hands=made)
        woken.run()
        lesson = Lesson.objects.get()
        seen.append((sum(lesson.counts.values()), sum(lesson.taught.values())))
    assert seen == [(40, 40), (42, 40), (43, 43)]


def test_a_change_in_how_openskill_rates_is_another_version(monkeypatch):
    assert terms.layout() == terms.LAYOUT
    monkeypatch.setattr(ratings, "rate", ratings.Rater(drift=ratings.DRIFT + 0.1).rate)
    assert terms.layout() != terms.LAYOUT
