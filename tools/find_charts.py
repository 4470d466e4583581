"""Search for fairer charts, and keep them in scoring/seating/designs.txt. Needs a C compiler.

    python -m tools.find_charts --players 8-60 --rounds 4-12
    python -m tools.find_charts --players 4-41 --enough 2 --heat 0.45 --steps 100000000 --tries 99

A stored design is only ever replaced by a fairer one, so runs add up.
"""

import argparse
import fcntl
import random
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path

from scoring.seating.cycles import spare_rounds
from scoring.seating.designs import Design
from scoring.seating.history import History
from scoring.seating.measure import Faults, faults, fewest_repeats
from scoring.seating.rounds import cycle_length

SOURCE = Path(__file__).with_suffix(".c")
STORE = Path(__file__).parents[1] / "scoring" / "seating" / "designs.txt"
HEADER = "# Written by tools/find_charts.py: players, group, group, fixed, base rounds in hex.\n"


@cache
def rank(design: Design, rounds: int) -> Faults:
    return faults(History.of(design.rounds()[:rounds], range(design.players)))


def best_of(designs: list[Design], rounds: int) -> Design | None:
    long_enough = [design for design in designs if design.length >= rounds]
    return min(long_enough, key=lambda d: (rank(d, rounds), -d.length), default=None)


def least_repeats(players: int, rounds: int) -> int:
    return fewest_repeats(players, rounds * (players // 4) * 4)


def byes_stay_even(design: Design) -> bool:
    """Within one after every round, and never two running unless the field is tiny."""
    byes, rounds = [0] * design.players, design.rounds()
    if design.players > 7 and any(set(a.byes) & set(b.byes) for a, b in pairwise(rounds)):
        return False
    for each in rounds:
        for player in each.byes:
            byes[player] += 1
        if max(byes) - min(byes) > 1:
            return False
    return True


def usable(design: Design) -> bool:
    if rank(design, design.length).partner_repeats or not byes_stay_even(design):
        return False
    needs_spares = design.length == design.players and design.players % 4 > 1
    return not needs_spares or bool(spare_rounds(design.rounds()))


def shuffled(shape: Design, dice: random.Random) -> Design:
    """Random base rounds of this shape, with the byes taken from each block in turn."""
    players, byes = shape.players, shape.players % 4
    blocks = list(range(0, players - shape.fixed, shape.order))
    taken = dict.fromkeys(blocks, 0)
    bases = []
    out: list[int] = []
    for _ in shape.bases:
        dice.shuffle(blocks)
        out = sorted(
            blocks, key={block: (taken[block], block in out) for block in blocks}.__getitem__
        )[:byes]
        for block in out:
            taken[block] += 1
        sitting_out = out if len(out) == byes else range(byes)
        seats = [player for player in range(players) if player not in sitting_out]
        dice.shuffle(seats)
        bases.append(bytes(seats))
    return replace(shape, bases=tuple(bases))


def shapes(players: int, rounds: int) -> Iterator[Design]:
    """Every symmetry that could give this many rounds, largest first."""
    orders = [order for order in range(rounds, 0, -1) if rounds % order == 0]
    if rounds == cycle_length(players) > 11:
        if players % 8 == 6:
            yield Design(players, 1, players - 2, 2, (b"",))
            return
        orders = [rounds]
    for order in orders:
        groups = [(outer, order // outer) for outer in (1, 2, 3) if order % (outer * outer) == 0]
        # Fixed players can never share a table, so there is at most one for each.
        for fixed in range(players % order, players // 4 + 1 if order > 1 else 1, order)[:2]:
            for outer, inner in groups:
                shape = Design(players, outer, inner, fixed, (b"",) * (rounds // order))
                if shape.length == rounds and byes_stay_even(shuffled(shape, random.Random(0))):
                    yield shape


def anneal(program: Path, start: Design, seed: int, options: argparse.Namespace) -> Design:
    players, width = start.players, start.players // 4 * 4
    cap = options.enough or max(2, -(-start.length * width * 2 // (players * (players - 1))))
    repeats = players**2 * cap**2 if options.enough else least_repeats(players, start.length)
    shape = players, start.outer, start.inner, start.fixed, len(start.bases)
    aim = cap, repeats, options.steps, seed, options.heat
    extra = History.of(start.extra_rounds(), range(players))
    given = [n for pair in zip(extra.partners[0], extra.opponents[0], strict=True) for n in pair]
    request = " ".join(map(str, (*shape, *aim, *b"".join(start.bases), *given)))
    found = subprocess.run([program], input=request, capture_output=True, text=True, check=True)
    seats = bytes(map(int, found.stdout.split()))
    return replace(start, bases=tuple(seats[at : at + width] for at in range(0, len(seats), width)))


def read() -> list[Design]:
    lines = STORE.read_text("ascii").splitlines()
    return [Design.from_line(line) for line in lines if not line.startswith("#")]


def keep(found: Design) -> None:
    """Store a design, and drop any that the start of a longer one now matches."""
    designs = [*read(), found]
    rivals = [design for design in designs if design.players == found.players]
    kept = {d for d in rivals if best_of(rivals, d.length) is d}
    designs = [*(d for d in designs if d.players != found.players), *kept]
    designs.sort(key=lambda d: (d.players, d.length, d.bases))
    draft = STORE.with_suffix(".new")
    draft.write_text(HEADER + "".join(f"{d.to_line()}\n" for d in designs), "ascii")
    draft.replace(STORE)


def search(program: Path, players: int, rounds: int, options: argparse.Namespace) -> None:
    dice = random.Random(f"{options.seed} {players} {rounds}")
    known = [design for design in read() if design.players == players]
    first = best = best_of(known, rounds)
    least = least_repeats(players, rounds)
    for shape in list(shapes(players, rounds)) * options.tries:
        if best and rank(best, rounds).opponent_repeats == least:
            break
        if best and options.enough and rank(best, rounds).most_opposed <= options.enough:
            break
        found = anneal(program, shuffled(shape, dice), dice.getrandbits(31), options)
        if usable(found) and (not best or rank(found, rounds) < rank(best, rounds)):
            best = found
    if best and best is not first:
        with SOURCE.open() as lock:
            # Searches for different counts may run side by side.
            fcntl.flock(lock, fcntl.LOCK_EX)
            keep(best)
    print(players, rounds, best and rank(best, rounds), "least", least, flush=True)


def span(text: str) -> range:
    low, _, high = text.partition("-")
    return range(int(low), int(high or low) + 1)


def main() -> None:
    parser = argparse.ArgumentParser(description="Search for fairer seating charts.")
    parser.add_argument("--players", type=span, required=True, help="a count, or a span: 8-60")
    parser.add_argument("--rounds", default="cycle", help="a count, a span, or cycle")
    parser.add_argument("--steps", type=int, default=2_000_000, help="swaps in each try")
    parser.add_argument("--tries", type=int, default=1, help="tries for each symmetry")
    parser.add_argument("--enough", type=int, help="stop once no pair are opponents more often")
    parser.add_argument("--heat", type=float, default=0, help="hold this heat, and never cool")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "find_charts"
        subprocess.run(["cc", "-O3", "-march=native", "-o", program, SOURCE, "-lm"], check=True)
        for players in options.players:
            wanted = [cycle_length(players)] if options.rounds == "cycle" else span(options.rounds)
            for rounds in reversed(wanted):
                if rounds <= cycle_length(players):
                    search(program, players, rounds, options)


if __name__ == "__main__":
    main()
