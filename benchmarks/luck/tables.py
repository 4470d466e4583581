"""Plays games hand by hand, knowing nothing of the odds' prior.

Each seat is dealt a strength, calls if that is enough, and takes tricks by strength, skill and
luck. Leagues differ in how boldly they call and in what the deal is worth.
"""

from random import Random
from typing import NamedTuple

from scoring import Hand, Rules, Sheet
from scoring.hands import PASSED, PENALTY, Contract
from scoring.options import STICK_THE_DEALER

SKILL = 0.06  # the spread of a side's skill, in tricks a hand
RENEGES = 0.003


class Style(NamedTuple):
    boldness: float
    dealer_edge: float


STYLES = (Style(-0.3, 0.3), Style(0.0, 0.9), Style(0.3, 0.1), Style(0.7, 0.6))


def play(rules: Rules, style: Style, random: Random) -> Sheet:
    sheet = Sheet(rules, first_dealer=random.randrange(rules.seats))
    skills = [random.gauss(0, SKILL) for _ in range(rules.sides)]
    while not sheet.over:
        sheet.add(_hand(sheet, style, skills, random))
    return sheet


def _hand(sheet: Sheet, style: Style, skills: list[float], random: Random) -> Hand:
    rules, dealer = sheet.rules, sheet.next_dealer or 0
    if random.random() < RENEGES:
        return Hand(PENALTY, offender=random.randrange(rules.seats))
    strengths = [random.gauss(0, 1) for _ in range(rules.seats)]
    strengths[dealer] += style.dealer_edge
    maker = strengths.index(max(strengths))
    nerve = strengths[maker] + style.boldness
    if nerve < 0.4:
        if not rules[STICK_THE_DEALER]:
            return Hand(PASSED)
        maker = dealer
    scale = rules.tricks / 5
    expected = scale * (2.7 + 0.55 * strengths[maker])
    edge = 2 * (skills[rules.side_of(maker)] - sum(skills) / len(skills))
    tricks = round(expected + edge + random.gauss(0, 0.95 * scale**0.6))
    tricks = min(rules.tricks, max(0, tricks))
    contracts = rules.contracts
    if "bid" in rules.fields:
        least = min(contract.bid or 0 for contract in contracts)
        bid = min(rules.tricks, max(least, round(expected + style.boldness - 0.7)))
        alone = nerve > 2.6 and Contract(bid, alone=True) in contracts
        return Hand(maker=maker, bid=bid, alone=alone, tricks=tricks)
    if "tricks_by_seat" in rules.fields:
        return Hand(maker=maker, tricks_by_seat=_split(maker, tricks, rules.tricks, random))
    return Hand(maker=maker, alone=nerve > 2.1 and rules.has_loners, tricks=tricks)


def _split(maker: int, tricks: int, in_all: int, random: Random) -> tuple[int, ...]:
    first = sum(random.random() < 0.5 for _ in range(in_all - tricks))
    taken = [first, in_all - tricks - first]
    taken.insert(maker, tricks)
    return tuple(taken)
