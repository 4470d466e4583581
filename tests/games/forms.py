"""Sends a page's form as a browser does: with all that it holds, and what was changed."""

from html.parser import HTMLParser


class _Inputs(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.names = {}, set()
        self.select = None

    def handle_starttag(self, tag, attributes):
        said = dict(attributes)
        if tag == "select":
            self.select = said.get("name")
            self.names.add(self.select)
        if (
            tag == "option"
            and self.select
            and (self.select not in self.values or "selected" in said)
        ):
            self.values[self.select] = said.get("value", "")
        if tag == "input" and "name" in said:
            self.names.add(said["name"])
            if said.get("type") not in ("radio", "checkbox"):
                self.values[said["name"]] = said.get("value", "")
            elif "checked" in said:
                self.values[said["name"]] = said.get("value", "on")

    def handle_endtag(self, tag):
        if tag == "select":
            self.select = None


def filled_in(page, **changes):
    """A change to None clears a box."""
    inputs = _Inputs()
    inputs.feed(page.text)
    assert set(changes) <= inputs.names, f"The page has no {set(changes) - inputs.names}"
    return {name: value for name, value in (inputs.values | changes).items() if value is not None}


def submit(client, path, **changes):
    return client.post(path, filled_in(client.get(path), **changes))


def seats(*names):
    return {f"seat{seat}": name for seat, name in enumerate(names)}
