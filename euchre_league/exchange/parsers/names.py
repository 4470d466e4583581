"""Matches names to players. Spellings of one name are merged, and a near miss is asked about."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, islice

from euchre_league.exchange.parsers import cells, limits
from euchre_league.exchange.parsers.results import (
    Draft,
    ParseResult,
    Place,
    Question,
    UnreadableError,
)
from scoring.phrases import Phrase, gettext_noop, one_of

_MOST_QUESTIONS = 200
_MOST_ALIKE = 20


def alike(one: str, other: str) -> bool:
    """Whether two folded names could be a typo or a short form of one another."""
    short, long = sorted((cells.words(one), cells.words(other)), key=len)
    if short.replace(" ", "") == long.replace(" ", ""):
        return bool(short)
    if _labels(short) != _labels(long) and _labels(short):
        return False  # "Dan K" and "Dan M" are written so to tell them apart.
    if len(long) < 3 or not short:
        return False
    shortened = long.startswith(short) and (len(short) > 2 or long[len(short)] == " ")
    return shortened or _one_slip(short, long)


def _labels(name: str) -> list[str]:
    parts = name.split()
    return [part for at, part in enumerate(parts) if part.isdigit() or (at and len(part) == 1)]


def _one_slip(short: str, long: str) -> bool:
    """One letter added, changed, or swapped with the next."""
    at = next((i for i, (a, b) in enumerate(zip(short, long, strict=False)) if a != b), len(short))
    if len(short) != len(long):
        return short[at:] == long[at + 1 :]
    swapped = short[at : at + 2] == long[at : at + 2][::-1] and short[at + 2 :] == long[at + 2 :]
    return swapped or short[at + 1 :] == long[at + 1 :]


def settle(
    drafts: Sequence[Draft],
    known: Mapping[str, str],
    reading: ParseResult,
    places: Mapping[str, Place] | None = None,
) -> dict[str, str]:
    """The name to use for each folded name. `known` maps the league's names, past and present.

    `places` says where each folded name first stands, if that is not its draft's row.
    """
    written = Counter(name for draft in drafts for name in draft.players)
    games: Counter[str] = Counter()
    spelling: dict[str, str] = {}
    for name in sorted(written, key=lambda n: (n.islower() or n.isupper(), -written[n])):
        games[cells.fold(name)] += written[name]
        spelling.setdefault(cells.fold(name), name)
    if len(spelling) > limits.MOST_NAMES:
        raise UnreadableError(
            "too_large",
            gettext_noop("This file names more than %(most)s players."),
            most=limits.MOST_NAMES,
        )
    league = {cells.fold(name): now for name, now in known.items()}
    spelling |= league
    answers = {cells.fold(name): cells.name(meant) for name, meant in reading.choices.names.items()}
    _ask(drafts, games, spelling, set(league), answers, dict(places or {}), reading)
    return {folded: _answered(folded, answers, spelling) for folded in games}


def _answered(folded: str, answers: Mapping[str, str], spelling: Mapping[str, str]) -> str:
    name, seen = spelling[folded], set()
    while answers.get(folded) and folded not in seen:
        seen.add(folded)
        name = answers[folded]
        folded = cells.fold(name)
    return spelling.get(folded, name)


def _ask(
    drafts: Sequence[Draft],
    games: Counter[str],
    spelling: Mapping[str, str],
    league: set[str],
    answers: Mapping[str, str],
    first_seen: dict[str, Place],
    reading: ParseResult,
) -> None:
    def standing(name: str) -> tuple[bool, int, int, str]:
        return name in league, games[name], len(name), name

    regulars = (name for name in spelling if not cells.is_visitor(name))
    pairs = {pair for pair in _near_pairs(regulars) if not league.issuperset(pair)}
    doubtful = {name for pair in pairs for name in pair}
    for draft in drafts if pairs else ():
        here = sorted(doubtful.intersection(map(cells.fold, draft.players)))
        pairs.difference_update(combinations(here, 2))  # Nobody sits twice at one table.
        for name in here:
            first_seen.setdefault(name, draft.place)
    likely = defaultdict(list)
    for pair in sorted(pairs):
        rare, usual = sorted(pair, key=standing)
        likely[rare].append(spelling[usual])
    for rare in sorted(likely, key=standing)[:_MOST_QUESTIONS]:
        name, others = spelling[rare], list(dict.fromkeys(likely[rare]))[:4]
        reading.questions.append(_question(name, others))
        if rare not in answers:
            reading.report(
                first_seen[rare],
                "near_miss",
                gettext_noop("%(name)s is close to %(others)s, and is kept as another player."),
                name=name,
                others=one_of(others),
            )


def _question(name: str, others: list[str]) -> Question:
    options = [(name, Phrase(gettext_noop("No, another player")))]
    options += [(each, Phrase(gettext_noop("Yes, %(name)s"), name=each)) for each in others]
    asked = gettext_noop("Is %(name)s the same person as %(others)s?")
    return Question("names", Phrase(asked, name=name, others=one_of(others)), options, about=name)


def _near_pairs(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """The pairs of names that are alike, found by shared keys and not by trying every pair."""
    by_key: dict[str, list[str]] = defaultdict(list)
    for name in sorted(names):
        bare = cells.words(name)
        keys = {bare, bare.replace(" ", "")} | {bare[:i] + bare[i + 1 :] for i in range(len(bare))}
        starts = {bare[:end] for end in range(2, len(bare))}
        met = {other for key in keys | starts for other in islice(by_key[key], _MOST_ALIKE)}
        yield from ((other, name) for other in met if alike(other, name))
        for key in keys:
            by_key[key].append(name)
