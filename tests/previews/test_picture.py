"""What fits in a picture, and how names are drawn."""

import io

import pytest
from PIL import Image

from euchre_league.previews import picture
from euchre_league.previews.fonts import BOLD, drawable, fit
from euchre_league.previews.summary import Line, Summary


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        *((name, name) for name in ("Zoé Côté", "Nguyễn Hương", "Łukasz", "Ольга", "Ζωή", "−3 ½")),
        ("李明", "LiMing"),
        ("राम", "ram"),
        ("♠ Bo 👩‍👩‍👧 ♥️", "Bo"),
        ("🃏", "black joker"),
        ("e" + "\u0301" * 50, "e\u0301\u0301"),
        ("\ue000", "?"),
    ],
)
def test_no_name_is_drawn_as_empty_boxes(name, drawn):
    assert drawable(name) == drawn


def test_a_long_name_is_narrowed_then_cut_and_leaves_room_for_a_partner():
    assert fit(["Bernadette Vandenberg"], 400, 48, BOLD)[0] == "Bernadette Vandenberg"
    text, face = fit(["W" * 100, "Bo"], 400, 48, BOLD)
    assert text.endswith("W… & Bo")
    assert 350 < face.getlength(text) <= 400


@pytest.mark.parametrize(
    ("ranks", "count", "note"),
    [
        ([1, 2, 3, 4, 5, 6, 7], 5, "and 2 more"),
        ([1, 2, 3, 4, 5, 5, 5, 8], 7, "and 1 more"),
        ([1, 2, *[3] * 9], 2, "and 9 more"),
        ([1] * 12, 10, "and 2 more"),
        ([1, 2, None], 2, "and 1 more"),
        ([None] * 8, 5, "and 3 more"),
    ],
)
def test_a_table_is_never_cut_through_a_tie_that_could_be_shown_or_left_out(ranks, count, note):
    short = Summary("", lines=tuple(Line(("Ana",), rank=rank) for rank in ranks)).shortened()
    assert (len(short.lines), short.note) == (count, note)


@pytest.mark.parametrize(("lines", "names"), [(0, 0), (2, 4), (10, 1)])
def test_the_longest_texts_stay_inside_the_margins(lines, names):
    long = "W" * 100
    line = Line((long,) * names, "−9,999.25", rank=200)
    png = picture.draw(Summary(long, long, (line,) * lines, long, long))
    image = Image.open(io.BytesIO(png))
    for margin in [(0, 0, 40, 630), (1160, 0, 1200, 630), (0, 0, 1200, 20), (0, 622, 1200, 630)]:
        assert len(image.crop(margin).getcolors()) == 1
    assert len(png) < 300_000  # WhatsApp drops a large picture.
