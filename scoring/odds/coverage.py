"""Which rules have odds: at once, once a league has played enough hands of them, or never."""

from collections.abc import Mapping
from functools import lru_cache

from scoring.hands import PASSED
from scoring.odds.prior import ESTIMATED_TABLES
from scoring.rules import Rules

NOT_PASSED = "not_passed"  # the key of hands that could have been passed out, and were played
LEAST_HANDS = 500  # for a table that the prior was not made for

# These add ways for a hand to go that the prior has no figure for, and that counts don't record.
UNMODELLED_OPTIONS = ("special_calls", "conceding", "stuck_bid", "super_euchre_points")
# These change how hands are bid and played, so hands under other values say nothing of them.
PLAY_OPTIONS = ("seats", "sides", "tricks", "least_bid", "made_scores")


@lru_cache(maxsize=256)
def can_model(rules: Rules) -> bool:
    """Whether the odds know every way in which a hand can go under these rules."""
    options = rules.as_dict()
    return rules.has_odds and not any(options.get(name) for name in UNMODELLED_OPTIONS)


def is_reliable(rules: Rules, counts: Mapping[str, int]) -> bool:
    """Whether odds from these counts are good enough to show."""
    if not can_model(rules):
        return False
    table = (rules.variant.family, rules.seats, rules.sides, rules.tricks)
    if table in ESTIMATED_TABLES and not key_prefix(rules):
        return True
    own = counts_under(rules, counts)
    return sum(own[key] for key in own.keys() - {PASSED, NOT_PASSED}) >= LEAST_HANDS


@lru_cache(maxsize=256)
def key_prefix(rules: Rules) -> str:
    """What the keys of counts start with under these rules: "" for the variant's usual game."""
    changed = rules.changed()
    values = [f"{name}={changed[name]}" for name in PLAY_OPTIONS if name in changed]
    return f"{','.join(values)}:" if values else ""


def counts_under(rules: Rules, counts: Mapping[str, int]) -> dict[str, int]:
    """Those of a variant's counts that bear on these rules, without their keys' prefix."""
    wanted = key_prefix(rules).removesuffix(":")
    parts = ((key.rpartition(":"), count) for key, count in counts.items())
    return {key: count for (prefix, _, key), count in parts if prefix == wanted}
