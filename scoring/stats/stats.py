"""The stats that a tally gives. None is unknown: no card of the player's recorded it."""

from collections.abc import Mapping
from typing import NamedTuple

from scoring.stats.lanes import SPLITS, TALLY, record_in
from scoring.variants import VARIANTS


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


class Stats:
    def __init__(self, tally: int) -> None:
        self.record = record_in(tally)
        self.counted = TALLY.unpack(tally)

    @property
    def variants(self) -> list[str]:
        return [name for name in VARIANTS if self.counted[f"games:{name}"]]

    @property
    def games_by_variant(self) -> dict[str, int]:
        return {name: self.counted[f"games:{name}"] for name in self.variants}

    def counts(self) -> dict[str, int | None]:
        n = self.counted
        calls = bool(n["hands_with_caller"])
        results = calls and bool(n["judged"] or not n["calls"])
        tricks = calls and bool(n["calls_with_tricks"] or not n["calls"])
        sides = bool(n["side_calls"] or n["defences"])
        loners = calls and bool(n["calls_with_choice"] or not n["calls_maybe_alone"])
        stuck = calls and bool(n["calls_as_dealer"] or not n["calls_maybe_stuck"])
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
            "shutouts": n["shutouts"],
            "shut_out": n["shut_out"],
        }

    def rates(self) -> dict[str, Rate]:
        rates = {name: Rate(*map(self.counted.__getitem__, of)) for name, of in RATES.items()}
        if self.counts()["stuck"] is None:
            rates["stuck_rate"] = Rate(0, 0)
        return rates

    @property
    def net_points_per_call(self) -> float | None:
        calls = self.counted["calls"]
        return self.counted["call_points"] / calls if calls and len(self.variants) == 1 else None

    @property
    def bids(self) -> int:
        return sum(self.counted[f"calls:bid:{bid}"] for bid in SPLITS["bid"])

    @property
    def average_bid(self) -> float | None:
        """A bid of 6 is the most with one deck and the least with two, so those don't mix."""
        kinds = sum("bid" in VARIANTS[name].fields for name in self.variants)
        total = sum(int(bid) * self.counted[f"calls:bid:{bid}"] for bid in SPLITS["bid"])
        return total / self.bids if kinds == 1 and self.bids else None

    def split(self, by: str) -> list[Split]:
        n = self.counted
        splits = [
            Split(
                value,
                n[f"calls:{by}:{value}"],
                Rate(n[f"made:{by}:{value}"], n[f"judged:{by}:{value}"]),
                n.get(f"hands:{by}:{value}"),
            )
            for value in SPLITS[by]
        ]
        return [each for each in splits if each.calls or each.hands]


def most_played(games: Mapping[str, float]) -> str | None:
    """The variant with most games. Of two with as many, it is the one listed first."""
    return max((name for name in VARIANTS if games.get(name)), key=games.__getitem__, default=None)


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
