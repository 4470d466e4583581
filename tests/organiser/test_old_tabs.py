"""A form that was left open changes only what its user changed."""

import re

from tests.games.forms import filled_in
from tests.support.accounts import PASSWORD, sign_up
from tests.support.organising import words


def fields_of(page):
    chosen = re.findall(r'<select name="(\w+)".*?value="([^"]*)" selected', page.text, re.DOTALL)
    return filled_in(page) | dict(chosen)


class Tab:
    def __init__(self, client, url):
        self.client, self.url = client, url
        self.fields = fields_of(client.get(url))

    def save(self, **changes):
        answer = self.client.post(self.url, self.fields | changes, follow=True)
        self.fields = fields_of(answer)
        return words(answer)


def test_old_settings_keep_a_league_private_and_its_new_rules(club):
    tab = Tab(club.phone, club.url("settings"))
    newer = {"visibility": "private", "time_zone": "Europe/Paris", "rules": {"target": 7}}
    club.call("PATCH", "", newer)
    tab.save(name="Fridays", **{"standard-stick_the_dealer": "True"})
    now = club.call("GET")
    assert (now["name"], now["visibility"]) == ("Fridays", "private")
    assert now["time_zone"] == "Europe/Paris"
    assert (now["rules"]["target"], now["rules"]["stick_the_dealer"]) == (7, True)


def test_a_setting_that_both_changed_is_asked_about(club):
    tab = Tab(club.phone, club.url("settings"))
    club.call("PATCH", "", {"visibility": "private"})
    assert "Someone changed this to “Private" in tab.save(visibility="public")
    assert club.call("GET")["visibility"] == "private"
    tab.save()
    assert club.call("GET")["visibility"] == "public"


def test_another_variant_stays_unless_the_old_ones_options_are_changed_twice(club):
    untouched, edited = (Tab(club.phone, club.url("settings")) for _ in range(2))
    club.call("PATCH", "", {"variant": "bid", "rules": {"target": 25}})
    untouched.save(name="Fridays")
    assert "meanwhile" in edited.save(**{"standard-target": "7"})
    assert (club.call("GET")["variant"], club.call("GET")["rules"]["target"]) == ("bid", 25)
    edited.save()
    now = club.call("GET")
    assert (now["name"], now["variant"], now["rules"]["target"]) == ("Fridays", "standard", 7)


def test_old_forms_of_a_player_a_season_and_a_key(club):
    days = {"starts_on": "2025-01-01", "ends_on": "2025-03-31"}
    watcher = {"name": "Gran", "role": "watcher"}
    for kind, made, newer, edit, expected in [
        ("player", {"name": "Ana"}, {"name": "Annie", "guest": True}, {"retired": "on"}, True),
        ("season", {"name": "W", **days}, {"ends_on": "2025-04-30"}, {"name": "Winter"}, "Winter"),
        ("key", watcher, {"name": "Nan"}, {}, None),
    ]:
        pk = club.call("POST", f"{kind}s/", made)["id"]
        tab = Tab(club.phone, club.url(kind, pk))
        club.call("PATCH", f"{kind}s/{pk}/", newer)
        tab.save(**edit)
        assert (
            club.call("GET", f"{kind}s/{pk}/").items()
            >= (newer | dict.fromkeys(edit, expected)).items()
        )


def test_forgetting_stops_for_a_name_that_the_page_did_not_show(club):
    club.submit("players", name="Ana\nBo")
    tab = Tab(club.phone, club.url("forget", club.player("Ana").pk))
    club.call("POST", "merges/", {"duplicate": "Bo", "kept": "Ana"})
    assert "renamed or merged meanwhile" in tab.save(sure="on")
    assert not club.player("Bo").forgotten
    assert "is now Anonymous 1" in tab.save()


def test_a_game_that_changed_is_not_deleted_from_its_old_sheet(club):
    game = club.play()
    assert game.etag.strip('"') in club.phone.get(f"{game.get_absolute_url()}sheet/").text
    club.scorekeeper.call("POST", f"games/{game.uuid}/hands/", {"maker": 0, "tricks": 3})
    assert "has changed since" in club.submit("delete", game.uuid, seen=game.etag)
    assert club.league.games.get().deleted_at is None


def test_old_forms_of_an_account(club):
    club.submit("players", name="Ana")
    sign_up(club.phone)
    for url, newer, edit in [
        ("/account/email/", {"email": "ana@example.org"}, {"current": PASSWORD}),
        (f"/l/{club.slug}/me/", {"player": str(club.player("Ana").pk)}, {}),
    ]:
        old, new = Tab(club.phone, url), Tab(club.phone, url)
        new.save(**newer, **edit)
        assert "aved" in old.save(**edit)
        assert Tab(club.phone, url).fields.items() >= newer.items()
