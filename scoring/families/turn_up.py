"""Turn-up games: a card is turned up, and whoever makes trump needs most of the tricks."""

from collections.abc import Iterator, Sequence

from scoring.exceptions import RuleError
from scoring.families.turn_up_options import (
    CANADIAN_LONER,
    DEFEND_ALONE,
    EUCHRE_POINTS,
    EUCHRED_LONER_POINTS,
    EUCHRED_LOSE,
    GOING_ALONE,
    LONE_MARCH_POINTS,
    MARCH_POINTS,
    SUPER_EUCHRE_POINTS,
)
from scoring.families.turn_up_words import tell_turn_up
from scoring.hands import EUCHRED, MADE, MARCH, Contract, Facts, Hand, Outcome
from scoring.phrases import Phrase, Seat, gettext_noop, maker_or_unknown
from scoring.rules import Rules
from scoring.special_calls import special_contracts
from scoring.trump import check_round, check_trump
from scoring.variant import Variant

LONE_DEFENDER_POINTS = 4


class TurnUpGame(Variant):
    fields = frozenset({"result", "upcard", "round"})

    def contracts(self, rules: Rules) -> Sequence[Contract]:
        loners = [Contract(alone=True)] if rules.has_partners and rules.get(GOING_ALONE) else []
        return [Contract(), *loners, *special_contracts(rules)]

    def outcomes(self, rules: Rules) -> Iterator[Outcome]:
        for maker in range(rules.seats):
            defenders = sorted(set(range(rules.seats)) - rules.maker_seats(maker))
            for _, alone, call in self.contracts(rules):
                for defender in (None, *(defenders if _may_defend_alone(rules, alone) else ())):
                    for tricks in range(rules.tricks + 1):
                        yield Outcome(maker, tricks, alone, lone_defender=defender, call=call)

    def result(self, rules: Rules, outcome: Outcome) -> str:
        result = super().result(rules, outcome)
        return EUCHRED if result == MADE and others_stake(rules, outcome) is not None else result

    def makers_points(self, rules: Rules, outcome: Outcome) -> int:
        result, call = self.result(rules, outcome), rules.special_call(outcome.call)
        if result == MARCH:
            usual = rules.get(LONE_MARCH_POINTS if outcome.alone else MARCH_POINTS)
            return call.wins if call else usual
        if call and call.others is not None:
            return -call.loses
        usual = 1 if result == MADE else -rules.get(EUCHRED_LOSE) * (2 if outcome.alone else 1)
        return usual - (call.loses if call else 0)

    def defenders_points(self, rules: Rules, outcome: Outcome, taken: int | None) -> int:
        if self.result(rules, outcome) != EUCHRED:
            return 0
        if (stake := others_stake(rules, outcome)) is not None:
            return stake
        if outcome.lone_defender is not None:
            points = LONE_DEFENDER_POINTS
        else:
            points = rules.get(EUCHRED_LONER_POINTS if outcome.alone else EUCHRE_POINTS)
        return points if outcome.tricks else max(points, rules.get(SUPER_EUCHRE_POINTS) or 0)

    def check(self, rules: Rules, hand: Hand, dealer: int | None) -> Hand:
        check_trump(rules, hand)
        hand = check_round(rules, hand, dealer)
        if not rules.has_partners:
            # Playing alone is no choice here, so no hand is a loner.
            hand = hand._replace(alone=False)
        elif hand.call is None:
            hand = _check_loner(rules, hand, dealer)
        _check_lone_defender(rules, hand)
        _check_super_euchre(rules, hand)
        return hand

    def all_passed_to_dealer(self, hand: Hand) -> bool | None:
        return None if hand.round is None else hand.round == 2

    def tell(self, facts: Facts) -> Phrase:
        return tell_turn_up(facts)


def others_stake(rules: Rules, played: Hand | Outcome) -> int | None:
    """What each other side scores if this hand's special call fails, where the table names it."""
    call = rules.special_call(played.call)
    return None if call is None else call.others


def _check_loner(rules: Rules, hand: Hand, dealer: int | None) -> Hand:
    if hand.alone and not rules.get(GOING_ALONE):
        raise RuleError(
            "alone_not_allowed",
            "alone",
            gettext_noop("%(maker)s can't go alone: this table doesn't allow it."),
            maker=maker_or_unknown(hand.maker),
        )
    ordered_up_partner = hand.round == 1 and hand.maker in rules.maker_seats(dealer) - {dealer}
    if not (ordered_up_partner and rules.get(CANADIAN_LONER)):
        return hand
    if hand.alone is False or not rules.get(GOING_ALONE):
        raise RuleError(
            "must_go_alone",
            "alone",
            gettext_noop("%(maker)s is the dealer's partner and ordered up, so must go alone."),
            maker=maker_or_unknown(hand.maker),
        )
    return hand._replace(alone=True)


def _check_lone_defender(rules: Rules, hand: Hand) -> None:
    if hand.lone_defender is None:
        return
    if rules.get(DEFEND_ALONE) == "off":
        reason = gettext_noop("%(player)s can't defend alone: this table doesn't allow it.")
    elif not _may_defend_alone(rules, hand.alone is not False):
        reason = gettext_noop("%(player)s may defend alone only against a loner.")
    elif hand.lone_defender in rules.maker_seats(hand.maker):
        reason = gettext_noop("%(player)s is on the makers' side, and can't defend.")
    else:
        return
    raise RuleError("bad_lone_defender", "lone_defender", reason, player=Seat(hand.lone_defender))


def _may_defend_alone(rules: Rules, against_loner: bool) -> bool:
    option = rules.get(DEFEND_ALONE)
    return option == "always" or (option == "against_loner" and against_loner)


def _check_super_euchre(rules: Rules, hand: Hand) -> None:
    only_result = (hand.tricks, hand.tricks_by_seat, hand.points) == (None, None, None)
    tricks_matter = rules.get(SUPER_EUCHRE_POINTS) and others_stake(rules, hand) is None
    if hand.result == EUCHRED and only_result and tricks_matter:
        raise RuleError(
            "tricks_needed",
            "tricks",
            gettext_noop(
                "At this table a euchre scores more if the makers take no trick, "
                "so say how many they took."
            ),
        )
