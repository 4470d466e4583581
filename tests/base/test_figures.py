import pytest
from django.template.defaultfilters import floatformat
from django.utils import translation
from django.utils.html import strip_tags

from euchre_league.base.figures import figure, number, percent, rate, signed


@pytest.mark.parametrize(
    ("value", "digits", "plain", "with_sign"),
    [
        (12, 0, "12", "+12"),
        (-3, 0, "−3", "−3"),
        (0, 0, "0", "0"),
        (-0.04, 1, "0.0", "0.0"),
        (1234.56, 1, "1,234.6", "+1,234.6"),
        (None, 0, "–", "–"),
        ("", 0, "–", "–"),
    ],
)
def test_a_number_has_a_real_minus_and_zero_has_no_sign(value, digits, plain, with_sign):
    assert (number(value, digits), signed(value, digits)) == (plain, with_sign)


@pytest.mark.parametrize(
    ("share", "text"),
    [(0, "0%"), (0.001, "<1%"), (0.7, "70%"), (0.999, ">99%"), (1, "100%"), (None, "–")],
)
def test_only_never_is_0_percent_and_only_always_is_100(share, text):
    assert percent(share) == text


def test_half_a_percent_rounds_up():
    assert (percent(1 / 8), percent(3 / 8), percent(1 / 3)) == ("13%", "38%", "33%")


def test_french_has_its_own_notation():
    with translation.override("fr"):
        assert (number(-1234.5, 1), percent(0.7)) == ("−1\xa0234,5", "70\xa0%")


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("value", [0, 999, -999, 1000, -1000, 1234567])
def test_a_whole_number_is_written_as_django_writes_it(language, value):
    with translation.override(language):
        assert number(value) == floatformat(value, "0g").replace("-", "−")


def test_a_figure_is_marked_when_negative_and_read_out_when_unknown():
    assert figure(3, sign=True) == "+3"
    assert figure(-3) == '<span class="negative">−3</span>'
    assert '<span class="visually-hidden">unknown</span>' in figure(None)


def test_a_rate_shows_its_counts_and_is_unknown_without_them():
    assert strip_tags(rate(14, 20)) == "70% (14/20)"
    assert strip_tags(rate(0, 20)) == "0% (0/20)"
    assert rate(1, 1000).startswith("&lt;1%")
    assert rate(0, 0) == rate(None, 20) == figure(None)
