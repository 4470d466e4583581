"""Tunes the ratings and Elo on some seeds, and compares them on others."""

from itertools import product
from math import pi, sqrt
from statistics import fmean, stdev

from benchmarks.luck.forecasters import Elo, Forecaster, Ours, coin, log_loss, true_skills
from benchmarks.luck.leagues import SPREADS, Played, better_side_wins, league
from scoring.ratings import SCALE, START

TUNING_SEEDS = range(30)
REPORT_SEEDS = range(1000, 1100)
OTHER_TABLES = ((2, 2), (6, 2), (8, 2), (3, 3), (6, 3), (5, 5), (8, 8))  # seats and sides
# Rating points to one unit of simulated skill: the two curves then have one slope at even odds.
POINTS = SCALE * sqrt(8 / pi) / sqrt(2)


def report() -> None:
    tuning = [league(seed, level) for seed, level in product(TUNING_SEEDS, SPREADS)]
    ours = [Ours(*each) for each in product((70, 80, 90, 100, 110, 120), (1, 2, 3, 5))]
    elos = [Elo(*each) for each in product((12, 16, 20, 28), (8, 30, 60, 120), (4, 6, 8, 12, 16))]
    best_elo = min(elos, key=lambda each: log_loss(each, tuning))
    best = min(ours, key=lambda each: log_loss(each, tuning))
    for name, tuned in (("best Elo", best_elo), ("best ratings", best), ("in use", Ours())):
        print(f"Tuning seeds, {name}: {tuned} {log_loss(tuned, tuning):.5f}")
    forecasters: dict[str, Forecaster] = {
        "coin": coin,
        "Elo": Elo(),
        "tuned Elo": best_elo,
        "ratings": Ours(),
        "true skills": true_skills,
    }
    print("| better pair wins | games |", " | ".join(forecasters), "| skill in band |")
    levels = [[league(seed, level) for seed in REPORT_SEEDS] for level in SPREADS]
    everything = [games for leagues in levels for games in leagues]
    for leagues in (*levels, everything):
        losses = " | ".join(f"{log_loss(each, leagues):.4f}" for each in forecasters.values())
        games, wins = sum(map(len, leagues)), better_side_wins(leagues)
        print(f"| {wins:.1%} | {games:,} | {losses} | {in_band(leagues):.1%} |")
    gains = [log_loss(best_elo, [games]) - log_loss(Ours(), [games]) for games in everything]
    error = stdev(gains) / sqrt(len(gains))
    print(f"Gain on tuned Elo, a league: {fmean(gains):.4f}, standard error {error:.4f}")


def report_other_tables() -> None:
    print("| seats | sides | by lot | ratings | skill in band |")
    for seats, sides in OTHER_TABLES:
        leagues = [league(*each, sides, seats) for each in product(REPORT_SEEDS[:30], SPREADS)]
        losses = [f"{log_loss(each, leagues):.4f}" for each in (coin, Ours())]
        print(f"| {seats} | {sides} |", " | ".join(losses), f"| {in_band(leagues):.1%} |")


def in_band(leagues: list[list[Played]]) -> float:
    """How often a rating that is no longer provisional has the true skill inside its band."""
    return fmean(
        abs(START + skill * POINTS - rating.value) <= rating.band
        for games in leagues
        for game, before in Ours().rated(games)
        for skills, ratings in zip(game.skills, before, strict=True)
        for skill, rating in zip(skills, ratings, strict=True)
        if not rating.provisional
    )
