"""What a benchmark found, as a line while it runs and as a table for the docs."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = ""
    least: float = -math.inf
    most: float = math.inf
    detail: str = ""

    @property
    def holds(self) -> bool:
        return self.least <= self.value <= self.most

    @property
    def target(self) -> str:
        bounds = [("≥", self.least), ("≤", self.most)]
        return "".join(f"{sign} {n:g}{self._unit}" for sign, n in bounds if math.isfinite(n))

    @property
    def result(self) -> str:
        places = 2 if isinstance(self.value, float) and self.value < 10 else 0
        said = f"{self.value:,.{places}f}{self._unit}{'' if self.holds else ', **missed**'}"
        return f"{said} ({self.detail})" if self.detail else said

    @property
    def _unit(self) -> str:
        return self.unit if self.unit in ("", "×") else f" {self.unit}"

    def __str__(self) -> str:
        return f"{self.name:<52}{self.target:<10}{self.result}"


def table(columns: Mapping[str, Sequence[Figure]]) -> str:
    """Markdown, with a row for each measure and a column for each database."""
    targets = {figure.name: figure.target for each in columns.values() for figure in each}
    results = [{figure.name: figure.result for figure in each} for each in columns.values()]
    rows = [["measure", "target", *columns], ["---"] * (2 + len(columns))]
    rows += [[name, targets[name], *(each.get(name, "") for each in results)] for name in targets]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
