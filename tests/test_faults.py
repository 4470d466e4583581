"""A short run of `./run bench faults`: each kind of kill once."""

from benchmarks import faults
from benchmarks.faults.checks import faults_in, faults_of_games


def test_nothing_acknowledged_is_lost_or_doubled_whatever_is_killed(start_server, postgres):
    server = start_server(start=False, empty=True, own_postgres=True)
    kinds = 8 if postgres else 3
    league, ledger, killed = faults.score_under_faults(server, kills=kinds, seed=7)
    assert len(killed) == kinds
    assert ledger.retries > 0
    assert faults_in(server, league, ledger) == []

    # The check itself can fail.
    game = next(game for game, hands in ledger.hands.items() if hands)
    ledger.hands[game].pop()
    assert [game in fault for fault in faults_of_games(server, league, ledger)] == [True]
