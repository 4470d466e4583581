"""The API's figures equal a plain count of random games, made here without `scoring.stats`."""

from collections import Counter, defaultdict
from datetime import timedelta
from itertools import combinations, permutations
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

import scoring
from euchre_league.games import services
from euchre_league.leagues.access import Actor
from tests.support.figures import march
from tests.support.made_up_variant import made_up_variant  # noqa: F401
from tests.support.random_games import random_final, random_game, random_rules

pytestmark = pytest.mark.sqlite

NAMES = [f"Player {letter}" for letter in "ABCDEFGHIJK"]
RECORD = ("games", "wins", "losses", "ties", "points_for", "points_against")
RATES = {
    "call_rate": ("calls", "hands_with_caller"),
    "call_success": ("made", "judged"),
    "loner_success": ("lone_marches", "loners_judged"),
}


def random_games(rng, variant, count):
    """Games of hands, some with a substitute, and finals, unchecked finals and bare winners."""
    for number in range(count):
        rules = random_rules(rng, variant)
        body = random_final(rng, rules) if number % 8 == 5 else random_game(rng, rules)
        bare = {"variant": variant, "rules": rules.as_dict()}
        names, substitutes = rng.sample(NAMES, rules.seats + 1), []
        if number % 8 == 6:
            body = bare | {"winner": rng.randrange(rules.sides)}
        elif number % 8 == 7:
            body = bare | {"final": rng.sample(range(-9, 90), rules.sides), "unchecked": True}
        elif number % 8 < 3:
            start = rng.randint(1, len(body["hands"]))
            body["substitutions"] = [{"seat": rng.randrange(rules.seats), "from_hand": start}]
            substitutes = names[-1:]
        said = scoring.read_game(body)
        if not said.hands or any(hand.is_scored for hand in said.hands):
            when = march(1) + timedelta(days=rng.randrange(12) * 20, minutes=number)
            yield services.NewGame(said, names[:-1], when, substitutes=substitutes)


def store(counted, games):
    drafts = [services.draft_game(counted.league, game) for game in games]
    services.store_games(counted.league, drafts, Actor())


def seated(game, number):
    names = list(game.players)
    for seat, from_hand in game.said.substitutions:
        if number >= from_hand:
            names[seat] = game.substitutes[0]
    return names


def credited(game):
    names = list(game.players)
    for seat, from_hand in game.said.substitutions:
        played = [n for n, hand in enumerate(game.said.hands, 1) if hand.is_scored]
        if 2 * sum(number >= from_hand for number in played) >= len(played):
            names[seat] = game.substitutes[0]
    return names


def record_of(game, seat, against=None):
    """A seat's record of the game, against all the other sides or against one seat."""
    rules, sheet = game.said.rules, scoring.replay(game.said)
    side = seat % rules.sides
    others = {against % rules.sides} if against is not None else {*range(rules.sides)} - {side}
    mine, theirs = sheet.results[side], {sheet.results[other] for other in others}
    counts = {"games": 1}
    if mine != "loss":
        counts["ties" if "tie" in theirs else "wins"] = 1
    elif theirs != {"loss"}:
        counts["losses"] = 1
    if game.said.hands or game.said.final:
        start = rules.as_dict()["target"] or 0
        points = [start - each for each in sheet.scores] if rules.low_wins else sheet.scores
        against = max(points[other] for other in others)
        counts |= {"scored": 1, "points_for": points[side], "points_against": against}
    return counts


def count_results(games):
    players, pairs, meetings = defaultdict(Counter), defaultdict(Counter), defaultdict(Counter)
    for game in games:
        names, sides = credited(game), game.said.rules.sides
        for seat, name in enumerate(names):
            players[name].update(record_of(game, seat))
        for one, other in permutations(range(len(names)), 2):
            if (one - other) % sides:
                meetings[names[one], names[other]].update(record_of(game, one, other))
            elif names[one] < names[other]:
                pairs[names[one], names[other]].update(record_of(game, one))
    return players, pairs, meetings


def count_hands(games):
    players = defaultdict(Counter)
    for game in games:
        for line in scoring.replay(game.said).lines:
            if line.hand.kind not in ("played", "penalty"):
                continue
            names, facts = seated(game, line.number), line.facts
            for name in names:
                players[name].update(hands=1, hands_with_caller=facts.maker is not None)
            if facts.maker is not None:
                players[names[facts.maker]].update(
                    calls=1,
                    judged=facts.result is not None,
                    made=facts.result in ("made", "march"),
                    loners_judged=bool(facts.alone and facts.result),
                    lone_marches=bool(facts.alone) and facts.result == "march",
                )
    return players


def as_shown(counts):
    return [counts[key] if counts["scored"] or "points" not in key else None for key in RECORD]


def shown(rows, name_of):
    return {name_of(row): [row[key] for key in RECORD] for row in rows}


def player_name(row):
    return row["player"]["name"]


@pytest.mark.usefixtures("made_up_variant")
def test_every_variant_agrees_with_a_plain_count(counted):
    rng = Random(1)
    by_variant = {name: list(random_games(rng, name, 16)) for name in scoring.VARIANTS}
    everything = [game for games in by_variant.values() for game in games]
    assert {game.said.rules.seats for game in everything} == set(range(2, 9))
    store(counted, everything)
    counted.catch_up()
    for variant, games in by_variant.items():
        assert_agrees(counted, games, f"?variant={variant}")

    players, _pairs, _meetings = count_results(everything)
    wins = {name: counts["wins"] for name, counts in players.items()}
    assert dict(counted.column("standings/", "wins")) == wins
    one, other = (counted.player(name).pk for name in NAMES[:2])
    pages = ["", "stats/", "pairs/", "records/", "partner-grid/", f"players/{one}/"]
    for page in [*pages, f"players/{one}/company/", f"head-to-head/?one={one}&other={other}"]:
        assert NAMES[0] in counted.words(page)
    for table in ("standings", "stats", "pairs"):
        assert NAMES[0] in counted.page(f"tables/{table}.csv").getvalue().decode()


def assert_agrees(counted, games, query):
    def get(path):
        return counted.call("GET", path + query)

    players, pairs, meetings = count_results(games)
    expected = {name: as_shown(counts) for name, counts in players.items()}
    assert shown(get("standings/")["rows"], player_name) == expected, query
    expected = {names: as_shown(counts) for names, counts in pairs.items()}
    found = shown(get("pairs/")["results"], lambda row: tuple(p["name"] for p in row["players"]))
    assert found == expected, query
    for name in NAMES[:2]:
        opponents = get(f"players/{counted.player(name).pk}/stats/")["opponents"]
        expected = {other: as_shown(n) for (one, other), n in meetings.items() if one == name}
        assert shown(opponents, player_name) == expected, query

    hands, rows = count_hands(games), get("stats/")["rows"]
    assert {player_name(row) for row in rows} >= {*hands}
    for row in rows:
        counts = hands[player_name(row)]
        assert row["hands"] == counts["hands"], query
        for rate, (count, out_of) in RATES.items():
            assert (row[rate]["count"], row[rate]["out_of"]) == (counts[count], counts[out_of])


def test_best_nights_of_mixed_variants_and_an_ended_season_read_no_games(counted):
    rng = Random(2)
    games = [*random_games(rng, "standard", 40), *random_games(rng, "three_handed", 24)]
    store(counted, games)
    season = counted.add_season("Last year", "2025-01-01", "2025-12-31")["id"]
    kept = {"metrics": ["points_for"], "best_nights": 2}
    counted.call("PATCH", "ranking/?past_seasons=true", kept)
    counted.call("PATCH", "ranking/", {"metrics": ["wins"], "best_nights": 3})
    counted.catch_up()

    points, wins = defaultdict(Counter), defaultdict(Counter)
    for game in games:
        for seat, name in enumerate(credited(game)):
            record, day = record_of(game, seat), game.played_at.date()
            wins[name][day] += record.get("wins", 0) + record.get("ties", 0) / 2
            if game.said.rules.variant.name == "standard" and "scored" in record:
                points[name][day] += record["points_for"]

    def best(nights, count):
        return {name: max(map(sum, combinations(n.values(), count))) for name, n in nights.items()}

    with CaptureQueriesContext(connection) as queries:
        ended = counted.call("GET", f"standings/?season={season}")["rows"]
        all_time = counted.call("GET", "standings/")["rows"]
    assert {player_name(row): row["points_for"] for row in ended} == best(points, 2)
    assert {player_name(row): row["wins"] + row["ties"] / 2 for row in all_time} == best(wins, 3)
    assert not [query for query in queries if "playergame" in query["sql"]]
