import doctest
from pathlib import Path

import scoring

PAGE = Path(__file__).parents[2] / "docs/rules.md"


def test_the_examples_give_what_they_show():
    page = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    for failed, attempted in (page, doctest.testmod(scoring)):
        assert attempted and not failed


def test_the_page_has_a_row_for_every_variant_and_option():
    page = PAGE.read_text("utf-8")
    options = {option.name for each in scoring.VARIANTS.values() for option in each.options}
    assert [name for name in (*scoring.VARIANTS, *options) if f"\n| `{name}` |" not in page] == []
