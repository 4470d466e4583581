from euchre_league.leagues.roster import find_or_add_players
from tests.support.figures import Counted
from tests.support.members import Member

NAMES = ["Émile Côté", "Marg", "Søren O’Neil", "Mary-Jo Smith", "Dan", "Ana", "李明", "🃏"]
FOUND = {
    "emile": ["Émile Côté"],
    "  COTE é ": ["Émile Côté"],
    "soren oneil": ["Søren O’Neil"],
    "O'Neil": ["Søren O’Neil"],
    "maryjo": ["Mary-Jo Smith"],
    "smith, mary": ["Mary-Jo Smith"],
    "an": ["Ana", "Dan"],
    "李": ["李明"],
    "🃏": ["🃏"],
    "Margaret Brown": ["Marg"],
    "Smyth": ["Mary-Jo Smith"],
    "peggy": ["Marg"],
    "member 49\0" + "9": ["Member 499"],
    "Zebedee": [],
    "%": [],
}


def test_a_name_is_found_by_any_part_in_any_case_among_500(db, run_background):
    club = Counted(run_background)
    find_or_add_players(club.league, [*NAMES, "Peggy", *(f"Member {n}" for n in range(500))])
    club.call("POST", "merges/", {"duplicate": "Peggy", "kept": "Marg"})
    phone = Member(club)
    assert {typed: phone.find(typed) for typed in FOUND} == FOUND
    assert phone.find("")[:3] == ["Ana", "Dan", "Émile Côté"]
    assert "Søren" in phone.open("find/?page=9")
