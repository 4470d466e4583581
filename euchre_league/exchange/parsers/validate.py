"""Puts each game through the rules, keeping as much of a faulty one as is sound."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from euchre_league.exchange.parsers.results import Deal, Draft, ParseResult, Problem
from euchre_league.exchange.parsers.table_sizes import rules_at
from scoring import Game, Hand, RuleError, Rules, Sheet, replay, rules_for
from scoring.game import Substitution
from scoring.hands import ADJUSTMENT, MARCH, PASSED, PENALTY, PLAYED, SUITS, Points
from scoring.options import HANDS
from scoring.phrases import Phrase, all_of, gettext_noop, score_line
from scoring.substitutions import check_substitutions
from scoring.validate import judge

Checked = tuple[Game, Points | None]

_MOST_QUESTIONS = 250


def check(draft: Draft, time_called: bool, reading: ParseResult) -> Checked | None:
    """The game and its final scores, or None if it is left out. Faults go to the reading."""
    checker = _Checker(draft, draft.time_called or time_called, reading)
    try:
        rules = _rules(draft)
        if (rules.seats, rules.sides) != draft.table:
            raise RuleError(
                "bad_players",
                "players",
                gettext_noop("%(variant)s is not for %(count)s players."),
                variant=Phrase(rules.variant.title),
                count=len(draft.players),
            )
        game = Game(rules, start=draft.start)
        if not (draft.deals or draft.final or draft.winner is None):
            return Game(rules, winner=draft.winner), None
        return checker.hands(game) if draft.deals else checker.final(game, draft.final)
    except RuleError as error:
        checker.report(draft.place.row, error.code, error.phrase, left_out=True)
        return None


def as_played(rules: Rules, hand: Hand) -> Hand:
    """The hand in the fields that this table uses. Bid games have no word such as "made"."""
    fields = rules.fields
    if hand.tricks_by_side and "tricks_by_side" not in fields:
        counts = tuple(each or 0 for each in hand.tricks_by_side)
        hand = hand._replace(tricks_by_side=None)
        if "tricks_by_seat" in fields:
            hand = hand._replace(tricks_by_seat=counts)
        elif hand.tricks is None and hand.maker is not None:
            hand = hand._replace(tricks=counts[rules.side_of(hand.maker)])
    if hand.result is None or "result" in fields:
        return hand
    swept = hand.result == MARCH and hand.tricks is None
    return hand._replace(result=None, tricks=rules.tricks if swept else hand.tricks)


@lru_cache(maxsize=32768)
def points_of(rules: Rules, hand: Hand) -> Points | None:
    """What a played hand scores, if it is legal."""
    plain = as_played(rules, hand)._replace(dealer=None, trump=None, stuck=None)
    try:
        return (
            judge(rules, plain, None).points if hand.kind in (PLAYED, PENALTY, ADJUSTMENT) else None
        )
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
        if hand.conceded:
            options["conceding"] = True
    return options


def _rules(draft: Draft) -> Rules:
    """A game's own options, over those that its table and its hands show."""
    shown = {} if draft.id else _shown_by_hands(draft)
    return _known_rules(draft.variant, draft.table, json.dumps([shown, draft.options or {}]))


@lru_cache(maxsize=256)
def _known_rules(variant: str, table: tuple[int, int], options: str) -> Rules:
    base = rules_at(*table).get(variant) or rules_for(variant)
    shown, given = json.loads(options)
    offered = {name: value for name, value in shown.items() if name in base.as_dict()}
    return rules_for(variant, base.changed() | offered | given)


@lru_cache(maxsize=16384)
def tried(game: Game) -> Game | RuleError:
    """The game, or why the rules refuse it. Cached, as the same few scores come often."""
    try:
        replay(game)
    except RuleError as error:
        return error.with_traceback(None)
    return game


class _Checker:
    def __init__(self, draft: Draft, may_stop_short: bool, reading: ParseResult) -> None:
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
        game = Game(bare.rules, start=bare.start, final=final, unchecked=draft.unchecked)
        best = bare.rules.best(final)
        is_level = draft.unchecked and final.count(best) > 1
        if draft.winner is not None and (final[draft.winner] != best or is_level):
            named = tried(replace(game, winner=draft.winner))
            if isinstance(named, Game):
                return named, final
            self.say(
                draft.place.row,
                "wrong_winner",
                gettext_noop("The winner named here has the lower score. The scores are kept."),
            )
        ended = tried(game)
        if isinstance(ended, RuleError):
            ended = self._another_ending(game, ended)
        if draft.lone_marches:
            counted = tried(replace(ended, lone_marches=draft.lone_marches))
            if isinstance(counted, Game):
                return counted, final
            self.report(draft.place.row, counted.code, counted.phrase)
        return ended, final

    def _another_ending(self, game: Game, error: RuleError) -> Game:
        if self.draft.winner is not None:
            named = tried(replace(game, winner=self.draft.winner))
            if isinstance(named, Game):
                return named
        elif error.field == "winner" and (asked := self._ask_winner(game)):
            return asked
        stopped = tried(replace(game, time_called=True))
        if isinstance(stopped, RuleError) or error.field == "winner" or not any(game.final or ()):
            raise RuleError(error.code, error.field, "%(fault)s", fault=error.phrase)
        if not self.may_stop_short:
            raise _unfinished(game.final or ())
        return stopped

    def _ask_winner(self, game: Game) -> Game | None:
        """The game as the organiser says that it ended, where the score can't show who won."""
        draft, questions = self.draft, self.reading.questions
        endings = {side: tried(replace(game, winner=side)) for side in range(draft.sides)}
        games = {str(side + 1): each for side, each in endings.items() if isinstance(each, Game)}
        key = ":".join(str(part) for part in ("winner", *draft.place) if part)
        if not games or (
            len(questions) >= _MOST_QUESTIONS and key not in self.reading.choices.answers
        ):
            return None
        options = {
            side: Phrase("%(text)s", text=all_of(draft.players[int(side) - 1 :: draft.sides]))
            for side in games
        }
        options["unknown"] = Phrase(gettext_noop("Nobody knows: leave the game out"))
        asked = Phrase(
            gettext_noop("Row %(row)s ends %(scores)s, which doesn't show who won. Who did?"),
            row=draft.place.row,
            scores=score_line(game.final or ()),
        )
        return games.get(self.reading.ask(key, asked, options))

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
        if final and isinstance(tried(replace(bare, final=final)), Game):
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
        changes = tuple(Substitution(each.seat, each.from_hand) for each in draft.substitutes)
        game = replace(bare, hands=hands, time_called=not sheet.over, substitutions=changes)
        check_substitutions(game)
        return game, sheet.scores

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
        if hand.points and _lacks_tricks(sheet.rules, hand):
            hand = hand._replace(result=None, tricks=None)
        fault = None
        for attempt, outcome in _with_less_detail(hand):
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


@lru_cache(maxsize=32768)
def _lacks_tricks(rules: Rules, hand: Hand) -> bool:
    """Whether the outcome needs a count of tricks that the row doesn't give, so points must do."""
    try:
        judge(rules, hand, hand.dealer)
    except RuleError as error:
        return error.code == "tricks_needed"
    return False


def _with_less_detail(hand: Hand) -> Iterator[tuple[Hand, str]]:
    """The hand with ever fewer details. Its points go last, as the table played by them."""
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
