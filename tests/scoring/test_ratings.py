import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations, product
from random import Random

import pytest
from openskill.models import BradleyTerryFull

from benchmarks.luck.forecasters import Elo, Ours, coin, log_loss
from benchmarks.luck.leagues import SPREADS, better_side_wins, league
from scoring.game_end import won_by
from scoring.ratings import DRIFT, SCALE, Rating, rate, win_chances

NEW, STRONG, WEAK = Rating(), Rating(1600, 50), Rating(1400, 50)
WON, LOST, TIED = ("win", "loss"), ("loss", "win"), ("tie", "tie")


def test_a_newcomer_is_average_uncertain_and_provisional():
    assert (NEW.value, NEW.band, NEW.provisional) == (1500, 180, True)


def test_a_first_game_moves_each_player_ten_points():
    winners, losers = rate([[NEW, NEW], [NEW, NEW]], WON)
    assert winners == [pytest.approx((1510.355, 89.425), abs=0.001)] * 2
    assert losers == [pytest.approx((1489.645, 89.425), abs=0.001)] * 2


def test_the_step_is_openskills_own_and_leaves_its_arguments_alone():
    model = BradleyTerryFull(beta=SCALE / 2**0.5, tau=DRIFT, gamma=lambda *_: 1.0)
    sides = [[STRONG, NEW], [WEAK, NEW]]
    teams = [[model.rating(*rating) for rating in side] for side in sides]
    expected = [[(each.mu, each.sigma) for each in team] for team in model.rate(teams, [1, 0])]
    assert rate(sides, LOST) == expected
    assert sides == [[STRONG, NEW], [WEAK, NEW]]


def test_the_less_known_partner_moves_further():
    (known, new), _ = rate([[Rating(1500, 40), NEW], [NEW, NEW]], WON)
    assert new.mu - 1500 > 4 * (known.mu - 1500) > 0


def test_an_upset_moves_ratings_more_than_an_expected_win():
    sides = [[STRONG, STRONG], [WEAK, WEAK]]
    assert 1600 - rate(sides, LOST)[0][0].mu > 2 * (rate(sides, WON)[0][0].mu - 1600) > 0


def test_a_tie_draws_unequal_pairs_together_and_leaves_equal_ones():
    # openskill has a step that averages tied teams' changes, and that must stay without effect.
    stronger, weaker = rate([[STRONG, NEW], [WEAK, NEW]], TIED)
    assert stronger[1].mu < stronger[0].mu - 100 < 1500 < weaker[0].mu + 100 < weaker[1].mu
    assert rate([[NEW, NEW], [NEW, NEW]], TIED)[0][0].mu == 1500


def test_a_three_handed_winner_gains_what_the_two_others_lose():
    after = rate([[NEW]] * 3, ("loss", "win", "loss"))
    assert [side[0].value for side in after] == [1493, 1515, 1493]


def test_a_third_side_below_a_tie_pays_both():
    after = rate([[NEW]] * 3, ("tie", "loss", "tie"))
    assert [side[0].value for side in after] == [1507, 1485, 1507]


def test_losing_beside_a_far_better_player_still_costs():
    after = rate([[Rating(2200)], [Rating(2200)], [Rating(900)]], ("win", "loss", "loss"))
    assert after[2][0].mu < 900


@pytest.mark.parametrize("results", [("win", "loss", "loss"), ("tie", "tie", "loss")])
def test_the_order_of_seats_changes_nothing(results):
    sides = [[WEAK], [NEW], [STRONG]]
    expected = rate(sides, results)
    for order in permutations(range(3)):
        after = rate([sides[i] for i in order], [results[i] for i in order])
        assert after == [[pytest.approx(expected[i][0])] for i in order]


@pytest.mark.parametrize(
    ("sides", "size"), [(sides, size) for sides in range(2, 9) for size in range(1, 8 // sides + 1)]
)
def test_at_any_table_the_winners_gain_what_the_others_lose(sides, size):
    winners, *losers = rate([[NEW] * size] * sides, won_by(0, sides))
    [winner], [loser] = set(winners), {rating for side in losers for rating in side}
    assert 9 < winner.mu - 1500 < 20
    assert winner.mu - 1500 == pytest.approx((sides - 1) * (1500 - loser.mu))
    assert max(winner.sigma, loser.sigma) < NEW.sigma


def test_results_must_match_the_sides():
    with pytest.raises(ValueError, match="3 sides cannot have 2 results"):
        rate([[NEW]] * 3, WON)


def history(seed, games):
    random, sides = Random(seed), [[NEW, NEW], [NEW, NEW]]
    for _ in range(games):
        sides = rate(sides, random.choice((WON, LOST)))
        yield sides[0][0]


def test_a_rating_is_provisional_for_about_twenty_games_and_never_freezes():
    ratings = list(history(1, 3000))
    assert 18 <= sum(rating.provisional for rating in ratings) <= 24
    assert 70 < ratings[-1].band < 80


def test_threads_get_the_same_ratings_as_one():
    expected = [list(history(seed, 200)) for seed in range(4)]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(lambda seed: list(history(seed, 200)), range(4))) == expected
    finally:
        sys.setswitchinterval(interval)


def test_seventy_points_each_wins_three_games_in_five():
    sure = win_chances([[Rating(1570, 0)] * 2, [Rating(1500, 0)] * 2])
    assert sure == pytest.approx((0.6, 0.4), abs=0.001)
    assert 0.5 < win_chances([[Rating(1570)] * 2, [NEW] * 2])[0] < sure[0]
    assert win_chances([[NEW]] * 3) == pytest.approx([1 / 3] * 3)


def test_ratings_forecast_unseen_leagues_better_than_a_coin_and_than_elo():
    leagues = [league(seed, level) for seed, level in product(range(2000, 2012), SPREADS)]
    assert 0.55 < better_side_wins(leagues) < 0.65
    assert log_loss(Ours(), leagues) < min(log_loss(coin, leagues), log_loss(Elo(), leagues))


@pytest.mark.parametrize(("seats", "sides"), [(3, 3), (2, 2), (6, 2)])
def test_ratings_at_other_tables_forecast_better_than_drawing_lots(seats, sides):
    leagues = [league(seed, 60, sides, seats) for seed in range(2000, 2012)]
    assert log_loss(Ours(), leagues) < log_loss(coin, leagues)
