"""A double knock-out, and a property test of its corrections."""

import random
from collections import Counter

import pytest

from tests.support.teams import sides_of

pytestmark = pytest.mark.sqlite


def test_five_teams_get_byes_a_losers_side_and_two_finals(club, contest):
    cup = contest(5, format="double_knockout")
    assert [(m["round"], m["title"], m["bracket"], *sides_of(m)) for m in cup.matches] == [
        (1, "Match 1", "winners", "Dealers", "Euchres"),
        (2, "Match 2", "winners", "Aces", "Winner: Match 1"),
        (2, "Match 3", "winners", "Bowers", "Clubs"),
        (3, "Match 4", "winners", "Winner: Match 2", "Winner: Match 3"),
        (3, "Match 5", "losers", "Loser: Match 3", "Loser: Match 1"),
        (4, "Match 6", "losers", "Winner: Match 5", "Loser: Match 2"),
        (5, "Match 7", "losers", "Loser: Match 4", "Winner: Match 6"),
        (6, "Final", "final", "Winner: Match 4", "Winner: Match 7"),
        (7, "Second final", "second_final", "The same two teams", "if the unbeaten one loses"),
    ]
    byes = [[bye["name"] for bye in each["byes"]] for each in cup.get("rounds/")["results"]]
    assert byes == [["Aces", "Bowers", "Clubs"], *[[]] * 6]
    assert club.browser().get(cup.page).text.count('class="card fixture"') == 9


def test_the_second_final_is_played_only_if_the_unbeaten_team_loses_the_first(club, contest):
    cup = contest(2, format="double_knockout")
    second = f"matches/{cup.matches[2]['id']}/"
    cup.play("Aces", "Bowers", (10, 1))
    final = cup.play("Aces", "Bowers", (10, 2))
    assert (cup.champions, len(cup.matches)) == (["Aces"], 2)
    assert cup.get(second)["status"] == "not_needed"
    assert cup.refusal(f"{second}games/")["code"] == "match_over"
    assert club.browser().get(f"{cup.page}calendar.ics").text.count("STATUS:CANCELLED") == 1

    cup.api.call("PATCH", final, {"final": [2, 10]})
    assert (cup.champions, cup.get()["status"]) == ([], "playing")
    decider = cup.play("Aces", "Bowers", (3, 10)).split("/")[1]
    assert cup.champions == ["Bowers"]
    assert cup.api.refusal("PATCH", final, {"final": [10, 2]})["games"] == [decider]
    cup.api.call("PATCH", f"{final}?drop_later=true", {"final": [10, 2]})
    assert (cup.champions, cup.get(second)["set_aside"]) == (["Aces"], [decider])


def games_in(matches):
    return {game["id"] for match in matches for game in match["games"]}


def losses_in(matches):
    """Count each team's losses, and check that each plays where its losses put it."""
    losses, playing = Counter(), []
    for match in matches:
        teams = [side["team"]["name"] for side in (match["home"], match["away"]) if side["team"]]
        allowed = {"winners": {0}, "final": {0, 1}}.get(match["bracket"], {1})
        assert {losses[team] for team in teams} <= allowed
        if match["winner"]:
            losses.update(set(teams) - {match["winner"]["name"]})
        elif match["status"] == "forfeited":
            losses.update(teams * 2)
        else:
            playing += teams
    assert len(set(playing)) == len(playing)
    return losses


def correct_a_game(cup, before, chance):
    """Reverse or delete a game. It asks about exactly the games that go, and can be undone."""
    game = f"games/{chance.choice(sorted(games_in(before)))}/"
    scores = cup.api.call("GET", game)["scores"]
    change, undo = chance.choice(
        [
            (("PATCH", game, {"final": scores[::-1]}), ("PATCH", game, {"final": scores})),
            (("DELETE", game, None), ("POST", f"{game}restore/", None)),
        ]
    )
    answer = cup.api.send(*change)
    asked = answer.json() if answer.status_code != 200 else {}
    if asked:
        assert (asked["code"], cup.matches) == ("affects_later", before)
        cup.api.call(change[0], f"{change[1]}?drop_later=true", change[2])
    gone = games_in(before) - games_in(cup.matches) - {game.split("/")[1]}
    assert gone == set(asked.get("games", ()))
    if chance.random() < 0.5:
        cup.api.call(undo[0], f"{undo[1]}?drop_later=true", undo[2])
        assert cup.matches == before


@pytest.mark.parametrize(
    ("seed", "count", "best_of"), [(0, 2, 3), (1, 3, 1), (2, 4, 1), (3, 5, 1), (4, 7, 1), (5, 9, 1)]
)
def test_through_any_corrections_and_absences_a_team_is_out_after_two_losses(
    contest, seed, count, best_of
):
    cup, chance = contest(count, format="double_knockout", best_of=best_of), random.Random(seed)
    corrections, matches = 0, cup.matches
    while (ready := [m for m in matches if m["status"] in ("ready", "playing")]) or corrections < 4:
        roll = chance.random()
        if games_in(matches) and corrections < 4 and (roll < 0.2 or not ready):
            correct_a_game(cup, matches, chance)
            corrections += 1
        elif roll > 0.95 and games_in(matches):
            left = chance.choice(sides_of(chance.choice(ready)))
            cup.withdraw(left)
            assert games_in(cup.matches) == games_in(matches)
            losses_in(cup.matches)
            cup.come_back(left)
            assert cup.matches == matches
        elif roll > 0.85 and games_in(matches):
            match = chance.choice(ready)
            absent = chance.sample(sides_of(match), chance.choice([1, 2]))
            body = {"teams": [cup.ids[team] for team in absent]}
            cup.do(f"matches/{match['id']}/forfeit/?drop_later=true", body, "PUT")
        else:
            final = chance.choice([[10, 4], [4, 10]])
            cup.do(f"matches/{chance.choice(ready)['id']}/games/", {"final": final})
        losses = losses_in(matches := cup.matches)
    assert cup.get()["status"] == "finished"
    assert cup.champions == [team for team in cup.ids if losses[team] < 2]
