"""The house rules of bid games."""

from dataclasses import replace
from typing import Any

from scoring import options
from scoring.auction import DEALER_MAY_MATCH
from scoring.options import Option, choice, switch
from scoring.phrases import gettext_noop
from scoring.special_calls import SPECIAL_CALLS
from scoring.trump import NO_TRUMP

# A variant fits the ranges of these two to its number of tricks.
LEAST_BID = Option(
    "least_bid",
    gettext_noop("Lowest bid"),
    3,
    range(1, 17),
    otherwise=gettext_noop("The lowest bid is %(value)s."),
    common=True,
)
STUCK_BID: Option[int | None] = Option(
    "stuck_bid",
    gettext_noop("A stuck dealer's bid"),
    None,
    range(1, 16),
    {None: gettext_noop("A stuck dealer has the same lowest bid as everyone.")},
    gettext_noop("A stuck dealer may also bid %(value)s."),
    nullable=True,
)
MADE_SCORES = choice(
    "made_scores",
    gettext_noop("A bid that is made"),
    {
        "tricks": gettext_noop("Bidders who make it score every trick that they took."),
        "bid": gettext_noop("Bidders who make it score only their bid."),
    },
)
MADE_BONUS = Option(
    "made_bonus",
    gettext_noop("Bonus for making a bid"),
    0,
    range(11),
    {0: gettext_noop("Making a bid earns no bonus.")},
    gettext_noop("Making a bid earns a bonus of %(value)s."),
    extra=True,
)
SHUT_OUT = choice(
    "shut_out",
    gettext_noop("Defenders who take no trick"),
    {
        "off": gettext_noop("Defenders who take no trick lose nothing."),
        "bid": gettext_noop("Defenders who take no trick lose the tricks bid."),
        "stake": gettext_noop(
            "Defenders who take no trick lose the tricks bid, or what a special call wins."
        ),
    },
    extra=True,
)
CONCEDING = switch(
    "conceding",
    gettext_noop("Giving up a hand"),
    False,
    on=gettext_noop("Defenders may give up a hand. The bid is then made, and they lose nothing."),
    off=gettext_noop("Every hand is played out."),
    extra=True,
)
LOSE_AT: Option[int | None] = Option(
    "lose_at",
    gettext_noop("Score that loses the game"),
    None,
    range(-500, 0),
    {None: gettext_noop("No score is low enough to end the game.")},
    gettext_noop("The game also ends when a side falls to %(value)s."),
    nullable=True,
)
LONE_BIDS = choice(
    "lone_bids",
    gettext_noop("Lone bids"),
    {
        "any": gettext_noop("Any bid may be made alone."),
        "all_tricks": gettext_noop("Only a bid for every trick may be made alone."),
        "off": gettext_noop("Nobody may bid alone."),
    },
    common=True,
    applies=lambda rules: rules.has_partners,
)
LONE_MULTIPLIER = Option(
    "lone_multiplier",
    gettext_noop("Points a trick for a lone bid"),
    2,
    range(1, 5),
    otherwise=gettext_noop("A lone bid that is made scores %(value)s a trick."),
    applies=lambda rules: rules.has_partners and rules[LONE_BIDS] != "off",
)
LONE_SET = choice(
    "lone_set",
    gettext_noop("A failed lone bid"),
    {
        "bid": gettext_noop("A failed lone bid loses the bid."),
        "double": gettext_noop("A failed lone bid loses twice the bid."),
    },
    applies=lambda rules: rules.has_partners and rules[LONE_BIDS] != "off",
)
DEFENDERS_SCORE = switch(
    "defenders_score",
    gettext_noop("Defenders' tricks"),
    True,
    on=gettext_noop("Defenders score 1 for each trick they take."),
    off=gettext_noop("Defenders score nothing for their tricks."),
)
MUST_BID_TO_WIN = switch(
    "must_bid_to_win",
    gettext_noop("Going out"),
    False,
    on=gettext_noop("A side goes out only by making its bid or setting the other's."),
    off=gettext_noop("A side can go out on any hand."),
    applies=lambda rules: rules[options.TARGET],
)
BOTH_OUT = choice(
    "both_out",
    gettext_noop("When both sides are out"),
    {
        "bidder": gettext_noop("If both sides are out, bidders who made their bid win."),
        "higher": gettext_noop("If both sides are out, the higher score wins."),
    },
    applies=lambda rules: rules[options.TARGET],
)


def bid_options(target: int) -> tuple[Option[Any], ...]:
    """The options of every bid game, for one that is played to this score."""
    return (
        options.TARGET.with_default(target),
        *(options.HANDS, options.WIN_BY, LOSE_AT),
        options.STICK_THE_DEALER.with_default(False),
        *(STUCK_BID, options.AFTER_PASS),
        *(options.PENALTY_POINTS, options.OFFENDER_LOSES, options.ADJUSTMENTS),
        *(LEAST_BID, DEALER_MAY_MATCH, LONE_BIDS, LONE_MULTIPLIER, LONE_SET),
        *(MADE_SCORES, MADE_BONUS, DEFENDERS_SCORE, SHUT_OUT, CONCEDING),
        *(NO_TRUMP, MUST_BID_TO_WIN, BOTH_OUT),
        replace(SPECIAL_CALLS, loses_stake=True),
    )
