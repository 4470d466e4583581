"""The stats that follow from counters. None is unknown: no card of the player's recorded it."""

from collections.abc import Mapping
from typing import NamedTuple

from scoring.hands import TRUMPS
from scoring.stats.counters import Counters, record_in, split_of
from scoring.variants import VARIANTS

# What a player's calls are also counted by. Seats are counted from the dealer's, which is 0.
SPLITS = ("seat", "round", "trump", "bid")


class Rate(NamedTuple):
    times: float
    out_of: int

    @property
    def share(self) -> float | None:
        return self.times / self.out_of if self.out_of else None


class Split(NamedTuple):
    """The calls from one seat, in one round, of one trump or at one height of bid."""

    value: int | str
    calls: int
    success: Rate
    hands: int | None  # played from that seat

    @property
    def failed(self) -> int:
        return self.success.out_of - int(self.success.times)


class Stats:
    def __init__(self, counters: Counters) -> None:
        self.record = record_in(counters)
        self.counters = counters

    @property
    def variants(self) -> list[str]:
        return [name for name in VARIANTS if self.counters[f"sat:{name}"]]

    @property
    def table_sizes(self) -> set[tuple[int, ...]]:
        """The (seats, sides) of each table that the player sat at."""
        return {tuple(map(int, size.split(":"))) for size in split_of(self.counters, "size")}

    @property
    def bid_scales(self) -> int:
        """How many different numbers of tricks were bid for."""
        return len(split_of(self.counters, "bidding_for"))

    def counts(self) -> dict[str, int | None]:
        n = self.counters
        calls = bool(n["hands_with_caller"])
        results = calls and bool(n["judged"] or not n["calls"])
        tricks = calls and bool(n["calls_with_tricks"] or not n["calls"])
        sides = bool(n["side_calls"] or n["defences"])
        loners = calls and bool(n["calls_with_choice"] or not n["calls_maybe_alone"])
        stuck = calls and bool(n["calls_as_dealer"] or not n["calls_maybe_stuck"])
        scores = bool(self.record.scored_games or not self.record.games)
        return {
            "hands": n["hands"],
            "calls": n["calls"] if calls else None,
            "calls_made": n["made"] if results else None,
            "marches": n["marches"] if tricks else None,
            "calls_euchred": n["judged"] - n["made"] if results else None,
            "side_euchred": n["side_euchred"] if sides else None,
            "euchres": n["euchres"] if sides else None,
            "loners": n["loners"] if loners else None,
            "lone_marches": n["lone_marches"] if n["lone_games"] else None,
            "stuck": n["stuck"] if stuck else None,
            "stuck_made": n["stuck_made"] if stuck else None,
            "farmers_hands": n["farmers_hands"] if n["farmer_deals"] else None,
            "shutouts": n["shutouts"] if scores else None,
            "shut_out": n["shut_out"] if scores else None,
        }

    def rates(self) -> dict[str, Rate]:
        rates = {name: Rate(*map(self.counters.__getitem__, of)) for name, of in RATES.items()}
        if self.counts()["stuck"] is None:
            rates["stuck_rate"] = Rate(0, 0)
        return rates

    @property
    def net_points_per_call(self) -> float | None:
        calls = self.counters["calls"]
        return self.counters["call_points"] / calls if calls and len(self.variants) == 1 else None

    @property
    def bids(self) -> int:
        return sum(each.calls for each in self.split("bid"))

    @property
    def average_bid(self) -> float | None:
        """The mean winning bid. It is unknown across hands of different sizes.

        A bid of 6 is the most with one deck and the least with two.
        """
        if self.bid_scales != 1 or not (bids := self.split("bid")):
            return None
        return sum(int(each.value) * each.calls for each in bids) / sum(each.calls for each in bids)

    def split(self, by: str) -> list[Split]:
        """The player's calls by one of SPLITS."""
        names = ("made", "failed", "unjudged", "hands")
        made, failed, unjudged, hands = (split_of(self.counters, f"{name}:{by}") for name in names)
        return [
            Split(
                value if by == "trump" else int(value),
                made[value] + failed[value] + unjudged[value],
                Rate(made[value], made[value] + failed[value]),
                hands[value] if by == "seat" else None,
            )
            for value in _in_order(by, {*made, *failed, *unjudged, *hands})
        ]


def _in_order(by: str, values: set[str]) -> list[str]:
    if by == "trump":
        return [trump for trump in TRUMPS if trump in values]
    # The dealer, who is seat 0, speaks last.
    return sorted(values, key=lambda number: (number == "0", int(number)))


def most_played(*counts: Mapping[str, int]) -> str | None:
    """The variant with most games, by the first of these counts that has any.

    Of two with as many, it is the one that VARIANTS lists first.
    """
    for games in counts:
        if played := [name for name in VARIANTS if games.get(name)]:
            return max(played, key=games.__getitem__)
    return None


# Each rate's count, and what it is out of.
RATES = {
    "call_rate": ("calls", "hands_with_caller"),
    "call_success": ("made", "judged"),
    "march_rate": ("marches", "calls_with_tricks"),
    "euchre_rate": ("euchres", "defences"),
    "side_euchred_rate": ("side_euchred", "side_calls"),
    "loner_rate": ("loners", "calls_with_choice"),
    "loner_success": ("loners_marched", "loners_judged"),
    "stuck_rate": ("stuck", "deals"),
    "stuck_success": ("stuck_made", "stuck_judged"),
    "farmer_rate": ("farmers_hands", "farmer_deals"),
    "farmer_success": ("farmer_swaps_won", "farmer_swaps"),
}
