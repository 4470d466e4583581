"""Draws a summary as a PNG. A chat shows it a quarter as wide, so all its type is large."""

import io
import math
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from django.contrib.staticfiles import finders
from PIL import Image, ImageDraw

from euchre_league.previews.fonts import BOLD, REGULAR, drawable, fit, font
from euchre_league.previews.summary import HEIGHT, WIDTH, Line, Summary

FELT, ON_FELT, BRASS = "#14513a", "#fbf5e4", "#e9c46f"
CARD, TINT, RULE, INK, MUTED = "#fffdf6", "#fbf0cf", "#dbd0b4", "#1f2620", "#575c4f"
MARGIN, PADDING, LOGO = 48, 14, 116
ONE_COLUMN = 5
# Pillow's shapes have jagged edges, so they are drawn this many times larger and then reduced.
SMOOTHING = 2


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


BODY = Box(MARGIN, 176, WIDTH - MARGIN, 562)


def draw(summary: Summary) -> bytes:
    boxes = _boxes(len(summary.lines))
    image = _background(summary, boxes)
    pen = ImageDraw.Draw(image)
    room = WIDTH - 2 * MARGIN - LOGO - 24
    _write(pen, summary.title, (MARGIN, 86 if summary.subtitle else 112), room, 64, ON_FELT, BOLD)
    _write(pen, summary.subtitle, (MARGIN, 144), room, 38, BRASS)
    if summary.lines:
        figures = [line.figure for line in summary.lines]
        for line, box in zip(summary.lines, boxes, strict=True):
            _write_line(pen, line, box, figures)
        _write(pen, summary.note, (MARGIN + 8, 608), 480, 34, ON_FELT)
        _write(pen, summary.caption, (WIDTH - MARGIN - 8, 608), 580, 34, BRASS, BOLD, "rs")
    else:
        _write_note(pen, summary.note)
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _boxes(count: int) -> list[Box]:
    """A box for each line, down one column or two."""
    if not count:
        return []
    columns = 1 if count <= ONE_COLUMN else 2
    rows = math.ceil(count / columns)
    width = (BODY.right - BODY.left - PADDING) / columns
    height = (BODY.height - 2 * PADDING) / rows
    corners = [
        (BODY.left + PADDING + column * width, BODY.top + PADDING + row * height)
        for column, row in (divmod(number, rows) for number in range(count))
    ]
    return [Box(left, top, left + width - PADDING, top + height) for left, top in corners]


def _background(summary: Summary, boxes: list[Box]) -> Image.Image:
    """The felt, the card, the logo, and a medal for each line that is first."""
    image = Image.new("RGB", (WIDTH * SMOOTHING, HEIGHT * SMOOTHING), FELT)
    pen = ImageDraw.Draw(image)

    def large(*numbers: float) -> list[int]:
        return [round(each * SMOOTHING) for each in numbers]

    pen.rounded_rectangle(large(*BODY), 28 * SMOOTHING, CARD)
    for line, above, box in zip(summary.lines, (None, *summary.lines), boxes, strict=False):
        if line.first:
            band = large(box.left, box.top + 2, box.right, box.bottom - 2)
            pen.rounded_rectangle(band, 16 * SMOOTHING, TINT)
            x, y, radius = _medal(box)
            pen.ellipse(large(x - radius, y - radius, x + radius, y + radius), BRASS)
            if not line.rank:
                pen.polygon(large(*_star(x, y, radius * 0.68)), INK)
        elif above and not above.first and box.top > boxes[0].top:
            pen.line(large(box.left + 12, box.top, box.right - 12, box.top), RULE, 2 * SMOOTHING)
    image = image.reduce(SMOOTHING)
    with Image.open(str(finders.find("base/icon-512.png"))) as icon:
        logo = icon.convert("RGBA").resize((LOGO, LOGO), Image.Resampling.LANCZOS)
    image.paste(logo, (WIDTH - MARGIN - LOGO, 32), logo)
    return image


def _medal(box: Box) -> tuple[float, float, float]:
    """The centre and the radius of the place for a line's rank."""
    radius = min(box.height * 0.39, 40)
    return box.left + 14 + radius, box.middle, radius


def _star(x: float, y: float, radius: float) -> list[float]:
    points = []
    for corner in range(10):
        reach, angle = radius * (0.42 if corner % 2 else 1), corner * math.pi / 5
        points += [x + reach * math.sin(angle), y - reach * math.cos(angle)]
    return points


def _write_line(pen: ImageDraw.ImageDraw, line: Line, box: Box, figures: list[str]) -> None:
    x, y, radius = _medal(box)
    wide, weight = box.right - box.left > WIDTH / 2, BOLD if line.first else REGULAR
    if line.rank:
        colour = INK if line.first else MUTED
        _centre(pen, str(line.rank), (x, y), 2 * radius, round(radius * 1.3), colour, BOLD, "ms")
    size = round(min(box.height * 0.7, 132 if wide else 46))
    widest = max(font(size, BOLD).getlength(drawable(each)) for each in figures)
    figure_room, right = min(widest, (box.right - box.left) / 3), box.right - 22
    _centre(pen, line.figure, (right, y), figure_room, size, INK, BOLD, "rs")
    left = x + radius + 18
    rows = _in_rows(line, box)
    size = round(min(box.height * 0.68 / len(rows), 68 if wide else 42))
    for number, row in enumerate(rows):
        middle = y + (number - (len(rows) - 1) / 2) * size * 1.2
        _centre(pen, row, (left, middle), right - figure_room - 24 - left, size, INK, weight)


def _in_rows(line: Line, box: Box) -> list[tuple[str, ...]]:
    """A side's names, on two rows if the box is tall enough."""
    names = line.names
    half = math.ceil(len(names) / 2) if box.height > 100 else len(names)
    return [row for row in (names[:half], names[half:]) if row]


def _write_note(pen: ImageDraw.ImageDraw, note: str) -> None:
    rows = textwrap.wrap(note, 32)
    for number, row in enumerate(rows):
        middle = BODY.middle + (number - (len(rows) - 1) / 2) * 80
        _centre(pen, row, (WIDTH / 2, middle), WIDTH - 4 * MARGIN, 60, INK, REGULAR, "ms")


def _centre(
    pen: ImageDraw.ImageDraw,
    text: str | Sequence[str],
    at: tuple[float, float],
    room: float,
    size: int,
    colour: str,
    weight: int,
    anchor: str = "ls",
) -> None:
    """Write with the middle of a capital letter at this height."""
    _write(pen, text, (at[0], at[1] + size * 0.357), room, size, colour, weight, anchor)


def _write(
    pen: ImageDraw.ImageDraw,
    text: str | Sequence[str],
    at: tuple[float, float],
    room: float,
    size: int,
    colour: str,
    weight: int = REGULAR,
    anchor: str = "ls",
) -> None:
    """Write a text, or a side's names, on a baseline, in at most `room` pixels."""
    text, face = fit([text] if isinstance(text, str) else text, room, size, weight)
    pen.text(at, text, colour, face, anchor)
