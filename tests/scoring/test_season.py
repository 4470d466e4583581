"""A season added up in parts agrees with a plain count of its nights."""

from fractions import Fraction
from random import Random

import pytest

from scoring.season import Card, SeasonRules, Week, add_up, subtotals


@pytest.mark.parametrize("seed", range(40))
def test_any_split_of_the_nights_gives_the_plain_count(seed):
    rng = Random(seed)
    held, number = rng.randint(1, 15), rng.randint(1, 6)
    option = rng.choice(["best_nights", "drop_worst"])
    rules = SeasonRules(**{option: number})
    thirds = [
        {who: Fraction(rng.randint(-5, 30), 3) for who in range(1, 6) if rng.random() < 0.8}
        for _night in range(held)
    ]
    weeks = [
        Week(at, at, [Card(who, float(points), 1, 1) for who, points in night.items()])
        for at, night in enumerate(thirds)
    ]
    one, two = sorted(rng.choices(range(held + 1), k=2))
    parts = [subtotals(part, rules) for part in (weeks[:one], weeks[one:two], weeks[two:])]
    tallies = add_up(parts, held, rules)
    assert set(tallies) == set().union(*thirds)
    most = number if option == "best_nights" else max(held - number, 1)
    for who, tally in tallies.items():
        every = sorted((night[who] for night in thirds if who in night), reverse=True)
        assert (tally.nights, tally.best[0]) == (len(every), float(every[0]))
        assert tally.night_points == round(float(sum(every[:most])), 9)
        cards = [(week, card) for week in weeks for card in week.cards if card.player == who]
        kept = [card.points for week, card in cards if not tally.drops(rules.merit(week, card))]
        assert sorted(kept, reverse=True) == list(map(float, every[:most]))
