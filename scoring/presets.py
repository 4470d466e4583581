"""Rule sets under the names that tables know them by."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from scoring.phrases import gettext_noop
from scoring.rules import Rules
from scoring.variants import rules_for


@dataclass(frozen=True, eq=False)
class Preset:
    key: str
    name: str
    summary: str
    variant: str
    options: Mapping[str, object] = field(default_factory=dict)

    @property
    def rules(self) -> Rules:
        return rules_for(self.variant, self.options)


def presets_for(seats: int) -> list[Preset]:
    return [preset for preset in PRESETS if preset.rules.seats == seats]


_BUCK = gettext_noop("Count down from 25, a point a trick. Being set adds 5. First to 0 wins.")
_CALL_ACE = gettext_noop(
    "Whoever has the ace called for partners the maker. Both score 1, or 2 for a march. To 10."
)
_EACH_BIDS = gettext_noop(
    "Each player scores their own tricks, of eight. A bidder who is set loses the bid. To 32."
)

PRESETS = (
    Preset(
        "standard",
        gettext_noop("Standard euchre"),
        gettext_noop("Two pairs. 1 for making it, 2 for a march or a euchre, 4 alone. To 10."),
        "standard",
    ),
    Preset(
        "tournament",
        gettext_noop("Eight-hand tournament game"),
        gettext_noop("Standard points for eight hands, twice round the table. It may be a tie."),
        "standard",
        {"hands": 8},
    ),
    Preset(
        "british",
        gettext_noop("British, with the benny"),
        gettext_noop("A joker is the top trump, and a defender may go alone for 4. To 11."),
        "standard",
        {"target": 11, "benny": True, "defend_alone": "always", "stick_the_dealer": False},
    ),
    Preset(
        "bid",
        gettext_noop("Bid euchre"),
        gettext_noop("Bid 3 to 6. Each trick scores 1, and a set loses the bid. To 32."),
        "bid",
    ),
    Preset(
        "bid_moon",
        gettext_noop("Bid euchre with moon"),
        gettext_noop("Bid 3 to 6 for a point a trick, or shoot the moon alone for 12. To 32."),
        "bid",
        {
            "lone_bids": "off",
            "no_trump": "high",
            "stick_the_dealer": True,
            "special_calls": [{"name": "Moon", "wins": 12}],
        },
    ),
    Preset(
        "pepper",
        gettext_noop("Pepper"),
        gettext_noop(
            "A point a trick, or 14 for a pepper. Defenders with no trick lose the bid, "
            "unless they give up first. To 42."
        ),
        "bid",
        {
            "target": 42,
            "lone_bids": "off",
            "no_trump": "high",
            "shut_out": "bid",
            "conceding": True,
            "special_calls": [{"name": "Pepper", "wins": 14, "alone": False}],
        },
    ),
    Preset(
        "bid_double",
        gettext_noop("Double-deck bid euchre"),
        gettext_noop("Bid 6 to 12. Each trick scores 1, and a set loses the bid. To 52."),
        "bid_double",
    ),
    Preset("dirty_clubs", gettext_noop("Dirty clubs (buck)"), _BUCK, "buck"),
    Preset(
        "call_ace_4", gettext_noop("Call-ace for four"), _CALL_ACE, "call_partner", {"seats": 4}
    ),
    Preset(
        "two_handed",
        gettext_noop("Two-handed euchre"),
        gettext_noop("One against one. 1 for making it, 2 for a march or a euchre. To 10."),
        "two_handed",
    ),
    Preset("bid_2", gettext_noop("Two-handed bid euchre"), _EACH_BIDS, "bid_house", {"seats": 2}),
    Preset(
        "three_handed",
        gettext_noop("Three-handed (cutthroat)"),
        gettext_noop("The maker scores 1, or 3 for a march. A euchre gives both others 2. To 10."),
        "three_handed",
    ),
    Preset(
        "bid_3",
        gettext_noop("Three-handed bid euchre"),
        _EACH_BIDS,
        "bid_house",
        {"seats": 3, "sides": 3},
    ),
    Preset("dirty_clubs_3", gettext_noop("Dirty clubs for three"), _BUCK, "buck", {"seats": 3}),
    Preset("call_ace", gettext_noop("Call-ace (five-handed)"), _CALL_ACE, "call_partner"),
    Preset("dirty_clubs_5", gettext_noop("Dirty clubs for five"), _BUCK, "buck", {"seats": 5}),
    Preset(
        "six_handed",
        gettext_noop("Six-handed euchre"),
        gettext_noop("Two sides of three, with standard points and 5 for a loner made. To 10."),
        "six_handed",
    ),
    Preset(
        "six_handed_pairs",
        gettext_noop("Six-handed in three pairs"),
        gettext_noop("Standard points, and 5 alone. A euchre gives both other pairs 2. To 10."),
        "six_handed",
        {"sides": 3},
    ),
    Preset(
        "six_handed_bid",
        gettext_noop("Six-handed bid euchre"),
        gettext_noop(
            "Two sides of three. Bid 3 to 8 for a point a trick, or a moon for 16. To 32."
        ),
        "bid_house",
        {
            "seats": 6,
            "lone_bids": "off",
            "no_trump": "high_low",
            "special_calls": [{"name": "Moon", "wins": 16}],
        },
    ),
    Preset("call_ace_6", gettext_noop("Call-ace for six"), _CALL_ACE, "call_partner", {"seats": 6}),
    Preset("dirty_clubs_6", gettext_noop("Dirty clubs for six"), _BUCK, "buck", {"seats": 6}),
    Preset(
        "call_ace_7", gettext_noop("Call-ace for seven"), _CALL_ACE, "call_partner", {"seats": 7}
    ),
    Preset(
        "eight_handed_bid",
        gettext_noop("Eight-handed bid euchre"),
        gettext_noop("Two sides of four, two decks. Bid 3 to 6 for a point a trick. To 32."),
        "bid_house",
        {"seats": 8, "tricks": 6},
    ),
    Preset(
        "eight_handed_pairs",
        gettext_noop("Eight-handed bid in four pairs"),
        gettext_noop("Each pair scores its own tricks, of six. A set loses the bid. To 21."),
        "bid_house",
        {"seats": 8, "sides": 4, "tricks": 6, "least_bid": 2, "target": 21},
    ),
)
