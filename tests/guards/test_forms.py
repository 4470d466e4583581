"""Every form: sent twice it acts once, and left open it undoes nobody's change."""

import re
from datetime import date, timedelta

from django.contrib import messages
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.utils.http import urlsafe_base64_encode

from euchre_league.leagues.models import League
from tests.guards.forms import DOWNLOADS, as_filled_in, submissions
from tests.guards.furnishing import PLAYERS
from tests.guards.markup import Markup
from tests.guards.routes import ROUTES, Route
from tests.guards.trying import THOROUGH, Caller, assert_none
from tests.support.accounts import PASSWORD
from tests.support.making import FOUR, Api
from tests.support.nights import Evening
from tests.support.teams import dead_tie

POSTED = {route for route in ROUTES if "POST" in route.methods and not route.is_api}
POSTED -= {*map(Route.at, DOWNLOADS)}
SEATS = {f"seat{seat}": name for seat, name in enumerate(FOUR)}
# These offer the phone's last rules again.
START_A_GAME = ("quick/", "l/*/games/new/")
FIELDS_OF_A_FORM = None if THOROUGH else 4


def form_on(caller, address, action=None):
    """The address and the body of the page's form that posts to `action`, or to the page."""
    page = Markup(address, caller.client.get(address, follow=True).text)
    form = next(f for f in page.forms if f.method == "POST" and f.action == (action or address))
    return form.action, as_filled_in(form)


def forms_that_need_more(league, organiser):
    """Those that no page offers as the league stands, or that need more than any value."""
    home, api, stranger = f"/l/{league.slug}/", Api(league.keys["organiser"]), Caller()
    account = {"username": "ana", "password": PASSWORD}
    yield stranger, "/account/", account
    yield stranger, "/account/sign-up/", account | {"username": "bo", "again": PASSWORD}
    yield stranger, "/account/reset/", {"email": "ana@example.org"}
    ana = User.objects.get(username="ana")
    link = f"{urlsafe_base64_encode(b'%d' % ana.pk)}/{default_token_generator.make_token(ana)}"
    address = stranger.client.get(f"/account/reset/{link}/")["Location"]
    yield stranger, address, {"password": PASSWORD * 2, "again": PASSWORD * 2}
    laptop = Caller(league.keys["scorekeeper"], account="cy")
    yield laptop, "/account/keys/", {"keys": league.keys["scorekeeper"][:16]}

    def typed(path, **fields):
        address, body = form_on(organiser, home + path)
        return organiser, address, body | fields

    yield organiser, f"{home}organise/restore/", {}
    yield stranger, f"{home}not-me/", {"player": league.ids["players"][0]}
    yield stranger, "/leagues/remove/", {"league": league.slug}
    yield typed("games/new/", **SEATS)
    yield typed("organise/seasons/", starts_on="2020-01-01", ends_on="2020-06-30")
    yield typed("imports/", cells="Date,North,East,South,West,NS,EW\n2026-01-05,A,B,C,D,10,3")
    fresh = [api.call("POST", f"{league.path}players/", {"name": n})["id"] for n in ("Uma", "Vic")]
    yield typed(f"organise/players/{fresh[0]}/merge/", kept=fresh[1])
    night = Evening.of(api, league.slug, league.ids["nights"][0])
    for tricks in range(8):
        api.call("POST", f"{night.game(1, 2)}hands/", {"maker": 0, "tricks": tricks % 6})
    yield typed(f"nights/{night.id}/rounds/1/tables/2/")
    yield typed(f"teams/{dead_tie(api, league.slug).id}/ties/")
    yield stranger, f"/check-in/?{league.queries['check-in/']}", {"name": "Wanda"}

    quick = organiser.post("/quick/", form_on(organiser, "/quick/")[1])["Location"]
    yield organiser, f"{quick}join/", SEATS
    yield organiser, f"{quick}delete/", {}
    yield stranger, "/open/", {"link": f"/k/{league.keys['scorekeeper']}/"}
    game = api.call("POST", f"{league.path}games/", {"players": PLAYERS[:4]})["id"]
    hand = api.call("POST", f"games/{game}/hands/", {"maker": 0, "tricks": 3})["hands"][0]["id"]
    api.call("DELETE", f"games/{game}/hands/{hand}/")
    yield organiser, f"/g/{game}/hands/{hand}/restore/", {}
    api.call("POST", f"games/{game}/abandon/")
    yield organiser, f"/g/{game}/resume/", {}
    League.objects.filter(slug=league.slug).update(visibility="private")
    yield organiser, f"{home}teams/{league.ids['competitions'][0]}/calendar/", {"action": "renew"}
    api.call("DELETE", league.path)
    yield organiser, f"/host/leagues/{league.slug}/restore/", {}
    yield organiser, f"/host/leagues/{league.slug}/remove/", {"sure": "on"}


def went_through(answer):
    errors = [m for m in messages.get_messages(answer.wsgi_request) if m.level == messages.ERROR]
    return answer.status_code in (302, 303) and not errors


def test_every_form_sent_twice_acts_once(league, pages, organiser, settings):
    settings.MAIL_IS_SET_UP = True
    faults, held = [], set()

    def send_twice(caller, address, body):
        body, route = body | {"csrfmiddlewaretoken": caller.token()}, Route.at(address)
        with caller.taken_back():
            first = caller.client.post(address, body)
            with caller.taken_back() as stored_again:
                again = caller.client.post(address, body)
            if stored_again:
                faults.append(f"{route} changed {stored_again} again")
        answers = [(each.status_code, each.get("Location")) for each in (first, again)]
        if answers[0] != answers[1] or went_through(first) != went_through(again):
            faults.append(f"{route} answered {answers}")
        if went_through(first):
            held.add(route)

    for address, body, _ in submissions(pages):
        send_twice(organiser, address, body)
    for each in forms_that_need_more(league, organiser):
        send_twice(*each)
    assert_none(faults + [f"no form of {route} went through" for route in POSTED - held])


def other_value(control, now):
    """What someone might change the field to, as a list of the values sent."""
    kind, text = control.get("type"), now[0] if now else ""
    if kind == "checkbox":
        return [] if now else [control.get("value", "on")]
    if kind == "radio":
        return [control["value"]]
    if "options" in control:
        return [next((each for each in reversed(control["options"]) if each != text), text)]
    if day := re.match(r"\d{4}-\d\d-\d\d", text):
        return [f"{date.fromisoformat(day[0]) - timedelta(days=1)}{text[10:]}"]
    return [str(int(text or 1) + 1)] if kind == "number" else [f"{text} too"]


def values_shown(caller, address, action, name):
    forms = Markup(address, caller.client.get(address).text).forms
    return [as_filled_in(form).get(name, []) for form in forms if form.action == action]


def test_no_form_left_open_undoes_a_later_change(pages, organiser):
    """Each field is changed in one tab, and then a tab that was opened before is saved."""
    faults, tried, held = [], set(), set()
    for address, page in pages.items():
        for form in (form for form in page.forms if form.method == "POST"):
            button = next((b for b in form.buttons[:1] if b.get("name")), None)
            old = as_filled_in(form) | (
                {button["name"]: [button.get("value", "")]} if button else {}
            )
            kind = (Route.at(form.action), *(re.sub(r"\d", "", name) for name in old))
            if kind in tried:
                continue
            tried.add(kind)
            shown = [c for c in form.fields if c.get("type") not in ("hidden", "password", "file")]
            changes = {c["name"]: other_value(c, old.get(c["name"], [])) for c in shown}
            changes = {name: new for name, new in changes.items() if new != old.get(name, [])}
            for name, new in list(changes.items())[:FIELDS_OF_A_FORM]:
                with organiser.taken_back():
                    if not went_through(organiser.post(form.action, old | {name: new})):
                        continue
                    now = values_shown(organiser, address, form.action, name)
                    if new not in now or Route.at(form.action).pattern in START_A_GAME:
                        continue  # The form makes something new, and edits nothing.
                    held.add(Route.at(form.action))
                    organiser.post(form.action, old)
                    if new not in values_shown(organiser, address, form.action, name):
                        faults.append(f"{Route.at(form.action)} put {name} back")
    assert_none(faults)
    assert len(held) >= 12, sorted(map(str, held))
