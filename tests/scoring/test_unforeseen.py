"""Adjustments, unchecked finals, a winner with no score, and substitutes."""

from dataclasses import replace

import pytest

from scoring import read_game, replay
from scoring.game import MOST_HANDS
from scoring.reseat import reseated
from scoring.substitutions import (
    after_inserting,
    after_removing,
    check_substitutions,
    played_most,
    seated_at,
    within,
)
from tests.scoring.table import NAMES, error_of, play, refusal, score, told

MADE = {"maker": 0, "tricks": 3}
STARTERS = NAMES[:4]


def adjustment(*points, **more):
    return {"kind": "adjustment", "points": list(points), **more}


def test_an_adjustment_keeps_the_deal_and_is_not_one_of_the_hands():
    body = {
        "rules": {"hands": 2},
        "first_dealer": 0,
        "hands": [MADE, adjustment(-3, 40, note="Oops")],
    }
    sheet = score(body)
    assert (sheet.scores, sheet.next_dealer, sheet.scored_hands) == ((-2, 40), 1, 1)
    assert not sheet.over


def test_an_adjustment_can_end_the_game_by_the_target():
    assert play(adjustment(0, 10)).winner == 1
    assert play(adjustment(0, -25, 0, 0), variant="buck").winner == 1
    assert not play(adjustment(0, 40), variant="bid", must_bid_to_win=True).over


@pytest.mark.parametrize(
    ("hand", "table", "code", "field"),
    [
        (adjustment(1, 0), {"adjustments": False}, "bad_hand", "kind"),
        ({"kind": "adjustment"}, {}, "bad_hand", "points"),
        (adjustment(1), {}, "wrong_points", "points"),
        (adjustment(1, 0, maker=0), {}, "bad_hand", "maker"),
        (adjustment(1, 0, note="x" * 201), {}, "invalid", "note"),
        (adjustment(1, 0, note="\0"), {}, "invalid", "note"),
        (MADE | {"note": "Nice"}, {}, "bad_hand", "note"),
    ],
)
def test_a_bad_adjustment_is_refused(hand, table, code, field):
    assert refusal(hand, **table)[:2] == (code, field)


def test_an_unchecked_final_is_kept_and_the_best_score_wins_unless_a_winner_is_named():
    game = {"final": [3, 40], "unchecked": True}
    assert (score(game).scores, score(game).winner, score(game).why) == ((3, 40), 1, None)
    named = score(game | {"winner": 0})
    assert (named.winner, named.why.say()) == (0, "The table named the winner, whatever the score.")
    assert score(game | {"variant": "buck", "final": [9, 4, 7, 8]}).winner == 1
    assert score(game | {"final": [4, 4]}).results == ("tie", "tie")


def test_a_winner_alone_is_a_game_with_no_score():
    sheet = score({"variant": "three_handed", "winner": 2})
    assert sheet.results == ("loss", "loss", "win")
    assert (sheet.has_score, sheet.points, sheet.why) == (False, None, None)


@pytest.mark.parametrize(
    ("game", "field"),
    [
        ({"unchecked": True}, "unchecked"),
        ({"unchecked": True, "final": [1, 2, 3]}, "final"),
        ({"unchecked": True, "final": [4, 4], "no_ties": True}, "final"),
        ({"unchecked": True, "final": [4, 4], "winner": 2}, "winner"),
        ({"winner": -1}, "winner"),
        ({"winner": 0, "hands": [MADE]}, "winner"),
    ],
)
def test_a_result_that_makes_no_sense_is_refused(game, field):
    assert told(error_of(score, game))[:2] == ("bad_final", field)


def with_changes(*changes, hands=(MADE,) * 4):
    substitutions = [{"seat": seat, "from_hand": number} for seat, number in changes]
    return read_game({"hands": list(hands), "substitutions": substitutions})


def test_each_hand_knows_who_sat():
    game = with_changes((1, 4), (1, 2))
    sat = [seated_at(game, number, STARTERS, ["Kim", "Joe"])[1] for number in range(1, 6)]
    assert sat == ["Bo", "Joe", "Joe", "Kim", "Kim"]


@pytest.mark.parametrize(
    ("changes", "substitutes", "player"),
    [
        ([(1, 4)], ["Joe"], "Bo"),
        ([(1, 3)], ["Joe"], "Joe"),
        ([(1, 5)], ["Joe"], "Bo"),
        ([(1, 2), (1, 4)], ["Joe", "Bo"], "Bo"),
        ([(1, 2), (1, 2)], ["Joe", "Kim"], "Kim"),
    ],
)
def test_the_result_goes_to_who_played_most_and_to_the_later_on_a_tie(changes, substitutes, player):
    assert played_most(with_changes(*changes), STARTERS, substitutes) == ("Ana", player, "Cy", "Di")


def test_adjustments_are_not_hands_played():
    game = with_changes((1, 4), hands=[MADE, adjustment(1, 0), adjustment(1, 0), MADE])
    assert played_most(game, STARTERS, ["Joe"])[1] == "Joe"


def test_a_correction_leaves_every_other_hand_its_players():
    changes = with_changes((1, 3)).substitutions
    assert [after_removing(changes, n)[0].from_hand for n in (2, 3, 4)] == [2, 3, 3]
    assert [after_inserting(changes, n)[0].from_hand for n in (2, 3, 4)] == [4, 3, 3]
    assert within(changes, 1)[0].from_hand == 2


def test_a_substitute_moves_with_the_seat():
    assert reseated(with_changes((1, 3)), [0, 3, 2, 1]).substitutions == ((3, 3),)


def test_a_substitution_needs_a_seat_and_a_hand():
    assert error_of(replay, with_changes((4, 1))).code == "bad_seat"
    for number in (0, 6):
        assert error_of(check_substitutions, with_changes((1, number))).code == "bad_substitution"
    for number in (0, MOST_HANDS + 2):
        assert error_of(replay, with_changes((1, number))).code == "bad_substitution"
    final = replace(with_changes((1, 1), hands=()), final=(10, 0))
    assert error_of(replay, final).code == "bad_substitution"
