import pytest

from euchre_league.base.exceptions import Problem
from euchre_league.leagues.models import League
from euchre_league.leagues.name_lists import TeamLine, read_names, read_teams
from euchre_league.leagues.near_misses import near_misses
from euchre_league.leagues.roster import find_or_add_players

ROSTER = ["Hélène", "Bob Smith", "Mary-Ann", "Sarah", "Ana", "Player 1", "Tom & Jerry", "Al Li Sr"]


@pytest.fixture
def league(club):
    league = League.objects.get(slug=club.slug)
    find_or_add_players(league, ROSTER)
    return league


NAMES = {
    "Bob Smith, Jr.": ["Bob Smith, Jr."],
    "Ana, Bob Smith, Jr., Cy Roy, III; JR": ["Ana", "Bob Smith, Jr.", "Cy Roy, III", "JR"],
    "1. Ana\n2) Bo\n(3) Cy\n#4 Di\n5 - Ed\n6\tFlo": ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"],
    "1 Ana\n2 Bo": ["Ana", "Bo"],
    "1.\u2060 \u2060Ana\n2.\u2060 \u2060Bo\n3.": ["Ana", "Bo"],
    "1. Ana, 2. Bo 3. Cy": ["Ana", "Bo", "Cy"],
    "-Ana\n• Bo,\n[x] Cy\n— Di": ["Ana", "Bo", "Cy", "Di"],
    "50 Cent\nJ. R. Roy\nJean-Luc\nBob (tall)": ["50 Cent", "J. R. Roy", "Jean-Luc", "Bob (tall)"],
    "Roy, Ana\nLi, Bo": ["Roy, Ana", "Li, Bo"],
    "Ana, Bo and Cy": ["Ana", "Bo", "Cy"],
    "Ana & Cy\nDealers - Gus & Helene": ["Ana", "Cy", "Gus", "Helene"],
    "Smith, Bob": ["Smith, Bob"],
    "Tom & Jerry": ["Tom & Jerry"],
    " \n,": [],
}


def test_a_list_of_names_is_read_as_it_was_meant(league):
    assert {text: read_names(text, league) for text in NAMES} == NAMES


@pytest.mark.parametrize(
    ("line", "name", "players"),
    [
        ("1. Ana & Cy", "", ["Ana", "Cy"]),
        ("• Ana/Cy", "", ["Ana", "Cy"]),
        ("Ana - Cy", "", ["Ana", "Cy"]),
        ("Dealers - Gus & Helene", "Dealers", ["Gus", "Helene"]),
        ("2) Salt & Pepper – Jean-Luc AND Mary-Ann", "Salt & Pepper", ["Jean-Luc", "Mary-Ann"]),
        ("Gus & Helene - Dealers", "Dealers", ["Gus", "Helene"]),
        ("Dealers (Gus + Helene)", "Dealers", ["Gus", "Helene"]),
        ("Gus & Bob (tall)", "", ["Gus", "Bob (tall)"]),
        ("3 Amigos: Ana, Cy & Sam", "3 Amigos", ["Ana", "Cy", "Sam"]),
        ("Bob Smith, Jr. & Al Li, Sr., Sam", "", ["Bob Smith, Jr.", "Al Li, Sr.", "Sam"]),
        ("Top: 10: Ana / Cy; Sam", "Top: 10", ["Ana", "Cy", "Sam"]),
        ("Ana et Cy, Sam", "", ["Ana", "Cy", "Sam"]),
        ("Ana\tCy", "", ["Ana", "Cy"]),
        ("1\tAces\tAna\tCy\tSam", "Aces", ["Ana", "Cy", "Sam"]),
        ("Aces\tAna & Cy", "Aces", ["Ana", "Cy"]),
    ],
)
def test_a_team_is_read_as_it_was_meant(line, name, players):
    assert read_teams(line) == [TeamLine(name, players)]


@pytest.mark.parametrize(
    ("line", "reason"),
    [("Aces: Ed", "two players"), ("Aces, Ana & Cy", "two ways"), ("Ana & " + "x" * 101, "100")],
)
def test_a_team_that_is_unclear_is_refused(line, reason):
    with pytest.raises(Problem, match=reason):
        read_teams(line)


def test_near_misses_are_found_and_other_people_are_not(league):
    near = {
        "Helene": "Hélène",
        "Smith, Bob": "Bob Smith",
        "Bob Smiht": "Bob Smith",
        "Maryann": "Mary-Ann",
        "mary ann": "Mary-Ann",
        "Sara": "Sarah",
        "Al Li, Sr.": "Al Li Sr",
    }
    for typed, meant in near.items():
        assert [each.name for each in near_misses(league, [typed])[typed]] == [meant]
    assert near_misses(league, ["HÉLÈNE", "Ava", "Player 2", "Al Li Jr", "Sara", "Sarah"]) == {}
    [earlier] = near_misses(league, ["Zoé", "Zoe"])["Zoe"]
    assert (earlier.name, earlier.player) == ("Zoé", None)
