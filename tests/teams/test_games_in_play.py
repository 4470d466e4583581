"""What a match does about a game that has been started."""

import pytest

from euchre_league.games.models import Game
from euchre_league.games.services import game_key
from euchre_league.leagues.keys import token_of
from tests.support.making import Api, Club
from tests.support.organising import words
from tests.support.teams import Contest, OpenForm, sides_of

LONER = {"maker": 0, "alone": True, "tricks": 5}


def seated(season, game):
    return [player["name"] for player in season.api.call("GET", game)["players"]]


def match_page(season, place=0):
    return f"{season.page}matches/{season.matches[place]['id']}/"


def test_time_called_before_any_hand_leaves_the_match_to_be_played(contest):
    season = contest(2)
    season.api.call("POST", f"{season.start('Aces', 'Bowers')}call-time/")
    assert (season.matches[0]["status"], season.champions) == ("ready", [])
    assert [row["played"] for row in season.table.values()] == [0, 0]
    season.play("Aces", "Bowers", (10, 4))
    assert season.champions == ["Aces"]


@pytest.mark.parametrize(
    ("query", "answer", "status"),
    [
        ("", {"game": "abandon"}, "abandoned"),
        ("?drop_later=true", {}, "abandoned"),
        ("", {"game": "keep"}, "playing"),
    ],
)
def test_a_forfeit_asks_about_the_game_which_then_cannot_contradict_it(
    contest, query, answer, status
):
    season = contest(2)
    home, away = sides_of(season.matches[0])
    game = season.start(home, away)
    season.api.call("POST", f"{game}hands/", LONER)
    path, body = f"matches/{season.matches[0]['id']}/forfeit/", {"teams": [season.ids[home]]}
    asked = season.refusal(path, body, "PUT")
    assert (asked["status"], asked["code"]) == (409, "game_in_play")
    assert season.matches[0]["status"] == "playing"
    season.do(path + query, body | answer, "PUT")
    assert season.api.call("GET", game)["status"] == status
    season.api.call("POST", f"{game}resume/")
    for _hand in range(2):
        season.api.call("POST", f"{game}hands/", LONER)
    match = season.matches[0]
    assert (match["winner"]["name"], match["wins"], match["games"]) == (away, [0, 0], [])
    assert len(match["set_aside"]) == 1
    assert season.do(path, method="DELETE")["winner"]["name"] == home


def test_the_page_asks_about_a_game_that_was_started_meanwhile(club, contest):
    season = contest(2)
    form = OpenForm(club.browser(), match_page(season), "who")
    game = season.start("Aces", "Bowers")
    assert "Game 1 is in play, at 0–0." in words(form.send(who=season.ids["Aces"]))
    assert season.champions == []
    form.send(game="abandon")
    assert (season.champions, season.api.call("GET", game)["status"]) == (["Bowers"], "abandoned")


def test_a_second_scorekeepers_substitute_is_seated_and_a_third_undoes_nothing(club, contest):
    cup = contest(2, format="knockout")
    second, third, card = (OpenForm(club.browser(), match_page(cup), "seat0") for _ in range(3))
    game, sam = cup.start("Aces", "Bowers"), club.league.players.get(name="Sam").pk
    assert second.send(action="start", seat2=sam, dealer=sam).status_code == 303
    assert third.send(action="start").status_code == 303
    assert seated(cup, game) == ["Ana", "Cy", "Sam", "Di"]
    assert cup.api.call("GET", game)["next_dealer"] == 2
    card.send(final0=10, final1=3)
    assert (seated(cup, game), cup.champions) == (["Ana", "Cy", "Sam", "Di"], ["Aces"])


def test_a_substitute_who_cannot_be_seated_is_refused_with_who_sits(club, contest):
    cup = contest(2, format="knockout")
    late, games = OpenForm(club.browser(), match_page(cup), "seat0"), f"{match_page(cup)}games/"
    games = games.removeprefix(cup.page)
    game, sam = cup.start("Aces", "Bowers"), club.league.players.get(name="Sam").pk
    assert cup.start("Aces", "Bowers", home=["Ana", "Sam"]) == game
    assert cup.refusal(games, {"home": ["Sam", "Bo"]})["field"] == "home"
    assert "has been started with Ana and Sam." in words(late.send(action="start", seat0=sam))
    cup.do(games, {"final": [10, 3], "away": ["Cy", "Di"]})
    assert (
        cup.refusal(games, {"number": 1, "final": [10, 3], "home": ["Ana", "Bo"]})["status"] == 409
    )
    assert seated(cup, game) == ["Ana", "Cy", "Sam", "Di"]


def test_a_choice_that_is_sent_again_after_the_warning_is_seated(club, contest):
    cup = contest(2, format="knockout")
    late = OpenForm(club.browser(), match_page(cup), "seat0")
    game = cup.start("Aces", "Bowers", home=["Ana", "Sam"])
    sam = club.league.players.get(name="Sam").pk
    assert late.send(seat0=sam, final0=10, final1=2).status_code == 400
    assert late.send().status_code == 303
    assert (seated(cup, game), cup.champions) == (["Sam", "Cy", "Bo", "Di"], ["Aces"])


@pytest.fixture
def private_cup(db):
    """Clubs won the semi-final. `key` opens that game alone."""
    club = Club(visibility="private")
    cup = Contest(club.organiser, club.slug, 3, format="knockout")
    cup.game = cup.play("Clubs", "Bowers", (10, 4))
    cup.key = game_key(Game.objects.get(), "scorekeeper")
    cup.phone = club.browser(cup.key)
    return cup


@pytest.mark.parametrize("later", ["played", "started", "forfeited"])
def test_a_games_key_undoes_no_later_match_and_learns_nothing_of_it(private_cup, later):
    cup = private_cup
    {
        "played": lambda: cup.play("Aces", "Clubs", (10, 7)),
        "started": lambda: cup.start("Aces", "Clubs"),
        "forfeited": lambda: cup.forfeit("Aces", "Clubs"),
    }[later]()
    before = cup.matches
    for query in ("", "?drop_later=true"):
        refusal = Api(token_of(cup.key)).refusal("PATCH", cup.game + query, {"final": [10, 4]})
        assert (refusal["status"], set(refusal) & {"matches", "games"}) == (403, set())
        assert (
            refusal["detail"] == "Later games rest on this result. Ask the organiser to correct it."
        )
    assert cup.matches == before


def test_a_games_key_corrects_its_game_while_nothing_rests_on_it(private_cup):
    cup, api = private_cup, Api(token_of(private_cup.key))
    asked = api.refusal("PATCH", cup.game, {"final": [10, 4]})
    assert (asked["code"], asked["detail"]) == ("affects_later", "This changes who went through.")
    parted = api.refusal("PATCH", cup.game, {"players": ["Cy", "Di", "Ed", "Flo"]})
    assert parted["detail"] == "Partners stay together in a team's match."
    api.call("PATCH", f"{cup.game}?drop_later=true", {"final": [10, 4]})
    assert cup.bracket[-1] == ("Aces", "Bowers")
    page = cup.phone.get(Game.objects.get().get_absolute_url()).text
    assert ("Semi-final" in page, "Winter pairs" in page) == (True, False)


@pytest.mark.parametrize("turned", [False, True])
def test_a_card_finishes_a_game_begun_on_a_phone_once_that_is_confirmed(contest, turned):
    cup = contest(2, format="knockout")
    game, games = cup.start("Aces", "Bowers"), f"matches/{cup.matches[0]['id']}/games/"
    cup.api.call("POST", f"{game}hands/", LONER)
    cup.api.call("POST", f"{game}substitutions/", {"seat": 2, "player": "Sam"})
    if turned:
        cup.api.call("PATCH", game, {"players": ["Di", "Ana", "Cy", "Bo"]})
    card = {"number": 1, "final": [6, 10]}
    asked = cup.refusal(games, card)
    assert (asked["code"], asked["hands"]) == ("conflict", [1])
    assert "stands at 4–0" in asked["detail"]
    assert cup.refusal(f"{games}?drop_later=true", {"final": [5, 5]})["code"] == "bad_final"
    assert len(cup.api.call("GET", game)["hands"]) == 1

    done = cup.do(f"{games}?drop_later=true", card)
    assert (f"games/{done['id']}/", done["hands"], done["substitutions"]) == (game, [], [])
    assert done["lone_marches"][seated(cup, game).index("Ana")] == 1
    assert (cup.matches[0]["games"][0]["scores"], cup.champions) == ([6, 10], ["Bowers"])
    assert cup.do(games, card) == done
    assert cup.refusal(f"{games}?drop_later=true", card | {"final": [10, 6]})["code"] == "conflict"


@pytest.mark.sqlite
def test_the_page_finishes_a_game_from_a_card_that_names_a_substitute(club, contest):
    cup = contest(2, format="knockout")
    game = cup.start("Aces", "Bowers")
    cup.api.call("POST", f"{game}hands/", LONER)
    form = OpenForm(club.browser(), match_page(cup), "final0")
    asked = words(form.send(final0=10, final1=7, seat2=club.league.players.get(name="Sam").pk))
    assert ("Go ahead anyway" in asked, "unchecked" in asked, cup.champions) == (True, False, [])
    assert form.send(drop_later="on").status_code == 303
    assert (seated(cup, game), cup.champions) == (["Ana", "Cy", "Sam", "Di"], ["Aces"])
