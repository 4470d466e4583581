"""A fixture that adds a variant that the product doesn't ship, for one test."""

import pytest

from scoring import VARIANTS
from tests.support.bid_seven import VARIANT


@pytest.fixture
def made_up_variant(monkeypatch):
    monkeypatch.setitem(VARIANTS, VARIANT.name, VARIANT)
    return VARIANT
