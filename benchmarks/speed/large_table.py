"""Scoring a hand and checking a final at the largest table, over the same in a standard game."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from time import process_time

from benchmarks.figures import Figure
from benchmarks.speed.bench import Bench
from scoring import Game, Rules, replay, rules_for
from scoring.made_up import made_up_game
from scoring.validate import judge

GAMES = 200
LARGEST = {"seats": 8, "sides": 8, "tricks": 16}


def measure(bench: Bench) -> Iterator[Figure]:
    usual = _games(rules_for("standard"), bench.rng)
    large = _games(rules_for("bid_house", LARGEST), bench.rng)
    yield _ratio("scoring a hand", _seconds_a_hand, large, usual)
    yield _ratio("checking a final", _seconds_a_final, large, usual)


def _ratio(
    name: str, seconds: Callable[[Sequence[Game]], float], large: list[Game], usual: list[Game]
) -> Figure:
    took, baseline = seconds(large), seconds(usual)
    detail = f"{took * 1e6:,.0f} over {baseline * 1e6:,.0f} µs"
    return Figure(f"{name}, 8 sides and 16 tricks", took / baseline, "×", detail=detail)


def _games(rules: Rules, rng: Random) -> list[Game]:
    return [made_up_game(rules, rng) for _ in range(GAMES)]


def _seconds_a_hand(games: Sequence[Game]) -> float:
    return _seconds_to_replay(games) / sum(len(game.hands) for game in games)


def _seconds_a_final(games: Sequence[Game]) -> float:
    sheets = [replay(game) for game in games if not game.time_called]
    finals = {Game(sheet.rules, final=sheet.scores, winner=sheet.winner) for sheet in sheets}
    return _seconds_to_replay(list(finals)) / len(finals)


def _seconds_to_replay(games: Sequence[Game]) -> float:
    seconds = 0.0
    for game in games:
        judge.cache_clear()  # Or a standard game's few kinds of hand would only be looked up.
        started = process_time()
        replay(game)
        seconds += process_time() - started
    return seconds
