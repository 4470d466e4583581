import re
from io import StringIO

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.test import Client

from tests.support.organising import Desk


def run(*arguments):
    printed = StringIO()
    call_command(*arguments, stdout=printed)
    return printed.getvalue()


def browser_with(printed):
    client = Client()
    client.get(re.search(r"Organiser's link: \S*(/k/\w+/)", printed)[1])
    return client


def test_leagues_are_listed_with_their_games(club):
    club.play(final=[10, 0])
    assert run("list_leagues").splitlines()[1] == f"{club.slug}\tunlisted\t1\tTuesday Euchre"


def test_a_league_is_made_while_sign_up_is_closed(db, settings):
    settings.SIGNUP_OPEN, settings.PUBLIC_URL = False, "https://euchre.example"
    printed = run("make_league", "Friday", "--visibility=private", "--time-zone=Europe/Paris")
    slug = re.search(r"Slug: (\S+)", printed)[1]
    assert "Scorekeeper's link: https://euchre.example/k/" in printed
    assert browser_with(printed).get(f"/l/{slug}/organise/").status_code == 200
    with pytest.raises(CommandError, match="time zone"):
        run("make_league", "Friday", "--time-zone=Mars")


@pytest.mark.parametrize(("options", "old_key"), [([], 200), (["--revoke-others"], 403)])
def test_a_lost_organisers_key_is_recovered(club, options, old_key):
    old = club.phone
    new = browser_with(run("recover_key", club.slug, *options))
    assert "The link “Organiser” was made." in new.get(club.url("log")).text
    assert old.get(club.url("home")).status_code == old_key


def test_deleting_a_league_needs_a_yes_and_leaves_only_the_others(club, run_background):
    def rows():
        run_background()
        return {model._meta.label: model.objects.count() for model in apps.get_models()}

    club.play(final=[10, 0])
    before = rows()
    doomed = Desk()
    for name in ("Ana", "Anna", "Annie"):
        doomed.play([name, "Bo", "Cy", "Di"], final=[10, 0])
    doomed.call("POST", "merges/", {"duplicate": "Annie", "kept": "Anna"})
    doomed.call("POST", "merges/", {"duplicate": "Anna", "kept": "Ana"})
    with pytest.raises(CommandError, match="add --yes"):
        run("delete_league", doomed.slug)
    assert rows()["games.Game"] == 4
    run("delete_league", doomed.slug, "--yes")
    assert rows() == before
    with pytest.raises(CommandError, match="No league has the slug"):
        run("delete_league", doomed.slug, "--yes")
