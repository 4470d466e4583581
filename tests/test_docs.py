"""The README and the docs lead only to pages and headings that exist."""

import re

from tests.support.processes import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
HELP = sorted((ROOT / "docs/help").glob("*/*.md"))


def links_of(page):
    found = re.findall(r'\]\(([^)\s]+)\)|src="([^"]+)"', page.read_text())
    return [link for pair in found if not (link := "".join(pair)).startswith("http")]


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


def test_every_link_leads_somewhere():
    links = [(page, link) for page in PAGES + HELP for link in links_of(page)]
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []


def test_the_readme_lists_every_page():
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= set(links_of(PAGES[0]))
