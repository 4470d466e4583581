"""The score sheet, and putting a game right from it."""

import pytest
from django.test import Client

from euchre_league.games.models import Game
from tests.games.forms import filled_in, seats, submit

MADE = {"maker": 0, "result": "made"}
MARCH = {"maker": 1, "result": "march"}
LONER = {"maker": 2, "alone": True, "tricks": 5}


def stored():
    return Game.objects.get()


def hand_page(game, number):
    return f"/g/{game.uuid}/hands/{game.hands[number - 1]['id']}/"


def test_the_sheet_tells_each_hand_and_the_rules_in_either_language(club):
    hands = [{"maker": 0, "bid": 5, "tricks": 2, "trump": "hearts"}, {"kind": "passed"}]
    game = club.play(variant="bid", rules={"lone_bids": "off"}, first_dealer=3, hands=hands)
    sheet = Client().get(f"/g/{game.uuid}/sheet/").text
    for words in "Ana bid 5 and took 2", "dealt by Di · hearts", "−5", "The game is to 32.":
        assert words in sheet
    assert "A failed lone bid" not in sheet
    assert hand_page(game, 1) not in sheet and "History of changes" not in sheet
    french = Client().get(f"/g/{game.uuid}/sheet/", headers={"Accept-Language": "fr"}).text
    assert "Ana a annoncé 5 et en a fait 2" in french


def test_the_sheet_says_who_called_a_march(club, keeper):
    game = club.play(first_dealer=0, hands=[MARCH, LONER])
    sheet = keeper.get(f"/g/{game.uuid}/sheet/")
    assert [row["details"] for row in sheet.context["rows"]] == [
        ["Bo called", "dealt by Ana"],
        ["dealt by Bo", "tricks: 5"],
    ]


def test_correcting_the_last_hand_reopens_the_game_and_keeps_what_it_replaced(club, keeper):
    game = club.play(hands=[LONER] * 3)
    answer = submit(keeper, hand_page(game, 3), result="made")
    assert (stored().status, stored().scores) == ("playing", [9, 0])
    assert "It replaced: Cy went alone and took all five tricks" in keeper.get(answer.url).text


def test_a_hand_is_inserted_and_another_removed(club, keeper):
    game = club.play(first_dealer=0, hands=[MADE, MARCH])
    submit(keeper, f"{hand_page(game, 2)}insert/", maker=3, result="euchred")
    assert [line.scores for line in stored().sheet.lines] == [(1, 0), (3, 0), (3, 2)]
    for _double_tap in range(2):
        keeper.post(f"{hand_page(game, 1)}remove/")
        assert stored().scores == [2, 2]
    assert keeper.get(hand_page(game, 1)).status_code == 404


def remove(keeper, game, number):
    """Press the page's "Remove this hand", and return the page that follows."""
    page = hand_page(game, number)
    return keeper.post(f"{page}remove/", filled_in(keeper.get(page)), follow=True)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_removing_a_hand_can_be_undone(club, keeper, number):
    game = club.play(first_dealer=0, hands=[MADE, MARCH, LONER])
    sheet, undo = remove(keeper, game, number), f"{hand_page(game, number)}restore/"
    assert f"Hand {number} was removed: " in sheet.text and f'action="{undo}"' in sheet.text
    assert len(stored().hands) == 2
    for _double_tap in range(2):
        assert keeper.post(undo).status_code == 302
        assert (stored().hands, stored().sheet.lines) == (game.hands, game.sheet.lines)
    assert undo not in keeper.get(sheet.redirect_chain[-1][0]).text


def test_undoing_a_removal_brings_back_the_hands_that_went_with_it(club, keeper):
    hands = [MARCH, MADE, MARCH]
    game = club.play(start=[9, 7], rules={"win_by": 2}, hands=hands)
    keeper.post(f"{hand_page(game, 1)}remove/", {"drop_later": "on"})
    assert stored().scores == [10, 7]
    keeper.post(f"{hand_page(game, 1)}restore/")
    assert stored().hands == game.hands


def test_a_removal_is_not_undone_onto_other_seats(club, keeper):
    game = club.play(hands=[MADE, MARCH])
    remove(keeper, game, 2)
    submit(keeper, f"/g/{game.uuid}/details/", **seats("Ana", "Cy", "Bo", "Di"))
    assert "The sheet has changed since." in keeper.post(f"{hand_page(game, 2)}restore/").text
    assert len(stored().hands) == 1


@pytest.mark.parametrize(
    ("form", "meanwhile"),
    [
        *((form, "reseated") for form in ("record", "correct", "insert", "remove")),
        ("record", "inserted"),
        ("insert", "inserted"),
        ("correct", "corrected"),
        ("remove", "corrected"),
        ("correct", "removed"),
        ("insert", "removed"),
    ],
)
def test_a_hands_form_acts_only_on_what_its_page_showed(club, keeper, form, meanwhile):
    game = club.play(first_dealer=0, hands=[MADE, MARCH])
    api, hand = f"games/{game.uuid}/", hand_page(game, 2)
    page = {"record": f"/g/{game.uuid}/hands/new/", "insert": f"{hand}insert/"}.get(form, hand)
    filled = filled_in(keeper.get(page), maker=1, result="march", trump="clubs")
    club.scorekeeper.call(
        *{
            "reseated": ("PATCH", api, {"players": ["Ana", "Cy", "Bo", "Di"]}),
            "inserted": ("POST", f"{api}hands/2/insert/", MADE),
            "corrected": ("PUT", f"{api}hands/2/", LONER),
            "removed": ("DELETE", f"{api}hands/2/"),
        }[meanwhile]
    )
    before = stored().hands
    answer = keeper.post(f"{hand}remove/" if form == "remove" else page, filled, follow=True)
    assert "Nothing was saved: " in answer.text
    assert stored().hands == before


def test_a_correction_goes_through_while_other_hands_change(club, keeper):
    game = club.play(first_dealer=0, hands=[MADE, MARCH])
    filled = filled_in(keeper.get(hand_page(game, 2)), result="made")
    club.scorekeeper.call("POST", f"games/{game.uuid}/hands/1/insert/", LONER)
    keeper.post(hand_page(game, 2), filled)
    assert (stored().scores, stored().sheet.lines[2].dealer) == ([5, 1], 2)


@pytest.mark.parametrize(
    ("old", "changes", "kind", "scores"),
    [
        ({"kind": "passed"}, MARCH, "played", [0, 2]),
        ({"kind": "passed"}, {"points0": 2}, "played", [2, 0]),
        ({"kind": "redeal", "reason": "misdeal"}, MADE, "played", [1, 0]),
        ({"kind": "penalty", "offender": 1, "maker": 0}, {"result": "made"}, "played", [1, 0]),
        (MADE, {"offender": 0}, "penalty", [0, 2]),
        (MADE, {"kind": "passed"}, "passed", [0, 0]),
    ],
)
def test_the_kind_of_hand_follows_what_was_filled_in(club, keeper, old, changes, kind, scores):
    game = club.play(rules={"stick_the_dealer": False}, hands=[old])
    assert submit(keeper, hand_page(game, 1), **changes).status_code == 302
    assert (stored().hands[0]["kind"], stored().scores) == (kind, scores)


def test_a_field_that_the_chosen_kind_has_no_use_for_is_refused_and_can_be_cleared(club, keeper):
    path = f"/g/{club.play().uuid}/hands/new/"
    refusal = submit(keeper, path, kind="misdeal", **MADE)
    assert (set(refusal.context["form"].errors), stored().hands) == ({"maker", "result"}, [])
    assert 'name="maker" value=""' in refusal.text and 'name="result" value=""' in refusal.text
    keeper.post(path, filled_in(refusal, maker="", result=""))
    assert stored().hands[0]["reason"] == "misdeal"


def test_a_correction_that_would_drop_later_hands_asks_first(club, keeper):
    game = club.play(start=[7, 0], hands=[MADE, MARCH])
    question = submit(keeper, hand_page(game, 1), alone="on", result="march")
    assert "Go ahead anyway" in question.text and len(stored().hands) == 2
    keeper.post(hand_page(game, 1), filled_in(question) | {"drop_later": "on"})
    assert (stored().scores, len(stored().hands)) == ([11, 0], 1)


@pytest.mark.parametrize(
    ("variant", "rules", "hand"),
    [
        ("standard", {}, {"points": [2, 0]}),
        ("standard", {}, {"maker": 0, "points": [4, 0]}),
        ("standard", {}, {"maker": 0, "tricks": 4, "stuck": True, "round": 2, "upcard": "clubs"}),
        ("standard", {}, {"kind": "penalty", "offender": 1}),
        ("standard", {}, {"kind": "redeal", "reason": "ace_no_face"}),
        ("standard", {}, MADE | {"dealer": 2, "dealer_override": True}),
        ("standard", {"farmers_hand": "swap"}, MADE | {"farmer": {"seat": 1, "nines": 4}}),
        ("three_handed", {}, {"maker": 0, "tricks_by_seat": [1, 3, 1]}),
        ("bid", {}, {"maker": 1, "bid": 3, "tricks": 4, "auction": [{"bid": 3}, None, None, None]}),
    ],
)
def test_a_hand_saved_untouched_loses_nothing(club, keeper, variant, rules, hand):
    players = ["Ana", "Bo", "Cy", "Di"][: 3 if variant == "three_handed" else 4]
    game = club.play(players, variant=variant, rules=rules, first_dealer=0, hands=[hand])
    assert submit(keeper, hand_page(game, 1)).status_code == 302
    [before], [after] = game.sheet.lines, stored().sheet.lines
    assert (after.facts, after.dealer) == (before.facts, before.dealer)
    assert after.hand.as_dict().items() >= before.hand.as_dict().items()


def test_a_hand_against_the_rules_is_refused_in_words(club, keeper):
    path = f"/g/{club.play(first_dealer=0).uuid}/hands/new/"
    assert "Say who called" in submit(keeper, path).text
    answer = submit(keeper, path, maker=2, result="march", points0=4)
    assert answer.status_code == 400
    assert "Ana and Cy took all five tricks together, which scores 2, not 4." in answer.text
    assert stored().hands == []


def test_a_form_sent_twice_records_one_hand_and_one_overtaken_is_refused(club, keeper):
    path = f"/g/{club.play(first_dealer=0).uuid}/hands/new/"
    ours, theirs = filled_in(keeper.get(path), **MADE), filled_in(keeper.get(path), **MARCH)
    assert [keeper.post(path, ours).status_code for _ in range(2)] == [302, 302]
    refusal = keeper.post(path, theirs)
    assert "Hand 1 is already recorded, and differently" in refusal.text
    assert stored().scores == [1, 0]
    # Told of the other hand, they may send theirs as the next.
    keeper.post(path, filled_in(refusal))
    assert [(line.dealer, line.scores) for line in stored().sheet.lines] == [
        (0, (1, 0)),
        (1, (1, 2)),
    ]


def test_a_wrong_name_the_seating_and_the_first_dealer_are_put_right(club, keeper):
    path = f"/g/{club.play(first_dealer=0, hands=[MARCH]).uuid}/details/"
    submit(keeper, path, seat1="Bob")
    assert (stored().names, stored().scores) == (["Ana", "Bob", "Cy", "Di"], [0, 2])
    submit(keeper, path, **seats("Bob", "Ana", "Di", "Cy"))
    assert (stored().sheet.lines[0].facts.maker, stored().scores) == (0, [2, 0])
    submit(keeper, path, first_dealer=3)
    assert stored().sheet.next_dealer == 0


def test_a_first_dealer_that_a_hand_contradicts_is_refused_by_that_hand(club, keeper):
    game = club.play(first_dealer=0, hands=[MADE, MARCH | {"stuck": True}])
    refusal = submit(keeper, f"/g/{game.uuid}/details/", first_dealer=2)
    assert refusal.context["form"].non_field_errors() == [
        "Hand 2: Bo didn't deal, so can't have been stuck."
    ]


def test_a_hand_that_is_gone_is_not_blamed_on_the_address(club, keeper):
    game = club.play(hands=[MADE])
    answer = keeper.delete(f"/api/v1/games/{game.uuid}/hands/2/")
    assert answer.json()["detail"] == "This game has no such hand. It may have been removed."


def test_a_final_score_is_corrected(club, keeper):
    path = f"/g/{club.play(final=[10, 4]).uuid}/details/"
    assert submit(keeper, path, final1=10).status_code == 400
    submit(keeper, path, final0=8, final1=10)
    assert (stored().scores, stored().winner) == ([8, 10], 1)


def test_a_game_is_ended_on_time_abandoned_and_resumed(club, keeper):
    table = club.play(hands=[MADE]).get_absolute_url()
    steps = {"time": "finished", "resume": "playing", "abandon": "abandoned"}
    for how, status in steps.items():
        assert f"{table}{how}/" in keeper.get(f"{table}sheet/").text
        keeper.post(f"{table}{how}/")
        assert stored().status == status
    assert "Resume it first." in keeper.post(f"{table}time/").text


def test_only_a_scorekeeper_is_shown_a_key_and_it_opens_this_game_alone(club, keeper):
    game, other = club.play(), club.play()
    assert "/k/" not in Client().get(f"/g/{game.uuid}/share/").text
    assert "/k/" not in keeper.get(game.get_absolute_url()).text
    guest = Client()
    guest.get(keeper.get(f"/g/{game.uuid}/share/").context["score"])
    assert guest.post(f"/g/{game.uuid}/abandon/").status_code == 302
    assert guest.post(f"/g/{other.uuid}/abandon/").status_code in (401, 403)
    assert ">Rematch<" not in guest.get(game.get_absolute_url()).text
