import copy
import json

import pytest

from euchre_league.base.exceptions import Problem
from euchre_league.teams.archive import dump_competition, load_competition
from euchre_league.teams.models import Competition
from euchre_league.teams.spreadsheet import table_for_spreadsheet
from tests.support.teams import dead_tie, whole_season


def without_ids(value):
    if isinstance(value, dict):
        return {name: without_ids(v) for name, v in value.items() if name not in ("id", "url")}
    return list(map(without_ids, value)) if isinstance(value, list) else value


def test_a_competition_comes_back_the_same_and_damage_stores_nothing(club):
    season, league = whole_season(club.organiser, club.slug), club.league
    season.do("rounds/knockout/2/", {"starts_at": "2026-03-01T14:00"}, "PATCH")
    before = [without_ids(season.get(path)) for path in ("", "table/", "rounds/")]
    data = json.loads(json.dumps(dump_competition(league.competitions.get())))
    players = {str(player.pk): player for player in league.players.all()}
    games = {str(game.uuid): game for game in league.games.all()}
    assert load_competition(league, data, players, games) is None
    league.competitions.all().delete()
    league.games.update(source="")

    for damage in (
        lambda d: d.pop("teams"),
        lambda d: d.update(best_of=2),
        lambda d: d.update(starts_at="0001-01-01T00:00+00:00"),
        lambda d: d.update(games_per_match=16),
        lambda d: d.update(points={"win": "3"}),
        lambda d: d.update(points=None),
        lambda d: d.update(ranked_by=["luck"]),
        lambda d: d.update(ranked_by=[[]]),
        lambda d: d.update(settled_ties=[[1, 9]]),
        lambda d: d["teams"][0].update(withdrawn={"results": "burn"}),
        lambda d: d["teams"].pop(),
        lambda d: d["teams"][0].update(name="a\0b"),
        lambda d: d["matches"].pop(),
        lambda d: d["matches"].append(d["matches"][0]),
        lambda d: d["matches"][0].update(home=3),
        lambda d: d["matches"][0]["games"][0].update(team=9),
        lambda d: d["matches"][1]["games"].extend(d["matches"][0]["games"]),
    ):
        damage(damaged := copy.deepcopy(data))
        with pytest.raises(Problem, match="damaged"):
            load_competition(league, damaged, players, games)
        assert not Competition.objects.exists()

    loaded = load_competition(league, data, players, games)
    assert dump_competition(loaded) == data
    season.path = f"{club.path}competitions/{loaded.pk}/"
    assert [without_ids(season.get(path)) for path in ("", "table/", "rounds/")] == before
    assert set(league.games.values_list("source", flat=True)) == {loaded.source}
    header, rows = table_for_spreadsheet(loaded)
    assert header[:4] == ["Rank", "Team", "League points", "Matches played"]
    assert rows[0] == [1, "Aces", 6, 3, 3, 0, 0, 22, 32, 10, 0]


def test_its_own_points_a_settled_tie_and_withdrawals_come_back(club, contest):
    own = {"games_per_match": 2, "points": {"game": 1}, "ranked_by": ["games_won"]}
    season = dead_tie(club.organiser, club.slug, playoff_teams=3, **own)
    season.do("table/ties/", {"teams": [*season.ids.values()][::-1]}, "PUT")
    season.play("Aces", "Bowers", (10, 2))
    season.withdraw("Aces")
    cup = contest(3, format="double_knockout")
    cup.withdraw("Clubs")
    cup.withdraw("Bowers")
    players = {str(player.pk): player for player in club.league.players.all()}
    games = {str(game.uuid): game for game in club.league.games.all()}
    for each in (season, cup):
        before = [without_ids(each.get(path)) for path in ("", "table/", "rounds/")]
        stored = Competition.objects.get(pk=each.id)
        data = json.loads(json.dumps(dump_competition(stored)))
        stored.delete()
        each.path = (
            f"{club.path}competitions/{load_competition(club.league, data, players, games).pk}/"
        )
        assert [without_ids(each.get(path)) for path in ("", "table/", "rounds/")] == before


@pytest.mark.sqlite
def test_a_knock_outs_spreadsheet_lists_its_matches(club, contest):
    contest(3, format="knockout").play("Clubs", "Bowers", (10, 4))
    assert table_for_spreadsheet(club.league.competitions.get())[1] == [
        ["Semi-final", "Bowers", "Clubs", 4, 10, "Clubs"],
        ["Final", "Aces", "Clubs", None, None, None],
    ]
