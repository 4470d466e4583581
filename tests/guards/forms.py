"""The forms on the furnished league's pages, filled in as a person would."""

import re

from tests.guards.furnishing import DAY, named
from tests.guards.routes import Route
from tests.support.accounts import PASSWORD

FILLED = {"password": PASSWORD, "date": DAY, "email": "ana@example.org", "text": named("New")}
# These answer with a file that takes seconds to make. tests/host tries them on a real server.
DOWNLOADS = {"/host/backup/"}


def kind_of(name):
    return re.sub(r"\d+", "", name)


def as_filled_in(form):
    """What a browser sends once what the form requires is typed or picked."""
    body = {}
    for control in form.fields:
        name, kind = control["name"], control.get("type", "text")
        if kind in ("radio", "checkbox"):
            needed = name not in body and (kind == "radio" or "required" in control)
            if "checked" in control or needed:
                body[name] = [control.get("value", "on")]
        else:
            typed = FILLED.get(kind, "1") if "required" in control else ""
            body.setdefault(name, []).append(control.get("value") or typed)
    return body


def submissions(pages):
    """Each different form that posts, with each of its different buttons."""
    found = {}
    for form in (form for page in pages.values() for form in page.forms if form.method == "POST"):
        for button in form.buttons or [{}]:
            action, name = button.get("formaction") or form.action, button.get("name", "")
            if action in DOWNLOADS:
                continue
            body = as_filled_in(form) | ({name: [button.get("value", "")]} if name else {})
            names = {kind_of(each): each for each in [*(f["name"] for f in form.fields), *body]}
            names.pop("csrfmiddlewaretoken", None)
            kind = (Route.at(action), name and kind_of(button.get("value", "")), *sorted(names))
            found.setdefault(kind, (action, body, list(names.values())))
    return found.values()
