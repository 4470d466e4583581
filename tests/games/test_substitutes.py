"""Another player takes a seat in mid-game."""

import pytest

from euchre_league.base.exceptions import Problem
from euchre_league.games import services
from euchre_league.games.models import Game
from euchre_league.games.services import Edit
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import Player, Role
from tests.games.forms import filled_in, seats, submit
from tests.support.making import FOUR, Club

MADE = {"maker": 1, "result": "made"}


def stored():
    return Game.objects.get()


def sitters():
    """Who had Bo's seat for each hand."""
    game = stored()
    return [game.names_at(number)[1] for number in range(1, len(game.hands) + 1)]


@pytest.fixture
def game(club):
    """Bo played two hands, and Joe the next two."""
    return services.substitute(club.play(first_dealer=0, hands=[MADE] * 4), 1, "Joe", Edit(), 3)[0]


def test_a_substitute_comes_in_by_page_and_is_taken_back(club, keeper):
    table = club.play(first_dealer=0, hands=[MADE]).get_absolute_url()
    submit(keeper, f"{table}substitute/", seat=1, player="Joe")
    submit(keeper, f"{table}hands/new/", **MADE)
    sheet = keeper.get(f"{table}sheet/")
    assert [row["words"].split()[0] for row in sheet.context["rows"]] == ["Bo", "Joe"]
    assert [each.what[:18] for each in sheet.context["history"]][:2] == [
        "Hand 2: Joe called",
        "Joe came in for Bo",
    ]
    joe = club.league.players.get(name="Joe")
    assert table in keeper.get(f"/l/{club.slug}/games/?player={joe.pk}").text
    keeper.post(f"{table}substitute/remove/", filled_in(keeper.get(f"{table}substitute/")))
    assert (sitters(), stored().seats.count()) == (["Bo", "Bo"], 4)
    assert "was taken back" in keeper.get(f"{table}sheet/").text


def test_the_result_goes_to_whoever_played_most_and_to_the_later_on_a_tie(game):
    assert stored().credited_players[1].name == "Joe"
    services.substitute(game, 1, "bo", Edit(), 4)
    assert (sitters(), stored().credited_players[1].name) == (["Bo", "Bo", "Joe", "Bo"], "Bo")
    assert stored().seats.count() == 5


def test_each_hand_keeps_its_players_through_corrections_and_reseating(game, keeper):
    page = [f"/g/{game.uuid}/hands/{hand['id']}/" for hand in game.hands]
    keeper.post(f"{page[1]}remove/")
    assert sitters() == ["Bo", "Joe", "Joe"]
    keeper.post(f"{page[1]}restore/")
    assert sitters() == ["Bo", "Bo", "Joe", "Joe"]
    submit(keeper, f"{page[0]}insert/", **MADE)
    assert sitters() == ["Bo", "Bo", "Bo", "Joe", "Joe"]
    submit(keeper, f"/g/{game.uuid}/details/", **seats("Bo", "Ana", "Di", "Cy"))
    assert (stored().names_at(4), stored().scores) == (["Joe", "Ana", "Di", "Cy"], [5, 0])


def test_the_same_substitution_again_changes_nothing(game):
    assert services.substitute(game, 1, "JOE", Edit(), 3) == (game, False)
    assert services.substitute(game, 1, "Joe", Edit()) == (game, False)


@pytest.mark.parametrize(
    ("seat", "who", "from_hand", "code"),
    [
        (4, "Kim", None, "bad_seat"),
        (-1, "Kim", None, "bad_seat"),
        (0, "Kim", 6, "bad_substitution"),
        (0, "Kim", 0, "bad_substitution"),
        (0, "Joe", None, "bad_players"),
        (0, "Bo", None, "bad_players"),
        (0, " ", None, "invalid"),
        (0, 999_999, None, "unknown_player"),
    ],
)
def test_an_impossible_substitution_stores_nothing(club, game, seat, who, from_hand, code):
    with pytest.raises(Problem) as refusal:
        services.substitute(game, seat, who, Edit(), from_hand)
    assert (refusal.value.code, stored().version) == (code, game.version)
    assert club.league.players.count() == 5


def test_a_key_to_one_game_neither_learns_nor_fills_the_roster(db):
    club = Club(visibility="private")
    club.play(["Hélène", "Xan", "Yo", "Zed"])
    game = services.substitute(club.play(hands=[MADE]), 1, "Joe", Edit())[0]
    guest, page = (
        club.browser(services.game_key(game, Role.SCOREKEEPER)),
        f"/g/{game.uuid}/substitute/",
    )
    assert "Xan" not in guest.get(page).text
    for name in "Xan", "Helene", "Nobody Known":
        answer = guest.post(page, {"seat": 0, "player": name, "from_hand": 2})
        assert answer.status_code == 403 and "Hélène" not in answer.text
    assert guest.post(f"{page}remove/", {"seat": 1, "from_hand": 2}).status_code == 403
    assert (club.league.players.count(), Game.objects.get(pk=game.pk).version) == (9, game.version)


def test_a_key_to_one_game_keeps_no_unchecked_score(club):
    game = club.play()
    edit = Edit(Actor(narrow=True))
    with pytest.raises(Problem) as refusal:
        services.amend_game(game, edit, terms={"final": [99, 0], "unchecked": True})
    assert (refusal.value.status, refusal.value.field) == (403, "unchecked")


def test_a_quick_games_substitute_joins_the_league_and_plays_the_rematch(club, keeper):
    table = submit(keeper, "/quick/", **seats(*FOUR)).url
    submit(keeper, f"{table}hands/new/", **MADE)
    submit(keeper, f"{table}substitute/", seat=1, player="Joe")
    submit(keeper, f"{table}join/", substitute0="Joseph")
    assert [each.player.name for each in club.league.games.get().substitutions] == ["Joseph"]
    assert not Player.objects.filter(league=None).exists()
    keeper.post(f"{table}rematch/")
    assert Game.objects.latest("id").names == ["Ana", "Joseph", "Cy", "Di"]
