"""A line chart that fills any width without stretching its text.

Labels and dots are placed by percentages. Only the lines lie in a stretched viewBox.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from math import ceil, floor

from django.utils.html import format_html
from django.utils.safestring import SafeString

MOST_DOTS = 30

Ticks = dict[int, str]  # a label for each value that has one


def round_steps(low: float, high: float, most: int = 6) -> range:
    """Round numbers that reach from `low` or below to `high` or above, in at most so many steps."""
    steps = (unit * 10**power for power in count() for unit in (1, 2, 5))
    step = next(step for step in steps if ceil(high / step) - floor(low / step) <= most)
    first = floor(low / step) * step
    return range(first, max(ceil(high / step) * step, first + step) + 1, step)


@dataclass
class Plot:
    """Values stand at the places from 0 to `last`, and between the lowest and highest of `ys`."""

    label: str
    last: int
    xs: Ticks
    ys: Ticks
    marked: int | None = None  # a value whose line stands out
    _shapes: list[str] = field(default_factory=list)
    _dots: list[str] = field(default_factory=list)

    def line(self, values: Sequence[float], css: str) -> None:
        points = self._points(values)
        self._shapes.append(f'<polyline class="line {css}" points="{_joined(points)}"/>')
        self._dots += [
            f'<circle class="{css}" cx="{x}%" cy="{y}%" r="3.5"/>'
            for x, y in (points if len(points) <= MOST_DOTS else points[-1:])
        ]

    def band(self, lows: Sequence[float], highs: Sequence[float]) -> None:
        around = self._points(highs) + self._points(lows)[::-1]
        self._shapes.append(f'<polygon class="band" points="{_joined(around)}"/>')

    def svg(self) -> SafeString:
        rules = [
            format_html(
                '<line class="{0}" x2="100%" y1="{1}%" y2="{1}%"/>'
                '<text class="y" x="-8" y="{1}%" dy=".35em">{2}</text>',
                *("rule marked" if value == self.marked else "rule", self._y(value), text),
            )
            for value, text in self.ys.items()
        ]
        below = [
            format_html(
                '<text class="x {}" x="{}%" y="100%" dy="20">{}</text>',
                *({0: "first", self.last: "last"}.get(place, ""), self._x(place), text),
            )
            for place, text in self.xs.items()
        ]
        return format_html(
            '<div class="plot"><svg role="img" aria-label="{}">{}'
            '<svg viewBox="0 0 100 100" preserveAspectRatio="none">{}</svg>{}</svg></div>',
            self.label,
            *(SafeString("".join(parts)) for parts in (rules + below, self._shapes, self._dots)),
        )

    def _points(self, values: Sequence[float]) -> list[tuple[float, float]]:
        return [(self._x(place), self._y(value)) for place, value in enumerate(values)]

    def _x(self, place: int) -> float:
        return round(100 * place / max(self.last, 1), 2)

    def _y(self, value: float) -> float:
        low, high = min(self.ys), max(self.ys)
        return round(100 * (high - value) / (high - low), 2)


def _joined(points: Sequence[tuple[float, float]]) -> str:
    return " ".join(f"{x},{y}" for x, y in points)
