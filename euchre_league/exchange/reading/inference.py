"""The rules of games whose file doesn't give them, worked out from what the scores show."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from euchre_league.exchange.reading import lengths
from euchre_league.exchange.reading.findings import Choices, Draft, Reading
from scoring import VARIANTS, Hand, RuleError, Rules, rules_for
from scoring.hands import MARCH, PASSED, PENALTY, PLAYED, SUITS, Points
from scoring.judging import judge
from scoring.options import TARGET
from scoring.phrases import Phrase, gettext_noop

Options = dict[str, Any]

_SAMPLE = 200
# House rules that show in the points. One is taken up if it explains several more hands.
_HOUSE_RULES: list[tuple[str, object]] = [
    *(("lone_march_points", points) for points in (3, 5)),
    *(("euchred_loner_points", points) for points in (3, 4)),
    ("march_points", 2),
    ("defenders_score", False),
    *(("lone_multiplier", times) for times in (1, 3, 4)),
    ("lone_set", "double"),
]


def settle(drafts: Sequence[Draft], choices: Choices, reading: Reading) -> None:
    """Give each game a variant and options: the file's own, then the organiser's, then inferred."""
    groups = defaultdict(list)
    for draft in drafts:
        bids = any(deal.hand and deal.hand.bid for deal in draft.deals)
        groups[draft.place.sheet, _variants(draft, bids, choices), _has_length(draft)].append(draft)
    told: Counter[Rules] = Counter()
    for (_, variants, has_length), group in groups.items():
        given = {"target": choices.target, "hands": choices.hands}
        length = {name: value for name, value in given.items() if value}
        variant, options = _infer(group, variants, {} if has_length else length, has_length)
        for draft in group:
            draft.variant = variant
            draft.options = {**options, **draft.options} if draft.options else options
        if not has_length and (len(variants) > 1 or not length):
            told[rules_for(variant, options)] += len(group)
    for rules, count in told.items():
        _tell(rules, count, reading)


def _has_length(draft: Draft) -> bool:
    return bool(draft.options and (draft.options.get("target") or draft.options.get("hands")))


def _variants(draft: Draft, bids: bool, choices: Choices) -> tuple[str, ...]:
    if draft.variant:
        return (draft.variant,)
    fitting = [name for name, each in VARIANTS.items() if each.seats == len(draft.players)]
    if choices.variant in fitting:
        return (choices.variant,)
    return tuple([name for name in fitting if bids and "bid" in VARIANTS[name].fields] or fitting)


def _infer(
    group: list[Draft], variants: Sequence[str], length: Options, has_length: bool
) -> tuple[str, Options]:
    played = [draft for draft in group if draft.deals]
    sample = played[:: len(played) // _SAMPLE + 1]
    if not sample:
        finals = [draft.final for draft in group if draft.final] or [(0, 0)]
        if has_length or length:
            stated = length or dict(group[0].options or {})
            numbers = {k: v for k, v in stated.items() if type(v) is int and v > 0}
            usable = numbers.keys() & {"target", "hands"}
            if len(variants) == 1 or not usable:
                return variants[0], length
            return lengths.likeliest_variant(finals, variants, numbers), length
        return lengths.likeliest(finals, variants)
    hands = Counter(deal.hand for draft in sample for deal in draft.deals if deal.hand)
    fits = [(variant, *_fitting_options(variant, hands)) for variant in variants]
    variant, options, _ = max(fits, key=lambda fit: fit[2] - 2 * len(fit[1]))
    if has_length:
        return variant, {} if len(variants) == 1 else options
    return variant, options | (length or _length(rules_for(variant, options), sample))


def _fitting_options(variant: str, hands: Counter[Hand]) -> tuple[Options, int]:
    def legal(options: Options) -> int:
        rules = rules_for(variant, options)
        return sum(count for hand, count in hands.items() if points_of(rules, hand))

    options: Options = {}
    best = legal(options)
    offered = rules_for(variant).as_dict()
    for name, value in _HOUSE_RULES:
        if name in offered and best + 2 <= hands.total():
            count = legal(options | {name: value})
            if count >= best + 2:
                options, best = options | {name: value}, count
    return options, best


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


def _length(rules: Rules, sample: list[Draft]) -> Options:
    """The target, or the number of hands, at which the most games end."""
    usual = rules[TARGET]
    ends: Counter[tuple[str, int]] = Counter()
    for draft in sample:
        leads = [max(draft.start or (0,)), *map(max, _running(rules, draft))]
        ends["hands", len(leads) - 1] += 1
        ends.update(
            ("target", n) for n in range(max(leads[:-1] or [0]) + 1, min(leads[-1], 500) + 1)
        )

    def support(end: tuple[str, int]) -> tuple[float, int]:
        name, value = end
        common = lengths.USUAL_TARGETS - {5, 7, 11} if name == "target" else lengths.USUAL_HANDS
        return ends[end] - (
            0 if end == ("target", usual) else 0.5 if value in common else 1.5
        ), value

    possible = [end for end in ends if 0 < end[1] <= (100 if end[0] == "hands" else 500)]
    name, value = max([("target", usual or 0), *possible], key=support)
    return {name: value}


def _running(rules: Rules, draft: Draft) -> Iterator[Points]:
    scores = draft.start or (0,) * rules.variant.sides
    for deal in draft.deals:
        if deal.hand and (points := points_of(rules, deal.hand) or deal.hand.points):
            scores = tuple(map(int.__add__, scores, points))
            yield scores


def shown_by_hands(draft: Draft) -> Mapping[str, Any]:
    """The options without which this game's hands could not have been played."""
    options: Options = {}
    for hand in (deal.hand for deal in draft.deals if deal.hand):
        if hand.kind == PASSED:
            options["stick_the_dealer"] = False
        elif hand.stuck:
            options.setdefault("stick_the_dealer", True)
        if hand.lone_defender is not None and draft.variant == "standard":
            options["defend_alone"] = "always"
        if hand.reason == "farmer" and draft.variant in ("standard", "three_handed"):
            options["farmers_hand"] = "redeal"
        if hand.trump not in (None, *SUITS) and draft.variant in ("bid", "bid_double"):
            options["no_trump"] = "high_low"
    return options


def house_rules(rules: Rules) -> Options:
    """The options that are not the variant's usual ones, other than the game's length."""
    usual = rules_for(rules.variant.name).as_dict()
    chosen = {name: value for name, value in rules.as_dict().items() if value != usual[name]}
    return {name: value for name, value in chosen.items() if name not in ("target", "hands")}


def _tell(rules: Rules, count: int, reading: Reading) -> None:
    ends_by = "hands" if rules[TARGET] is None else "target"
    sentences = rules.explain()
    said = sentences[ends_by]
    for name in house_rules(rules):
        said = Phrase("%(first)s %(next)s", first=said, next=sentences[name])
    reading.note(
        gettext_noop("Going by the scores: %(variant)s. %(rules)s Games read so: %(count)s."),
        variant=Phrase(rules.variant.title),
        rules=said,
        count=count,
    )
