"""The rules of games whose file doesn't give them: the league's, or those that the scores show."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any, TypeVar

from euchre_league.exchange.parsers import cells, variant_names
from euchre_league.exchange.parsers.results import Choices, Draft, ParseResult
from euchre_league.exchange.parsers.table_sizes import USUAL, rules_at
from euchre_league.exchange.parsers.validate import points_of, tried
from scoring import Game, Hand, RuleError, Rules, legal_outcomes, rules_for
from scoring.options import HANDS, TARGET
from scoring.phrases import Phrase, gettext_noop

T = TypeVar("T")
Length = tuple[tuple[str, int], ...]

_SAMPLE = 60
_MOST_VALUES = 12
_USUAL_HANDS = (8, 10, 12, 16)
_USUAL_TARGETS = (5, 7, 10, 11, 15, 21, 25)
_LENGTHS = {
    HANDS.name: re.compile(
        r"\b([1-9][0-9]?) (?:hands|hand (?:game|round|night)s?|deals|mains|donnes)\b"
    ),
    TARGET.name: re.compile(r"\b(?:games? to|played to|parties? (?=\w+ \d+ p)\w+) ([1-9][0-9]?)\b"),
}


def settle(drafts: Sequence[Draft], reading: ParseResult) -> None:
    """Gives each game its rules: its row's, the organiser's, its title's, then the league's."""
    choices, groups = reading.choices, defaultdict(list)
    given = _length_in({TARGET.name: choices.target, HANDS.name: choices.hands})
    for draft in drafts:
        own = _length_in(draft.options) if draft.options else ()
        if not (draft.variant and own):
            length = own or given or _length_in_title(draft.title.text, draft.title.heading)
            groups[draft.table, _variants(draft, choices.variant), length].append(draft)
    for number, ((table, variants, length), group) in enumerate(groups.items(), 1):
        reading.check_time()
        readings = [_first_reading(variant, table, length, choices) for variant in variants]
        readings.sort(key=lambda rules: _likelihood(rules, choices), reverse=True)
        key = "rules" if number == 1 else f"rules{number}"
        if played := [draft for draft in group if draft.deals]:
            rules = _by_hands(_sample(played), _likely(readings, choices) or readings, bool(length))
        else:
            finals = _sample([draft for draft in group if draft.final and not draft.unchecked])
            rules = _by_finals(finals, readings, bool(length), key, reading)
        options = house_rules(rules) | {TARGET.name: rules[TARGET], HANDS.name: rules[HANDS]}
        for draft in group:
            draft.variant = rules.variant.name
            draft.options = {**options, **draft.options} if draft.options else options
        if rules != _usual_rules(choices):
            template = gettext_noop("%(rules)s Games read so: %(count)s.")
            reading.note(template, rules=_described(rules), count=len(group))


def house_rules(rules: Rules) -> dict[str, Any]:
    """The options that are not the variant's usual ones, other than the game's length."""
    return {name: value for name, value in rules.changed().items() if name not in _LENGTHS}


def _usual_rules(choices: Choices) -> Rules:
    return rules_for(choices.usual_variant, choices.usual_rules) if choices.usual_variant else USUAL


def _likelihood(rules: Rules, choices: Choices) -> int:
    """2 for the league's usual variant, 1 for one that needs no naming, and 0 for any other."""
    return 2 if rules.variant.name == choices.usual_variant else rules.variant.guessable


def _likely(readings: list[Rules], choices: Choices) -> list[Rules]:
    return [rules for rules in readings if _likelihood(rules, choices)]


def _sample(items: list[T]) -> list[T]:
    return items[:: len(items) // _SAMPLE + 1]


def _length_in(options: Mapping[str, Any]) -> Length:
    return tuple((o.name, v) for o in (TARGET, HANDS) if (v := options.get(o.name)) and o.allows(v))


@cells.cached
def _length_in_title(*titles: str) -> Length:
    """The length that a title such as "8 hands a round" states."""
    said = " | ".join(cells.words(line) for title in titles for line in title.split(" | "))
    found = {name: pattern.search(said) for name, pattern in _LENGTHS.items()}
    return tuple((name, int(match[1])) for name, match in found.items() if match)


def _variants(draft: Draft, chosen: str | None) -> tuple[str, ...]:
    """The variants that a game could be of, by what is stated and by its seats, sides and bids."""
    fitting = rules_at(*draft.table)
    stated = (chosen, variant_names.in_title(draft.title))
    if named := draft.variant or next((name for name in stated if name in fitting), None):
        return (named,)
    bids = any(deal.hand and deal.hand.bid for deal in draft.deals)
    return tuple([n for n, rules in fitting.items() if bids and "bid" in rules.fields] or fitting)


def _first_reading(variant: str, table: tuple[int, int], length: Length, choices: Choices) -> Rules:
    """The variant's rules at this table, with the league's house rules where they fit."""
    rules = rules_at(*table).get(variant) or rules_for(variant)
    if variant == choices.usual_variant:
        size = {name: v for name, v in rules.as_dict().items() if name in ("seats", "sides")}
        with suppress(RuleError):
            rules = rules_for(variant, {**choices.usual_rules, **size})
    return _lasting(rules, **dict(length)) if length else rules


def _lasting(rules: Rules, **length: int) -> Rules:
    """The rules with another length, or as they are if the variant can't have it."""
    # Where scores count down, the target is where they start, however the game ends.
    start = {TARGET.name: rules[TARGET]} if rules.low_wins else {}
    try:
        return rules_for(rules.variant.name, house_rules(rules) | start | length)
    except RuleError:
        return rules


def _by_finals(
    sample: list[Draft], readings: list[Rules], has_length: bool, key: str, reading: ParseResult
) -> Rules:
    """The first reading if it fits, or else one that the scores show, or else the organiser's."""
    tops = Counter(max(draft.final or (0,)) for draft in sample)
    choices = reading.choices

    def misfits(rules: Rules, most: int) -> int:
        """The games that can't end so, counted no further than one past `most`."""
        reading.check_time()
        missed = (1 for draft in sample if not _can_end(rules, draft, choices.time_called))
        return sum(islice(missed, most + 1))

    def fitting(candidates: list[Rules], most: int) -> dict[Rules, int]:
        counts = {rules: misfits(rules, most) for rules in dict.fromkeys(candidates)}
        return {
            rules: counts[rules]
            for rules in sorted(counts, key=counts.__getitem__)
            if counts[rules] <= most
        }

    def ends_on_target(rules: Rules, least: int, share: float = 0.4) -> bool:
        """Most games to a target end exactly on it, and few others share their top score."""
        return tops[rules[TARGET] or -1] >= max(least, share * len(sample))

    def ask(template: str, offered: list[Rules], required: bool = True) -> Rules:
        named = {_name(rules): rules for rules in offered}
        options = {name: _described(rules) for name, rules in named.items()}
        return named[reading.ask(key, Phrase(template), options, required)]

    likely = _likely(readings, choices) or readings[:1] * (len(readings) == 1)
    if not likely:
        offered = list(fitting(readings, len(sample) // 10)) or readings
        asked = gettext_noop("Several games are played by so many. Which rules were played?")
        return ask(asked, offered) if offered[1:] else offered[0]
    first, few = likely[0], len(sample) // 10
    missed = misfits(first, len(sample))
    defaults = [rules_at(each.seats, each.sides).get(each.variant.name, each) for each in likely]
    lengths = [] if has_length or not sample else _other_lengths(likely, tops)
    slips = max(few, len(sample) > 1, len(sample) // 2 * ends_on_target(first, 1))
    misses_target = len(sample) > 1 and not first[HANDS] and not ends_on_target(first, 1, 0.1)
    if misses_target and len(sample) > 2:
        slips = 0  # As when games go to 11, and most of their scores could end one to 10.
    if missed <= slips or (has_length and len(likely) == 1):
        # The usual rules will do, but a few games can't rule out another length.
        longer = [r for r in lengths if r[TARGET] in _USUAL_TARGETS and ends_on_target(r, 2)]
        doubts = lengths if missed > few else longer if misses_target else []
        rivals = [r for r in fitting(doubts, 0) if r.variant is first.variant and r != first]
        if not rivals:
            return first
        is_strong = missed > 2 or (not missed and ends_on_target(rivals[0], 3))
        asked = gettext_noop("These scores would also fit other rules. Which were played?")
        if not is_strong and key not in choices.answers:
            said = gettext_noop(
                "The usual rules are used, but every score would also fit: %(rules)s"
            )
            reading.note(said, rules=_described(rivals[0]))
        return ask(asked, [first, *rivals[:5]], is_strong)
    others = [*likely[1:], *defaults[: not has_length], *lengths]
    # At the usual table, a variant that must be named is no reading.
    others += readings[len(likely) :] if first.seats != USUAL.seats else []
    fits = fitting(others, min(missed - 1, len(sample) // 3))
    for rules in (each for each in others if each in fits and key not in choices.answers):
        least = 3 if rules[TARGET] in _USUAL_TARGETS else 6
        rivals = [each for each in fits if each[TARGET] == rules[TARGET]]
        shown = rules.variant is first.variant and not rivals[1:] and ends_on_target(rules, least)
        if fits[rules] <= few and (rules in defaults or shown):
            return rules
    asked = gettext_noop(
        "Many of these scores can't end a game under the usual rules. Which rules were played? "
        "If none of these, give the kind of game and its length."
    )
    return ask(asked, [*list(fits)[:5], first]) if fits else first


def _other_lengths(readings: list[Rules], tops: Counter[int]) -> list[Rules]:
    """The first reading over each usual number of hands, and each to a target that scores show."""
    targets = [top for top in (tops.most_common(1)[0][0], min(tops)) if TARGET.allows(top)]
    return [_lasting(readings[0], hands=hands) for hands in _USUAL_HANDS] + [
        _lasting(rules, target=top)
        for top in targets
        for rules in readings
        if not rules.low_wins and (rules is readings[0] or 0.5 < top / (rules[TARGET] or top) < 2)
    ]


def _can_end(rules: Rules, draft: Draft, time_called: bool) -> bool:
    """Whether a game under these rules can end on the draft's final score, whoever won."""
    final, ending = draft.final or (), rules.ending
    if len(final) != rules.sides:
        return False
    time_called |= draft.time_called
    is_race = ending.win_by == 1 and not (ending.hands or ending.low_wins or ending.lose_at)
    if ending.target and is_race and rules.sides <= USUAL.sides and not time_called:
        # The last hand alone tells most scores apart, where a full search takes seconds.
        reached = sum(score >= ending.target for score in final)
        least, most, scorers = _reach(rules)
        is_low_enough = max(final) < ending.target + most
        return 0 < reached <= scorers and is_low_enough and (least < 0 or min(final) >= 0)
    ended = tried(Game(rules, start=draft.start, final=final, time_called=time_called))
    return isinstance(ended, Game) or ended.field == "winner"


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
    if has_length or rules.low_wins:
        return rules
    ends = [set(_ends(rules, draft)) for draft in sample]
    usual = sum(not each.isdisjoint(_length_in(rules.as_dict())) for each in ends)
    counts = Counter(end for each in ends for end in each)

    def support(end: tuple[str, int]) -> tuple[float, int]:
        """One game shows a length only if it is a usual number of hands."""
        name, value = end
        return counts[end] - (0.5 if name == HANDS.name and value in _USUAL_HANDS else 1.5), value

    best = max((end for end in counts if _length_in(dict([end]))), key=support, default=None)
    return _lasting(rules, **dict([best])) if best and support(best)[0] > usual else rules


def _with_house_rules(rules: Rules, hands: Counter[Hand]) -> tuple[Rules, int]:
    """The rules with each option that explains two more hands, and how well they fit."""

    def legal(rules: Rules) -> int:
        return sum(count for hand, count in hands.items() if points_of(rules, hand))

    best, changes = legal(rules), 0
    for option in rules.variant.options:
        is_tried = option.kind != "calls" and option.name not in ("seats", "sides")
        for value in option.values if is_tried and len(option.values) <= _MOST_VALUES else ():
            if best + 2 > hands.total():
                break
            with suppress(RuleError):  # It contradicts another option.
                other = rules_for(rules.variant.name, rules.as_dict() | {option.name: value})
                if (count := legal(other)) >= best + 2:
                    rules, best, changes = other, count, changes + 1
    return rules, best - 2 * changes


def _ends(rules: Rules, draft: Draft) -> Iterator[tuple[str, int]]:
    """The number of hands, and each target, that would end this game with its last hand."""
    scores = draft.start or rules.start
    leads = [max(scores)]
    for deal in draft.deals:
        if deal.hand and (points := points_of(rules, deal.hand) or deal.hand.points):
            scores = tuple(map(int.__add__, scores, points))
            leads.append(max(scores))
    yield HANDS.name, len(leads) - 1
    for target in range(max(leads[:-1], default=0) + 1, min(leads[-1], 500) + 1):
        yield TARGET.name, target
