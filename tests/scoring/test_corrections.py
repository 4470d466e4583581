from random import Random

import pytest

from scoring import Hand, RuleError, Sheet, read_hand
from scoring.corrections import corrected, inserted, removed, rescore
from tests.scoring.table import error_of, play, score, told
from tests.support.random_games import random_game, random_hand

POINT = {"maker": 0, "tricks": 3}
LONE_MARCH = Hand(maker=0, alone=True, tricks=5)
MISDEAL = Hand("redeal", reason="misdeal")


def after(change, sheet, *args, first_dealer=0, drop_later=False):
    blank = Sheet(sheet.rules, first_dealer, sheet.start)
    return rescore(blank, change(sheet, *args), drop_later=drop_later)


def deals(sheet):
    """Each hand's dealer, with a ! for an override."""
    return " ".join(f"{x.dealer}{'!' if x.hand.dealer_override else ''}" for x in sheet.lines)


def test_a_correction_rescores_the_hands_that_follow():
    sheet = after(corrected, play(POINT, POINT, POINT), 2, Hand(maker=0, tricks=1))
    assert [line.scores for line in sheet.lines] == [(1, 0), (1, 2), (2, 2)]


def test_a_game_that_is_no_longer_won_reopens():
    won = play(POINT, POINT, target=2)
    assert won.over
    assert not after(corrected, won, 2, Hand(maker=1, tricks=3)).over
    assert not after(removed, won, 1).over


@pytest.mark.parametrize(
    ("change", "args", "dealt"),
    [
        (removed, (1,), "0 1"),
        (removed, (2,), "0 1"),
        (removed, (3,), "0 1"),
        (inserted, (2, LONE_MARCH), "0 1 2 3"),
        (inserted, (2, MISDEAL), "0 1 1 2"),
        (corrected, (2, MISDEAL), "0 1 1"),
        (corrected, (2, LONE_MARCH._replace(dealer=3, dealer_override=True)), "0 3! 0"),
    ],
)
def test_dealers_that_followed_in_turn_move_along(change, args, dealt):
    assert deals(after(change, play(POINT, POINT, POINT), *args)) == dealt


def test_a_dealer_named_in_turn_moves_along_too():
    sheet = play(*(POINT | {"dealer": seat} for seat in range(3)))
    assert deals(after(inserted, sheet, 1, LONE_MARCH)) == "0 1 2 3"


@pytest.mark.parametrize(
    "second",
    [{"maker": 1, "tricks": 3, "stuck": True}, POINT | {"dealer": 3, "dealer_override": True}],
)
def test_a_dealer_who_was_stuck_or_chosen_stays(second):
    sheet = play(POINT, second, POINT)
    dealer = sheet.lines[1].dealer
    assert deals(after(removed, sheet, 1)) == f"{dealer}! {(dealer + 1) % 4}"


def test_a_hand_put_back_in_turn_drops_its_override():
    skipped = play(POINT, POINT | {"dealer": 2, "dealer_override": True})
    assert deals(after(inserted, skipped, 2, LONE_MARCH)) == "0 1 2"


@pytest.mark.parametrize("dealer", [None, 2])
def test_a_corrected_hand_keeps_its_override(dealer):
    skipped = play(POINT, POINT | {"dealer": 2, "dealer_override": True})
    assert deals(after(corrected, skipped, 2, LONE_MARCH._replace(dealer=dealer))) == "0 2!"


def test_removing_the_hand_that_named_the_dealer_leaves_the_others_theirs():
    sheet = play(POINT | {"dealer": 2}, POINT, POINT, first_dealer=None)
    assert deals(after(removed, sheet, 1, first_dealer=None)) == "3 0"


def test_a_correction_is_checked_like_any_hand():
    error = error_of(after, corrected, play(POINT, POINT), 2, LONE_MARCH._replace(dealer=3))
    assert (error.code, error.hand) == ("wrong_dealer", 2)


@pytest.mark.parametrize(("count", "going"), [(2, "hand 2"), (4, "hands 2, 3 and 4")])
def test_a_change_that_ends_the_game_sooner_names_the_hands_that_would_go(count, going):
    sheet = play(*[POINT] * count, target=4)
    error = error_of(after, corrected, sheet, 1, LONE_MARCH)
    assert told(error) == (
        "ends_earlier",
        "hands",
        f"With this change the game ends sooner, and {going} would go.",
    )
    assert error.later == list(range(2, count + 1))
    confirmed = after(corrected, sheet, 1, LONE_MARCH, drop_later=True)
    assert (len(confirmed.lines), confirmed.scores, confirmed.winner) == (1, (4, 0), 0)


def exported(body, sheet):
    return body | {"hands": [line.hand.as_dict() for line in sheet.lines]}


@pytest.mark.parametrize("seed", range(100))
def test_a_changed_game_keeps_its_points_and_replays_the_same_from_its_export(seed):
    rng = Random(seed)
    body = random_game(rng) | {"time_called": False}
    sheet = score(body)
    for _ in range(min(5, len(sheet.lines))):
        number = rng.randint(1, len(sheet.lines))
        before = exported(body, sheet)
        hand = read_hand(random_hand(rng, score(before | {"hands": before["hands"][: number - 1]})))
        # A correction that names no dealer keeps the recorded one, for whom it wasn't made.
        in_place = sheet.lines[number - 1].hand.dealer is None or hand.dealer is not None
        changes = [removed(sheet, number), inserted(sheet, number, hand)]
        entries = rng.choice([*changes, corrected(sheet, number, hand)] if in_place else changes)
        try:
            changed = rescore(score(body | {"hands": []}), entries, drop_later=True)
        except RuleError as error:
            # Only a check that was waiting for a dealer may now fail.
            assert entries[error.hand - 1].dealer is None
            continue
        for entry, line in zip(entries, changed.lines, strict=False):
            if not isinstance(entry, Hand):
                assert line.facts.points == entry.facts.points
                assert line.facts.maker == entry.facts.maker or entry.dealer is None
                if entry.hand.dealer_override or entry.facts.stuck:
                    assert entry.dealer in (None, line.dealer)
        assert vars(score(exported(body, changed))) == vars(changed)
        sheet = changed
