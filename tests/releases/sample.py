"""A small server's worth of data, with every kind of thing in it."""

from random import Random
from unittest.mock import patch

from django.apps import apps
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection

from euchre_league.accounts.services import claim_player
from euchre_league.base import background
from tests.support.accounts import sign_up
from tests.support.background import HeldMessages
from tests.support.sheets import CLEAN, upload
from tests.support.whole_leagues import exported, figures, random_league

# Django's and the server's own, and what follows from the games.
NOT_KEPT = ("auth", "contenttypes", "sessions", "server", "standings")


def write_sample():
    """Each file's content, by its name."""
    call_command("migrate", verbosity=0)
    with patch.object(background, "outbox", HeldMessages()) as woken:
        club = random_league(Random(1), 9)
        _use(club)
        woken.run()
        files = {
            "export.json": exported(club).decode(),
            "figures.json": figures(club.organiser, club.slug),
            "openapi.json": club.stranger.call("GET", "schema/"),
        }
    empty = [each.__name__ for each in kept_models() if not each.objects.exists()]
    assert not empty, f"The sample has no {', '.join(empty)}. Add some in {__name__}."
    # Keys are signed with the secret, which is not kept, so these are all that could open anything.
    Session.objects.all().delete()
    User.objects.update(password="!")
    return files | {"database.sql": "\n".join(connection.connection.iterdump()) + "\n"}


def kept_models():
    return [User, *(each for each in apps.get_models() if each._meta.app_label not in NOT_KEPT)]


def _use(club):
    """What a database holds and an export doesn't: history, imports, accounts and a quick game."""
    players = ["Annie", "Beau", "Gus", "Hal"]
    game = club.scorekeeper.call("POST", f"{club.path}games/", {"players": players})
    hands = f"games/{game['id']}/hands/"
    club.scorekeeper.call("POST", hands, {"maker": 0, "tricks": 3})
    club.scorekeeper.call("PUT", f"{hands}1/", {"maker": 0, "tricks": 5})
    club.stranger.call("POST", "games/", {"players": players, "final": [10, 4]})
    upload(club, CLEAN + "2024-04-02,Zoé & Carl,Bye,10,0\n")
    sign_up(club.browser())
    claim_player(User.objects.get().pk, club.league, club.league.players.get(name="Hal").pk)
