import random

import pytest

from euchre_league.base.exceptions import Problem
from euchre_league.games import services as games
from euchre_league.games.models import Game
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import Player
from euchre_league.organiser import services
from tests.support.making import Club

OTHERS = ["Bo", "Cy", "Di"]


def game_of(club, name):
    return club.play([name, *OTHERS], final=[10, 4])


def first_seats(*played):
    return [Game.objects.get(pk=game.pk).names[0] for game in played]


def merge(club, duplicate, kept):
    return services.merge_players(club.league, Actor(), club.player(duplicate), club.player(kept))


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
        apart = sorted({club.player(name).name for name in names})
        if len(apart) > 1 and (not standing or dice.random() < 0.65):
            standing.append(merge(club, *dice.sample(apart, 2)))
        else:
            undo(club, standing.pop(dice.randrange(len(standing))))
        assert first_seats(*played) == [club.player(name).name for name in names]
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
    services.change_player(club.league, Actor(), club.player("Ana"), name="Anna")
    assert first_seats(*played) == ["Anna", "Anna"]
    undo(club, made)
    assert first_seats(*played) == ["Ana", "Anna"]


def test_every_column_that_refers_to_a_player_has_its_way_through_a_merge():
    """A new one must be moved by `services.merging`, or be read through `merged_into`.

    Decide which, see to `services.forgetting`, test both, and list it here.
    """
    moved = {"games.Seat.player"}
    followed = {
        "accounts.Claim.player",
        "events.Attendee.player",
        "events.Attendee.plays_for",
        "leagues.ForgottenName.player",
        "leagues.Player.merged_into",
        "leagues.PlayerName.player",
        "organiser.Merge.duplicate",
        "teams.Member.player",
    }
    relations = Player._meta.get_fields(include_hidden=True)
    found = {str(each.remote_field) for each in relations if not each.concrete}
    assert found == moved | followed


def test_standings_follow_a_merge_and_its_undoing(club, run_background):
    def wins():
        run_background()
        rows = club.call("GET", "standings/")["rows"]
        return {row["player"]["name"]: row["wins"] for row in rows if "An" in row["player"]["name"]}

    for name in ("Ana", "Ana", "Anna"):
        game_of(club, name)
    assert wins() == {"Ana": 2, "Anna": 1}
    made = club.call("POST", "merges/", {"duplicate": "anna", "kept": "Ana"})
    assert wins() == {"Ana": 3}
    assert club.call("GET", "merges/")["results"] == [made]
    assert club.call("GET", f"players/{made['duplicate']['id']}/")["other_names"] == ["Anna"]
    assert club.call("DELETE", f"merges/{made['id']}/")["name"] == "Anna"
    assert wins() == {"Ana": 2, "Anna": 1}
    assert club.refusal("DELETE", f"merges/{made['id']}/")[0] == 404


@pytest.mark.parametrize(
    ("kept", "refusal"),
    [
        ("Bo", (409, "same_game", None)),
        ("ANA", (400, "invalid", "kept")),
        ("Nobody", (400, "unknown_player", "kept")),
        ("A\0", (400, "invalid", "kept")),
    ],
)
def test_the_api_says_why_it_does_not_merge(club, kept, refusal):
    game_of(club, "Ana")
    assert club.refusal("POST", "merges/", {"duplicate": "Ana", "kept": kept}) == refusal


def test_a_player_of_another_league_is_not_merged(club):
    game_of(club, "Ana")
    stranger = Club().play(final=[10, 0]).players[0]
    asked = {"duplicate": "Ana", "kept": {"id": str(stranger.pk)}}
    assert club.refusal("POST", "merges/", asked) == (400, "unknown_player", "kept")
    assert "no such player" in club.submit("merge", club.player("Ana").pk, kept=stranger.pk)


def test_the_pages_merge_refuse_and_undo(club):
    played = [game_of(club, "Ana"), game_of(club, "Anna")]
    ana, anna, bo = (club.player(name).pk for name in ("Ana", "Anna", "Bo"))
    assert "Anna and Bo are two people" in club.submit("merge", anna, kept=bo)
    assert "Merged duplicates" in club.submit("merge", anna, kept=ana)
    assert "Also known as Anna" in club.read("player", anna)
    said = club.submit("undo_merge", club.call("GET", "merges/")["results"][0]["id"])
    assert "Anna is a separate player again." in said
    assert first_seats(*played) == ["Ana", "Anna"]
