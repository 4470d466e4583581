"""Going through pages by the words on them."""

import re


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, words):
    """The link, below the header, that starts with these words."""
    start = re.compile(rf"^{re.escape(words)}(?!\w)")
    page.locator("main").get_by_role("link", name=start).click()
