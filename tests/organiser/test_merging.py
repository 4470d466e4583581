import random

import pytest

from euchre_league.base.problems import Problem
from euchre_league.games import services as games
from euchre_league.games.models import Game
from euchre_league.leagues.access import Actor
from euchre_league.leagues.roster import find_players
from euchre_league.organiser import services
from tests.support.making import Club

OTHERS = ["Bo", "Cy", "Di"]


@pytest.fixture
def club(db):
    return Club()


def player(club, name):
    return find_players(club.league, [name])[name]


def game_of(club, name):
    return club.play([name, *OTHERS], final=[10, 4])


def first_seats(*played):
    return [Game.objects.get(pk=game.pk).names[0] for game in played]


def merge(club, duplicate, kept):
    return services.merge_players(club.league, Actor(), player(club, duplicate), player(club, kept))


def undo(club, made):
    services.undo_merge(club.league, Actor(), made)


def test_a_merge_moves_the_games_and_the_old_name_keeps_working(club):
    played = [game_of(club, "Ana"), game_of(club, "Anna")]
    merge(club, "Anna", "Ana")
    assert first_seats(*played, game_of(club, " anna ")) == ["Ana", "Ana", "Ana"]


def test_undoing_gives_back_the_duplicates_games_and_leaves_those_played_since(club):
    played = [game_of(club, "Ana"), game_of(club, "Anna")]
    made = merge(club, "Anna", "Ana")
    played.append(game_of(club, "Anna"))
    undo(club, made)
    assert first_seats(*played, game_of(club, "Anna")) == ["Ana", "Anna", "Ana", "Anna"]


def test_a_merge_and_its_undoing_tell_standings_and_phones(club):
    game_of(club, "Ana")
    seen = [game_of(club, "Anna")]
    made = merge(club, "Anna", "Ana")
    seen.append(Game.objects.select_related("league").get(pk=seen[0].pk))
    undo(club, made)
    seen.append(Game.objects.select_related("league").get(pk=seen[0].pk))
    assert seen[0].revision < seen[1].revision < seen[2].revision
    assert len({game.etag for game in seen}) == 3


@pytest.mark.parametrize("deleted", [False, True])
def test_two_who_sat_in_one_game_are_not_merged(club, deleted):
    game = game_of(club, "Ana")
    if deleted:
        games.delete_game(game, games.Edit())
    with pytest.raises(Problem) as refusal:
        merge(club, "Ana", "Bo")
    assert (refusal.value.code, refusal.value.more["game"]) == ("same_game", str(game.uuid))
    assert ("deleted" in refusal.value.detail) == deleted
    assert first_seats(game) == ["Ana"]


def test_a_game_that_came_with_an_earlier_merge_also_keeps_two_apart(club):
    game_of(club, "Anna")
    services.add_players(club.league, Actor(), ["Ana"])
    merge(club, "Anna", "Ana")
    with pytest.raises(Problem, match="both sat"):
        merge(club, "Bo", "Ana")


def test_two_organisers_cannot_merge_a_pair_in_both_directions(club):
    one, other = services.add_players(club.league, Actor(), ["Ana", "Anna"])
    services.merge_players(club.league, Actor(), one, other)
    with pytest.raises(Problem, match="Ana has been merged into Anna"):
        services.merge_players(club.league, Actor(), other, one)


@pytest.mark.parametrize("seed", range(4))
def test_chains_of_merges_come_apart_in_any_order(club, seed):
    dice = random.Random(seed)
    names = [f"Ana {number}" for number in range(6)]
    played = [game_of(club, name) for name in names]
    standing = []
    for _ in range(16):
        apart = sorted({player(club, name).name for name in names})
        if len(apart) > 1 and (not standing or dice.random() < 0.65):
            standing.append(merge(club, *dice.sample(apart, 2)))
        else:
            undo(club, standing.pop(dice.randrange(len(standing))))
        assert first_seats(*played) == [player(club, name).name for name in names]
    for made in dice.sample(standing, len(standing)):
        undo(club, made)
    assert first_seats(*played) == names


def test_undoing_follows_a_player_who_changed_seats(club):
    game_of(club, "Ana")
    game = game_of(club, "Anna")
    made = merge(club, "Anna", "Ana")
    games.amend_game(Game.objects.get(pk=game.pk), games.Edit(), players=["Cy", "Bo", "Ana", "Di"])
    undo(club, made)
    assert Game.objects.get(pk=game.pk).names == ["Cy", "Bo", "Anna", "Di"]


def test_undoing_takes_no_seat_that_a_correction_gave_to_someone_else(club):
    game_of(club, "Ana")
    game = game_of(club, "Anna")
    made = merge(club, "Anna", "Ana")
    games.amend_game(Game.objects.get(pk=game.pk), games.Edit(), players=["Annie", *OTHERS])
    merge(club, "Annie", "Ana")
    undo(club, made)
    assert first_seats(game) == ["Ana"]


def test_undoing_returns_a_name_that_the_kept_player_had_taken(club):
    played = [game_of(club, "Ana"), game_of(club, "Anna")]
    made = merge(club, "Anna", "Ana")
    services.change_player(club.league, Actor(), player(club, "Ana"), name="Anna")
    assert first_seats(*played) == ["Anna", "Anna"]
    undo(club, made)
    assert first_seats(*played) == ["Ana", "Anna"]
