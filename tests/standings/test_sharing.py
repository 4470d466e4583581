"""Long work is shared with a second process, and comes out the same."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest

import scoring
from euchre_league.games.services import NewGame, draft_game, store_games
from euchre_league.leagues.access import Actor
from euchre_league.standings.keeping import entering, rebuilding, sharing
from scoring.made_up import made_up_game
from tests.support.making import Club

NUMBERS = list(range(100))


@pytest.fixture
def partner():
    sharing.partner.end()
    yield sharing.partner
    sharing.partner.end()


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
    rebuilding.finish(club.league.pk)
    assert partner.process is None

    monkeypatch.setattr(entering, "LONG_WORK", 80)
    assert rebuilding.parts_that_a_rebuild_changes(club.league.pk) == []
    assert partner.process.poll() is None


def test_the_share_of_a_process_that_died_is_done_here_and_another_takes_over(partner):
    assert partner.map(list, NUMBERS, long=True) == NUMBERS
    partner.process.kill()
    partner.process.wait()
    assert partner.map(list, NUMBERS, long=True) == NUMBERS
    assert partner.process is None
    assert partner.map(list, NUMBERS, long=True) == NUMBERS
    assert partner.process.poll() is None


def test_after_an_error_no_old_answer_passes_for_a_new_one(partner):
    with pytest.raises(TypeError):
        partner.map(sorted, ["one", *NUMBERS], long=True)
    assert partner.map(list, NUMBERS[::-1], long=True) == NUMBERS[::-1]
