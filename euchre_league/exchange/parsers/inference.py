"""The rules of games whose file doesn't give them: the league's, or those that the scores show."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, TypeVar

from euchre_league.exchange.parsers import cells, vocabulary
from euchre_league.exchange.parsers.findings import Draft, Reading
from euchre_league.exchange.parsers.validate import points_of
from scoring import VARIANTS, Hand, Rules, legal_outcomes, rules_for
from scoring.game_end import by_highest_score, won_by
from scoring.options import HANDS, TARGET, WIN_BY
from scoring.phrases import Phrase, gettext_noop
from scoring.reachable import can_end

T = TypeVar("T")
Length = tuple[tuple[str, int], ...]

_SAMPLE = 60
_USUAL_HANDS = (8, 10, 12, 16)
_USUAL_TARGETS = (5, 7, 10, 11, 15, 21, 25)
_LENGTHS = {
    HANDS.name: re.compile(
        r"\b([1-9][0-9]?) (?:hands|hand (?:game|round|night)s?|deals|mains|donnes)\b"
    ),
    TARGET.name: re.compile(r"\b(?:games? to|played to|parties? (?=\w+ \d+ p)\w+) ([1-9][0-9]?)\b"),
}


def settle(drafts: Sequence[Draft], reading: Reading) -> None:
    """Gives each game its rules: its row's, the organiser's, its title's, then the league's."""
    choices, groups = reading.choices, defaultdict(list)
    given = _length_in({TARGET.name: choices.target, HANDS.name: choices.hands})
    for draft in drafts:
        own = _length_in(draft.options or {})
        if not (draft.variant and own):
            variant, length = _in_title(draft.title.text, draft.title.heading)
            variants = _variants(draft, choices.variant, variant)
            groups[variants, own or given or length].append(draft)
    for number, ((variants, length), group) in enumerate(groups.items(), 1):
        reading.check_time()
        readings = [_first_reading(variant, length, reading) for variant in variants]
        readings.sort(key=lambda rules: rules.variant.name != choices.usual_variant)
        if played := [draft for draft in group if draft.deals]:
            rules = _by_hands(_sample(played), readings, bool(length))
        else:
            key = "rules" if number == 1 else f"rules{number}"
            rules = _by_finals(_sample(group), readings, bool(length), key, reading)
        options = house_rules(rules) | {TARGET.name: rules[TARGET], HANDS.name: rules[HANDS]}
        for draft in group:
            draft.variant = rules.variant.name
            draft.options = {**options, **draft.options} if draft.options else options
        if rules != _first_reading(choices.usual_variant or variants[0], (), reading):
            template = gettext_noop("%(rules)s Games read so: %(count)s.")
            reading.note(template, rules=_described(rules), count=len(group))


def house_rules(rules: Rules) -> dict[str, Any]:
    """The options that are not the variant's usual ones, other than the game's length."""
    usual = rules_for(rules.variant.name).as_dict()
    chosen = {name: value for name, value in rules.as_dict().items() if value != usual[name]}
    return {name: value for name, value in chosen.items() if name not in _LENGTHS}


def _sample(items: list[T]) -> list[T]:
    return items[:: len(items) // _SAMPLE + 1]


def _length_in(options: Mapping[str, Any]) -> Length:
    return tuple((o.name, v) for o in (TARGET, HANDS) if (v := options.get(o.name)) and o.allows(v))


@cells.remembered
def _in_title(*titles: str) -> tuple[str | None, Length]:
    """The variant and length that a title such as "Bid euchre, 8 hands a round" states."""
    said = [cells.words(line) for title in titles for line in title.split(" | ")]
    named = (vocabulary.variant_in(line, whole=True) for line in said if "euchre" in line)
    found = {name: pattern.search(" | ".join(said)) for name, pattern in _LENGTHS.items()}
    return next(filter(None, named), None), tuple((n, int(m[1])) for n, m in found.items() if m)


def _variants(draft: Draft, *stated: str | None) -> tuple[str, ...]:
    """The variants that a game could be of, by what is stated and by its seats, sides and bids."""
    seated = [name for name, each in VARIANTS.items() if each.seats == len(draft.players)]
    fitting = [
        n for n in seated if not draft.final or VARIANTS[n].sides == len(draft.final)
    ] or seated
    if named := draft.variant or next((name for name in stated if name in fitting), None):
        return (named,)
    bids = any(deal.hand and deal.hand.bid for deal in draft.deals)
    return tuple([name for name in fitting if bids and "bid" in VARIANTS[name].fields] or fitting)


def _first_reading(variant: str, length: Length, reading: Reading) -> Rules:
    choices = reading.choices
    rules = rules_for(variant, choices.usual_rules if variant == choices.usual_variant else {})
    return _lasting(rules, **dict(length)) if length else rules


def _lasting(rules: Rules, **length: int) -> Rules:
    return rules_for(rules.variant.name, house_rules(rules) | length)


def _by_finals(
    sample: list[Draft], readings: list[Rules], has_length: bool, key: str, reading: Reading
) -> Rules:
    """The first reading if it fits, or else one that the scores show, or else the organiser's."""
    tops = Counter(max(draft.final or (0,)) for draft in sample)
    time_called = reading.choices.time_called

    def misfits(rules: Rules, most: int) -> int:
        """The games that can't end so, counted no further than one past `most`."""
        reading.check_time()
        missed = (1 for draft in sample if not _can_end(rules, draft, time_called))
        return sum(islice(missed, most + 1))

    def ends_on_target(rules: Rules, least: int, share: float = 0.4) -> bool:
        """Most games to a target end exactly on it, and few others share their top score."""
        return tops[rules[TARGET] or -1] >= max(least, share * len(sample))

    first, few = readings[0], len(sample) // 10
    missed = misfits(first, len(sample))
    slips = max(few, len(sample) > 1, len(sample) // 2 * ends_on_target(first, 1))
    if len(sample) > 2 and not first[HANDS] and not ends_on_target(first, 1, share=0.1):
        slips = 0  # As when games go to 11, and most of their scores could end one to 10.
    if missed <= slips or (has_length and len(readings) == 1):
        return first
    defaults = [rules_for(each.variant.name) for each in readings]
    others = readings[1:] if has_length else [*readings[1:], defaults[0]]
    if not has_length:
        targets = [top for top in (tops.most_common(1)[0][0], min(tops)) if TARGET.allows(top)]
        others += [_lasting(first, hands=hands) for hands in _USUAL_HANDS]
        others += [
            _lasting(rules, target=top)
            for top in targets
            for rules in readings
            if rules is first or 0.5 < top / (rules[TARGET] or top) < 2
        ]
    most = min(missed - 1, len(sample) // 3)
    fits = {rules: n for rules in dict.fromkeys(others) if (n := misfits(rules, most)) <= most}
    for rules in fits if key not in reading.choices.answers else ():
        least = 3 if rules[TARGET] in _USUAL_TARGETS else 6
        rivals = [each for each in fits if each[TARGET] == rules[TARGET]]
        shown = rules.variant is first.variant and not rivals[1:] and ends_on_target(rules, least)
        if fits[rules] <= few and (rules in defaults or shown):
            return rules
    if not fits:
        return first
    offered = {_name(rules): rules for rules in [*sorted(fits, key=fits.__getitem__)[:5], first]}
    asked = Phrase(
        gettext_noop(
            "Many of these scores can't end a game under the usual rules. Which rules were played? "
            "If none of these, give the variant and the length."
        )
    )
    return offered[reading.ask(key, asked, {n: _described(each) for n, each in offered.items()})]


def _can_end(rules: Rules, draft: Draft, time_called: bool) -> bool:
    """Whether a game under these rules can end on the draft's final score, whoever won."""
    final, sides = draft.final or (), range(rules.variant.sides)
    start = draft.start or (0,) * len(sides)
    if not len(final) == len(start) == len(sides):
        return False
    time_called |= draft.time_called
    target = rules[TARGET]
    if target and not rules[HANDS] and rules[WIN_BY] == 1 and not time_called:
        # The last hand alone tells most scores apart, where a full search takes seconds.
        reached = sum(score >= target for score in final)
        least, most, scorers = _reach(rules)
        return (
            0 < reached <= scorers and max(final) < target + most and (least < 0 or min(final) >= 0)
        )
    endings = dict.fromkeys(
        [by_highest_score(final), *(won_by(side, len(final)) for side in sides)]
    )
    return any(can_end(rules, start, final, e, time_called) for e in endings)


@lru_cache(maxsize=256)
def _reach(rules: Rules) -> tuple[int, int, int]:
    """The least and the most that a side scores in a hand, and how many sides can score in one."""
    points = [facts.points for facts in legal_outcomes(rules).values()]
    scorers = max(sum(each > 0 for each in hand) for hand in points)
    return min(map(min, points)), max(map(max, points)), scorers


def _name(rules: Rules) -> str:
    return ",".join([rules.variant.name, *(f"{n}={v}" for n, v in _length_in(rules.as_dict()))])


def _described(rules: Rules) -> Phrase:
    said, sentences = Phrase("%(title)s.", title=Phrase(rules.variant.title)), rules.explain()
    for name in (*dict(_length_in(rules.as_dict())), *house_rules(rules)):
        said = Phrase("%(first)s %(next)s", first=said, next=sentences[name])
    return said


def _by_hands(sample: list[Draft], readings: list[Rules], has_length: bool) -> Rules:
    """The rules under which the most hands are legal, and the most games end with their last."""
    hands = Counter(deal.hand for draft in sample for deal in draft.deals if deal.hand)
    fits = [_with_house_rules(readings[0], hands)]
    if fits[0][1] + 1 < hands.total():
        fits += [_with_house_rules(rules, hands) for rules in readings[1:]]
    rules = max(fits, key=lambda fit: fit[1])[0]
    if has_length:
        return rules
    ends = [set(_ends(rules, draft)) for draft in sample]
    usual = sum(not each.isdisjoint(_length_in(rules.as_dict())) for each in ends)
    counts = Counter(end for each in ends for end in each)

    def support(end: tuple[str, int]) -> tuple[float, int]:
        """One game shows a length only if it is a usual number of hands."""
        return counts[end] - (0.5 if end[0] == HANDS.name and end[1] in _USUAL_HANDS else 1.5), end[
            1
        ]

    best = max((end for end in counts if _length_in(dict([end]))), key=support, default=None)
    return _lasting(rules, **dict([best])) if best and support(best)[0] > usual else rules


def _with_house_rules(rules: Rules, hands: Counter[Hand]) -> tuple[Rules, int]:
    """The rules with each option that explains two more hands, and how well they fit."""

    def legal(rules: Rules) -> int:
        return sum(count for hand, count in hands.items() if points_of(rules, hand))

    best, changes = legal(rules), 0
    for option in rules.variant.options:
        for value in option.values if len(option.values) < 10 else ():
            if best + 2 <= hands.total():
                other = rules_for(rules.variant.name, rules.as_dict() | {option.name: value})
                if (count := legal(other)) >= best + 2:
                    rules, best, changes = other, count, changes + 1
    return rules, best - 2 * changes


def _ends(rules: Rules, draft: Draft) -> Iterator[tuple[str, int]]:
    """The number of hands, and each target, that would end this game with its last hand."""
    scores = draft.start or (0,) * rules.variant.sides
    leads = [max(scores)]
    for deal in draft.deals:
        if deal.hand and (points := points_of(rules, deal.hand) or deal.hand.points):
            scores = tuple(map(int.__add__, scores, points))
            leads.append(max(scores))
    yield HANDS.name, len(leads) - 1
    for target in range(max(leads[:-1], default=0) + 1, min(leads[-1], 500) + 1):
        yield TARGET.name, target
