"""Matches columns to sides by the words and numbers in their headings."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import pairwise

from euchre_league.exchange.parsers.roles import TEAMS
from euchre_league.exchange.parsers.table_sizes import USUAL
from euchre_league.exchange.parsers.vocabulary import Heading

Sides = list[list[int]]  # each side's columns


def split(people: Mapping[int, Heading], scores: Sequence[Heading]) -> Sides | None:
    """The columns of players, by side. None if the headings don't show who plays with whom."""
    # "Player 1" to "Player 4" are seats, but "Team 4" is a side.
    by_team = all("team" in each.has for each in people.values())
    most = len(TEAMS) if by_team and len(scores) >= USUAL.seats else USUAL.seats - 1
    for keys in _groupings(people, scores):
        groups: dict[Hashable, list[int]] = defaultdict(list)
        for index, key in zip(people, keys, strict=True):
            groups[key].append(index)
        if 1 < len(groups) <= most and all(groups):
            numbered = all(isinstance(key, int) for key in groups)
            return [groups[key] for key in (sorted(groups, key=str) if numbered else groups)]
    return None


def _groupings(
    people: Mapping[int, Heading], scores: Sequence[Heading]
) -> Iterator[Sequence[Hashable]]:
    """Ways to give each column its side's key, the surest first. A false key is no side."""
    headings = list(people.values())
    scored = frozenset[str]().union(*(each.labels for each in scores))
    yield [str("them" in each.labels) for each in headings]
    yield _shared_with_partners(headings, [each.labels & scored for each in headings])
    # "Red 1" and "Red 2" are one side, but "Skip 1" and "Skip 2" may be opponents.
    if len(headings) < 4 or all(each.has - {"?"} for each in headings):
        yield _shared_with_partners(headings, [each.labels for each in headings])
    elif len({each.labels for each in headings}) > 1:
        return
    if all(len(each.numbers) > 1 for each in headings):
        lettered = {each.lettered[:1] for each in scores}
        turned = lettered == {each.lettered[1:2] for each in headings} and not any(
            "team" in each.has or each.lettered[:1] in lettered for each in headings
        )
        yield [each.numbers[turned] for each in headings]
    numbers = [each.numbers[0] if each.numbers else 0 for each in headings]
    half = len(headings) // 2
    if half > 1 and numbers == [*range(1, half + 1)] * 2 and len({h.has for h in headings}) == 1:
        if "team" not in headings[0].has:  # "Player 1", "Player 2", "Player 1", "Player 2".
            yield [1] * half + [2] * half
        return
    yield _shared_with_partners(headings, numbers)
    # A score may name its players, as "Score 1 & 3" does.
    yield [
        next((min(s.numbers) for s in scores if n in s.numbers[:2] and s.numbers[1:]), 0)
        for n in numbers
    ]
    yield _shared_with_partners(
        headings, [0 if "partner" in h.has else i + 1 for i, h in people.items()]
    )
    gaps = [after - before > 1 for before, after in pairwise(people)]
    if len(headings) == 2 * half and gaps == [at == half - 1 for at in range(len(gaps))]:
        yield [1] * half + [2] * half


def _shared_with_partners(headings: list[Heading], keys: Sequence[Hashable]) -> list[Hashable]:
    """The keys, where a bare "Partner" takes that of the column before it."""
    shared = list(keys)
    for at, heading in enumerate(headings):
        if at and not shared[at] and "partner" in heading.has:
            shared[at] = shared[at - 1]
    return shared


def side_of(heading: Heading, labels: Sequence[frozenset[str]]) -> int | None:
    """The side that a score's heading or a winner's cell names. `labels` are each side's words."""
    own = heading.labels - frozenset.intersection(*labels) if labels else frozenset()
    named = [side for side, words in enumerate(labels) if own & words]
    if len(named) == 1:
        return named[0]
    number = heading.numbers[0] if heading.numbers else 0
    return number - 1 if 0 < number <= len(labels) else None
