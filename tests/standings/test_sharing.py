"""Long work is shared with a second process, and comes out the same."""

import os
import signal
from datetime import UTC, datetime, timedelta
from functools import partial
from operator import truediv
from random import Random

import pytest

import scoring
from euchre_league.games.services import NewGame, draft_game, store_games
from euchre_league.leagues.access import Actor
from euchre_league.standings.compute import adding, entering, rating, rebuilding, sharing
from euchre_league.standings.compute.sharing import Piece
from scoring.made_up import made_up_game
from tests.support.making import Club
from tests.support.processes import wait_for

SIZES = [(entering, "GAMES_A_PIECE"), (adding, "TOTALS_A_PIECE"), (rating, "GAMES_A_PIECE")]


@pytest.fixture
def partner(monkeypatch):
    monkeypatch.setattr(sharing, "partner", sharing.Partner())
    yield sharing.partner
    if process := sharing.partner.process:
        process.kill()


def results_of(*works):
    return (result for _piece, result in sharing.worked_out(Piece(w, print, True) for w in works))


def numbers(count):
    return [partial(int, number) for number in range(count)]


def test_shared_figures_equal_those_worked_out_alone(db, partner, monkeypatch):
    club, rng = Club(time_zone="America/Toronto"), Random(3)
    names, start = [f"Player {n}" for n in range(30)], datetime(2023, 12, 1, tzinfo=UTC)
    games = []
    for number, variant in enumerate([*scoring.VARIANTS] * 20):
        rules = scoring.rules_for(variant)
        players = rng.sample(names, rules.variant.seats)
        games.append(
            NewGame(made_up_game(rules, rng), players, start + timedelta(hours=19 * number))
        )
    store_games(club.league, [draft_game(club.league, each) for each in games], Actor())
    for module, name in SIZES:
        monkeypatch.setattr(module, name, 10**6)
    rebuilding.finish(club.league.pk)
    assert partner.process is None

    for module, name in SIZES:
        monkeypatch.setattr(module, name, 15)
    offer, answers = partner.offer, []
    monkeypatch.setattr(partner, "offer", lambda work: answers.append(offer(work)) or answers[-1])
    assert rebuilding.parts_that_a_rebuild_changes(club.league.pk) == []
    shared = [answer.result() for answer in answers if answer]
    assert len(shared) > 3
    assert all(shared)


def test_both_processes_work_and_results_come_in_order(partner):
    first, *_, last = results_of(*[os.getpid] * 5)
    assert first != last == os.getpid()
    assert list(results_of(*numbers(50))) == list(range(50))


def test_pieces_and_results_larger_than_a_pipe_pass(partner):
    large = [bytes([number]) * 3 * sharing.PIPE_SIZE for number in range(5)]
    assert list(results_of(*(partial(bytes, each) for each in large))) == large


def test_only_a_few_pieces_are_read_ahead(partner):
    read = []
    pieces = (read.append(work) or Piece(work, print, True) for work in numbers(50))
    for _piece, number in sharing.worked_out(pieces):
        assert len(read) <= number + 1 + sharing.MOST_AHEAD


def test_the_share_of_a_process_that_died_is_done_here_and_another_takes_over(partner):
    killed, _here = results_of(os.getpid, os.getpid)
    os.kill(killed, signal.SIGSTOP)

    def kill():
        os.kill(killed, signal.SIGKILL)

    assert list(results_of(*numbers(2), kill)) == [0, 1, None]
    wait_for(lambda: partner.process is None)
    assert next(results_of(os.getpid, os.getpid)) not in (killed, os.getpid())


def test_an_error_is_raised_here_as_it_is(partner):
    with pytest.raises(ZeroDivisionError):
        list(results_of(partial(truediv, 1, 0), *numbers(3)))
    assert list(results_of(*numbers(5))) == list(range(5))


def test_no_answer_to_work_that_was_given_up_passes_for_a_new_one(partner):
    assert next(results_of(*[partial(str, "old")] * 9)) == "old"
    assert list(results_of(*numbers(5))) == list(range(5))


def test_the_process_ends_when_left_idle(partner):
    list(results_of(*numbers(2)))
    process = partner.process
    wait_for(lambda: process.returncode is not None)
    assert partner.process is None
