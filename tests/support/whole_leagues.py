"""Leagues with every kind of thing in them, and all that can be read of one."""

import datetime as dt

from euchre_league.games import services as games
from euchre_league.games.models import Game
from euchre_league.leagues.access import Actor
from euchre_league.organiser import services as organiser
from euchre_league.standings.choices import choose_ranking
from scoring import VARIANTS
from tests.support.making import Club
from tests.support.nights import Evening
from tests.support.random_games import random_final, random_game, random_rules
from tests.support.teams import Contest

PEOPLE = ["Ana", "Bo", "Zoé", "=1+1", "李雷", 'O\'Neil "Oz"', "Gus", "Hal", "Ivy"]
START = dt.datetime(2024, 12, 20, 3, tzinfo=dt.UTC)
# What differs between two leagues that hold the same.
OWN = {"id", "created_at", "updated_at", "version", "league", "next"}


def random_league(rng, games_count=16, **fields):
    zone = rng.choice(["America/Toronto", "Pacific/Auckland"])
    club = Club("Ligue d'été", time_zone=zone, **fields)
    league, actor = club.league, Actor()
    choose_ranking(league, {"metrics": ["win_rate", "points_for"], "min_games": 2}, actor)
    organiser.add_season(league, actor, "Automne", dt.date(2024, 9, 1), dt.date(2024, 12, 31))
    organiser.add_season(league, actor, "Hiver", dt.date(2025, 1, 1), dt.date(2025, 3, 31))
    organiser.add_players(league, actor, [*PEOPLE, "Never came"])
    for number in range(games_count):
        _game(club, rng, number)
    _nights(club, rng)
    _competition(club, rng)
    _change_players(club, rng)
    organiser.change_league(league, actor, rules=random_rules(rng))
    return club


def _game(club, rng, number):
    rules = random_rules(rng, list(VARIANTS)[number % len(VARIANTS)])
    open_ = number in (5, 6)
    body = random_final(rng, rules) if number % 7 == 3 else None
    body = body or random_game(rng, rules, finished=not open_)
    # Some are at one moment, where only the order of recording says which came first.
    played_at = START + dt.timedelta(days=4 * rng.randrange(6))
    game = club.play(rng.sample(PEOPLE, rules.seats), played_at, **body)
    if number == 6:
        games.abandon(game, games.Edit())
    elif number == 7:
        games.delete_game(game, games.Edit())
    elif number == 8:
        games.touch_games(club.league.pk, Game.objects.filter(pk=game.pk), counts=False)


def _nights(club, rng):
    night = Evening(club.organiser, club.slug, rng.sample(PEOPLE, 9), day="2025-01-10")
    night.play(1, [9, 5], [6, 6])
    night.play(2, [rng.randint(4, 12), 8])


def _competition(club, rng):
    """A round robin with a forfeit and a substitute, and a final that is still being played."""
    contest = Contest(club.organiser, club.slug, 3, playoff_teams=2, best_of=3)
    contest.forfeit("Clubs", "Bowers")
    contest.play("Aces", "Clubs", (10, rng.randrange(10)))
    contest.play("Aces", "Bowers", (rng.randrange(10), 10))
    contest.play("Aces", "Bowers", (10, 6))
    contest.start("Aces", "Bowers")


def _change_players(club, rng):
    league, actor = club.league, Actor()
    club.play(["Anna", "Bo", "Gus", "Hal"], START, final=[10, 3])
    club.play(["Annie", "Bo", "Gus", "Ivie"], START, final=[6, 10])
    named = {player.name: player for player in league.players.all()}
    for duplicate, kept in [("Annie", "Anna"), ("Anna", "Ana"), ("Ivie", "Ivy")]:
        organiser.merge_players(league, actor, named[duplicate], named[kept])
    organiser.change_player(league, actor, named["Ana"], name="Annie")
    organiser.change_player(league, actor, named["Bo"], name="Beau")
    organiser.change_player(league, actor, named[rng.choice(PEOPLE[2:5])], guest=True)
    organiser.change_player(league, actor, named["Gus"], retired=True)
    organiser.forget_player(league, actor, named["Ivy"])


def exported(club, query=""):
    answer = club.organiser.send("GET", f"{club.path}export/{query}")
    assert answer.status_code == 200, answer.content
    return answer.getvalue()


def figures(api, slug):
    """All that the API says of a league, without its ids. `api.call` may be over HTTP."""

    def read(path):
        return api.call("GET", f"leagues/{slug}/{path}")

    def each(path, *parts):
        listed = read(path)["results"]
        return [[one, *(read(f"{path}{one['id']}/{part}") for part in parts)] for one in listed]

    said = {path: read(path) for path in ("standings/", "stats/", "games/", "games/?deleted=true")}
    said |= {path: read(path) for path in ("standings/?season=Hiver", "stats/?variant=bid")}
    said |= {path: read(path) for path in ("seasons/", "players/", "merges/")}
    said["nights/"] = each("nights/", "results/", "chart/")
    said["competitions/"] = each("competitions/", "table/", "rounds/")
    assert said["standings/"]["up_to_date"]
    return _without_ids(said)


def _without_ids(value):
    if isinstance(value, dict):
        kept = (name for name in value if name not in OWN and not name.endswith("url"))
        linked = {name: True for name in ("night", "match") if isinstance(value.get(name), str)}
        return {name: _without_ids(value[name]) for name in kept} | linked
    return list(map(_without_ids, value)) if isinstance(value, list) else value
