"""The form for a night's purse or a season's, in dollars and percents."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from euchre_league.base.figures import money
from euchre_league.base.forms import EditForm
from euchre_league.events.purse import prize_title
from euchre_league.events.results import place_title
from scoring import purse as purses
from scoring.purse import Purse

SUGGESTED = {"payouts": [50, 30, 20], "round_to": 100}
SHARES, SUMS = "payouts", "amounts"
NO_MONEY = "none"
_ROUNDINGS = (1, 5, 25, 100, 500)
_FEWEST_BOXES = 6


class PurseForm(EditForm):
    """A season's purse has no fee and no season's share."""

    def __init__(self, data: Any, stored: Mapping[str, Any] | None, *, of_season: bool) -> None:
        self.prize_kinds: Sequence[str] = purses.SEASON_PRIZES if of_season else purses.NIGHT_PRIZES
        purse = Purse(**SUGGESTED if stored is None else stored)
        super().__init__(data, initial=_initial(purse), label_suffix="")
        if not of_season:
            self.fields["fee"] = _dollars(_("Each player pays ($)"), required=True)
            self.fields["season_share"] = forms.IntegerField(
                label=_("Kept for the season (%)"),
                help_text=_("Of what is left after the costs."),
                min_value=0,
                max_value=100,
                required=False,
            )
        self.fields["costs"] = _dollars(_("Costs ($)"), help_text=_("Such as the hall and coffee."))
        self.fields["by"] = _radios(
            _("Each place gets"), {SHARES: _("A share (%)"), SUMS: _("A fixed sum ($)")}
        )
        # There are always empty boxes, so saving and coming back gives room for more places.
        boxes = min(max(len(purse.payouts or purse.amounts) + 3, _FEWEST_BOXES), purses.MOST_PLACES)
        for place in range(1, boxes + 1):
            self.fields[f"place{place}"] = _dollars(place_title(place))
        for kind in self.prize_kinds:
            self.fields[kind] = _dollars(_("%(prize)s ($)") % {"prize": prize_title(kind)})
        self.fields["ties"] = _radios(
            _("Players who are level on points"),
            {purses.SHARE: _("Share their prizes"), purses.BREAK: _("Go by the tie-breaks")},
        )
        self.fields["round_to"] = forms.TypedChoiceField(
            label=_("Round each envelope down to"),
            choices=[(each, money(each)) for each in sorted({*_ROUNDINGS, purse.round_to})],
            coerce=int,
        )
        self.fields["published"] = forms.BooleanField(
            label=_("Show everyone who wins how much"),
            help_text=_("Only organisers see the fees and the costs."),
            required=False,
        )

    def places(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.startswith("place")]

    def prizes(self) -> list[forms.BoundField]:
        return [self[kind] for kind in self.prize_kinds]

    def purse(self) -> dict[str, Any]:
        """The purse as JSON, in cents."""
        said = self.cleaned_data
        places = [_cents(said[field.name]) for field in self.places()]
        while places and not places[-1]:
            places.pop()
        shares = [each / 100 if each % 100 else each // 100 for each in places]
        purse: dict[str, Any] = {
            name: _cents(said[name]) for name in ("fee", "costs") if name in said
        }
        if "season_share" in said:
            purse["season_share"] = said["season_share"] or 0
        return purse | {
            said["by"]: shares if said["by"] == SHARES else places,
            "prizes": {kind: _cents(said[kind]) for kind in self.prize_kinds if said[kind]},
            **{name: said[name] for name in ("round_to", "ties", "published")},
        }


def last_purse_field(last: Mapping[str, Any]) -> forms.ChoiceField:
    """A new night's choice between the last night's purse and none."""
    same = _("As last time: %(fee)s each, and the same prizes") % {"fee": money(Purse(**last).fee)}
    field = _radios(_("Purse"), {"same": same, NO_MONEY: _("No money at this night")})
    field.initial, field.required = "same", False
    return field


def _initial(purse: Purse) -> dict[str, Any]:
    sums = {"fee": purse.fee, "costs": purse.costs, **purse.prizes}
    sums |= {f"place{place}": each for place, each in enumerate(purse.amounts, 1)}
    return {
        **{name: _in_dollars(cents) for name, cents in sums.items() if cents},
        **{f"place{place}": round(each, 2) for place, each in enumerate(purse.payouts, 1)},
        **{name: getattr(purse, name) for name in ("round_to", "ties", "published")},
        "season_share": purse.season_share or None,
        "by": SUMS if purse.amounts else SHARES,
    }


def _dollars(label: str, required: bool = False, help_text: str = "") -> forms.DecimalField:
    return forms.DecimalField(
        label=label,
        help_text=help_text,
        required=required,
        min_value=0,
        max_value=purses.MOST_CENTS // 100,
        decimal_places=2,
        widget=forms.NumberInput({"inputmode": "decimal"}),
    )


def _radios(label: str, options: Mapping[str, str]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=list(options.items()), widget=forms.RadioSelect)


def _cents(dollars: Decimal | None) -> int:
    return int(100 * (dollars or 0))


def _in_dollars(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2) if cents % 100 else Decimal(cents // 100)
