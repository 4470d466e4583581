"""One hand as a plain form: for corrections, and for scoring with no JavaScript."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any
from uuid import uuid4

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

import scoring
from euchre_league.games.forms.base import group_of, number_field
from euchre_league.games.forms.hand_choices import hand_choices
from euchre_league.games.forms.seen import SeenForm, Subject, hand_before
from euchre_league.games.models import Game
from euchre_league.games.sides import side_names
from scoring.hands import ADJUSTMENT, LONGEST_NOTE, PASSED, PENALTY, PLAYED, REASONS, REDEAL
from scoring.trump import TRUMP_NAMES

CALL = ("maker", "partner", "alone", "call", "stuck", "lone_defender", "trump", "round", "bid")
OUTCOME = ("result", "tricks", "tricks_by_seat", "tricks_by_side", "points")
# The hand's own fields that each kind takes straight from the form.
FIELDS_OF_KIND = {
    PLAYED: (*CALL, "conceded"),
    PENALTY: (*CALL, "offender"),
    PASSED: (),
    REDEAL: (),
    ADJUSTMENT: ("note",),
}
USED_BY_KIND = FIELDS_OF_KIND | {
    PLAYED: (*FIELDS_OF_KIND[PLAYED], *OUTCOME),
    ADJUSTMENT: ("note", "adjustment"),
}
# The form's fields that only some kinds of hand have.
BY_KIND = {name for names in USED_BY_KIND.values() for name in names}
# Choices that mean None, where no answer at all must not.
DROPPED_OUT, NOBODY = "out", -1


class HandForm(SeenForm):
    # A form sent twice records one hand, and one that another phone overtook is refused.
    id = forms.UUIDField(required=False, widget=forms.HiddenInput)
    number = forms.IntegerField(required=False, min_value=1, widget=forms.HiddenInput)
    # The dealer that the page showed. The deal may have moved on by the time it is sent.
    in_turn = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def __init__(
        self,
        data: Mapping[str, Any] | None,
        game: Game,
        subject: Subject,
        dealer: int | None,
        old: scoring.Line | None = None,
        number: int | None = None,
    ) -> None:
        """`old` is the hand to correct, and `number` the place of one to insert."""
        initial = {"id": uuid4(), "number": len(game.hands) + 1, "kind": PLAYED}
        dealt = {"dealer": dealer, "in_turn": dealer}
        super().__init__(data, game, subject, initial | _initial(old) | dealt)
        self.old = old.hand if old else scoring.Hand()
        self.rules = game.said.rules
        self.offered = hand_choices(self.rules)
        names = game.names_at(old.number if old else number or len(game.hands) + 1)
        self._add_kind(side_names(self.rules, names))
        self._add_call(names)
        self._add_outcome(names)
        self._add_details(names)

    def _add_kind(self, sides: list[str]) -> None:
        kinds = {PLAYED: _("Played"), PENALTY: _("Renege")}
        if self.offered.passes:
            kinds[PASSED] = _("All passed")
        reasons = (_("Misdeal"), _("Ace, no face"), _("Farmer's hand"))
        kinds |= {r: s for r, s in zip(REASONS, reasons, strict=True) if r in self.offered.redeals}
        if self.offered.adjustments:
            kinds[ADJUSTMENT] = _("Adjustment")
            for side, label in enumerate(sides):
                self.fields[f"adjustment{side}"] = number_field(label)
            self.fields["note"] = forms.CharField(
                label=_("What is it for?"),
                required=False,
                empty_value=None,
                max_length=LONGEST_NOTE,
            )
        self._choose("kind", _("Kind of hand"), kinds.items(), str, blank=False)

    def _add_call(self, names: list[str]) -> None:
        bids, calls = self.offered.bids, self.offered.calls
        asked = _("Who won the bid?") if bids else _("Who called?")
        # A form that comes back refused offers a way to clear a choice made by mistake.
        anyone = [*enumerate(names), (NOBODY, _("Nobody"))]
        self._choose(
            "maker",
            asked,
            anyone if self.offered.no_maker else enumerate(names),
            blank=self.is_bound,
        )
        if "partner" in self.rules.fields:
            self._choose("partner", _("Who was the partner?"), anyone, blank=self.is_bound)
        self._choose("bid", _("Bid"), ((bid, bid) for bid in bids), blank=self.is_bound)
        unnamed = pgettext("special call", "None")
        self._choose("call", _("Special call"), ((name, name) for name in calls), str, unnamed)
        if self.offered.alone:
            self.fields["alone"] = forms.BooleanField(label=_("Alone"), required=False)
        if self.offered.conceded:
            label = _("The defenders conceded")
            self.fields["conceded"] = forms.BooleanField(label=label, required=False)

    def _add_outcome(self, names: list[str]) -> None:
        rules, sides = self.rules, side_names(self.rules, names)
        counts = [(count, count) for count in range(rules.tricks + 1)]
        if "result" in rules.fields:
            results = {"made": _("Made it"), "march": _("All five"), "euchred": _("Euchred")}
            self._choose("result", _("What happened?"), results.items(), str, blank=self.is_bound)
        optional = self.is_bound or self.offered.conceded or not self._asks_for_tricks
        self._choose("tricks", _("Tricks taken by the makers"), counts, blank=optional)
        if "tricks_by_seat" in rules.fields:
            for seat, name in enumerate(names):
                self.fields[f"tricks_by_seat{seat}"] = number_field(name, 0, rules.tricks)
        out = [(DROPPED_OUT, _("Dropped out"))] if self.offered.dropping_out else []
        for side, label in enumerate(sides):
            self.fields[f"points{side}"] = number_field(label)
            if "tricks_by_side" in rules.fields:
                self.fields[f"tricks_by_side{side}"] = forms.TypedChoiceField(
                    label=label,
                    choices=[("", "–"), *counts, *out],
                    coerce=lambda text: text if text == DROPPED_OUT else int(text),
                    empty_value=None,
                    required=False,
                )

    def _add_details(self, names: list[str]) -> None:
        seats = list(enumerate(names))
        cards = {name: capfirst(_(text)) for name, text in TRUMP_NAMES.items()}
        self._choose("offender", _("Who reneged?"), seats)
        self._choose("dealer", _("Dealer"), seats, blank=self.initial["dealer"] is None)
        self._choose("trump", _("Trump"), ((t, cards[t]) for t in self.offered.trumps), str)
        self._choose("upcard", _("Up-card"), ((c, cards[c]) for c in self.offered.upcards), str)
        if "round" in self.rules.fields:
            self._choose("round", pgettext("bidding", "Round"), ((1, 1), (2, 2)))
        if not self.offered.passes:
            self.fields["stuck"] = forms.BooleanField(
                label=_("The dealer was stuck"), required=False
            )
        if self.offered.lone_defender:
            self._choose("lone_defender", _("Lone defender"), seats)
        if self.offered.farmer:
            self._choose("farmer", _("Farmer's hand"), seats)

    @property
    def _asks_for_tricks(self) -> bool:
        """Whether the makers' tricks are the usual way to say how a hand went."""
        return self.rules.steps[-1] == "tricks"

    def _choose(
        self,
        name: str,
        label: str,
        choices: Iterable[tuple[Any, Any]],
        coerce: Callable[[Any], Any] = int,
        blank: bool | str = True,
    ) -> None:
        """Add radio buttons, if there are choices. `blank` may be the label of the empty one."""
        nothing = blank if isinstance(blank, str) else _("Not noted")
        if offered := list(choices):
            self.fields[name] = forms.TypedChoiceField(
                label=label,
                choices=offered + ([("", nothing)] if blank else []),
                coerce=coerce,
                empty_value=None,
                required=False,
                widget=forms.RadioSelect,
            )

    def sections(self) -> dict[str, list[forms.BoundField]]:
        counted = ("tricks",) if self._asks_for_tricks else ()
        details = ("dealer", "stuck", "trump", "upcard", "round", "lone_defender", "farmer")
        return {
            "call": self.named(
                "maker", "partner", "bid", "call", "alone", "result", *counted, "conceded"
            ),
            "tricks_by_side": self.numbered("tricks_by_side"),
            "adjustment": self.numbered("adjustment"),
            "kind": self.named("kind", "offender"),
            "details": self.named(*details, *(() if counted else ("tricks",))),
            "tricks_by_seat": self.numbered("tricks_by_seat"),
            "points": self.numbered("points"),
        }

    def clean(self) -> None:
        """Take the kind of hand from what was filled in, and refuse what that kind can't hold."""
        said = self.cleaned_data
        filled = [
            name
            for name in self.changed_data
            if group_of(name) in BY_KIND and said.get(name) is not None
            if said[name] is not False
        ]

        def unused(kind: str) -> list[str]:
            used = USED_BY_KIND[REDEAL if kind in REASONS else kind]
            return [name for name in filled if group_of(name) not in used]

        kind = said.get("kind") or PLAYED
        if unused(kind) and "kind" not in self.changed_data:
            fitting = [each for each in (PLAYED, PENALTY, ADJUSTMENT) if not unused(each)]
            kind = fitting[0] if fitting else PENALTY if "offender" in filled else PLAYED
        said["kind"] = kind
        for name in unused(kind):
            self.add_error(name, _("This kind of hand has none. Clear it, or choose another kind."))
        if kind == PLAYED:
            self._ask_about_blanks()

    def _ask_about_blanks(self) -> None:
        """Refuse an empty field where the rules would take it for an answer that scores."""
        said = self.cleaned_data
        counts = {each.name: said.get(each.name) for each in self.numbered("tricks_by_side")}
        counted = any(count is not None for count in counts.values())
        if self.offered.no_maker and counted and said.get("maker") is None:
            self.add_error("maker", _("Say who called, or that nobody did."))
        played_out = said.get("result") or said.get("tricks") is not None
        unsaid = said.get("partner") is None and not (said.get("alone") or said.get("call"))
        if "partner" in self.fields and played_out and unsaid:
            self.add_error("partner", _("Say who the partner was, or that nobody was."))
        # Taking no trick and dropping out score differently, so an empty count is neither.
        if self.offered.dropping_out and counted:
            for name in [name for name, count in counts.items() if count is None]:
                self.add_error(name, _("Say how many tricks, or that they dropped out."))

    def catch_up(self, game: Game) -> None:
        """Make the form stand for the next hand, if another phone has taken its number."""
        number, dealer = len(game.hands) + 1, game.sheet.next_dealer
        if self.cleaned_data["number"] != number:
            sent = dict(self.data.items())
            seen = SeenForm(None, game, hand_before(number)).initial["seen"]
            self.data = sent | {"number": number, "dealer": dealer, "in_turn": dealer, "seen": seen}

    def hand(self) -> scoring.Hand:
        """The hand that was entered, without the fields that its kind has no use for."""
        said = {name: value for name, value in self.cleaned_data.items() if value is not False}
        said |= {name: None for name in ("maker", "partner") if said.get(name) == NOBODY}
        kind = said["kind"]
        body = {"kind": REDEAL, "reason": kind} if kind in REASONS else {"kind": kind}
        body |= {name: said.get(name) for name in FIELDS_OF_KIND[body["kind"]]}
        if said["dealer"] not in (None, said["in_turn"]):
            body |= {"dealer": said["dealer"], "dealer_override": True}
        if kind == ADJUSTMENT:
            return scoring.read_hand(body | {"points": self.numbers("adjustment")})
        body |= {"upcard": said.get("upcard")} | dict.fromkeys(self._replaced_calls(body))
        if kind == PLAYED:
            body |= self._outcome()
        if said.get("farmer") is not None:
            same = "farmer" not in self.changed_data
            body["farmer"] = self.old.as_dict()["farmer"] if same else {"seat": said["farmer"]}
        same_call = {"maker", "bid", "call", "alone", "dealer"}.isdisjoint(self.changed_data)
        if same_call and kind == self.initial["kind"]:
            body["auction"] = self.old.as_dict().get("auction")
        return scoring.read_hand(body)

    def _replaced_calls(self, body: dict[str, Any]) -> set[str]:
        """The old hand's fields that a new choice rules out, as a special call does a bid."""
        rivals = {
            "call": ("bid", "alone"),
            "bid": ("call",),
            "partner": ("alone",),
            "alone": ("partner",),
        }
        chosen = [
            name for name in rivals if name in self.changed_data and body.get(name) is not None
        ]
        return {other for name in chosen for other in rivals[name]} - set(self.changed_data)

    def _outcome(self) -> dict[str, Any]:
        """The hand's outcome. A changed one replaces the old one's tricks or points."""
        said = {name: self.cleaned_data.get(name) for name in ("result", "tricks")}
        said["tricks_by_seat"] = self.numbers("tricks_by_seat")
        by_side: list[Any] | None = self.numbers("tricks_by_side")
        said["tricks_by_side"] = by_side and [None if n == DROPPED_OUT else n for n in by_side]
        said["points"] = self.numbers("points")
        changed = {group_of(name) for name in self.changed_data}
        new = {name: said[name] for name in OUTCOME if name in changed and said[name] is not None}
        if not new and "maker" in changed and said["tricks_by_seat"]:
            said["tricks_by_seat"] = None
        return new or said


def _initial(old: scoring.Line | None) -> dict[str, Any]:
    if old is None:
        return {}
    hand = old.hand
    initial = hand.as_dict() | {"kind": hand.reason or hand.kind, "number": old.number}
    initial["farmer"] = hand.farmer and hand.farmer.seat
    initial["call"] = old.facts.call or hand.call
    if hand.has_outcome:
        initial["result"] = old.facts.result
        initial.setdefault("partner", NOBODY)
        if old.facts.result is None:
            initial.setdefault("maker", NOBODY)
    by_side = [DROPPED_OUT if count is None else count for count in hand.tricks_by_side or ()]
    lists: dict[str, Any] = {"tricks_by_seat": hand.tricks_by_seat, "tricks_by_side": by_side}
    if hand.kind == ADJUSTMENT:
        lists["adjustment"] = hand.points
    if hand.kind == PLAYED and not (hand.has_outcome or hand.conceded):
        lists["points"] = hand.points
    for name, values in lists.items():
        initial |= {f"{name}{index}": value for index, value in enumerate(values or ())}
    return initial
