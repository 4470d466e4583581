import ast
from pathlib import Path

from django.utils import translation

import euchre_league
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.organiser.log import page_of_log
from euchre_league.organiser.log.sentences import SENTENCES
from euchre_league.standings.choices import choose_ranking, choose_season_ranking
from tests.support.imports import imported
from tests.support.sheets import sample, season

MARCH = {"maker": 0, "tricks": 5}


def test_the_log_says_who_changed_what_in_games_and_in_the_league(club):
    club.call("PATCH", f"keys/{club.scorekeeper_key.pk}/", {"name": "Bo's phone"})
    game = club.play()
    club.scorekeeper.call("POST", f"games/{game.uuid}/hands/", MARCH)
    club.scorekeeper.call("PUT", f"games/{game.uuid}/hands/1/", {"maker": 1, "tricks": 5})
    club.call("PATCH", f"players/{game.players[3].pk}/", {"retired": True})
    retired, corrected, _renamed = club.call("GET", "log/")["results"]
    assert (retired["text"], retired["key"]["name"]) == ("Di retired.", "Organiser")
    assert (corrected["key"]["name"], corrected["game"]) == ("Bo's phone", str(game.uuid))
    assert corrected["text"].startswith("Hand 1 was corrected: Bo ")
    assert corrected["replaced"][0].startswith("Ana ")
    everything = club.call("GET", "log/?routine=true")["results"]
    assert [line["action"] for line in everything][2:4] == ["recorded", "started"]
    page = club.read("log")
    assert all(each in page for each in ("Di retired.", "Before: Ana", "Bo's phone"))


def test_pages_of_the_log_miss_nothing_and_repeat_nothing_while_it_grows(club):
    expected = []
    for number in range(40):
        expected += [str(club.play().uuid) for _ in range(number % 3)]
        log.note(club.league, Actor(), "time_zone_changed", zone=number)
        expected.append(f"The time zone was set to {number}.")
    page = club.call("GET", "log/?routine=true")
    club.play()
    rest = club.organiser.call("GET", page["next"])
    assert (len(page["results"]), rest["next"]) == (50, None)
    seen = [line["game"] or line["text"] for line in page["results"] + rest["results"]]
    assert seen == expected[::-1]


def test_a_cursor_that_is_not_ours_is_refused(club):
    assert club.refusal("GET", f"log/?cursor={'9' * 30}_1") == (400, "invalid", "cursor")


def test_every_action_reads_as_a_sentence_even_when_what_it_names_has_gone(club):
    for action in [*SENTENCES, "something_new"]:
        log.note(club.league, Actor(), action, player=0, night=10**9, competition=10**9)
    for language in ("en", "fr"):
        with translation.override(language):
            lines, older = page_of_log(club.league)
            lines += page_of_log(club.league, older)[0] if older else []
        assert len(lines) == len(SENTENCES) + 1
        assert all(line.text.endswith(".") and "%" not in line.text for line in lines)


def test_every_action_that_an_app_notes_has_a_sentence():
    """It finds an action that is written out in a call, just after the actor."""
    noted = set()
    for path in Path(euchre_league.__file__).parent.rglob("*.py"):
        source = path.read_text()
        calls = ast.walk(ast.parse(source)) if "actor" in source else ()
        for call in (node for node in calls if isinstance(node, ast.Call)):
            for before, argument in zip(call.args, call.args[1:], strict=False):
                if ast.unparse(before).endswith("actor"):
                    either = isinstance(argument, ast.IfExp)
                    choices = [argument.body, argument.orelse] if either else [argument]
                    noted |= {each.value for each in choices if isinstance(each, ast.Constant)}
    noted = {each for each in noted if isinstance(each, str) and each.isidentifier()}
    assert {"players_merged", "player_retired", "imported"} <= noted
    assert noted - set(SENTENCES) == set()


def test_an_import_is_named_with_its_counts_even_once_it_is_undone(club, run_background):
    imported(club, run_background, season(2))
    made = imported(club, run_background, season(5), name="<b>100%s.csv")
    told = "“<b>100%s.csv” was imported. Games added: 3. Already here: 2."
    assert club.log()[0] == told
    club.call("POST", f"imports/{made['id']}/undo/")
    run_background()
    assert club.log()[:2] == ["The import of “<b>100%s.csv” was undone.", told]
    assert told in club.read("log")

    # The first release kept no counts of an import that was undone.
    club.league.log.filter(details__id=made["id"]).update(details={"id": made["id"]})
    assert club.log()[1] == "“<b>100%s.csv” was imported."
    imported(club, run_background, sample("weeks-across.csv"), name="fall.csv")
    assert "“fall.csv” was imported. Nights added: 3. Totals added: 10." in club.log()


def test_a_ranking_is_told_before_and_after(club):
    def latest():
        line = club.call("GET", "log/")["results"][0]
        return line["text"].partition(" Now: ")[2], *line["replaced"]

    points = {"win": 2, "tie": 1, "loss": 0}
    released = {"metrics": ["wins"], "points": points, "min_games": 0, "best_nights": None}
    after = released | {"metrics": ["win_rate", "wins"], "min_games": 5}
    log.note(club.league, Actor(), "ranking_changed", before=released, after=after)
    assert latest() == (
        "Win rate, then Wins. Games or nights needed to be ranked: 5.",
        "Wins. Games or nights needed to be ranked: 0.",
    )

    choose_ranking(club.league, {"metrics": ["rating"]}, Actor())
    fall = club.league.seasons.create(name="Fall", starts_on="2025-09-01", ends_on="2025-11-30")
    choose_season_ranking(club.league, fall, {"metrics": ["nights"], "drop_worst": 2}, Actor())
    assert latest() == (
        "Nights played. Worst nights dropped: 2.",
        "Skill rating. Worst nights dropped: 0.",
    )
