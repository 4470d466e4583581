"""A game's night, match and time of change, and the filters by them."""

from datetime import datetime

from tests.support.making import FOUR
from tests.support.nights import Evening
from tests.support.teams import Contest, sides_of


def links(game):
    return game["night"], game["match"], game["rematch"]


def test_games_name_their_night_or_match_and_are_listed_by_it(club):
    api, plain = club.organiser, club.play(final=[10, 4])
    night = Evening(api, club.slug, 8)
    night.start(1)
    teams = [{"name": "Red", "players": FOUR[::2]}, {"name": "Blue", "players": FOUR[1::2]}]
    contest = Contest(api, club.slug, teams)
    match = contest.matches[0]
    contest.play(*sides_of(match), (10, 4))

    def listed(query):
        games = api.call("GET", f"{club.path}games/?{query}")["results"]
        assert games == [api.call("GET", f"games/{each['id']}/") for each in games]
        return [links(each) for each in games]

    assert listed(f"night={night.id}") == [(night.id, None, None)] * 2
    assert listed(f"match={match['id']}") == [(None, match["id"], None)]
    assert listed("night=999999") == listed("match=0") == []
    assert len(listed("")) == 4
    assert links(api.call("GET", f"games/{plain.uuid}/")) == (None, None, None)
    assert api.refusal("GET", f"{club.path}games/?night=Tuesday")["field"] == "night"


def test_updated_at_moves_with_each_change_and_not_with_a_retry(club):
    path, hand = f"games/{club.play().uuid}/", {"maker": 0, "tricks": 3, "number": 1}
    games = [club.stranger.call("GET", path)]
    games += [club.scorekeeper.call("POST", f"{path}hands/", hand) for _time in range(2)]
    started, recorded, again = (datetime.fromisoformat(each["updated_at"]) for each in games)
    assert started < recorded == again
