"""The recap of a day's games, and of a day's matches."""

from datetime import UTC, datetime, timedelta
from random import Random

from euchre_league.recaps.days import DayRecap
from euchre_league.standings.selectors.view import InView
from tests.support.figures import COMEBACK, march
from tests.support.teams import Contest


def test_a_day_has_its_winners_and_the_table_as_it_left_it(friends):
    friends.play_two_nights()
    assert friends.day_text(4).split("\n\n")[1:4] == [
        "Winner: Cy (2 wins out of 2)",
        "The day\n1. Cy, 2 wins out of 2\n2. Ana, 1 win out of 2\n2. Di, 1 win out of 2",
        "All time\n1. Cy, 2 wins\n2. Ana, 1 win\n3. Di, 1 win",
    ]
    assert "No game that counts" in friends.words("days/2025-03-05/")
    friends.page("days/2025-02-30/", 404)
    friends.play(played_at=march(20), final=[6, 6], time_called=True)
    assert "\n\nNo winner\n\n" in friends.day_text(20)


def test_the_lowest_score_wins_where_the_rules_say_so(friends):
    friends.play(["Ana", "Bo", "Cy", "Di"], march(4), variant="buck", final=[7, 12, 0, 30])
    assert "Winner: Cy (1 win out of 1)" in friends.day_text(4)


def test_a_record_game_is_one_that_beat_all_before_it(friends):
    friends.beat("Ana Cy", "Bo Di", 10, datetime(2023, 5, 1, tzinfo=UTC))
    wide = friends.play(played_at=march(4), final=[1, 10])
    friends.play(played_at=march(5), final=[10, 1])
    friends.play(played_at=march(6), **COMEBACK)
    friends.play(played_at=march(7), final=[10, 0])
    assert "Biggest win, a league record: Bo and Di (won by 9 points)" in friends.day_text(4)
    assert "record" not in friends.day_text(5)
    # No earlier card could show a comeback or a loner.
    assert "record" not in friends.day_text(6)
    assert "First loner" not in friends.day_text(6)
    friends.organiser.call("DELETE", f"games/{wide.uuid}/")
    assert "Biggest win, a league record: Ana and Cy (won by 9 points)" in friends.day_text(5)


def test_streaks_records_and_firsts_agree_with_a_count_of_every_game(friends):
    """The days cross weeks, quarters and years, which are read in different ways."""
    rng, names = Random(5), ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]
    results, loners = dict.fromkeys(names, ""), dict.fromkeys(names, 0)
    at, games, expected = datetime(2022, 11, 1, 19, tzinfo=UTC), 0, {}
    for _day in range(30):
        at += timedelta(days=rng.choice([1, 3, 9, 40, 100]))
        before, had, earlier, sat = dict(results), dict(loners), games, set()
        for _game in range(rng.randint(1, 3)):
            four, made = rng.sample(names, 4), int(rng.random() < 0.15)
            if "Ana" in four[1::2] and rng.random() < 0.7:
                four.reverse()
            friends.play(four, at, final=[10, 4], lone_marches=[made, 0, 0, 0])
            for name, letter in zip(four, "WLWL", strict=True):
                results[name] += letter
            loners[four[0]] += made
            games, sat = games + 1, sat | {*four}
        runs = {name: len(results[name]) - len(results[name].rstrip("W")) for name in sorted(sat)}
        most = max(runs.values())
        holders = [name for name in runs if runs[name] == most]
        others = [it[:-1] if name in holders else it for name, it in results.items()]
        record = earlier >= 10 and not any("W" * most in each for each in others)
        firsts = [name for name in names if loners[name] and before[name] and not had[name]]
        expected[at.date()] = [(holders, f"{most} games in a row", record)] * (most > 2), firsts
    friends.catch_up()
    friends.league.refresh_from_db()
    for day, (streaks, firsts) in expected.items():
        said = DayRecap(InView(friends.league), day).mentions
        assert streaks == [
            (each.names, each.detail, "record" in each.title)
            for each in said
            if "streak" in each.title
        ]
        assert firsts == [name for each in said if "First" in each.title for name in each.names]
    assert {record for streaks, _ in expected.values() for *_, record in streaks} == {True, False}
    assert any(firsts for _, firsts in expected.values())


def test_a_day_of_matches_has_its_teams_and_the_last_has_champions(friends):
    season = Contest(friends.organiser, friends.slug, 4, starts_at="2025-03-04T19:00")
    season.play_round_robin()
    first, last = friends.day_text(4), friends.day_text(18)
    assert "Winners: Aces and Bowers (1 match won)" in first
    assert "Aces beat Dealers, 10–5" in first
    assert "The teams\n1. Aces, 2 points\n1. Bowers, 2 points\n3. Clubs, 0 points" in first
    assert "Champions: Aces (Winter pairs)" in last
    assert "The teams\n1. Aces, 6 points\n2. Bowers, 4 points" in last
    spring = friends.add_season("Spring", "2025-03-01", "2025-05-31")["id"]
    assert "Champions: Aces (Winter pairs)" in friends.text(f"seasons/{spring}/recap/")


def test_a_season_names_all_who_share_a_feat_and_says_when_a_tie_was_broken(friends):
    spring = friends.add_season("Spring", "2025-03-01", "2025-05-31")["id"]
    friends.play(played_at=march(4), **COMEBACK)
    friends.play(["Bo", "Ana", "Ed", "Cy"], march(5), **COMEBACK)
    said = friends.text(f"seasons/{spring}/recap/")
    assert "Champion: Ed (1 win, on a tie-break)" in said
    assert "Biggest comeback: Ana, Bo, Cy and Ed (won from 7 points behind)" in said
