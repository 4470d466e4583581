"""Figures that were kept up change by change equal a rebuild, and a plain count of the games."""

from collections import Counter, defaultdict
from contextlib import suppress
from itertools import chain
from random import Random

import pytest

from euchre_league.games.results import counts_in_league
from euchre_league.games.selectors import with_players
from euchre_league.standings.compute import games as games_stage
from euchre_league.standings.compute import latest, ratings, rebuild, steps, totals
from euchre_league.standings.compute.writes import OvertakenError, Writes
from euchre_league.standings.models import OutcomeCounts, RatingHistory
from euchre_league.standings.rows import SnapshotRows
from euchre_league.standings.spans import ALL_TIME, parts_of, whole_of
from scoring import VARIANTS
from scoring.odds import count_hands
from scoring.ratings import Rating, rate
from scoring.stats.games import count_game
from scoring.stats.totals import Played, Total
from tests.support.making import Club
from tests.support.meddling import Meddler

CHECK_EVERY = 24


class KilledError(Exception):
    pass


@pytest.mark.parametrize(("seed", "small_steps"), [(1, False), (2, True)])
def test_kept_figures_equal_a_rebuild_whatever_changes(db, monkeypatch, seed, small_steps):
    if small_steps:
        take_small_steps(monkeypatch)
    club, rng = Club(), Random(seed)
    meddler, pk = Meddler(club.league, rng), club.league.pk
    for number, _change in enumerate(meddler.meddle(), 1):
        work_a_little(pk, rng)
        if number % CHECK_EVERY == 0:
            assert_equal_to_a_plain_count(rebuild.finish(pk), meddler.days())
    assert_equal_to_a_plain_count(rebuild.finish(pk), meddler.days())
    shown = standings_of(club)
    assert rebuild.parts_that_a_rebuild_changes(pk) == []
    assert standings_of(club) == shown
    assert {game.variant for game in club.league.games.all()} == set(VARIANTS)


def take_small_steps(patch):
    """So that a few games reach each branch that a large league does."""
    patch.setattr(games_stage, "GAMES_A_BATCH", 3)
    patch.setattr(totals, "TOTALS_A_BATCH", 40)
    patch.setattr(ratings, "GAMES_A_BATCH", 7)
    patch.setattr(latest, "MOST_GAMES", 2)
    patch.setattr(latest, "MOST_LATER", 3)
    patch.setattr(totals, "PLAYERS_AT_A_TIME", 3)
    patch.setattr(ratings, "MOST_PICKED", 4)


def work_a_little(league_id, rng):
    """No step, or one that a second worker races, or one that is killed as it writes."""
    luck, progress = rng.random(), steps.progress_of(league_id)
    if luck < 0.2 or steps.is_fresh(progress, progress.league):
        return
    if luck < 0.3:
        with pytest.MonkeyPatch.context() as patch, suppress(KilledError):
            patch.setattr(Writes, "insert", lambda writes, *_: writes.later(die))
            patch.setattr(Writes, "delete", lambda writes, *_: writes.later(die))
            steps.step(progress)
        return
    rival = steps.progress_of(league_id)
    steps.step(progress)
    if luck < 0.4:
        with pytest.raises(OvertakenError):
            steps.step(rival)


def die():
    raise KilledError


def standings_of(club):
    seasons = club.league.seasons.values_list("pk", flat=True)
    queries = ["", "variant=standard", *(f"season={season}" for season in seasons)]
    return [club.organiser.call("GET", f"{club.path}standings/?{query}") for query in queries]


def assert_equal_to_a_plain_count(progress, days):
    league, snapshot = progress.league, progress.snapshot
    games = with_players(filter(counts_in_league, league.games.order_by("played_at", "id")))
    dates = [days, *league.seasons.values_list("starts_on", "ends_on")]
    wholes = [ALL_TIME, *(whole_of(a.toordinal(), b.toordinal()) for a, b in dates)]
    outcomes = dict(
        OutcomeCounts.objects.filter(snapshot=snapshot).values_list("variant", "counts")
    )
    for variant in ("", *VARIANTS):
        these = [game for game in games if variant in ("", game.variant)]
        for span in wholes:
            stored = totals.is_stored(snapshot, span)
            assert stored or span == wholes[1]
            kept = SnapshotRows(snapshot.pk, variant).add_up([span] if stored else parts_of(span))
            assert without_nights(kept) == without_nights(totals_of(league, these, span))
        assert histories_in(snapshot, variant) == histories_of(these)
        if variant:
            counts = sum((Counter(count_hands(game.sheet)) for game in these), Counter())
            assert outcomes.get(variant, {}) == counts


def totals_of(league, games, span):
    found = defaultdict(Total)
    for game in games:
        day = league.day_of(game.played_at).toordinal()
        seated = ([each.pk for each in who] for who in (game.players, game.substitutes))
        summary, counters = count_game(game.said, game.sheet, *seated)
        for player in counters if span.first <= day <= span.last else ():
            played = Played(game.pk, day, game.variant, summary, player, counters[player])
            found[player].add_game(played)
    return found


def without_nights(by_player):
    """A stored total keeps only the last night and the best."""
    return {
        who: (t.counters, t.results, t.feats, t.partners, t.opponents, t.nights[t.last_day])
        for who, t in by_player.items()
    }


def histories_in(snapshot, variant):
    histories = defaultdict(list)
    for history in RatingHistory.objects.filter(snapshot=snapshot, variant=variant).order_by(
        "block"
    ):
        histories[history.player] += [(game, (mu, sigma)) for _, game, mu, sigma in history.points]
        assert histories[history.player][-1][1] == (history.mu, history.sigma)
    return histories


def histories_of(games):
    histories, rated = defaultdict(list), defaultdict(Rating)
    for game in games:
        count = len(game.results)
        sides = [
            [player.pk for player in game.credited_players[side::count]] for side in range(count)
        ]
        after = rate([[rated[player] for player in side] for side in sides], game.results)
        for player, moved in zip(chain(*sides), chain(*after), strict=True):
            rated[player] = moved
            histories[player].append((game.pk, moved))
    return histories
