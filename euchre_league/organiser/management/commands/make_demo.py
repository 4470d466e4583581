from argparse import ArgumentParser
from datetime import timedelta
from random import Random
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import transaction
from django.utils import timezone

from euchre_league.leagues.access import Actor
from euchre_league.leagues.keys import link_of
from euchre_league.leagues.models import Kind, League, Role, Visibility
from euchre_league.leagues.services import found_league
from euchre_league.organiser.demo.club import GUEST, USUAL_RULES
from euchre_league.organiser.demo.nights import play_night
from euchre_league.organiser.demo.seasons import play_seasons
from euchre_league.organiser.demo.special_evenings import play_special_evenings
from euchre_league.organiser.demo.weekly import play_weeks
from euchre_league.organiser.services.league import change_league
from euchre_league.organiser.services.players import add_players

SLUG, WEEKLY_SLUG = "demo", "demo-weekly"


class Command(BaseCommand):
    help = "Make the demo's leagues if they aren't there, and print their links. `demo` runs this."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--origin", default="", help="the server's address")

    def handle(self, *args: Any, origin: str, **options: Any) -> None:
        if not settings.DEMO:
            raise CommandError("Made-up games stay apart from real ones. Use the command `demo`.")
        league = League.objects.filter(slug=SLUG).first() or self.make()
        self.print_links("The made-up league", league, origin)
        club = League.objects.filter(slug=WEEKLY_SLUG).first() or self.make_weekly_club()
        self.print_links("A made-up weekly club, with a purse,", club, origin)

    def print_links(self, title: str, league: League, origin: str) -> None:
        self.stdout.write(f"{title} is at {origin}{league.get_absolute_url()}")
        keys = league.keys.filter(role=Role.ORGANISER, revoked_at=None)
        if key := keys.order_by("created_at").first():
            self.stdout.write(f"To be its organiser, open {origin}{link_of(key)}")

    @transaction.atomic
    def make(self) -> League:
        self.stdout.write("Playing a few seasons of made-up games. This happens once.")
        league = found_league("Made-up Tuesday Club", Visibility.PUBLIC, "America/Toronto").league
        League.objects.filter(pk=league.pk).update(slug=SLUG)
        league = change_league(league, Actor(), rules=USUAL_RULES)
        add_players(league, Actor(), [GUEST], guest=True)
        rng, today = Random(24), league.day_of(timezone.now())
        last_tuesday = today - timedelta(days=(today.weekday() - 2) % 7 + 1)
        play_seasons(league, last_tuesday, rng)
        play_special_evenings(league, last_tuesday, rng)
        play_night(league, "Pie night", last_tuesday - timedelta(days=11), rng)
        play_night(league, "Club night", today, rng, stop_in=3)
        return league

    @transaction.atomic
    def make_weekly_club(self) -> League:
        name = "Made-up Friday Club"
        league = found_league(name, Visibility.PUBLIC, "America/Toronto", Kind.WEEKLY).league
        league.slug = WEEKLY_SLUG
        league.save(update_fields=["slug"])
        today = league.day_of(timezone.now())
        last_friday = today - timedelta(days=(today.weekday() - 5) % 7 + 1)
        play_weeks(league, last_friday, Random(24))
        return league
