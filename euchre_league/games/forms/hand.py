"""One hand as a plain form: for corrections, and for scoring with no JavaScript."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any
from uuid import uuid4

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

import scoring
from euchre_league.games.forms.base import number_field
from euchre_league.games.forms.seen import SeenForm, Subject, hand_before
from euchre_league.games.menu import menu_of
from euchre_league.games.models import Game
from euchre_league.games.sides import sides_of
from scoring.hands import PASSED, PENALTY, PLAYED, REASONS, REDEAL, SUITS
from scoring.trump import TRUMP_NAMES

CALL = ("maker", "alone", "stuck", "lone_defender", "trump", "round", "bid")
OUTCOME = ("result", "tricks", "tricks_by_seat", "points")
FIELDS_OF_KIND = {PLAYED: CALL, PENALTY: (*CALL, "offender"), PASSED: (), REDEAL: ()}
# The fields that only some kinds of hand have, with those that each kind has.
BY_KIND = (*CALL, *OUTCOME, "offender")
USED_BY_KIND = FIELDS_OF_KIND | {PLAYED: (*CALL, *OUTCOME)}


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
    ) -> None:
        initial = {"id": uuid4(), "number": len(game.hands) + 1, "kind": PLAYED}
        dealt = {"dealer": dealer, "in_turn": dealer}
        super().__init__(data, game, subject, initial | _initial(old) | dealt)
        self.old = old.hand if old else scoring.Hand()
        self.menu = menu_of(game.said.rules)
        self._add_call(game.names)
        self._add_outcome(game)
        self._add_details(game)

    def _add_call(self, names: list[str]) -> None:
        kinds = {PLAYED: _("Played"), PENALTY: _("Renege")}
        if self.menu["passes"]:
            kinds[PASSED] = _("All passed")
        reasons = (_("Misdeal"), _("Ace, no face"), _("Farmer's hand"))
        kinds |= {r: s for r, s in zip(REASONS, reasons, strict=True) if r in self.menu["redeals"]}
        self._choose("kind", _("Kind of hand"), kinds.items(), str, blank=False)
        # A form that comes back refused offers a way to clear a choice made by mistake.
        bids = sorted(self._values("bid"))
        asked = _("Who won the bid?") if bids else _("Who called?")
        self._choose("maker", asked, enumerate(names), blank=self.is_bound)
        self._choose("bid", _("Bid"), ((bid, bid) for bid in bids), blank=self.is_bound)
        if self._values("alone"):
            self.fields["alone"] = forms.BooleanField(label=_("Alone"), required=False)

    def _add_outcome(self, game: Game) -> None:
        exact = self.menu["results"]
        if exact:
            results = {"made": _("Made it"), "march": _("All five"), "euchred": _("Euchred")}
            self._choose("result", _("What happened?"), results.items(), str, blank=self.is_bound)
        tricks = [(count, count) for count in sorted(self._values("tricks"))]
        self._choose(
            "tricks", _("Tricks taken by the makers"), tricks, blank=exact or self.is_bound
        )
        if self._values("tricks_by_seat"):
            for seat, name in enumerate(game.names):
                self.fields[f"tricks_by_seat{seat}"] = number_field(name, 0, len(tricks) - 1)
        for side in sides_of(game):
            self.fields[f"points{side.number}"] = number_field(str(side))

    def _add_details(self, game: Game) -> None:
        seats = list(enumerate(game.names))
        trumps = {name: capfirst(_(TRUMP_NAMES[name])) for name in self.menu["trumps"]}
        self._choose("offender", _("Who reneged?"), seats)
        self._choose("dealer", _("Dealer"), seats, blank=self.initial["dealer"] is None)
        self._choose("trump", _("Trump"), trumps.items(), str)
        if "round" in game.said.rules.variant.fields:
            self._choose("upcard", _("Up-card"), ((suit, trumps[suit]) for suit in SUITS), str)
            self._choose("round", pgettext("bidding", "Round"), ((1, 1), (2, 2)))
        if not self.menu["passes"]:
            self.fields["stuck"] = forms.BooleanField(
                label=_("The dealer was stuck"), required=False
            )
        if self._values("lone_defender"):
            self._choose("lone_defender", _("Lone defender"), seats)
        if self.menu["farmers"][-1]:
            self._choose("farmer", _("Farmer's hand"), seats)

    def _values(self, name: str) -> set[Any]:
        return {row[name] for row in self.menu["played"] if name in row}

    def _choose(
        self,
        name: str,
        label: str,
        choices: Iterable[tuple[Any, Any]],
        coerce: Callable[[Any], Any] = int,
        blank: bool = True,
    ) -> None:
        if offered := list(choices):
            self.fields[name] = forms.TypedChoiceField(
                label=label,
                choices=offered + ([("", _("Not noted"))] if blank else []),
                coerce=coerce,
                empty_value=None,
                required=False,
                widget=forms.RadioSelect,
            )

    def sections(self) -> dict[str, list[forms.BoundField]]:
        counted = () if self.menu["results"] else ("tricks",)
        details = ("dealer", "stuck", "trump", "upcard", "round", "lone_defender", "farmer")
        return {
            "call": self.named("maker", "bid", "alone", "result", *counted),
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
            if name.rstrip("0123") in BY_KIND and said.get(name) is not None
            if said[name] is not False
        ]

        def unused(kind: str) -> list[str]:
            used = USED_BY_KIND[REDEAL if kind in REASONS else kind]
            return [name for name in filled if name.rstrip("0123") not in used]

        kind = said.get("kind") or PLAYED
        if unused(kind) and "kind" not in self.changed_data:
            kind = PENALTY if "offender" in filled else PLAYED
        said["kind"] = kind
        for name in unused(kind):
            self.add_error(name, _("This kind of hand has none. Clear it, or choose another kind."))

    def catch_up(self, game: Game) -> None:
        """Once told that another phone took its number, the form stands for the next hand."""
        number, dealer = len(game.hands) + 1, game.sheet.next_dealer
        if self.cleaned_data["number"] != number:
            sent = dict(self.data.items())
            seen = SeenForm(None, game, hand_before(number)).initial["seen"]
            self.data = sent | {"number": number, "dealer": dealer, "in_turn": dealer, "seen": seen}

    def hand(self) -> scoring.Hand:
        """Leaves out what this kind of hand has no use for, so that its kind can change."""
        said = {name: value for name, value in self.cleaned_data.items() if value is not False}
        kind = said["kind"]
        body = {"kind": REDEAL, "reason": kind} if kind in REASONS else {"kind": kind}
        body |= {name: said.get(name) for name in (*FIELDS_OF_KIND[body["kind"]], "upcard")}
        if kind == PLAYED:
            body |= self._outcome()
        if said.get("farmer") is not None:
            same = "farmer" not in self.changed_data
            body["farmer"] = self.old.as_dict()["farmer"] if same else {"seat": said["farmer"]}
        if said["dealer"] not in (None, said["in_turn"]):
            body |= {"dealer": said["dealer"], "dealer_override": True}
        same_call = {"maker", "bid", "alone", "dealer"}.isdisjoint(self.changed_data)
        if same_call and kind == self.initial["kind"]:
            body["auction"] = self.old.as_dict().get("auction")
        return scoring.read_hand(body)

    def _outcome(self) -> dict[str, Any]:
        """A result that was changed replaces the tricks or points that went with the old one."""
        said = {name: self.cleaned_data.get(name) for name in ("result", "tricks")}
        said["tricks_by_seat"] = self.numbers("tricks_by_seat", self.menu["seats"])
        said["points"] = self.numbers("points", self.menu["sides"])
        changed = {name.rstrip("0123") for name in self.changed_data}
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
    if hand.has_outcome:
        initial["result"] = old.facts.result
    lists = {"tricks_by_seat": hand.tricks_by_seat}
    if hand.kind == PLAYED and not hand.has_outcome:
        lists["points"] = hand.points
    for name, values in lists.items():
        initial |= {f"{name}{index}": value for index, value in enumerate(values or ())}
    return initial
