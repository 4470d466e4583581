"""Puts each game through the rules, keeping as much of a faulty one as is sound."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from euchre_league.exchange.parsers.findings import Deal, Draft, Problem, Reading
from scoring import Game, Hand, RuleError, Rules, Sheet, replay, rules_for
from scoring.hands import EUCHRED, MARCH, PASSED, PENALTY, PLAYED, SUITS, Points
from scoring.options import HANDS
from scoring.phrases import Phrase, gettext_noop, score_line
from scoring.validate import judge

Checked = tuple[Game, Points]


def check(draft: Draft, time_called: bool, reading: Reading) -> Checked | None:
    """The game and its final scores, or None if it is left out. Faults go to the reading."""
    checker = _Checker(draft, draft.time_called or time_called, reading)
    try:
        rules = _rules(draft)
        if rules.variant.seats != len(draft.players):
            raise RuleError(
                "bad_players",
                "players",
                gettext_noop("%(variant)s is not for %(count)s players."),
                variant=Phrase(rules.variant.title),
                count=len(draft.players),
            )
        game = Game(rules, start=draft.start)
        return checker.hands(game) if draft.deals else checker.final(game, draft.final)
    except RuleError as error:
        checker.report(draft.place.row, error.code, error.phrase, left_out=True)
        return None


def as_played(rules: Rules, hand: Hand) -> Hand:
    """Bid games count tricks, and have no use for a word such as "made"."""
    if hand.result is None or "result" in rules.variant.fields:
        return hand
    swept = hand.result == MARCH and hand.tricks is None
    return hand._replace(result=None, tricks=rules.variant.tricks if swept else hand.tricks)


@lru_cache(maxsize=32768)
def points_of(rules: Rules, hand: Hand) -> Points | None:
    """What a played hand scores, if it is legal."""
    plain = as_played(rules, hand)._replace(dealer=None, trump=None, stuck=None)
    try:
        return judge(rules, plain, None).points if hand.kind in (PLAYED, PENALTY) else None
    except RuleError:
        return None


def _shown_by_hands(draft: Draft) -> dict[str, Any]:
    """The options without which this game's hands could not have been played."""
    options: dict[str, Any] = {}
    for hand in (deal.hand for deal in draft.deals if deal.hand):
        if hand.kind == PASSED:
            options["stick_the_dealer"] = False
        elif hand.stuck:
            options.setdefault("stick_the_dealer", True)
        if hand.lone_defender is not None:
            options["defend_alone"] = "always"
        if hand.reason == "farmer":
            options["farmers_hand"] = "redeal"
        if hand.trump not in (None, *SUITS):
            options["no_trump"] = "high_low"
    offered = _known_rules(draft.variant, ()).as_dict() if options else {}
    return {name: value for name, value in options.items() if name in offered}


def _rules(draft: Draft) -> Rules:
    options = {**_shown_by_hands(draft), **(draft.options or {})}
    try:
        return _known_rules(draft.variant, tuple(options.items()))
    except TypeError:  # A list or an object in place of a value, which the rules will refuse.
        return rules_for(draft.variant, options)


@lru_cache(maxsize=256)
def _known_rules(variant: str, options: tuple[tuple[str, object], ...]) -> Rules:
    return rules_for(variant, dict(options))


@lru_cache(maxsize=16384)
def _tried(game: Game) -> Game | RuleError:
    """The same few scores come again and again, so equal games share one object."""
    try:
        replay(game)
    except RuleError as error:
        return error.with_traceback(None)
    return game


class _Checker:
    def __init__(self, draft: Draft, may_stop_short: bool, reading: Reading) -> None:
        self.draft = draft
        self.may_stop_short = may_stop_short
        self.reading = reading

    def report(self, row: int, code: str, phrase: Phrase, left_out: bool = False) -> None:
        place = self.draft.place._replace(row=row)
        self.reading.problems.append(Problem(place, code, phrase, self.draft.players, left_out))

    def say(self, row: int, code: str, template: str, **values: object) -> None:
        self.report(row, code, Phrase(template, **values))

    def final(self, bare: Game, final: Points | None) -> Checked:
        draft = self.draft
        if final is None:
            raise RuleError("no_score", "final", gettext_noop("This game has no score."))
        game = replace(bare, final=final)
        if draft.winner is not None and final[draft.winner] != max(final):
            named = _tried(replace(game, winner=draft.winner))
            if isinstance(named, Game):
                return named, final
            self.say(
                draft.place.row,
                "wrong_winner",
                gettext_noop("The winner named here has the lower score. The scores are kept."),
            )
        tried = _tried(game)
        if isinstance(tried, RuleError):
            tried = self._another_ending(game, tried)
        if draft.lone_marches:
            counted = _tried(replace(tried, lone_marches=draft.lone_marches))
            if isinstance(counted, Game):
                return counted, final
            self.report(draft.place.row, counted.code, counted.phrase)
        return tried, final

    def _another_ending(self, game: Game, error: RuleError) -> Game:
        if self.draft.winner is not None:
            named = _tried(replace(game, winner=self.draft.winner))
            if isinstance(named, Game):
                return named
        stopped = _tried(replace(game, time_called=True))
        if isinstance(stopped, RuleError) or error.field == "winner" or not any(game.final or ()):
            raise RuleError(error.code, error.field, "%(fault)s", fault=error.phrase)
        if not self.may_stop_short:
            raise _unfinished(game.final or ())
        return stopped

    def hands(self, bare: Game) -> Checked:
        draft = self.draft
        sheet = Sheet(bare.rules, start=bare.start)
        whole = True
        for number, deal in enumerate(draft.deals, 1):
            if sheet.over:
                self.say(
                    deal.row,
                    "game_over",
                    gettext_noop(
                        "The game ended %(scores)s, so hands from %(hand)s on don't count."
                    ),
                    scores=score_line(sheet.scores),
                    hand=number,
                )
                break
            whole &= self._add(sheet, deal, number)
        final = None if whole else draft.final or self._added_up(sheet.start)
        if final and isinstance(_tried(replace(bare, final=final)), Game):
            self.say(draft.place.row, "final_only", gettext_noop("Only the final score is kept."))
            return self.final(bare, final)
        if not sheet.over:
            self._check_stop(sheet, whole)
        if draft.final not in (None, sheet.scores):
            self.say(
                draft.place.row,
                "wrong_total",
                gettext_noop("The hands add up to %(right)s, not %(said)s. The hands are kept."),
                right=score_line(sheet.scores),
                said=score_line(draft.final or ()),
            )
        hands = tuple(line.hand for line in sheet.lines)
        return replace(bare, hands=hands, time_called=not sheet.over), sheet.scores

    def _added_up(self, start: Points) -> Points | None:
        points = [deal.hand and deal.hand.points for deal in self.draft.deals]
        known = [each for each in points if each]
        return tuple(map(sum, zip(start, *known, strict=True))) if known == points else None

    def _check_stop(self, sheet: Sheet, whole: bool) -> None:
        if not sheet.scored_hands or not (self.may_stop_short or sheet.rules[HANDS]):
            raise _unfinished(sheet.scores)
        if not (self.may_stop_short and whole):
            self.say(
                self.draft.place.row,
                "time_called",
                gettext_noop("This game stops at %(scores)s. It is kept as called on time."),
                scores=score_line(sheet.scores),
            )

    def _add(self, sheet: Sheet, deal: Deal, number: int) -> bool:
        if deal.hand is None:
            return False
        hand = as_played(sheet.rules, deal.hand)
        if deal.side_only and (points := points_of(sheet.rules, hand)):
            hand = Hand(dealer=hand.dealer, trump=hand.trump, bid=hand.bid, points=points)
        if hand.points and sheet.rules.as_dict().get("euchre_goes_to") == "most_tricks":
            hand = _without_a_euchre(hand)
        fault = None
        for attempt, outcome in _lesser(hand):
            try:
                sheet.add(attempt)
            except RuleError as error:
                fault = fault or error
                continue
            if fault:
                self.say(deal.row, fault.code, outcome, hand=number, fault=fault.phrase)
            return True
        if fault:
            lost = gettext_noop("Hand %(hand)s: %(fault)s The hand can't be kept.")
            self.say(deal.row, fault.code, lost, hand=number, fault=fault.phrase)
        return False


def _without_a_euchre(hand: Hand) -> Hand:
    """A row has no room for each defender's tricks, but its points say who took more."""
    euchred = hand.result == EUCHRED or (hand.tricks is not None and hand.tricks < 3)
    return hand._replace(result=None, tricks=None) if euchred else hand


def _lesser(hand: Hand) -> Iterator[tuple[Hand, str]]:
    """The hand, then ever less of it. The points are given up last: the table played by them."""
    yield hand, ""
    if hand.dealer is not None:
        hand = hand._replace(dealer_override=True)
        yield hand, gettext_noop("Hand %(hand)s: %(fault)s The hand is kept as written.")
    hand = hand._replace(trump=None, upcard=None, round=None, stuck=None, lone_defender=None)
    yield hand, gettext_noop("Hand %(hand)s: %(fault)s The rest of the hand is kept.")
    if hand.points is not None:
        kept = gettext_noop("Hand %(hand)s: %(fault)s Its points are kept.")
        bare = Hand(dealer=hand.dealer, dealer_override=hand.dealer_override, points=hand.points)
        yield bare._replace(maker=hand.maker), kept
        yield bare, kept
        yield (
            hand._replace(points=None),
            gettext_noop("Hand %(hand)s: %(fault)s It is scored by its outcome."),
        )


def _unfinished(scores: Points) -> RuleError:
    return RuleError(
        "stops_short",
        "final",
        gettext_noop("This game stops at %(scores)s, before its end."),
        scores=score_line(scores),
    )
