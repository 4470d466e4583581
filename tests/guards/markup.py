"""A page's elements, links and forms."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urljoin

from tests.guards.furnishing import MARK


@dataclass
class Form:
    """`fields` and `buttons` hold each control's attributes."""

    method: str
    action: str
    fields: list[dict] = field(default_factory=list)
    buttons: list[dict] = field(default_factory=list)


class Markup(HTMLParser):
    def __init__(self, address, text):
        super().__init__()
        self.address, self.text = address, text
        self.elements, self.links, self.forms = [], [], []
        self._form = None
        self.feed(text)
        by_id = {attrs.get("id"): attrs["form"] for tag, attrs in self.elements if tag == "form"}
        for tag, attrs in self.elements:
            form = by_id.get(attrs.get("form")) if isinstance(attrs.get("form"), str) else None
            if (form := form or attrs.get("inside")) and tag == "button":
                form.buttons.append(attrs)
            elif form and tag in ("input", "select", "textarea") and attrs.get("name"):
                form.fields.append(attrs)

    def handle_starttag(self, tag, attrs):
        attrs = {name: value or "" for name, value in attrs}
        if tag == "form":
            action = urljoin(self.address, attrs.get("action", ""))
            attrs["form"] = self._form = Form(attrs.get("method", "get").upper(), action)
            self.forms.append(self._form)
        elif tag == "option":
            select = next((each for tag, each in reversed(self.elements) if tag == "select"), {})
            select.setdefault("options", []).append(attrs.get("value", ""))
            # A browser sends the first option, and a person fills in what is required.
            unfilled = "required" in select and not select.get("value")
            if "selected" in attrs or "value" not in select or unfilled:
                select["value"] = attrs.get("value", "")
        elif link := attrs.get("href") or attrs.get("src"):
            self.links.append(urljoin(self.address, link).partition("#")[0])
        self.elements.append((tag, attrs | {"inside": self._form}))

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None

    def name_faults(self):
        """Where a name became markup, or was escaped twice."""
        found = [f"<{tag}> from a name" for tag, attrs in self.elements if MARK in (tag, *attrs)]
        return found + ["a name escaped twice"] * (f"&amp;lt;{MARK}" in self.text)
